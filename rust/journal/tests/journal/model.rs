//! Random operations and crashes, checked against a model that is too simple to be wrong.

use std::collections::BTreeMap;

use fastrand::Rng;
use perdure_journal::{Batch, FeedEntry, Journal, Level, Result, SimDisk, Summary, backup, fsck};

use crate::support::*;

#[derive(Clone, Default)]
struct Model {
    /// In order of creation: name, summary, first index and records, as `contents` gives them.
    streams: Vec<(String, Summary, u64, Vec<String>)>,
    /// How many records were ever appended.
    appended: usize,
}

impl Model {
    fn length(&self, name: &str) -> Option<u64> {
        self.streams.iter().find(|stream| stream.0 == name).map(|(_, _, first, records)| first + records.len() as u64)
    }
}

struct World {
    rng: Rng,
    disk: SimDisk,
    journal: Journal,
    segment_bytes: u64,
    /// The model at each position that a crash may go back to. The last is the present.
    history: Vec<(u64, Model)>,
    /// Every record ever appended, and how far one feed has read.
    log: Vec<FeedEntry>,
    fed: usize,
    offset: u64,
}

impl World {
    fn new(seed: u64) -> Self {
        let (mut rng, disk) = (Rng::with_seed(seed), SimDisk::new(seed));
        let segment_bytes = rng.choice([300, 2000, 40_000]).unwrap();
        let journal = Journal::open(disk.mount(), options(segment_bytes)).unwrap();
        journal.hold(Some(0)).unwrap();
        Self { rng, disk, journal, segment_bytes, history: vec![Default::default()], log: vec![], fed: 0, offset: 0 }
    }

    fn model(&self) -> Model {
        self.history.last().unwrap().1.clone()
    }

    fn name(&mut self) -> String {
        self.rng.char('a'..='h').into()
    }

    fn step(&mut self) -> Result<()> {
        let position = self.history[self.rng.usize(..self.history.len())].0;
        match self.rng.u8(..100) {
            0..45 => self.append()?,
            45..54 => self.remove()?,
            54..61 => self.trim()?,
            61..68 => self.journal.reach(position, Level::Written)?,
            68..75 => self.journal.reach(position, Level::Synced)?,
            75..84 => self.follow()?,
            84..90 => drop(self.journal.compact(self.rng.bool())?),
            90..94 => self.check(),
            94..96 => self.disk.fail_after(self.rng.u64(..30)),
            96..97 => self.disk.fail_syncs(true),
            97..98 => self.journal.close().map(|()| self.crash())?,
            _ => self.crash(),
        }
        Ok(())
    }

    fn append(&mut self) -> Result<()> {
        let (mut model, mut parts, mut log) = (self.model(), Vec::new(), Vec::new());
        for _ in 0..self.rng.usize(1..4) {
            let name = self.name();
            let length = model.length(&name);
            let (state, group, mark) = (self.rng.u8(..3), self.name(), self.rng.i64(..));
            let summary =
                (length.is_none() || self.rng.bool()).then_some(Summary { state, mark, ..SUMMARY.with_group(group) });
            let record = |_| format!("{:x<1$}", self.rng.u64(..), self.rng.choice([0, 0, 100, 900]).unwrap());
            let count = mark.unsigned_abs() % 3;
            let records: Vec<_> = (0..count).map(record).collect();

            if length.is_none() {
                model.streams.push((name.clone(), Summary::default(), 0, Vec::new()));
            }
            let stream = model.streams.iter_mut().find(|stream| stream.0 == name).unwrap();
            stream.1 = summary.clone().unwrap_or(stream.1.clone());
            stream.3.extend(records.clone());
            for (index, record) in (length.unwrap_or(0)..).zip(records.clone()) {
                log.push(FeedEntry {
                    stream: name.clone(),
                    index,
                    epoch: self.journal.epoch(),
                    record: record.into(),
                    cursor: 0,
                });
            }
            parts.push((name, length.unwrap_or(0), records, summary));
        }
        let batches = parts.iter().map(|(stream, expected, records, summary)| Batch {
            stream,
            expected: *expected,
            records,
            summary: summary.as_ref().map(Summary::borrowed),
        });
        let position = self.journal.append(&batches.collect::<Vec<_>>())?;
        self.log.extend(log);
        self.history.push((position, Model { appended: self.log.len(), ..model }));
        Ok(())
    }

    fn remove(&mut self) -> Result<()> {
        let (mut model, names) = (self.model(), [self.name(), self.name()]);
        model.streams.retain(|stream| !names.contains(&stream.0));
        self.history.push((self.journal.remove(&names)?, model));
        Ok(())
    }

    fn trim(&mut self) -> Result<()> {
        let (mut model, name) = (self.model(), self.name());
        if let Some((_, _, first, records)) = model.streams.iter_mut().find(|stream| stream.0 == name) {
            *first += records.drain(..self.rng.usize(..=records.len())).count() as u64;
            self.history.push((self.journal.trim(&name, *first)?, model));
        }
        Ok(())
    }

    fn at(&self, position: u64) -> &Model {
        &self.history.iter().rfind(|(at, _)| *at <= position).unwrap().1
    }

    fn follow(&mut self) -> Result<()> {
        let limit = self.rng.usize(..40);
        let (entries, next) = self.journal.follow(self.offset, limit)?;
        let synced = self.at(self.journal.reached(Level::Synced)?).appended;
        // The model knows streams by name alone.
        let entries: Vec<_> = entries.into_iter().map(|entry| FeedEntry { cursor: 0, ..entry }).collect();
        assert_eq!(entries, self.log[self.fed..synced.min(self.fed + limit)]);
        (self.fed, self.offset) = (self.fed + entries.len(), next);
        self.journal.hold(Some(next))
    }

    fn check(&self) {
        let streams = self.model().streams;
        assert_eq!(contents(&self.journal), streams);
        let mut counts = BTreeMap::new();
        streams
            .iter()
            .for_each(|(_, summary, ..)| *counts.entry((summary.group.clone(), summary.state)).or_insert(0) += 1);
        assert!(
            counts.into_iter().map(|((group, state), count)| (group, state, count)).eq(self.journal.counts().unwrap())
        );
        assert_eq!(self.journal.stats().unwrap().live_bytes == 0, streams.is_empty());
    }

    fn crash(&mut self) {
        let mut promised = u64::MAX;
        for recovery in 0.. {
            let level = if self.rng.bool() { Level::Written } else { Level::Synced };
            if level == Level::Written {
                self.disk.kill()
            } else {
                self.disk.lose_power(self.rng.u8(..4) > 0)
            }
            promised = promised.min(self.journal.reached(level).unwrap());
            self.disk.fail_syncs(false);
            if recovery == 2 || self.rng.bool() {
                break;
            }
            self.disk.fail_after(self.rng.u64(..8));
            drop(Journal::open(self.disk.mount(), options(self.segment_bytes)));
        }
        let (report, copy) = (fsck(self.disk.mount()).unwrap(), SimDisk::new(0));
        backup(self.disk.mount(), copy.mount()).unwrap();

        self.journal = Journal::open(self.disk.mount(), options(self.segment_bytes)).unwrap();
        self.journal.hold(Some(self.offset)).unwrap();
        let end = self.journal.reached(Level::Synced).unwrap();
        assert!(end >= promised, "acknowledged appends were lost");
        self.history = vec![(0, self.at(end).clone())];
        self.log.truncate(self.model().appended);
        self.check();
        assert_eq!((report.damage, report.damaged, report.streams), (vec![], vec![], self.model().streams.len()));
        assert_eq!(contents(&open(&copy)), self.model().streams);
    }
}

fn run(seeds: std::ops::Range<u64>) {
    for_each_seed(seeds, |seed| {
        let mut world = World::new(seed);
        for _ in 0..400 {
            if let Err(error) = world.step() {
                assert!(error.to_string().contains("the simulated"), "{error}");
                world.crash();
            }
        }
        world.crash();
    });
}

#[test]
fn the_journal_agrees_with_its_model() {
    run(0..300);
}

#[test]
#[ignore = "soak"]
fn the_journal_agrees_with_its_model_for_long() {
    run(300..20_000);
}
