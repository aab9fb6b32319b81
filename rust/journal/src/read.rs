//! Reads a range of one stream. The plan is made under the journal's mutex, and carried out without it.

use std::ops::Range;
use std::sync::Arc;

use crate::error::Result;
use crate::extents::Extent;
use crate::frame::Frame;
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
pub(crate) struct ReadPlan {
    stream: u64,
    wanted: Range<u64>,
    /// The written batches, each with its offset in its file.
    batches: Vec<(Extent, u64)>,
    fetches: Vec<Fetch>,
    /// Copies of the frames that follow those.
    unwritten: Vec<Vec<u8>>,
}

impl ReadPlan {
    pub fn new(log: &Log, name: &str, range: Range<u64>) -> Self {
        let Some(stream) = log.index.named(name) else { return Self { wanted: range.start..0, ..Self::default() } };
        let wanted = range.start.max(stream.floor)..range.end.min(stream.length);
        let mut plan = Self { stream: stream.id, wanted: wanted.clone(), ..Self::default() };
        if wanted.is_empty() {
            return plan;
        }
        let reaching = stream.extents.newest_first(stream.length).take_while(|batch| batch.stop > wanted.start);
        let batches: Vec<_> = reaching.filter(|batch| batch.first < wanted.end).collect();
        plan.batches.reserve(batches.len());
        for batch in batches.into_iter().rev() {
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

    pub fn execute(self) -> Result<Records> {
        let mut records = Records::new(self.wanted.start);
        let bytes = self.batches.iter().map(|(batch, _)| batch.place.size as usize).sum();
        records.reserve(self.wanted.end.saturating_sub(self.wanted.start) as usize, bytes);
        let mut take = |frame: Frame| {
            let wanted = frame.records().filter(|(index, _)| self.wanted.contains(index));
            wanted.for_each(|(_, record)| records.push(record, frame.stamp.epoch));
        };

        let (mut buffer, mut batches) = (Vec::new(), self.batches.iter());
        for Fetch { segment, offsets, batches: count } in &self.fetches {
            buffer.resize((offsets.end - offsets.start) as usize, 0);
            let read = segment.file.read_at(offsets.start, &mut buffer)?;
            for &(batch, offset) in batches.by_ref().take(*count) {
                let start = (offset - offsets.start) as usize;
                let bytes = buffer[..read].get(start..start + batch.place.size as usize);
                let frame = bytes.and_then(|bytes| Frame::verify(bytes, segment.id.salt));
                let frame = frame.filter(|frame| self.is_expected(frame, batch));
                take(frame.ok_or_else(|| segment.corrupt(offset, BAD_FRAME))?);
            }
        }
        self.unwritten.iter().filter_map(|bytes| Frame::decode(bytes)).for_each(take);
        Ok(records)
    }
}
