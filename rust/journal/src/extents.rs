//! Where one stream's batches lie, at three to six bytes a batch.

use smallvec::SmallVec;

use crate::frame::Place;
use crate::wire::each_varint_byte;

/// Three varints a batch: the gap since the one before, its size and its count. They are decoded from the end, so
/// that reading a stream's latest records costs the same however long it is.
#[derive(Default)]
pub(crate) struct Extents {
    packed: SmallVec<[u8; 16]>,
    end: u64,
}

#[derive(Clone, Copy)]
pub(crate) struct Extent {
    pub place: Place,
    /// The index of its first record, and one past that of its last.
    pub first: u64,
    pub stop: u64,
}

impl Extents {
    pub fn push(&mut self, place: Place, count: u64) {
        for number in [place.position - self.end, place.size.into(), count] {
            each_varint_byte(number, |byte| self.packed.push(byte));
        }
        self.end = place.end();
    }

    /// Where the last batch ever pushed ends, even if it was dropped since.
    pub fn end(&self) -> u64 {
        self.end
    }

    /// `length` is the length of the stream.
    pub fn newest_first(&self, length: u64) -> Backwards<'_> {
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
        }
    }
}

pub(crate) struct Backwards<'a> {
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
