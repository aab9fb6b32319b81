//! Reads a range of one stream. The plan is made under the journal's mutex, and carried out without it.

use std::ops::Range;
use std::sync::Arc;

use crate::error::Result;
use crate::extents::Extent;
use crate::frame::Frame;
use crate::journal::Journal;
use crate::log::Log;
use crate::reader::{BAD_FRAME, READ_BYTES};
use crate::records::Records;
use crate::segment::Segment;

/// Copying this much of other streams' frames is cheaper than another system call.
const MAX_SKIP_BYTES: u64 = 4 << 10;

/// One read from a file, which covers some consecutive batches of the stream.
struct Fetch {
    segment: Arc<Segment>,
    offsets: Range<u64>,
    batches: usize,
}

#[derive(Default)]
struct ReadPlan {
    stream: u64,
    wanted: Range<u64>,
    /// Whether `wanted` was cut short to keep within a size.
    is_partial: bool,
    /// The written batches, each with its offset in its file.
    batches: Vec<(Extent, u64)>,
    fetches: Vec<Fetch>,
    /// Copies of the frames that follow those.
    unwritten: Vec<Vec<u8>>,
}

impl ReadPlan {
    /// Covers no more frames than it takes to reach `max_bytes`. They hold less than that of records.
    fn new(log: &Log, name: &str, range: Range<u64>, max_bytes: usize) -> Self {
        let Some(stream) = log.index.named(name) else { return Self { wanted: range.start..0, ..Self::default() } };
        let wanted = range.start.max(stream.floor)..range.end.min(stream.length);
        let mut plan = Self { stream: stream.id, wanted: wanted.clone(), ..Self::default() };
        if wanted.is_empty() {
            return plan;
        }
        let mut planned_bytes = 0;
        for batch in stream.extents.starting_at(wanted.start, stream.length).take_while(|at| at.first < wanted.end) {
            if planned_bytes >= max_bytes && batch.first > wanted.start {
                (plan.wanted.end, plan.is_partial) = (batch.first, true);
                break;
            }
            planned_bytes += batch.place.size as usize;
            match log.unwritten_frame(batch.place) {
                Some(bytes) => plan.unwritten.push(bytes.to_vec()),
                None => plan.add_written(log, batch),
            }
        }
        plan
    }

    fn add_written(&mut self, log: &Log, batch: Extent) {
        let region = log.index.layout.holding(batch.place.position);
        let offset = region.locate(batch.place.position).end;
        let end = offset + u64::from(batch.place.size);
        self.batches.push((batch, offset));
        match self.fetches.last_mut() {
            Some(last)
                if last.segment.id == region.id
                    && offset - last.offsets.end <= MAX_SKIP_BYTES
                    && end - last.offsets.start <= READ_BYTES =>
            {
                last.offsets.end = end;
                last.batches += 1;
            }
            _ => self.fetches.push(Fetch { segment: region.written_segment(), offsets: offset..end, batches: 1 }),
        }
    }

    fn is_expected(&self, frame: &Frame, batch: Extent) -> bool {
        (frame.place, frame.head.stream, frame.head.indexes()) == (batch.place, self.stream, batch.first..batch.stop)
            && frame.is_filled()
    }

    /// Adds to `records` until they are full.
    fn execute(&self, records: &mut Records, max_bytes: usize) -> Result<()> {
        let bytes: usize = self.batches.iter().map(|(batch, _)| batch.place.size as usize).sum();
        let room = max_bytes.saturating_sub(records.bytes());
        records.reserve(room.min(self.wanted.end.saturating_sub(self.wanted.start) as usize), room.min(bytes));
        let take = |records: &mut Records, frame: Frame| {
            for (_, record) in frame.records().filter(|(index, _)| self.wanted.contains(index)) {
                if is_full(records, max_bytes) {
                    break;
                }
                records.push(record, frame.stamp.epoch);
            }
        };

        let (mut buffer, mut batches) = (Vec::new(), self.batches.iter());
        for Fetch { segment, offsets, batches: count } in &self.fetches {
            if is_full(records, max_bytes) {
                break;
            }
            buffer.resize((offsets.end - offsets.start) as usize, 0);
            let read = segment.file.read_at(offsets.start, &mut buffer)?;
            for &(batch, offset) in batches.by_ref().take(*count) {
                let start = (offset - offsets.start) as usize;
                let bytes = buffer[..read].get(start..start + batch.place.size as usize);
                let frame = bytes.and_then(|bytes| Frame::verify(bytes, segment.id.salt));
                let frame = frame.filter(|frame| self.is_expected(frame, batch));
                take(records, frame.ok_or_else(|| segment.corrupt(offset, BAD_FRAME))?);
            }
        }
        self.unwritten.iter().filter_map(|bytes| Frame::decode(bytes)).for_each(|frame| take(records, frame));
        Ok(())
    }
}

fn is_full(records: &Records, max_bytes: usize) -> bool {
    !records.is_empty() && records.bytes() >= max_bytes
}

impl Journal {
    /// Those of the records in `range` that exist and are not trimmed, whether or not they are written yet.
    pub fn read(&self, stream: &str, range: Range<u64>) -> Result<Records> {
        self.read_bounded(stream, range, usize::MAX)
    }

    /// Like [`read`](Self::read), but stops after the record with which they reach `max_bytes`.
    ///
    /// A batch has one checksum, so each that holds a wanted record is read whole.
    pub fn read_bounded(&self, stream: &str, range: Range<u64>, max_bytes: usize) -> Result<Records> {
        let plan_from =
            |start| self.state().map(|state| ReadPlan::new(&state.log, stream, start..range.end, max_bytes));
        'afresh: loop {
            let mut plan = plan_from(range.start)?;
            let mut records = Records::new(plan.wanted.start);
            loop {
                plan.execute(&mut records, max_bytes)?;
                if !plan.is_partial || is_full(&records, max_bytes) {
                    return Ok(records);
                }
                let next = plan_from(plan.wanted.end)?;
                // The stream may have been trimmed or removed since the last plan.
                if (next.stream, next.wanted.start) != (plan.stream, plan.wanted.end) {
                    continue 'afresh;
                }
                plan = next;
            }
        }
    }
}
