//! Records on their way to the store.

use super::field::Fields;
use super::fields::Stamp;
use super::header::Header;
use super::kind::Kind;
use super::wire::{KIND, Malformed, Reader, Token, Writer};
use crate::Time;

/// Fields that are encoded, and are not yet a record: that gets its time when it is added to a history.
#[derive(Clone, Debug, Default)]
pub struct Draft {
    count: u32,
    fields: Writer,
}

impl Kind {
    #[inline]
    pub fn bare(self) -> Draft {
        let mut draft = Draft { count: 1, fields: Writer::default() };
        draft.fields.put(Token::Int(KIND));
        draft.fields.put(self.token());
        draft
    }

    #[inline]
    pub fn with<'a>(self, fields: impl Fields<'a>) -> Draft {
        self.bare().and(fields)
    }
}

impl Draft {
    /// From a map that the host has encoded.
    pub fn parse(record: &[u8]) -> Result<Self, Malformed> {
        Header::parse(record)?;
        let (reader, count) = Reader::open(record)?;
        Ok(Self { count, fields: reader.rest().to_vec().into() })
    }

    #[inline]
    pub fn and<'a>(mut self, fields: impl Fields<'a>) -> Self {
        self.count += fields.write_fields(&mut self.fields, true);
        self
    }

    pub fn extend(&mut self, other: &Self) {
        self.count += other.count;
        self.fields.extend(other.fields.as_bytes());
    }

    /// As a map without a time, which `parse` reads.
    pub fn encode(&self) -> Vec<u8> {
        let mut out = Writer::default();
        out.put(Token::Map(self.count));
        out.extend(self.fields.as_bytes());
        out.finish()
    }

    pub fn to_record(&self, time: Time) -> Vec<u8> {
        let mut out = Writer::default();
        self.write(time, &mut out);
        out.finish()
    }

    fn write(&self, time: Time, out: &mut Writer) {
        out.put(Token::Map(self.count + 1));
        out.extend(self.fields.as_bytes());
        Stamp { time }.write_fields(out, true);
    }
}

/// Consecutive records in one buffer.
#[derive(Clone, Debug, Default)]
pub struct Packed {
    bytes: Vec<u8>,
    ends: smallvec::SmallVec<[usize; 4]>,
}

impl Packed {
    /// Gives the record.
    pub fn add(&mut self, draft: &Draft, time: Time) -> &[u8] {
        const STAMP_AND_HEAD_BYTES: usize = 16;
        let start = self.bytes.len();
        // Most commits hold a result and the next intent, which this makes room for at once.
        self.bytes.reserve((draft.fields.as_bytes().len() + STAMP_AND_HEAD_BYTES).max(if start == 0 {
            160
        } else {
            0
        }));
        let mut out = Writer::from(std::mem::take(&mut self.bytes));
        draft.write(time, &mut out);
        self.bytes = out.finish();
        self.ends.push(self.bytes.len());
        &self.bytes[start..]
    }

    pub fn push(&mut self, record: &[u8]) {
        self.bytes.extend_from_slice(record);
        self.ends.push(self.bytes.len());
    }

    pub fn len(&self) -> usize {
        self.ends.len()
    }

    pub fn is_empty(&self) -> bool {
        self.ends.is_empty()
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = &[u8]> {
        (0..self.len()).map(|at| &self.bytes[at.checked_sub(1).map_or(0, |before| self.ends[before])..self.ends[at]])
    }
}
