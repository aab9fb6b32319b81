//! A segment's outline is its frames without their records. Kept in an index file, it spares reading the segment.
//!
//! An index file is never synced and never trusted: one that is missing or damaged is rebuilt from its segment.

use crate::disk::Directory;
use crate::error::Result;
use crate::frame::{Head, Place};
use crate::reader::Reader;
use crate::segment::{HEADER_BYTES, Segment, SegmentId};
use crate::wire::{self, Input, Put};

const MAGIC: &[u8; 8] = b"perdureI";

#[derive(Default)]
pub(crate) struct Outline {
    bytes: Vec<u8>,
    /// Where the last frame pushed ends. Positions are stored as the gap from here, which is mostly 0.
    end: u64,
}

/// A point that an outline can be cut back to.
#[derive(Clone, Copy, Default)]
pub(crate) struct Bookmark {
    len: usize,
    end: u64,
}

impl Outline {
    pub fn push(&mut self, place: Place, head: &Head) {
        self.bytes.put_varint(place.position.wrapping_sub(self.end));
        self.bytes.put_varint(place.size.into());
        head.encode(&mut self.bytes);
        self.end = place.end();
    }

    pub fn bookmark(&self) -> Bookmark {
        Bookmark { len: self.bytes.len(), end: self.end }
    }

    pub fn cut(&mut self, bookmark: Bookmark) {
        self.bytes.truncate(bookmark.len);
        self.end = bookmark.end;
    }

    pub fn frames(&self) -> impl Iterator<Item = (Place, Head<'_>)> {
        let (mut input, mut end) = (Input(&self.bytes), 0_u64);
        std::iter::from_fn(move || {
            let place = Place::checked(end.wrapping_add(input.varint()?), input.varint()?.try_into().ok()?)?;
            end = place.end();
            Some((place, Head::decode(&mut input)?))
        })
    }

    /// The frames, each after its offset in the segment.
    pub fn frames_at_offsets(&self) -> impl Iterator<Item = (u64, Place, Head<'_>)> {
        self.frames().scan(HEADER_BYTES, |next, (place, head)| {
            Some((std::mem::replace(next, *next + u64::from(place.size)), place, head))
        })
    }

    /// Reads and checks every frame in the first `size` bytes of a segment.
    pub fn rebuild(segment: &Segment, size: u64) -> Result<Self> {
        let (mut outline, mut reader, mut offset) = (Self::default(), Reader::new(segment, size), HEADER_BYTES);
        while offset < size {
            let frame = reader.frame(offset)?;
            outline.push(frame.place, &frame.head);
            offset += u64::from(frame.place.size);
        }
        Ok(outline)
    }

    /// `None` unless there is a sound index of this very segment, at this size.
    pub fn load(directory: &Directory, id: SegmentId, size: u64) -> Result<Option<Self>> {
        let name = id.index_name();
        let decode = |file: Vec<u8>| {
            let mut body = wire::unwrap(MAGIC, &file, name.as_ref()).ok()?;
            let matches = SegmentId::decode(&mut body)? == id && u64::from_le_bytes(body.array()?) == size;
            matches.then(|| Self { bytes: body.0.to_vec(), end: 0 })
        };
        Ok(directory.read(&name)?.and_then(decode))
    }

    /// Writes the index if it can. Without one, the next opening is slower and no worse.
    pub fn store(&self, directory: &Directory, id: SegmentId, size: u64) {
        let bytes = wire::wrap(MAGIC, &[&id.encode(), &size.to_le_bytes(), &self.bytes]);
        let _ = directory.create(&id.index_name()).and_then(|file| file.write_at(0, &bytes));
    }
}
