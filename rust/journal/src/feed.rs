//! Feeds read the synced records of all streams in log order.
//!
//! A record's offset is its frame's position plus its number within the frame. A record takes at least a byte, so
//! offsets never collide, and compaction keeps positions, so they never change.

use crate::error::{Error, Result};
use crate::journal::Journal;
use crate::locked;
use crate::reader::Reader;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FeedEntry {
    pub stream: String,
    pub index: u64,
    pub epoch: u64,
    pub record: Vec<u8>,
    /// Its stream's cursor, which tells it from an earlier or later stream of the same name.
    pub cursor: u64,
}

/// The entries of one call, and what bounds them.
struct Page {
    entries: Vec<FeedEntry>,
    bytes: usize,
    limit: usize,
    max_bytes: usize,
}

impl Page {
    fn is_full(&self) -> bool {
        self.entries.len() >= self.limit || (!self.entries.is_empty() && self.bytes >= self.max_bytes)
    }
}

impl Journal {
    /// Up to `limit` synced records from `offset` on, and the offset to go on from. Fewer means that there are no more.
    ///
    /// Start at 0. Records of removed streams, and trimmed ones, are included until compaction drops them.
    pub fn follow(&self, offset: u64, limit: usize) -> Result<(Vec<FeedEntry>, u64)> {
        self.follow_bounded(offset, limit, usize::MAX)
    }

    /// Like [`follow`](Self::follow), but also stops after the record with which they reach `max_bytes`.
    pub fn follow_bounded(&self, mut offset: u64, limit: usize, max_bytes: usize) -> Result<(Vec<FeedEntry>, u64)> {
        let state = self.state()?;
        if offset > state.log.appended() {
            return Err(Error::Invalid(format!("offset {offset} is beyond the end of this journal; is it another's?")));
        }
        let synced = state.log.synced;
        drop(state);
        let mut page = Page { entries: Vec::new(), bytes: 0, limit, max_bytes };
        while offset < synced && !page.is_full() {
            offset = self.follow_in_segment(offset, synced, &mut page)?;
        }
        Ok((page.entries, offset))
    }

    /// Adds entries from the first segment that ends after `from`, and returns the offset to go on from.
    fn follow_in_segment(&self, from: u64, synced: u64, page: &mut Page) -> Result<u64> {
        let state = self.state()?;
        let regions = &state.log.index.layout.regions;
        let region = &regions[regions.partition_point(|region| region.end <= from)];
        let (mut offset, stop, end) = (region.locate(from).start, region.locate(synced).end, region.end.min(synced));
        if offset >= stop {
            return Ok(end);
        }
        let segment = region.written_segment();
        drop(state);

        let mut reader = Reader::new(&segment, stop);
        while offset < stop {
            let frame = reader.frame(offset)?;
            offset += u64::from(frame.place.size);
            if frame.place.end() <= from {
                continue;
            }
            let name = self.state()?.log.index.by_id(frame.head.stream).map(|stream| stream.name.to_string());
            let Some(name) = name else { continue };
            for (at, (index, record)) in (frame.place.position..).zip(frame.records()).filter(|&(at, _)| at >= from) {
                if page.is_full() {
                    return Ok(at);
                }
                page.bytes += record.len();
                page.entries.push(FeedEntry {
                    stream: name.clone(),
                    index,
                    epoch: frame.stamp.epoch,
                    record: record.into(),
                    cursor: frame.head.stream,
                });
            }
        }
        Ok(end)
    }

    /// Makes compaction keep every record from `offset` on, or with `None` only the live ones. It is not stored.
    ///
    /// Moving the hold back waits for a compaction that is under way.
    pub fn hold(&self, offset: Option<u64>) -> Result<()> {
        let hold = offset.unwrap_or(u64::MAX);
        let mut state = self.state()?;
        if hold >= state.hold {
            state.hold = hold;
        } else {
            drop(state);
            let _maintenance = locked(&self.maintenance);
            self.state()?.hold = hold;
        }
        Ok(())
    }
}
