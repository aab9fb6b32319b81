//! Reclaiming space.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use perdure_journal::{Batch, Error, Journal, Level, Query, SimDisk, Summary};

use crate::spy::{Call, spy};
use crate::support::*;

/// Long-lived, trimmed and reused streams among removed ones. The last removal is not yet written.
pub fn littered(disk: &SimDisk) -> Journal {
    let journal = open_small(disk);
    for number in 0..12 {
        for stream in ["long", "trimmed", "reused", &format!("short {number}")] {
            add(&journal, stream, &[format!("{stream} {number:<40}")]).unwrap();
        }
        journal.remove(&[format!("short {}", number - 2)]).unwrap();
        if number % 5 == 4 {
            journal.remove(&["reused"]).unwrap();
            journal.trim("trimmed", number as u64).unwrap();
        }
    }
    commit(&journal, "last", &["x"]).unwrap();
    journal
}

#[test]
fn forced_compaction_leaves_only_what_is_live() {
    let disk = SimDisk::new(0);
    let journal = littered(&disk);
    let (expected, before) = (contents(&journal), journal.stats().unwrap());
    assert!(journal.compact(true).unwrap() > 0);
    let (after, files) = (journal.stats().unwrap(), files(&disk));
    let frame_bytes: usize = segments(&files).iter().map(|name| files[name].len() - 32).sum();
    assert_eq!((after.live_bytes, after.streams), (before.live_bytes, 6));
    assert!(!files.values().any(|bytes| bytes.windows(7).any(|window| window == b"short 3")));
    assert!(after.disk_bytes >= frame_bytes as u64 && after.disk_bytes < before.disk_bytes);
    assert_eq!(contents(&journal), expected);

    let syncs = disk.syncs();
    assert_eq!((journal.compact(true).unwrap(), disk.syncs()), (0, syncs));
    disk.lose_power(false);
    assert_eq!(contents(&open(&disk)), expected);
}

#[test]
fn a_crash_at_each_file_operation_of_compaction_and_again_in_the_recovery() {
    let original = SimDisk::new(0);
    let expected = contents(&littered(&original));
    let original = files(&original);
    for first in 0.. {
        let mut finished = false;
        for (second, power) in (0..24).flat_map(|second| [(second, true), (second, false)]) {
            let disk = disk_with(&original, first * 100 + second);
            let journal = open_small(&disk);
            disk.fail_after(first);
            finished = journal.compact(true).is_ok();
            if power {
                disk.lose_power(true)
            } else {
                disk.kill()
            }
            disk.fail_after(second);
            drop(try_open_small(&disk));
            disk.lose_power(true);

            let journal = open_small(&disk);
            assert_eq!(contents(&journal), expected, "crashes at {first} and {second}");
            assert_eq!(segments(&files(&disk)).len(), journal.stats().unwrap().segments);
        }
        if finished {
            return assert!(first > 20);
        }
    }
}

#[test]
fn a_removal_that_compaction_acted_on_is_durable() {
    let disk = SimDisk::new(0);
    let journal = littered(&disk);
    journal.remove(&["long"]).unwrap();
    let expected = contents(&journal);
    assert!(journal.compact(false).unwrap() > 0);
    disk.lose_power(false);
    assert_eq!(contents(&open(&disk)), expected);
}

#[test]
fn lack_of_space_for_a_rewrite_harms_nothing() {
    let disk = SimDisk::new(0);
    let journal = littered(&disk);
    let before = files(&disk);
    disk.limit_space(Some(50));
    assert!(matches!(journal.compact(false), Err(Error::Io { .. })));
    assert!(files(&disk) == before);
    disk.limit_space(None);
    commit(&journal, "long", &["still working"]).unwrap();
    assert!(journal.compact(false).unwrap() > 0);
}

#[test]
fn a_cursor_is_never_given_twice() {
    let disk = SimDisk::new(0);
    let journal = open(&disk);
    add(&journal, "old", &["x"]).unwrap();
    let after = journal.scan(&Query::default()).unwrap()[0].cursor;
    journal.remove(&["old"]).unwrap();
    journal.compact(true).unwrap();
    assert_eq!((journal.stats().unwrap().segments, journal.stats().unwrap().live_bytes), (1, 0));
    disk.lose_power(false);
    let journal = open(&disk);
    add(&journal, "new", &["x"]).unwrap();
    assert_eq!(names(&journal, Query { after, ..Query::default() }), ["new"]);
}

#[test]
fn replaced_summaries_are_garbage() {
    let journal = open_small(&SimDisk::new(0));
    for mark in 0..500 {
        let summary = Some(Summary { mark, ..SUMMARY });
        journal.append(&[Batch::<&str> { stream: "a", expected: 0, records: &[], summary }]).unwrap();
    }
    journal.compact(true).unwrap();
    assert!(journal.stats().unwrap().disk_bytes < 1024);
    assert_eq!(journal.describe("a").unwrap().unwrap().1.mark, 499);
}

#[test]
fn opening_reads_no_records_of_sealed_segments_and_nothing_of_compacted_streams() {
    let disk = SimDisk::new(0);
    let bytes_read_by_opening = || {
        let total = Arc::new(AtomicUsize::new(0));
        let counter = total.clone();
        let counting = spy(&disk, move |call| {
            if let Call::Read { bytes } = call {
                counter.fetch_add(bytes, Ordering::Relaxed);
            }
        });
        Journal::open(counting, read_only()).unwrap();
        total.load(Ordering::Relaxed)
    };
    let journal = Journal::open(disk.mount(), options(64 << 10)).unwrap();
    let streams: Vec<_> = (0..2000).map(|number| number.to_string()).collect();
    for stream in &streams {
        commit(&journal, stream, &[[1; 4000]]).unwrap();
    }
    assert!(bytes_read_by_opening() < 2000 * 4000 / 20);
    journal.remove(&streams[1..]).unwrap();
    journal.compact(true).unwrap();
    assert!(bytes_read_by_opening() < 1000);
}

/// One stream lives from the first segment on, while `streams` others come and go.
fn disk_use_levels_off(streams: u64, alive: u64, segment_bytes: u64) {
    let disk = SimDisk::new(0);
    let journal = Journal::open(disk.mount(), options(segment_bytes)).unwrap();
    for number in 0..streams {
        add(&journal, &number.to_string(), &[[1; 60], [2; 60]]).unwrap();
        let position = journal.remove(&[number.wrapping_sub(alive).to_string()]).unwrap();
        if number % (streams / 200) == 0 {
            journal.reach(position, Level::Synced).unwrap();
            add(&journal, "waiting", &["tick"]).unwrap();
            journal.compact(false).unwrap();
            let stats = journal.stats().unwrap();
            assert!(stats.disk_bytes < 3 * stats.live_bytes + 2 * segment_bytes, "after {number}: {stats:?}");
            assert!(stats.segments as u64 <= 4 + 8 * stats.live_bytes / segment_bytes, "after {number}: {stats:?}");
        }
    }
    journal.close().unwrap();
    assert_eq!(texts(&open(&disk), "waiting").len(), 200);
}

#[test]
fn disk_use_levels_off_around_a_long_lived_stream() {
    disk_use_levels_off(20_000, 10, 32 << 10);
    disk_use_levels_off(20_000, 2000, 32 << 10);
}

#[test]
#[ignore = "soak"]
fn disk_use_levels_off_with_a_million_streams() {
    disk_use_levels_off(1_000_000, 1000, 64 << 20);
    disk_use_levels_off(1_000_000, 100_000, 4 << 20);
}
