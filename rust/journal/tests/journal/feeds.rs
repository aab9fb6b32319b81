//! Following the log, and holding compaction back.

use perdure_journal::{Error, Journal, Level, SimDisk};

use crate::support::*;

fn follow(journal: &Journal, offset: u64, limit: usize) -> (String, u64) {
    let (entries, next) = journal.follow(offset, limit).unwrap();
    (entries.iter().map(|entry| format!("{}{}", entry.stream, entry.index)).collect::<Vec<_>>().join(" "), next)
}

#[test]
fn a_feed_sees_only_synced_records_and_can_stop_inside_a_batch() {
    let journal = open(&SimDisk::new(0));
    add(&journal, "a", &["", "", ""]).unwrap();
    commit(&journal, "b", &["x"]).unwrap();
    let position = add(&journal, "a", &["unsynced"]).unwrap();
    journal.reach(position, Level::Written).unwrap();

    let (seen, offset) = follow(&journal, 0, 2);
    assert_eq!(seen, "a0 a1");
    let (seen, offset) = follow(&journal, offset, 99);
    assert_eq!(seen, "a2 b0");
    assert_eq!(follow(&journal, offset, 99), (String::new(), offset));
    journal.reach(position, Level::Synced).unwrap();
    assert_eq!(follow(&journal, offset, 99), ("a3".into(), position));
    assert!(matches!(journal.follow(position + 1, 1), Err(Error::Invalid(_))));
}

#[test]
fn a_hold_keeps_unread_records_of_removed_streams_with_their_names() {
    let disk = SimDisk::new(0);
    let journal = open_small(&disk);
    for stream in ["read", "a", "a", "b", "a"] {
        commit(&journal, stream, &[[0; 400]]).unwrap();
    }
    let (_, offset) = follow(&journal, 0, 2);
    journal.remove(&["read", "a", "b"]).unwrap();
    journal.hold(Some(offset)).unwrap();
    assert!(journal.compact(true).unwrap() > 800);
    assert!((1200..1600).contains(&journal.stats().unwrap().held_bytes));
    assert_eq!(journal.held_by(offset).unwrap(), journal.stats().unwrap().held_bytes);
    let syncs = disk.syncs();
    assert_eq!((journal.compact(false).unwrap(), disk.syncs()), (0, syncs));

    disk.lose_power(true);
    let journal = open_small(&disk);
    let (seen, end) = follow(&journal, offset, 99);
    assert_eq!(seen, "a1 b0 a2");
    journal.hold(Some(end)).unwrap();
    assert_eq!(journal.stats().unwrap().held_bytes, 0);
    journal.compact(true).unwrap();
    assert_eq!((follow(&journal, 0, 99).0.as_str(), journal.stats().unwrap().segments), ("", 1));
}

#[test]
fn a_cursor_tells_streams_of_one_name_apart() {
    let journal = open(&SimDisk::new(0));
    commit(&journal, "a", &["old"]).unwrap();
    let old = journal.cursor("a").unwrap();
    journal.remove(&["a"]).unwrap();
    assert_eq!(journal.cursor("a").unwrap(), None);
    commit(&journal, "a", &["new"]).unwrap();
    let cursors: Vec<_> = journal.follow(0, 99).unwrap().0.iter().map(|entry| Some(entry.cursor)).collect();
    assert_eq!(cursors, [old, journal.cursor("a").unwrap()]);
    assert_ne!(cursors[0], cursors[1]);
}
