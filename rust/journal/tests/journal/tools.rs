//! `fsck`, `salvage` and `backup`.

use perdure_journal::{Disk, Error, Journal, Level, Report, SimDisk, backup, fsck, salvage};

use crate::compaction::littered;
use crate::damage::sealed_files;
use crate::support::*;

/// Salvages, and checks that exactly the streams that the report does not name as damaged came out, each whole.
#[track_caller]
fn salvaged(disk: &SimDisk) -> Report {
    let (before, dest) = (files(disk), SimDisk::new(5));
    let report = salvage(disk.mount(), dest.mount()).unwrap();
    assert!(report == fsck(disk.mount()).unwrap() && files(disk) == before);
    dest.lose_power(false);
    assert_eq!(fsck(dest.mount()).unwrap().damage, []);

    let (journal, original) = (open(&dest), contents(&open(&disk_with(&sealed_files(), 0))));
    let copied = contents(&journal);
    assert_eq!(copied.len(), report.streams);
    assert!(report.streams + report.damaged.len() + report.nameless >= original.len(), "{report:?}");
    for stream in copied {
        assert!(original.contains(&stream) || report.uncertain.contains(&stream.0), "{report:?}");
    }
    commit(&journal, "new", &["works"]).unwrap();
    report
}

#[test]
fn a_sound_journal_is_reported_and_copied_whole() {
    let report = salvaged(&disk_with(&sealed_files(), 0));
    assert_eq!(report, Report { segments: report.segments, frames: 33, records: 30, streams: 3, ..Report::default() });
    assert!(matches!(fsck(SimDisk::new(0)), Err(Error::Missing(_))));
}

#[test]
fn a_damaged_record_costs_only_its_stream() {
    let files = sealed_files();
    for number in 0..30 {
        let (name, offset) = locate(&files, &format!("record {number} "));
        let report = salvaged(&edited(&files, &name, |bytes| bytes[offset] ^= 1));
        assert!(
            matches!(&report.damage[..], [damage] if damage.file.ends_with(&name) && damage.offset < offset as u64)
        );
        assert_eq!((report.damaged, report.uncertain), (vec![["a", "b", "c"][number % 3].into()], vec![]));
    }
}

#[test]
fn no_flipped_bit_goes_unreported_or_passes_off_a_shortened_stream_as_whole() {
    let mut files = sealed_files();
    files.retain(|name, _| !name.ends_with(".index"));
    let names = segments(&files);
    for name in [&names[0], &names[names.len() - 1], MANIFEST] {
        let used = files[name].iter().rposition(|&byte| byte != 0).unwrap();
        for bit in 0..used * 8 {
            let report = salvaged(&edited(&files, name, |bytes| bytes[bit / 8] ^= 1 << (bit % 8)));
            assert!(!report.damage.is_empty(), "bit {bit} of {name}");
        }
    }
}

#[test]
fn a_lost_or_shortened_file_is_survived() {
    let files = sealed_files();
    for name in segments(&files) {
        assert_eq!(salvaged(&edited(&files, &name, |bytes| bytes.truncate(100))).damage.len(), 1);
        let disk = disk_with(&files, 0);
        for name in [name.clone(), name.replace(".segment", ".index")] {
            drop(disk.remove(&name));
            assert_eq!(salvaged(&disk).damage.len(), 1);
        }
    }
    let disk = disk_with(&files, 0);
    disk.remove(MANIFEST).unwrap();
    assert_eq!(salvaged(&disk).streams, 3);
}

#[test]
fn a_torn_tail_is_no_damage() {
    let disk = SimDisk::new(0);
    let journal = open(&disk);
    commit(&journal, "a", &["one"]).unwrap();
    journal.reach(add(&journal, "a", &["torn"]).unwrap(), Level::Written).unwrap();
    let files = files(&disk);
    let (name, offset) = locate(&files, "torn");
    let report = fsck(edited(&files, &name, |bytes| bytes[offset] = 0)).unwrap();
    assert_eq!((report.torn_tail, report.records, report.damage), (true, 1, vec![]));
}

#[test]
fn a_backup_keeps_epochs_and_feed_offsets() {
    let (disk, dest) = (disk_with(&sealed_files(), 0), SimDisk::new(1));
    let journal = open_small(&disk);
    commit(&journal, "a", &["by the second writer"]).unwrap();
    let (_, offset) = journal.follow(0, 7).unwrap();
    backup(disk.mount(), dest.mount()).unwrap();
    assert!(matches!(backup(disk.mount(), dest.mount()), Err(Error::Occupied(_))));
    assert!(matches!(backup(disk.mount(), disk.mount()), Err(Error::Occupied(_))));
    dest.lose_power(false);
    let copy = open(&dest);
    assert_eq!(copy.epoch(), 3);
    assert_eq!(copy.follow(offset, 99).unwrap().0, journal.follow(offset, 99).unwrap().0);
}

#[test]
fn a_backup_refuses_damage_and_leaves_nothing_behind() {
    let (original, dest) = (sealed_files(), SimDisk::new(0));
    let (name, offset) = locate(&original, "record 15");
    assert!(matches!(
        backup(edited(&original, &name, |bytes| bytes[offset] ^= 1), dest.mount()),
        Err(Error::Corrupt(_))
    ));
    assert!(files(&dest).is_empty());
}

#[test]
fn a_backup_that_was_cut_off_is_never_taken_for_a_whole_one() {
    let source = disk_with(&sealed_files(), 0);
    let expected = contents(&Journal::open(source.mount(), read_only()).unwrap());
    for operations in 0.. {
        let dest = SimDisk::new(operations);
        dest.fail_after(operations);
        let finished = backup(source.mount(), dest.mount()).is_ok();
        dest.lose_power(true);
        match Journal::open(dest.mount(), read_only()) {
            Ok(copy) => assert_eq!(contents(&copy), expected, "at {operations}"),
            Err(error) => assert!(!finished && matches!(error, Error::Missing(_) | Error::Corrupt(_)), "{error}"),
        }
        if finished {
            break;
        }
    }
}

#[test]
fn salvage_needs_no_manifest_even_in_the_middle_of_a_compaction() {
    for operations in 0.. {
        let (disk, dest) = (SimDisk::new(0), SimDisk::new(1));
        let journal = littered(&disk);
        let expected = contents(&journal);
        disk.fail_after(operations);
        let finished = journal.compact(true).is_ok();
        disk.kill();
        disk.remove(MANIFEST).unwrap();
        salvage(disk.mount(), dest.mount()).unwrap();
        assert_eq!(contents(&open(&dest)), expected, "at {operations}");
        if finished {
            break;
        }
    }
}

#[test]
fn a_damaged_record_of_random_bytes_hides_no_frame_of_a_rewritten_segment() {
    for_each_seed(0..3, |seed| {
        let (disk, copy, mut rng) = (SimDisk::new(0), SimDisk::new(1), fastrand::Rng::with_seed(seed));
        let mut random = |size| std::iter::repeat_with(|| rng.u8(..)).take(size).collect::<Vec<_>>();
        let journal = open(&disk);
        commit(&journal, "a", &[random(500_000)]).unwrap();
        for number in 0..50 {
            commit(&journal, &number.to_string(), &[random(20_000), random(3)]).unwrap();
        }
        backup(disk.mount(), copy.mount()).unwrap();
        let files = files(&copy);
        let report = fsck(edited(&files, &segments(&files)[0], |bytes| bytes[500] ^= 1)).unwrap();
        assert_eq!((report.damaged, report.streams), (vec!["a".into()], 50));
    });
}

#[test]
fn a_damaged_record_that_looks_like_frames_throughout_is_searched_in_linear_time() {
    let (disk, copy) = (SimDisk::new(0), SimDisk::new(1));
    let journal = open(&disk);
    // Each of these reads as the start of a frame of 1 MiB, which in a rewritten segment may have any later position.
    let (checksum, length, position) = ([9; 4], [0x80, 0x80, 0x80, 1], [0xff, 0xff, 0xff, 0xff, 1]);
    let lookalike = [&checksum[..], &length, &position, &[1, 0, 1, 2, 0, 1], &[0xf2, 0xff, 0x3f]].concat();
    commit(&journal, "a", &[lookalike.repeat(200_000)]).unwrap();
    commit(&journal, "b", &[[2; 100_000]]).unwrap();
    backup(disk.mount(), copy.mount()).unwrap();
    let files = files(&copy);
    let report = fsck(edited(&files, &segments(&files)[0], |bytes| bytes[500] ^= 1)).unwrap();
    assert_eq!((report.damaged, report.streams), (vec!["a".into()], 1));
}
