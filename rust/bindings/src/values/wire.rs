//! MessagePack, a token at a time, with our extensions. Nothing here knows of Python.
//!
//! A container that MessagePack lacks is an array whose first element is an empty extension, its *tag*. So no length
//! has to be known ahead or patched afterwards, and any MessagePack reader can look inside.

use rmp::Marker;
use smallvec::SmallVec;

/// Most arguments and results fit inline.
pub type Buffer = SmallVec<[u8; 32]>;

// Extension types that carry bytes.
const BIG_INT: i8 = 1;
const RAW_STR: i8 = 2;
/// Only in snapshots and fingerprints, never in the journal.
const REFERENCE: i8 = 3;
/// Only in snapshots.
const HELD: i8 = 4;

/// Extension types that head an array.
#[derive(Clone, Copy, PartialEq)]
pub enum Tag {
    Tuple = 16,
    Set = 17,
    FrozenSet = 18,
    /// The class's name and the instance's state follow.
    Instance = 19,
}

#[derive(Clone, Copy)]
pub enum Token<'a> {
    None,
    Bool(bool),
    Int(i64),
    UInt(u64),
    /// Two's complement, big-endian.
    BigInt(&'a [u8]),
    Float(f64),
    Str(&'a [u8]),
    /// Text with lone surrogates, which UTF-8 proper does not allow.
    RawStr(&'a [u8]),
    Bytes(&'a [u8]),
    /// That many values follow.
    List(usize),
    Tagged(Tag, usize),
    /// That many keys follow, each with its value.
    Dict(usize),
    /// An index into a table of objects that is kept beside the bytes.
    Reference(u32),
    /// The same, into the table of what shapes have put in a `Held`.
    Held(u32),
}

impl Token<'_> {
    /// Callers keep lengths within the size limit, so they fit in 32 bits.
    #[inline(always)]
    pub fn write(self, out: &mut Buffer) {
        use rmp::encode as put;
        let extension = |out: &mut Buffer, kind: i8, data: &[u8]| {
            put::write_ext_meta(out, data.len() as u32, kind).map(|_| out.extend_from_slice(data)).is_ok()
        };
        let written = match self {
            Self::None => put::write_nil(out).is_ok(),
            Self::Bool(value) => put::write_bool(out, value).is_ok(),
            Self::Int(value) => put::write_sint(out, value).is_ok(),
            Self::UInt(value) => put::write_uint(out, value).is_ok(),
            Self::BigInt(data) => extension(out, BIG_INT, data),
            Self::Float(value) => put::write_f64(out, value).is_ok(),
            Self::Str(data) => put::write_str_len(out, data.len() as u32).map(|_| out.extend_from_slice(data)).is_ok(),
            Self::RawStr(data) => extension(out, RAW_STR, data),
            Self::Bytes(data) => put::write_bin(out, data).is_ok(),
            Self::List(len) => put::write_array_len(out, len as u32).is_ok(),
            Self::Tagged(tag, len) => {
                put::write_array_len(out, len as u32 + 1).is_ok() && extension(out, tag as i8, &[])
            }
            Self::Dict(len) => put::write_map_len(out, len as u32).is_ok(),
            Self::Reference(index) => extension(out, REFERENCE, &index.to_be_bytes()),
            Self::Held(index) => extension(out, HELD, &index.to_be_bytes()),
        };
        debug_assert!(written, "writing to memory cannot fail");
    }
}

/// The bytes that are left to read. `None` from any method means that they are not a value.
#[derive(Clone, Copy)]
pub struct Reader<'a>(pub &'a [u8]);

impl<'a> Reader<'a> {
    #[inline]
    pub fn token(&mut self) -> Option<Token<'a>> {
        let [marker] = self.array()?;
        Some(match Marker::from_u8(marker) {
            Marker::Null => Token::None,
            Marker::True => Token::Bool(true),
            Marker::False => Token::Bool(false),
            Marker::FixPos(value) => Token::Int(value.into()),
            Marker::FixNeg(value) => Token::Int(value.into()),
            Marker::U8 => Token::Int(u8::from_be_bytes(self.array()?).into()),
            Marker::U16 => Token::Int(u16::from_be_bytes(self.array()?).into()),
            Marker::U32 => Token::Int(u32::from_be_bytes(self.array()?).into()),
            Marker::U64 => Token::UInt(u64::from_be_bytes(self.array()?)),
            Marker::I8 => Token::Int(i8::from_be_bytes(self.array()?).into()),
            Marker::I16 => Token::Int(i16::from_be_bytes(self.array()?).into()),
            Marker::I32 => Token::Int(i32::from_be_bytes(self.array()?).into()),
            Marker::I64 => Token::Int(i64::from_be_bytes(self.array()?)),
            Marker::F32 => Token::Float(f32::from_be_bytes(self.array()?).into()),
            Marker::F64 => Token::Float(f64::from_be_bytes(self.array()?)),
            Marker::FixStr(len) => Token::Str(self.take(len.into())?),
            Marker::Str8 => Token::Str(self.sized(1)?),
            Marker::Str16 => Token::Str(self.sized(2)?),
            Marker::Str32 => Token::Str(self.sized(4)?),
            Marker::Bin8 => Token::Bytes(self.sized(1)?),
            Marker::Bin16 => Token::Bytes(self.sized(2)?),
            Marker::Bin32 => Token::Bytes(self.sized(4)?),
            Marker::FixArray(len) => self.sequence(len.into())?,
            Marker::Array16 => self.length(2).and_then(|len| self.sequence(len))?,
            Marker::Array32 => self.length(4).and_then(|len| self.sequence(len))?,
            Marker::FixMap(len) => Token::Dict(len.into()),
            Marker::Map16 => Token::Dict(self.length(2)?),
            Marker::Map32 => Token::Dict(self.length(4)?),
            Marker::FixExt1 => self.extension(1)?,
            Marker::FixExt2 => self.extension(2)?,
            Marker::FixExt4 => self.extension(4)?,
            Marker::FixExt8 => self.extension(8)?,
            Marker::FixExt16 => self.extension(16)?,
            Marker::Ext8 => self.length(1).and_then(|len| self.extension(len))?,
            Marker::Ext16 => self.length(2).and_then(|len| self.extension(len))?,
            Marker::Ext32 => self.length(4).and_then(|len| self.extension(len))?,
            Marker::Reserved => return None,
        })
    }

    pub fn peek(mut self) -> Option<Token<'a>> {
        self.token()
    }

    /// Passes over one whole value.
    pub fn skip(&mut self) -> Option<()> {
        let mut pending = 1;
        while pending > 0 {
            pending -= 1;
            match self.token()? {
                Token::List(len) | Token::Tagged(_, len) => pending += len,
                Token::Dict(len) => pending += 2 * len,
                _ => {}
            }
        }
        Some(())
    }

    fn sequence(&mut self, len: usize) -> Option<Token<'a>> {
        match *self.0 {
            [0xc7, 0, kind, ref rest @ ..] if len > 0 => {
                let tags = [Tag::Tuple, Tag::Set, Tag::FrozenSet, Tag::Instance];
                self.0 = rest;
                Some(Token::Tagged(tags.into_iter().find(|&tag| tag as u8 == kind)?, len - 1))
            }
            _ => Some(Token::List(len)),
        }
    }

    fn extension(&mut self, len: usize) -> Option<Token<'a>> {
        let kind = i8::from_be_bytes(self.array()?);
        let data = self.take(len)?;
        match kind {
            BIG_INT => Some(Token::BigInt(data)),
            RAW_STR => Some(Token::RawStr(data)),
            REFERENCE => Some(Token::Reference(u32::from_be_bytes(data.try_into().ok()?))),
            HELD => Some(Token::Held(u32::from_be_bytes(data.try_into().ok()?))),
            _ => None,
        }
    }

    fn length(&mut self, width: usize) -> Option<usize> {
        Some(self.take(width)?.iter().fold(0, |len, &byte| len << 8 | usize::from(byte)))
    }

    fn sized(&mut self, width: usize) -> Option<&'a [u8]> {
        self.length(width).and_then(|len| self.take(len))
    }

    fn array<const N: usize>(&mut self) -> Option<[u8; N]> {
        self.take(N)?.try_into().ok()
    }

    fn take(&mut self, len: usize) -> Option<&'a [u8]> {
        self.0.split_off(..len)
    }
}
