//! Damage to synced data is refused loudly, and nothing else is taken for it.

use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use perdure_journal::{Access, Disk, Error, Journal, Level, SimDisk, backup, salvage};

use crate::spy::spy;
use crate::support::*;

/// A cleanly closed journal of several segments.
pub fn sealed_files() -> Files {
    let disk = SimDisk::new(0);
    let journal = open_small(&disk);
    (0..30).for_each(|number| drop(add(&journal, ["a", "b", "c"][number % 3], &[format!("record {number:<90}")])));
    journal.close().unwrap();
    files(&disk)
}

#[test]
fn each_flipped_bit_of_the_first_of_three_synced_batches_is_refused() {
    let disk = SimDisk::new(0);
    let journal = open_small(&disk);
    let start = commit(&journal, "a", &["zeroth"]).unwrap();
    let [end, ..] = ["first", "second", "third"].map(|record| commit(&journal, "a", &[record]).unwrap());
    let files = files(&disk);
    let name = &segments(&files)[0];
    for bit in start as usize * 8..end as usize * 8 {
        assert_eq!(refused(&edited(&files, name, |bytes| bytes[bit / 8] ^= 1 << (bit % 8)), name), start);
    }
}

#[test]
fn any_later_frame_can_vouch_for_a_damaged_one() {
    let disk = SimDisk::new(0);
    let journal = open_small(&disk);
    add(&journal, "a", &["first"]).unwrap();
    commit(&journal, "a", &["in the same sync"]).unwrap();
    commit(&journal, "a", &["after it"]).unwrap();
    let files = files(&disk);
    let (name, offset) = locate(&files, "first");
    refused(&edited(&files, &name, |bytes| bytes[offset] ^= 1), &name);
}

#[test]
fn a_reader_that_meets_a_half_written_frame_does_not_call_it_damage_once_it_is_whole() {
    let (files, name, _) = three_batches(1);
    let offset = locate(&files, "second").1;
    for finished_at_read in 0.. {
        let disk = edited(&files, &name, |bytes| bytes[offset] = 0);
        let (file, reads) = (disk.open(&name, Access::Write).unwrap(), Arc::new(AtomicUsize::new(0)));
        let counted = Arc::clone(&reads);
        let writer = spy(&disk, move |_| {
            if counted.fetch_add(1, Relaxed) == finished_at_read {
                file.write_at(offset as u64, b"s").unwrap();
            }
        });
        let opened = Journal::open(writer, read_only());
        if reads.load(Relaxed) <= finished_at_read {
            return assert!(matches!(opened, Err(Error::Corrupt(_))), "it was never finished");
        }
        assert_eq!(texts(&opened.unwrap(), "a")[0], "first");
    }
}

#[test]
fn a_clean_close_vouches_for_the_last_batch() {
    let files = sealed_files();
    let (name, offset) = locate(&files, "record 29");
    refused(&edited(&files, &name, |bytes| bytes[offset] ^= 1), &name);
    refused(&edited(&files, &name, |bytes| bytes.truncate(offset)), &name);
    refused(&edited(&files, &name, |bytes| bytes[32..].fill(0)), &name);
}

#[test]
fn a_missing_shortened_or_misplaced_file_is_refused() {
    let files = sealed_files();
    let names = segments(&files);
    for name in names.iter().map(String::as_str).chain([MANIFEST]) {
        let disk = disk_with(&files, 0);
        disk.remove(name).unwrap();
        refused(&disk, name);
        for size in [0, 20, 40] {
            refused(&edited(&files, name, |bytes| bytes.truncate(size)), name);
        }
        for offset in 0..32 {
            refused(&edited(&files, name, |bytes| bytes[offset] ^= 4), name);
        }
    }
    refused(&edited(&files, &names[0], |bytes| bytes.clone_from(&files[&names[1]])), &names[0]);
}

#[test]
fn an_old_manifest_that_was_put_back_deletes_nothing() {
    let old = sealed_files();
    let disk = disk_with(&old, 1);
    let journal = open_small(&disk);
    (0..9).for_each(|_| drop(commit(&journal, "a", &[[1; 300]])));
    let (disk, dest) = (edited(&files(&disk), MANIFEST, |bytes| bytes.clone_from(&old[MANIFEST])), SimDisk::new(2));
    refused(&disk, MANIFEST);
    assert!(matches!(backup(disk.mount(), dest.mount()), Err(Error::Corrupt(_))));
    assert_eq!(salvage(disk.mount(), dest.mount()).unwrap().damage.len(), 1);
    assert_eq!(contents(&open(&dest)), contents(&journal));
}

#[test]
fn damage_in_a_sealed_segment_is_loud_when_it_is_read() {
    let files = sealed_files();
    let (name, offset) = locate(&files, "record 3 ");
    let disk = edited(&files, &name, |bytes| bytes[offset] ^= 1);
    let journal = open(&disk);
    assert!(matches!(journal.read("a", 0..99), Err(Error::Corrupt(damage)) if damage.file.ends_with(&name)));
    assert!(matches!(journal.follow(0, 99), Err(Error::Corrupt(_))));
    assert_eq!(texts(&journal, "b").len(), 10);

    journal.close().unwrap();
    disk.remove(&name.replace(".segment", ".index")).unwrap();
    refused(&disk, &name);
}

#[test]
fn a_bad_index_is_rebuilt() {
    let original = sealed_files();
    let expected = contents(&open(&disk_with(&original, 0)));
    let indexes: Vec<_> = original.keys().filter(|name| name.ends_with(".index")).collect();
    let mut flipped = original[indexes[0]].clone();
    flipped[50] ^= 1;
    for bad in [Vec::new(), flipped, original[indexes[1]].clone()] {
        let disk = edited(&original, indexes[0], |bytes| *bytes = bad);
        assert_eq!(contents(&open(&disk)), expected);
        assert_eq!(files(&disk)[indexes[0]], original[indexes[0]]);
    }
}

#[test]
fn a_read_error_is_never_the_end_of_the_log() {
    let unclean = SimDisk::new(0);
    commit(&open(&unclean), "a", &["vouched for by nothing"]).unwrap();
    fail_each_read_of_opening(sealed_files());
    fail_each_read_of_opening(files(&unclean));
}

fn fail_each_read_of_opening(original: Files) {
    let expected = contents(&open(&disk_with(&original, 0)));
    for reads in 0.. {
        let disk = disk_with(&original, 0);
        disk.fail_read_after(reads);
        match try_open(&disk) {
            Ok(_) => return assert!(reads > 3),
            Err(error) => assert!(matches!(error, Error::Io { .. }), "{error}"),
        }
        assert!(files(&disk) == original);
        assert_eq!(contents(&open(&disk)), expected);
    }
}

/// The segment of a journal that has three synced batches, and where the first of them ends.
fn three_batches(seed: u64) -> (Files, String, usize) {
    let disk = SimDisk::new(seed);
    let journal = open_small(&disk);
    let [end, ..] = ["first", "second", "third"].map(|record| commit(&journal, "a", &[record]).unwrap());
    let files = files(&disk);
    let name = segments(&files).remove(0);
    (files, name, end as usize)
}

#[test]
fn frames_of_another_segment_are_neither_replayed_nor_proof() {
    let ((ours, name, end), (theirs, ..)) = (three_batches(1), three_batches(2));
    let disk = edited(&ours, &name, |bytes| bytes[end..].copy_from_slice(&theirs[&name][end..]));
    assert_eq!(texts(&open(&disk), "a"), ["first"]);
}

#[test]
fn frames_inside_a_torn_payload_are_neither_replayed_nor_proof() {
    // The same seed gives the same salt, so these frames even have the right checksums.
    let (earlier, name, end) = three_batches(1);
    let disk = SimDisk::new(1);
    let journal = open_small(&disk);
    commit(&journal, "a", &["first"]).unwrap();
    journal.reach(add(&journal, "a", &[&earlier[&name][end..end + 200]]).unwrap(), Level::Written).unwrap();
    let disk = edited(&files(&disk), &name, |bytes| bytes[end] ^= 1);
    assert_eq!(texts(&open(&disk), "a"), ["first"]);
}

#[test]
fn a_garbage_size_is_only_a_torn_tail_and_allocates_little() {
    let (files, name, end) = three_batches(1);
    let disk = edited(&files, &name, |bytes| {
        bytes[end + 4..end + 8].fill(0xff);
        bytes[end + 20..].fill(0xff);
    });
    let heap = allocation_counter::measure(|| assert_eq!(texts(&open(&disk), "a"), ["first"]));
    assert!(heap.bytes_max < 1 << 20);
}

#[test]
fn sound_frames_with_a_hole_between_them_are_refused() {
    let mut files = sealed_files();
    let names = segments(&files);
    // The manifest's second segment is taken out: its id and size follow the envelope, four numbers and the first's.
    let manifest = files.get_mut(MANIFEST).unwrap();
    manifest[16] -= 1;
    manifest.drain(35..53);
    let (covered, checksum) = manifest.split_last_chunk_mut().unwrap();
    *checksum = crc32c::crc32c(covered).to_le_bytes();
    refused(&disk_with(&files, 0), &names[2]);
}

#[test]
fn a_newer_format_is_refused_untouched() {
    let disk = edited(&sealed_files(), MANIFEST, |bytes| {
        bytes[8] = 3;
        let (covered, checksum) = bytes.split_last_chunk_mut().unwrap();
        *checksum = crc32c::crc32c(covered).to_le_bytes();
    });
    let before = files(&disk);
    assert!(matches!(try_open(&disk), Err(Error::NewerFormat { version: 3, .. })));
    assert!(matches!(Journal::open(disk.mount(), read_only()), Err(Error::NewerFormat { .. })));
    assert!(matches!(salvage(disk.mount(), SimDisk::new(0)), Err(Error::NewerFormat { .. })));
    assert!(files(&disk) == before);
}
