//! Power loss, kills and failing disks: what was acknowledged is always there.

use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};

use perdure_journal::{Access, Batch, Disk, Error, Journal, Level, SimDisk};

use crate::spy::{Call, spy};
use crate::support::*;

fn numbered(count: usize) -> Vec<String> {
    (0..count).map(|number| format!("{number:0100}")).collect()
}

/// Commits `count` records across several segments, loses power, and says whether all came back.
fn survives_power_loss(disk: &SimDisk, count: usize, tear: bool, before_commits: impl Fn()) -> bool {
    let journal = open_small(disk);
    before_commits();
    for record in numbered(count) {
        commit(&journal, "a", &[record]).unwrap();
    }
    disk.lose_power(tear);
    try_open_small(disk).is_ok_and(|journal| texts(&journal, "a") == numbered(count))
}

#[test]
fn power_is_lost_after_each_acknowledgement_across_creation_and_rollover() {
    for count in 0..30 {
        for seed in 0..8 {
            assert!(survives_power_loss(&SimDisk::new(seed), count, seed > 0, || ()), "seed {seed}, count {count}");
        }
    }
}

#[test]
fn skipping_the_sync_fails_the_power_loss_test() {
    for count in 1..30 {
        let disk = SimDisk::new(0);
        assert!(!survives_power_loss(&disk, count, false, || disk.skip_syncs(true)));
    }
}

#[test]
fn what_is_written_survives_a_kill_and_is_durable_once_recovered() {
    let disk = SimDisk::new(0);
    let journal = open(&disk);
    journal.reach(add(&journal, "a", &["written"]).unwrap(), Level::Written).unwrap();
    add(&journal, "a", &["in memory"]).unwrap();
    disk.kill();
    assert_eq!(texts(&open(&disk), "a"), ["written"]);
    disk.lose_power(false);
    assert_eq!(texts(&open(&disk), "a"), ["written"]);
}

#[test]
fn a_crash_at_each_file_operation_of_creation_rollover_and_closing() {
    for seed in 0..6 {
        for operations in 0.. {
            let disk = SimDisk::new(seed);
            disk.fail_after(operations);
            let mut acknowledged = 0;
            let outcome = try_open_small(&disk).and_then(|journal| {
                numbered(16)
                    .iter()
                    .try_for_each(|record| commit(&journal, "a", &[record]).map(|_| acknowledged += 1))?;
                journal.close()
            });
            let finished = outcome.is_ok() && try_open_small(&disk).is_ok();
            disk.lose_power(seed > 0);
            let found = texts(&open_small(&disk), "a");
            assert!(found.len() >= acknowledged && found == numbered(found.len()), "seed {seed}, at {operations}");
            if finished {
                break;
            }
        }
    }
}

/// A synced record, then an unsynced append of several sectors to two streams, with the offsets that it covers.
fn with_unacknowledged_append() -> (Files, String, std::ops::Range<usize>) {
    let disk = SimDisk::new(0);
    let journal = Journal::open(disk.mount(), options(4096)).unwrap();
    let start = commit(&journal, "a", &["acknowledged"]).unwrap();
    let records = &["x".repeat(900)];
    let batch = |stream, expected| Batch { stream, expected, records, summary: Some(SUMMARY) };
    let end = journal.append(&[batch("a", 1), batch("b", 0)]).unwrap();
    journal.reach(end, Level::Written).unwrap();
    let files = files(&disk);
    let name = segments(&files).remove(0);
    (files, name, start as usize..end as usize)
}

#[track_caller]
fn assert_only_the_acknowledged_survives(disk: &SimDisk) {
    let journal = open(disk);
    assert_eq!(journal.describe("b").unwrap(), None);
    commit(&journal, "a", &["later"]).unwrap();
    disk.lose_power(true);
    assert_eq!(texts(&open(disk), "a"), ["acknowledged", "later"]);
}

#[test]
fn the_last_append_is_cut_or_zeroed_at_every_byte() {
    let (files, name, last) = with_unacknowledged_append();
    for cut in last {
        assert_only_the_acknowledged_survives(&edited(&files, &name, |bytes| bytes.truncate(cut)));
        assert_only_the_acknowledged_survives(&edited(&files, &name, |bytes| bytes[cut..].fill(0)));
    }
}

#[test]
fn the_last_append_has_only_some_of_its_sectors() {
    let (files, name, last) = with_unacknowledged_append();
    for missing in 1..1 << last.end.div_ceil(512) {
        assert_only_the_acknowledged_survives(&edited(&files, &name, |bytes| {
            last.clone().filter(|offset| missing >> (offset / 512) & 1 == 1).for_each(|offset| bytes[offset] = 0);
        }));
    }
}

#[test]
fn a_torn_tail_is_kept_aside() {
    let (original, name, last) = with_unacknowledged_append();
    let disk = edited(&original, &name, |bytes| bytes.truncate(last.end - 1));
    open(&disk);
    assert_eq!(files(&disk)["perdure.torn"], original[&name][last.start..last.end - 1]);
}

#[test]
fn a_crash_at_each_file_operation_of_repair_and_again_in_the_next() {
    let (files, name, last) = with_unacknowledged_append();
    for (first, second) in (0..14).flat_map(|first| (0..14).map(move |second| (first, second))) {
        for power in [[false, false], [false, true], [true, false], [true, true]] {
            let disk = edited(&files, &name, |bytes| bytes[last.start + 40] ^= 1);
            for (operations, power) in [first, second].into_iter().zip(power) {
                disk.fail_after(operations);
                drop(try_open(&disk));
                if power { disk.lose_power(true) } else { disk.kill() }
            }
            assert_only_the_acknowledged_survives(&disk);
        }
    }
}

#[test]
fn a_wiped_frame_never_comes_back_behind_a_new_one() {
    for (operations, seed) in (0..8).flat_map(|operations| (0..40).map(move |seed| (operations, seed))) {
        let disk = SimDisk::new(0);
        let journal = open_small(&disk);
        commit(&journal, "a", &["first"]).unwrap();
        add(&journal, "a", &["torn"]).unwrap();
        journal.reach(add(&journal, "a", &["stale"]).unwrap(), Level::Written).unwrap();
        let mut files = files(&disk);
        let (name, offset) = locate(&files, "torn");
        files.get_mut(&name).unwrap()[offset] ^= 1;

        let disk = disk_with(&files, seed);
        disk.fail_after(operations);
        drop(try_open_small(&disk));
        disk.kill();
        let journal = open_small(&disk);
        journal.reach(add(&journal, "a", &["same"]).unwrap(), Level::Written).unwrap();
        disk.lose_power(true);
        assert!(!texts(&open_small(&disk), "a").contains(&"stale".into()), "seed {seed}, at {operations}");
    }
}

#[test]
fn what_a_failed_sync_left_in_the_cache_is_written_again() {
    let disk = SimDisk::new(0);
    let journal = open(&disk);
    commit(&journal, "a", &["one"]).unwrap();
    disk.fail_syncs(true);
    commit(&journal, "a", &["two"]).unwrap_err();
    disk.fail_syncs(false);
    journal.close().unwrap();
    commit(&open(&disk), "a", &["three"]).unwrap();
    disk.lose_power(false);
    assert_eq!(texts(&open(&disk), "a"), ["one", "two", "three"]);
}

#[test]
fn a_tail_that_leaves_the_cache_during_recovery_is_not_vouched_for() {
    let (files, name, last) = with_unacknowledged_append();
    for reads in 0.. {
        let (disk, last, left) = (disk_with(&files, 0), last.clone(), Arc::new(AtomicI64::new(reads)));
        let (segment, countdown) = (disk.open(&name, Access::Write).unwrap(), left.clone());
        let evicting = spy(&disk, move |call| {
            if matches!(call, Call::Read { .. }) && countdown.fetch_sub(1, Ordering::Relaxed) == 0 {
                segment.write_at(last.start as u64, &vec![0; last.len()]).unwrap();
            }
        });
        assert!(matches!(Journal::open(evicting, options(4096)), Ok(_) | Err(Error::Io { .. })));
        if left.load(Ordering::Relaxed) >= 0 {
            break;
        }
        assert_only_the_acknowledged_survives(&disk);
    }
}

#[test]
fn a_wiped_frame_that_the_disk_brings_back_is_not_replayed() {
    let disk = SimDisk::new(0);
    let journal = open_small(&disk);
    commit(&journal, "a", &["first"]).unwrap();
    let end = add(&journal, "a", &["torn"]).unwrap() as usize;
    journal.reach(add(&journal, "a", &["stale"]).unwrap(), Level::Written).unwrap();
    let old = files(&disk);
    let (name, offset) = locate(&old, "torn");
    let disk = edited(&old, &name, |bytes| bytes[offset] ^= 1);
    assert_eq!(commit(&open_small(&disk), "a", &["same"]).unwrap() as usize, end);
    let disk = edited(&files(&disk), &name, |bytes| bytes[end..].copy_from_slice(&old[&name][end..]));
    assert_eq!(texts(&open(&disk), "a"), ["first", "same"]);
}

#[test]
fn nothing_is_acknowledged_behind_a_write_that_ran_out_of_space() {
    let disk = SimDisk::new(0);
    let journal = open(&disk);
    commit(&journal, "a", &["one"]).unwrap();
    disk.limit_space(Some(30));
    assert!(matches!(commit(&journal, "a", &numbered(1)), Err(Error::Poisoned(_))));
    assert_eq!(texts(&Journal::open(disk.mount(), read_only()).unwrap(), "a"), ["one"]);

    disk.limit_space(None);
    assert!(matches!(commit(&journal, "b", &["behind"]), Err(Error::Poisoned(_))));
    journal.close().unwrap();
    commit(&open(&disk), "a", &["two"]).unwrap();
    disk.lose_power(true);
    assert_eq!(texts(&open(&disk), "a"), ["one", "two"]);
}

#[test]
fn closing_reports_a_loss_that_nobody_has_heard_of_and_frees_the_lock() {
    let disk = SimDisk::new(0);
    let journal = open(&disk);
    add(&journal, "a", &["one"]).unwrap();
    disk.fail_syncs(true);
    assert!(matches!(journal.close(), Err(Error::Poisoned(_))));
    journal.close().unwrap();
    disk.fail_syncs(false);
    assert_eq!(open(&disk).epoch(), 2);
}
