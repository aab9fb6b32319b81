//! Appending, reading and listing.

use perdure_journal::{
    Batch, Error, Journal, Level, MAX_NAME_BYTES, MAX_RECORD_BYTES, OsDisk, Query, SimDisk, Summary,
};

use crate::support::*;

fn batch<'a>(stream: &'a str, expected: u64, records: &'a [&'a str]) -> Batch<'a, &'a str> {
    Batch { stream, expected, records, summary: Some(SUMMARY) }
}

#[test]
fn any_range_reads_alike_from_memory_and_from_files() {
    let journal = open_small(&SimDisk::new(0));
    let all: Vec<_> = (0..60).map(|number| "x".repeat(number)).collect();
    for (number, records) in all.chunks(3).enumerate() {
        let position = add(&journal, "a", records).unwrap();
        add(&journal, "b", &["between"]).unwrap();
        if number < 12 {
            journal.reach(position, Level::Written).unwrap();
        }
    }
    for start in 0..=60 {
        for stop in start..=62 {
            let records = journal.read("a", start as u64..stop as u64).unwrap();
            assert_eq!(records.first(), start as u64);
            assert!(records.iter().eq(all[start..stop.min(60)].iter().map(String::as_bytes)));
        }
    }
    assert!(journal.read("a", 70..80).unwrap().is_empty());
    assert!(journal.read("absent", 0..9).unwrap().is_empty());
}

#[test]
fn a_wrong_length_in_any_batch_appends_nothing() {
    let journal = open(&SimDisk::new(0));
    let position = add(&journal, "a", &["one"]).unwrap();
    for batches in [
        [batch("new", 0, &["x"]), batch("a", 0, &["x"])],
        [batch("a", 1, &["x"]), batch("new", 1, &["x"])],
        [batch("a", 1, &["x"]), batch("a", 1, &["x"])],
    ] {
        assert!(matches!(journal.append(&batches), Err(Error::Conflict { .. })));
    }
    assert!(matches!(journal.append(&[Batch { summary: None, ..batch("new", 0, &["x"]) }]), Err(Error::Invalid(_))));
    assert_eq!(journal.append::<&str>(&[]).unwrap(), position);
    assert_eq!(names(&journal, Query::default()), ["a"]);

    journal.append(&[batch("b", 0, &["x"]), Batch { summary: None, ..batch("b", 1, &["y"]) }]).unwrap();
    assert_eq!(texts(&journal, "b"), ["x", "y"]);
}

#[test]
fn a_summary_stays_until_it_is_replaced() {
    let disk = SimDisk::new(0);
    let journal = open(&disk);
    let extreme = Summary {
        state: 255,
        wake: Some(i64::MIN),
        group: "\0é",
        created: i64::MAX,
        updated: -5,
        base: 9,
        mark: i64::MIN,
    };
    journal.append(&[batch("a", 0, &[])]).unwrap();
    journal.append(&[Batch { summary: Some(extreme), ..batch("a", 0, &[]) }]).unwrap();
    add(&journal, "a", &["one"]).unwrap();
    journal.close().unwrap();
    let journal = open(&disk);
    assert_eq!(journal.describe("a").unwrap(), Some((1, extreme.owned())));
    assert_eq!(journal.counts().unwrap(), [("\0é".into(), 255, 1)]);
}

#[test]
fn each_record_says_which_writer_wrote_it() {
    let disk = SimDisk::new(0);
    for epoch in 1..=3 {
        let journal = open(&disk);
        assert_eq!(journal.epoch(), epoch);
        commit(&journal, "a", &["x"]).unwrap();
        disk.lose_power(true);
    }
    let records = open(&disk).read("a", 0..3).unwrap();
    assert_eq!([0, 1, 2].map(|index| records.epoch(index)), [1, 2, 3]);
}

#[test]
fn scans_filter_and_page_in_both_directions() {
    let journal = open(&SimDisk::new(0));
    for (number, stream) in (0..).zip(["f", "e", "d", "c", "b", "a"]) {
        let (group, wake) = (["even", "odd"][number as usize % 2], (number == 4).then_some(0));
        let summary = Summary { state: number as u8 % 3, group, wake, created: number, updated: number, ..SUMMARY };
        journal.append(&[Batch { summary: Some(summary), ..batch(stream, 0, &[]) }]).unwrap();
    }
    let found = |query| names(&journal, query).concat();
    let all = Query::default;
    assert_eq!(found(Query { states: Some(vec![0, 2]), ..all() }), "fdca");
    assert_eq!(found(Query { states: Some(vec![]), ..all() }), "");
    assert_eq!(found(Query { groups: Some(vec!["odd".into(), "none".into()]), ..all() }), "eca");
    assert_eq!(found(Query { waking: true, ..all() }), "b");
    assert_eq!(found(Query { created_since: Some(2), updated_before: Some(4), ..all() }), "dc");
    assert_eq!(found(Query { newest_first: true, limit: Some(2), ..all() }), "ab");

    let after = journal.scan(&all()).unwrap()[2].cursor;
    journal.remove(&["d"]).unwrap();
    assert_eq!(found(Query { after, ..all() }), "cba");
    assert_eq!(found(Query { after, newest_first: true, ..all() }), "ef");
}

#[test]
fn a_long_scan_misses_and_repeats_nothing_where_it_pauses() {
    let journal = open(&SimDisk::new(0));
    let mut expected: Vec<_> = (0..2 << 14).map(|number: u32| number.to_string()).collect();
    expected.iter().for_each(|stream| drop(add(&journal, stream, &["x"])));
    for newest_first in [false, true] {
        assert!(names(&journal, Query { newest_first, ..Query::default() }) == expected);
        assert!(names(&journal, Query { newest_first, limit: Some(20_000), ..Query::default() }) == expected[..20_000]);
        expected.reverse();
    }
}

#[test]
fn names_and_records_up_to_the_limit_reopen_and_larger_ones_are_refused() {
    let directory = tempfile::tempdir().unwrap();
    let open = || Journal::open(OsDisk::new(&directory), options(64 << 20)).unwrap();
    let (name, record) = ("\0".repeat(MAX_NAME_BYTES + 1), vec![7; MAX_RECORD_BYTES + 1]);
    let journal = open();
    assert!(matches!(add(&journal, &name, &["x"]), Err(Error::Invalid(_))));
    assert!(matches!(add(&journal, "a", &[&record]), Err(Error::Invalid(_))));
    for cut in [1, 2] {
        commit(&journal, &name[cut..], &[&record[cut..]]).unwrap();
    }
    journal.close().unwrap();
    let journal = open();
    for cut in [1, 2] {
        assert!(journal.read(&name[cut..], 0..1).unwrap().get(0) == &record[cut..]);
    }
    assert_eq!(journal.describe("a").unwrap(), None);
}

#[test]
fn one_append_makes_a_hundred_thousand_streams() {
    let disk = SimDisk::new(0);
    let journal = open(&disk);
    let streams: Vec<_> = (0..100_000).map(|number| [format!("run-{number}")]).collect();
    let batches: Vec<_> = streams
        .iter()
        .map(|name| Batch { stream: &name[0], expected: 0, records: name, summary: Some(SUMMARY) })
        .collect();
    journal.reach(journal.append(&batches).unwrap(), Level::Synced).unwrap();
    disk.lose_power(true);
    let journal = open(&disk);
    assert!(streams.iter().all(|name| texts(&journal, &name[0]) == name));
}

#[test]
fn a_small_step_costs_at_most_32_bytes_beyond_its_records() {
    let journal = open(&SimDisk::new(0));
    (0..20_000).for_each(|number| drop(add(&journal, &number.to_string(), &["x"])));
    let before = add(&journal, "a", &[""; 100_000]).unwrap();
    assert!(add(&journal, "a", &[[1; 37], [2; 37]]).unwrap() - before <= 2 * 37 + 32);
}

#[test]
fn a_trimmed_stream_keeps_its_indexes_and_a_removed_name_starts_afresh() {
    let journal = open(&SimDisk::new(0));
    add(&journal, "a", &["0", "1", "2"]).unwrap();
    journal.trim("a", 2).unwrap();
    journal.trim("a", 1).unwrap();
    assert!(matches!(journal.trim("a", 4), Err(Error::Invalid(_))));
    assert_eq!(contents(&journal), [("a".into(), SUMMARY.owned(), 2, vec!["2".into()])]);

    journal.remove(&["a", "absent", "a"]).unwrap();
    assert_eq!((journal.describe("a").unwrap(), journal.counts().unwrap()), (None, vec![]));
    journal.append(&[batch("a", 0, &["new"])]).unwrap();
    assert_eq!(contents(&journal), [("a".into(), SUMMARY.owned(), 0, vec!["new".into()])]);
}
