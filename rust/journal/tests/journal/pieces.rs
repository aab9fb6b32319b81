//! Reading a stream, and following the log, a bounded number of bytes at a time.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use fastrand::Rng;
use perdure_journal::{Journal, Level, SimDisk};

use crate::spy::{Call, spy};
use crate::support::*;

/// How many records a piece takes from the start of these.
fn fitting(records: &[Vec<u8>], max_bytes: usize) -> usize {
    let mut bytes = 0;
    let reaches = |record: &Vec<u8>| {
        bytes += record.len();
        bytes >= max_bytes
    };
    records.iter().position(reaches).map_or(records.len(), |at| at + 1)
}

#[test]
fn a_piece_ends_with_the_record_that_reaches_the_bound() {
    for_each_seed(0..10, |seed| {
        let (mut rng, disk) = (Rng::with_seed(seed), SimDisk::new(seed));
        let mut journal = Journal::open(disk.mount(), options(16 << 10)).unwrap();
        let (mut all, mut floor) = (Vec::<Vec<u8>>::new(), 0);
        for _ in 0..2000 {
            let batch: Vec<_> = (0..rng.usize(1..4)).map(|_| vec![rng.u8(..); rng.usize(..60)]).collect();
            let position = add(&journal, "a", &batch).unwrap();
            all.extend(batch);
            match rng.u32(..500) {
                0 => {
                    floor = rng.usize(floor..=all.len());
                    journal.trim("a", floor as u64).unwrap();
                }
                1 => {
                    journal.compact(true).unwrap();
                    journal.close().unwrap();
                    journal = Journal::open(disk.mount(), options(16 << 10)).unwrap();
                }
                2..50 => journal.reach(position, Level::Written).unwrap(),
                50..200 => drop(add(&journal, "other", &["x"])),
                _ => {}
            }
            let (start, max_bytes) = (rng.usize(..all.len()), rng.usize(..400));
            let stop = rng.usize(start..=all.len());
            let piece = journal.read_bounded("a", start as u64..stop as u64, max_bytes).unwrap();
            let wanted = all.get(start.max(floor)..stop).unwrap_or_default();
            assert_eq!(piece.first(), start.max(floor) as u64);
            assert_eq!(piece.iter().collect::<Vec<_>>(), wanted[..fitting(wanted, max_bytes)]);
        }
    });
}

#[test]
fn reading_in_pieces_fetches_each_byte_about_once() {
    let fetched = Arc::new(AtomicUsize::new(0));
    let counter = fetched.clone();
    let count = move |call| {
        if let Call::Read { bytes } = call {
            counter.fetch_add(bytes, Ordering::Relaxed);
        }
    };
    let journal = Journal::open(spy(&SimDisk::new(0), count), options(64 << 20)).unwrap();
    for _ in 0..1000 {
        commit(&journal, "a", &[[0; 10_000]]).unwrap();
    }
    fetched.store(0, Ordering::Relaxed);
    for start in (0..1000).step_by(10) {
        assert_eq!(journal.read_bounded("a", start..u64::MAX, 100_000).unwrap().len(), 10);
    }
    assert!(fetched.load(Ordering::Relaxed) < 11_000_000);
}

#[test]
fn a_feed_stops_at_the_bound_and_goes_on_from_there() {
    let journal = open_small(&SimDisk::new(0));
    let all: Vec<_> = (0..60).map(|number| vec![number; usize::from(number) * 7 % 90]).collect();
    all.chunks(4).for_each(|batch| assert!(commit(&journal, "a", batch).is_ok()));
    for max_bytes in [0, 1, 100, 1000] {
        let (mut rest, mut offset) = (&all[..], 0);
        while !rest.is_empty() {
            let (entries, next) = journal.follow_bounded(offset, 99, max_bytes).unwrap();
            let (wanted, later) = rest.split_at(fitting(rest, max_bytes));
            assert_eq!(entries.into_iter().map(|entry| entry.record).collect::<Vec<_>>(), wanted);
            (rest, offset) = (later, next);
        }
    }
}
