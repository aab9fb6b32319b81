//! Group commit, under threads.

use std::sync::{Arc, Barrier, RwLock};
use std::thread;
use std::time::{Duration, Instant};

use perdure_journal::{Error, Journal, Level, Options, SimDisk};

use crate::spy::{Call, spy};
use crate::support::*;

/// Has each of `writers` threads append, and wait for a sync that cannot finish until `meanwhile` has run.
fn commit_together(
    disk: &SimDisk,
    writers: usize,
    meanwhile: impl FnOnce(&Journal),
) -> (Journal, Vec<Result<(), Error>>) {
    let gate = Arc::new(RwLock::new(()));
    let passage = gate.clone();
    let gated = spy(disk, move |call| drop((call == Call::Sync).then(|| passage.read())));
    let journal = Journal::open(gated, options(1 << 20)).unwrap();
    let (closed, appended) = (gate.write(), Barrier::new(writers + 1));
    let outcomes = thread::scope(|scope| {
        let (journal, appended) = (&journal, &appended);
        let write = |number: usize| {
            scope.spawn(move || {
                let position = add(journal, &number.to_string(), &["x"]).unwrap();
                appended.wait();
                journal.reach(position, Level::Synced)
            })
        };
        let threads: Vec<_> = (0..writers).map(write).collect();
        appended.wait();
        meanwhile(journal);
        drop(closed);
        threads.into_iter().map(|thread| thread.join().unwrap()).collect()
    });
    (journal, outcomes)
}

fn eventually(condition: impl Fn() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(30);
    while !condition() {
        assert!(Instant::now() < deadline, "it never happened");
        thread::sleep(Duration::from_millis(1));
    }
}

#[test]
fn a_lone_writer_syncs_once_a_commit_with_no_other_thread() {
    let disk = SimDisk::new(0);
    let journal = open(&disk);
    let before = disk.syncs();
    for _ in 0..1000 {
        journal.reach(commit(&journal, "a", &["x"]).unwrap(), Level::Synced).unwrap();
    }
    assert_eq!(disk.syncs() - before, 1000);
}

#[test]
fn a_hundred_writers_share_a_sync() {
    let (disk, mut before) = (SimDisk::new(0), 0);
    let (_journal, outcomes) = commit_together(&disk, 100, |_| before = disk.syncs());
    assert!(outcomes.iter().all(Result::is_ok));
    assert_eq!(disk.syncs() - before, 1);
    disk.lose_power(false);
    assert_eq!(contents(&open(&disk)).len(), 100);
}

#[test]
fn a_slow_sync_holds_up_no_append_read_or_write() {
    commit_together(&SimDisk::new(0), 1, |journal| {
        eventually(|| journal.reached(Level::Written).unwrap() > journal.reached(Level::Synced).unwrap());
        journal.reach(add(journal, "0", &["y"]).unwrap(), Level::Written).unwrap();
        assert_eq!(texts(journal, "0"), ["x", "y"]);
    });
}

#[test]
fn a_failed_sync_fails_every_waiter_and_is_never_retried() {
    let disk = SimDisk::new(0);
    let (journal, outcomes) = commit_together(&disk, 8, |_| disk.fail_syncs(true));
    assert!(outcomes.iter().all(|outcome| matches!(outcome, Err(Error::Poisoned(_)))));
    disk.fail_syncs(false);
    let before = disk.syncs();
    assert!(matches!(journal.remove(&["0"]), Err(Error::Poisoned(_))));
    assert!(matches!(journal.reach(journal.reached(Level::Written).unwrap(), Level::Synced), Err(Error::Poisoned(_))));
    journal.close().unwrap();
    assert_eq!(disk.syncs(), before);
}

#[test]
fn the_background_thread_writes_what_nobody_waits_for() {
    let journal = Journal::open(SimDisk::new(0).mount(), Options::default()).unwrap();
    for pause_ms in [0, 5, 15, 40] {
        thread::sleep(Duration::from_millis(pause_ms));
        let position = add(&journal, "a", &["x"]).unwrap();
        eventually(|| journal.reached(Level::Written).unwrap() == position);
    }
}

#[test]
fn a_position_that_was_never_given_is_refused() {
    let journal = open(&SimDisk::new(0));
    let position = add(&journal, "a", &["x"]).unwrap();
    assert!(matches!(journal.reach(position + 1, Level::Written), Err(Error::Invalid(_))));
    journal.close().unwrap();
    journal.reach(position, Level::Synced).unwrap();
    assert!(matches!(journal.reach(position + 1, Level::Synced), Err(Error::Invalid(_))));
}

#[test]
fn closing_or_crashing_among_commits_reads_and_compactions_loses_nothing_acknowledged() {
    for_each_seed(0..40, |seed| {
        let disk = SimDisk::new(seed);
        let journal = Journal::open(disk.mount(), Options { segment_bytes: 2048, ..Options::default() }).unwrap();
        let work = |stream: &str| {
            let step = || {
                add(&journal, &stream.repeat(2), &[[0; 200]])?;
                journal.remove(&[stream.repeat(2)])?;
                journal.read(stream, 0..u64::MAX)?;
                commit(&journal, stream, &[stream])
            };
            std::iter::repeat_with(step).take_while(Result::is_ok).count()
        };
        let acknowledged = thread::scope(|scope| {
            let writers = ["a", "b", "c"].map(|stream| scope.spawn(move || (stream, work(stream))));
            scope.spawn(|| while journal.compact(seed % 4 < 2).is_ok() {});
            eventually(|| journal.reached(Level::Synced).unwrap() > 2000 * seed);
            if seed % 2 == 0 {
                disk.lose_power(true);
            }
            assert!(journal.close().is_ok() || seed % 2 == 0);
            writers.map(|writer| writer.join().unwrap())
        });
        disk.lose_power(true);
        let journal = open(&disk);
        for (stream, count) in acknowledged {
            assert!((count..=count + 1).contains(&texts(&journal, stream).len()));
        }
    });
}
