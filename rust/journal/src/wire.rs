//! The numbers and strings that every file is made of, and the envelope of those that are read whole.

use std::path::Path;

use crate::error::{Error, Result};

/// The format that this crate writes, and the newest that it reads.
pub const FORMAT_VERSION: u32 = 2;

/// Positions, indexes, ids and epochs are below this, so that adding two of them cannot overflow.
pub(crate) const COUNTER_LIMIT: u64 = 1 << 62;

/// LEB128: seven bits a byte, lowest first, with the top bit set on all but the last.
#[inline]
pub(crate) fn each_varint_byte(mut value: u64, mut emit: impl FnMut(u8)) {
    while value >= 0x80 {
        emit(value as u8 | 0x80);
        value >>= 7;
    }
    emit(value as u8);
}

#[inline]
pub(crate) fn varint_bytes(value: usize) -> usize {
    (value | 1).ilog2() as usize / 7 + 1
}

pub(crate) trait Put {
    fn put_varint(&mut self, value: u64);
    fn put_bytes(&mut self, bytes: &[u8]);

    fn put_signed(&mut self, value: i64) {
        self.put_varint(((value << 1) ^ (value >> 63)) as u64);
    }
}

impl Put for Vec<u8> {
    #[inline]
    fn put_varint(&mut self, value: u64) {
        each_varint_byte(value, |byte| self.push(byte));
    }

    #[inline]
    fn put_bytes(&mut self, bytes: &[u8]) {
        self.put_varint(bytes.len() as u64);
        self.extend_from_slice(bytes);
    }
}

/// What is left to decode. Every method gives `None` for input that is cut short or malformed.
#[derive(Clone, Copy)]
pub(crate) struct Input<'a>(pub &'a [u8]);

impl<'a> Input<'a> {
    #[inline]
    pub fn byte(&mut self) -> Option<u8> {
        self.0.split_off_first().copied()
    }

    #[inline]
    pub fn array<const N: usize>(&mut self) -> Option<[u8; N]> {
        self.0.split_off(..N)?.try_into().ok()
    }

    #[inline(always)] // Opening a journal is mostly this.
    pub fn varint(&mut self) -> Option<u64> {
        let first = self.byte()?;
        if first < 0x80 {
            return Some(first.into());
        }
        let (mut value, mut shift) = (u64::from(first & 0x7f), 7);
        while shift < u64::BITS {
            let byte = self.byte()?;
            value |= u64::from(byte & 0x7f) << shift;
            if byte < 0x80 {
                return Some(value);
            }
            shift += 7;
        }
        None
    }

    #[inline(always)]
    pub fn counter(&mut self) -> Option<u64> {
        self.varint().filter(|&value| value < COUNTER_LIMIT)
    }

    #[inline(always)]
    pub fn signed(&mut self) -> Option<i64> {
        self.varint().map(|value| (value >> 1) as i64 ^ -((value & 1) as i64))
    }

    #[inline(always)]
    pub fn bytes(&mut self) -> Option<&'a [u8]> {
        let len = usize::try_from(self.varint()?).ok()?;
        self.0.split_off(..len)
    }

    #[inline]
    pub fn text(&mut self) -> Option<&'a str> {
        str::from_utf8(self.bytes()?).ok()
    }
}

/// Magic, format version, body, checksum. Every future version keeps this much, so that it can be recognised.
pub(crate) fn wrap(magic: &[u8; 8], body: &[&[u8]]) -> Vec<u8> {
    let mut bytes = [magic.as_slice(), &FORMAT_VERSION.to_le_bytes()].concat();
    body.iter().for_each(|part| bytes.extend_from_slice(part));
    bytes.extend_from_slice(&crc32c::crc32c(&bytes).to_le_bytes());
    bytes
}

/// The body of what [`wrap`] made, which was read from `path`.
pub(crate) fn unwrap<'a>(magic: &[u8; 8], bytes: &'a [u8], path: &Path) -> Result<Input<'a>> {
    let checked = || {
        let (covered, checksum) = bytes.split_last_chunk()?;
        let mut body = Input(covered.strip_prefix(magic)?);
        let version = u32::from_le_bytes(body.array()?);
        (crc32c::crc32c(covered) == u32::from_le_bytes(*checksum)).then_some((version, body))
    };
    match checked() {
        Some((version, _)) if version > FORMAT_VERSION => Err(Error::NewerFormat { path: path.into(), version }),
        Some((_, body)) => Ok(body),
        None => Err(Error::corrupt(path, 0, "its checksum does not match")),
    }
}
