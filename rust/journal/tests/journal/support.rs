use std::collections::BTreeMap;
use std::ops::Range;
use std::panic::{AssertUnwindSafe, catch_unwind};

use perdure_journal::{Access, Batch, Disk, Error, Journal, Level, Options, Query, Result, SimDisk, Summary};

pub const SUMMARY: Summary<&str> =
    Summary { state: 1, wake: None, group: "orders", created: 1_800_000_000_000_000, updated: 7, base: 0, mark: -1 };
pub const MANIFEST: &str = "perdure.manifest";

/// Names the seed of a trial that fails.
pub fn for_each_seed(seeds: Range<u64>, mut trial: impl FnMut(u64)) {
    for seed in seeds {
        assert!(catch_unwind(AssertUnwindSafe(|| trial(seed))).is_ok(), "seed {seed}");
    }
}

pub fn options(segment_bytes: u64) -> Options {
    Options { read_only: false, segment_bytes, background: false }
}

pub fn read_only() -> Options {
    Options { read_only: true, ..Options::default() }
}

pub fn try_open(disk: &SimDisk) -> Result<Journal> {
    Journal::open(disk.mount(), options(64 << 20))
}

pub fn open(disk: &SimDisk) -> Journal {
    try_open(disk).unwrap()
}

/// With segments that hold only a few appends.
pub fn try_open_small(disk: &SimDisk) -> Result<Journal> {
    Journal::open(disk.mount(), options(1024))
}

pub fn open_small(disk: &SimDisk) -> Journal {
    try_open_small(disk).unwrap()
}

/// Appends to a stream, which need not exist.
pub fn add(journal: &Journal, stream: &str, records: &[impl AsRef<[u8]>]) -> Result<u64> {
    let length = journal.describe(stream)?.map(|(length, _)| length);
    let summary = length.is_none().then_some(SUMMARY);
    journal.append(&[Batch { stream, expected: length.unwrap_or(0), records, summary }])
}

pub fn commit(journal: &Journal, stream: &str, records: &[impl AsRef<[u8]>]) -> Result<u64> {
    let position = add(journal, stream, records)?;
    journal.reach(position, Level::Synced).map(|()| position)
}

pub fn texts(journal: &Journal, stream: &str) -> Vec<String> {
    journal.read(stream, 0..u64::MAX).unwrap().iter().map(|record| String::from_utf8_lossy(record).into()).collect()
}

pub fn names(journal: &Journal, query: Query) -> Vec<String> {
    journal.scan(&query).unwrap().into_iter().map(|listing| listing.stream).collect()
}

/// Every stream in order of creation, with its summary, first index and records.
pub fn contents(journal: &Journal) -> Vec<(String, Summary, u64, Vec<String>)> {
    let listings = journal.scan(&Query::default()).unwrap().into_iter();
    listings
        .map(|listing| {
            let first = journal.read(&listing.stream, 0..u64::MAX).unwrap().first();
            let records = texts(journal, &listing.stream);
            (listing.stream, listing.summary, first, records)
        })
        .collect()
}

pub type Files = BTreeMap<String, Vec<u8>>;

pub fn files(disk: &impl Disk) -> Files {
    let read = |name: String| {
        let file = disk.open(&name, Access::Read).unwrap();
        let mut bytes = vec![0; file.size().unwrap() as usize];
        file.read_at(0, &mut bytes).unwrap();
        (name, bytes)
    };
    disk.list().unwrap().into_iter().map(read).collect()
}

/// A disk on which these files are durable.
pub fn disk_with(files: &Files, seed: u64) -> SimDisk {
    let disk = SimDisk::new(seed);
    for (name, bytes) in files {
        let file = disk.open(name, Access::Create).unwrap();
        file.write_at(0, bytes).unwrap();
        file.sync().unwrap();
    }
    disk.sync_directory().unwrap();
    disk
}

pub fn edited(files: &Files, name: &str, edit: impl FnOnce(&mut Vec<u8>)) -> SimDisk {
    let mut files = files.clone();
    edit(files.get_mut(name).unwrap());
    disk_with(&files, 99)
}

pub fn segments(files: &Files) -> Vec<String> {
    files.keys().filter(|name| name.ends_with(".segment")).cloned().collect()
}

/// The file and offset of some text that is in a segment.
pub fn locate(files: &Files, text: &str) -> (String, usize) {
    let find = |name: String| {
        let offset = files[&name].windows(text.len()).position(|window| window == text.as_bytes())?;
        Some((name, offset))
    };
    segments(files).into_iter().find_map(find).unwrap()
}

/// Asserts that opening is refused as corrupt in this file, with no file changed, and gives the offset.
#[track_caller]
pub fn refused(disk: &SimDisk, name: &str) -> u64 {
    let before = files(disk);
    assert!(matches!(Journal::open(disk.mount(), read_only()), Err(Error::Corrupt(_))));
    let Err(Error::Corrupt(damage)) = try_open(disk) else { panic!("it was not refused as corrupt") };
    assert!(damage.file.ends_with(name), "{damage}");
    assert!(files(disk) == before, "a file was changed");
    damage.offset
}
