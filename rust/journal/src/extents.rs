//! Where one stream's batches lie, at three to six bytes a batch.

use smallvec::SmallVec;

use crate::frame::Place;
use crate::wire::{Input, each_varint_byte};

/// The most of `packed` that is decoded to find a batch.
const CHECKPOINT_BYTES: usize = 512;

/// Three varints a batch: the gap since the one before, its size and its count. They are decoded from the end or
/// from a checkpoint, so that reading some of a stream's records costs the same however long it is.
#[derive(Default)]
pub(crate) struct Extents {
    packed: SmallVec<[u8; 16]>,
    end: u64,
    #[expect(clippy::box_collection, reason = "most streams have none, and this is a third of the size")]
    checkpoints: Option<Box<Vec<Checkpoint>>>,
}

/// A place between two batches from which decoding can begin.
#[derive(Clone, Copy)]
struct Checkpoint {
    /// In `packed`.
    offset: usize,
    /// Where the batch before it ends, and one past the index of that batch's last record.
    end: u64,
    stop: u64,
}

#[derive(Clone, Copy)]
pub(crate) struct Extent {
    pub place: Place,
    /// The index of its first record, and one past that of its last.
    pub first: u64,
    pub stop: u64,
}

impl Extents {
    pub fn push(&mut self, place: Place, first: u64, count: u64) {
        let before = self.packed.len();
        for number in [place.position - self.end, place.size.into(), count] {
            each_varint_byte(number, |byte| self.packed.push(byte));
        }
        self.end = place.end();
        if before / CHECKPOINT_BYTES < self.packed.len() / CHECKPOINT_BYTES {
            let checkpoint = Checkpoint { offset: self.packed.len(), end: self.end, stop: first + count };
            self.checkpoints.get_or_insert_default().push(checkpoint);
        }
    }

    /// Where the last batch ever pushed ends, even if it was dropped since.
    pub fn end(&self) -> u64 {
        self.end
    }

    /// The batches from the one that holds record `index` on. `length` is the length of the stream.
    pub fn starting_at(&self, index: u64, length: u64) -> impl Iterator<Item = Extent> {
        let checkpoints = self.checkpoints.as_deref().map_or(&[][..], Vec::as_slice);
        let mut older = match checkpoints.get(checkpoints.partition_point(|checkpoint| checkpoint.stop < index)) {
            Some(&Checkpoint { offset, end, stop }) => Backwards { packed: &self.packed[..offset], end, stop },
            None => self.newest_first(length),
        };
        while older.stop > index && older.next().is_some() {}
        let (mut input, mut end, mut stop) = (Input(&self.packed[older.packed.len()..]), older.end, older.stop);
        std::iter::from_fn(move || {
            let (gap, size, count) = (input.varint()?, input.varint()?, input.varint()?);
            let place = Place { position: end + gap, size: size as u32 };
            let extent = Extent { place, first: stop, stop: stop + count };
            (end, stop) = (place.end(), extent.stop);
            Some(extent)
        })
    }

    fn newest_first(&self, length: u64) -> Backwards<'_> {
        Backwards { packed: &self.packed, end: self.end, stop: length }
    }

    /// Drops the batches that have no record from `floor` on, and passes each to `dropped`.
    pub fn drop_before(&mut self, floor: u64, length: u64, dropped: impl FnMut(Place)) {
        let mut older = self.newest_first(length);
        while older.stop > floor && older.next().is_some() {}
        let cut = older.packed.len();
        older.map(|extent| extent.place).for_each(dropped);
        if cut > 0 {
            self.packed = SmallVec::from_slice(&self.packed[cut..]);
            self.checkpoints = self.checkpoints.take().and_then(|mut checkpoints| {
                checkpoints.retain(|checkpoint| checkpoint.offset > cut);
                checkpoints.iter_mut().for_each(|checkpoint| checkpoint.offset -= cut);
                (!checkpoints.is_empty()).then_some(checkpoints)
            });
        }
    }
}

struct Backwards<'a> {
    packed: &'a [u8],
    end: u64,
    stop: u64,
}

impl Backwards<'_> {
    fn pop_varint(&mut self) -> Option<u64> {
        let mut value = u64::from(*self.packed.split_off_last()?);
        while let [rest @ .., byte @ 0x80..=0xff] = self.packed {
            value = value << 7 | u64::from(byte & 0x7f);
            self.packed = rest;
        }
        Some(value)
    }
}

impl Iterator for Backwards<'_> {
    type Item = Extent;

    fn next(&mut self) -> Option<Extent> {
        let (count, size, gap) = (self.pop_varint()?, self.pop_varint()?, self.pop_varint()?);
        let place = Place { position: self.end - size, size: size as u32 };
        let extent = Extent { place, first: self.stop.saturating_sub(count), stop: self.stop };
        (self.end, self.stop) = (place.position - gap, extent.first);
        Some(extent)
    }
}
