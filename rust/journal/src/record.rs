//! The encoding of one record: a MessagePack map, described in `docs/records.md`.
//!
//! Reading borrows from the record, allocates nothing, and answers any garbage with [`Malformed`].

use std::fmt;

use rmp::Marker;
use rmp::encode::{self, ByteBuf};

use crate::key::Hash;

/// The fields that are written as a small integer: their position here. Only ever add to the end.
pub const TAGGED_FIELDS: [&str; 11] =
    ["kind", "time", "request", "count", "branch", "name", "key", "preview", "answers", "value", "about"];
/// The kinds that are written as a small integer, likewise.
pub const TAGGED_KINDS: [&str; 2] = ["step_started", "step_completed"];

pub const KIND: i64 = 0;
const TIME: i64 = 1;
const REQUEST: i64 = 2;
const COUNT: i64 = 3;
const BRANCH: i64 = 4;
const NAME: i64 = 5;
const KEY: i64 = 6;
const PREVIEW: i64 = 7;
const ANSWERS: i64 = 8;
const VALUE: i64 = 9;
const ABOUT: i64 = 10;

const STEP_STARTED: i64 = 0;
const STEP_COMPLETED: i64 = 1;

const BIG_INT_EXTENSION: i8 = 0;

/// Why some bytes are not a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Malformed(pub &'static str);

impl fmt::Display for Malformed {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.0)
    }
}

impl std::error::Error for Malformed {}

/// A scalar, or the start of a container whose items follow.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Token<'a> {
    Nil,
    Bool(bool),
    Int(i64),
    /// An integer beyond `i64`, in two's complement, most significant byte first.
    BigInt(&'a [u8]),
    Float(f64),
    /// UTF-8, which is checked only by whoever needs the text.
    Str(&'a [u8]),
    Bytes(&'a [u8]),
    List(u32),
    Map(u32),
}

#[derive(Debug)]
pub struct Writer(ByteBuf);

impl Default for Writer {
    fn default() -> Self {
        Self(ByteBuf::with_capacity(128))
    }
}

impl Writer {
    /// Fails only for a string or bytes of 4 GiB or more.
    pub fn write(&mut self, token: Token<'_>) -> Result<(), Malformed> {
        let out = &mut self.0;
        let len = |bytes: &[u8]| u32::try_from(bytes.len()).map_err(|_| Malformed("a field holds 4 GiB or more"));
        // Writing to a `ByteBuf` cannot fail, so the results say nothing.
        match token {
            Token::Nil => _ = encode::write_nil(out),
            Token::Bool(value) => _ = encode::write_bool(out, value),
            Token::Int(value) => _ = encode::write_sint(out, value),
            Token::Float(value) => _ = encode::write_f64(out, value),
            Token::List(items) => _ = encode::write_array_len(out, items),
            Token::Map(pairs) => _ = encode::write_map_len(out, pairs),
            Token::BigInt(bytes) => _ = encode::write_ext_meta(out, len(bytes)?, BIG_INT_EXTENSION),
            Token::Str(bytes) => _ = encode::write_str_len(out, len(bytes)?),
            Token::Bytes(bytes) => _ = encode::write_bin_len(out, len(bytes)?),
        }
        if let Token::BigInt(bytes) | Token::Str(bytes) | Token::Bytes(bytes) = token {
            out.as_mut_vec().extend_from_slice(bytes);
        }
        Ok(())
    }

    pub fn finish(self) -> Vec<u8> {
        self.0.into_vec()
    }
}

/// The record that opens a plain step.
pub struct Intent<'a> {
    pub time: i64,
    pub request: &'a Hash,
    pub count: u32,
    pub branch: &'a str,
    pub name: &'a str,
    pub key: Option<&'a str>,
    pub preview: &'a str,
}

impl Intent<'_> {
    pub fn pack(&self) -> Result<Vec<u8>, Malformed> {
        pack_fields(&[
            (KIND, Some(Token::Int(STEP_STARTED))),
            (TIME, Some(Token::Int(self.time))),
            (REQUEST, Some(Token::Bytes(self.request))),
            (COUNT, (self.count > 0).then_some(Token::Int(self.count.into()))),
            (BRANCH, (!self.branch.is_empty()).then_some(Token::Str(self.branch.as_bytes()))),
            (NAME, Some(Token::Str(self.name.as_bytes()))),
            (KEY, self.key.map(|key| Token::Str(key.as_bytes()))),
            (PREVIEW, Some(Token::Str(self.preview.as_bytes()))),
        ])
    }
}

/// The record that answers a plain step.
pub fn pack_result(time: i64, slot: i64, value: &[u8]) -> Result<Vec<u8>, Malformed> {
    pack_fields(&[
        (KIND, Some(Token::Int(STEP_COMPLETED))),
        (TIME, Some(Token::Int(time))),
        (ANSWERS, Some(Token::Int(slot))),
        (VALUE, Some(Token::Bytes(value))),
    ])
}

fn pack_fields(fields: &[(i64, Option<Token<'_>>)]) -> Result<Vec<u8>, Malformed> {
    let present = || fields.iter().filter_map(|&(field, value)| Some((field, value?)));
    let mut writer = Writer::default();
    writer.write(Token::Map(present().count() as u32))?;
    for (field, value) in present() {
        writer.write(Token::Int(field))?;
        writer.write(value)?;
    }
    Ok(writer.finish())
}

/// The token for `name`: its position in `tagged` if it is there, and otherwise the name itself.
pub fn tag_or_name<'a>(tagged: &[&str], name: &'a str) -> Token<'a> {
    tagged.iter().position(|&known| known == name).map_or(Token::Str(name.as_bytes()), |tag| Token::Int(tag as i64))
}

#[derive(Debug)]
pub struct Reader<'a>(&'a [u8]);

const CUT_SHORT: Malformed = Malformed("it is cut short");

impl<'a> Reader<'a> {
    /// Starts on a record, and says how many fields it has.
    #[inline]
    pub fn open(record: &'a [u8]) -> Result<(Self, u32), Malformed> {
        let mut reader = Self(record);
        match reader.read()? {
            Token::Map(fields) => Ok((reader, fields)),
            _ => Err(Malformed("it is not a map")),
        }
    }

    #[inline(always)]
    pub fn read(&mut self) -> Result<Token<'a>, Malformed> {
        let [marker] = self.array()?;
        Ok(match Marker::from_u8(marker) {
            Marker::FixPos(value) => Token::Int(value.into()),
            Marker::U16 => Token::Int(u16::from_be_bytes(self.array()?).into()),
            Marker::U32 => Token::Int(u32::from_be_bytes(self.array()?).into()),
            Marker::U64 => Token::Int(
                u64::from_be_bytes(self.array()?).try_into().map_err(|_| Malformed("an integer is out of range"))?,
            ),
            Marker::FixStr(len) => Token::Str(self.take(len.into())?),
            Marker::Bin8 => Token::Bytes(self.sized::<1>()?),
            Marker::FixMap(pairs) => Token::Map(pairs.into()),
            other => self.read_rare(other)?,
        })
    }

    /// The markers that a small step does without, kept apart so that `read` is small enough to inline.
    fn read_rare(&mut self, marker: Marker) -> Result<Token<'a>, Malformed> {
        Ok(match marker {
            Marker::Null => Token::Nil,
            Marker::True => Token::Bool(true),
            Marker::False => Token::Bool(false),
            Marker::FixNeg(value) => Token::Int(value.into()),
            Marker::U8 => Token::Int(self.length::<1>()?.into()),
            Marker::I8 => Token::Int(i8::from_be_bytes(self.array()?).into()),
            Marker::I16 => Token::Int(i16::from_be_bytes(self.array()?).into()),
            Marker::I32 => Token::Int(i32::from_be_bytes(self.array()?).into()),
            Marker::I64 => Token::Int(i64::from_be_bytes(self.array()?)),
            Marker::F64 => Token::Float(f64::from_be_bytes(self.array()?)),
            Marker::Str8 => Token::Str(self.sized::<1>()?),
            Marker::Str16 => Token::Str(self.sized::<2>()?),
            Marker::Str32 => Token::Str(self.sized::<4>()?),
            Marker::Bin16 => Token::Bytes(self.sized::<2>()?),
            Marker::Bin32 => Token::Bytes(self.sized::<4>()?),
            Marker::FixArray(items) => Token::List(items.into()),
            Marker::Array16 => Token::List(self.length::<2>()?),
            Marker::Array32 => Token::List(self.length::<4>()?),
            Marker::Map16 => Token::Map(self.length::<2>()?),
            Marker::Map32 => Token::Map(self.length::<4>()?),
            Marker::FixExt16 => self.big_int(16)?,
            Marker::Ext8 => self.length::<1>().and_then(|len| self.big_int(len))?,
            Marker::Ext16 => self.length::<2>().and_then(|len| self.big_int(len))?,
            Marker::Ext32 => self.length::<4>().and_then(|len| self.big_int(len))?,
            _ => return Err(Malformed("it holds a type that records do not use")),
        })
    }

    /// Checks that the whole record has been read.
    pub fn finish(self) -> Result<(), Malformed> {
        if self.0.is_empty() { Ok(()) } else { Err(Malformed("bytes follow its end")) }
    }

    /// Passes over the items of the container that `token` starts, if it starts one.
    fn skip_items(&mut self, token: Token<'_>) -> Result<(), Malformed> {
        let items = |token: Token<'_>| match token {
            Token::List(items) => u64::from(items),
            Token::Map(pairs) => 2 * u64::from(pairs),
            _ => 0,
        };
        let mut left = items(token);
        while left > 0 {
            left = (left - 1).saturating_add(items(self.read()?));
        }
        Ok(())
    }

    fn big_int(&mut self, len: u32) -> Result<Token<'a>, Malformed> {
        match i8::from_be_bytes(self.array()?) {
            BIG_INT_EXTENSION => self.take(len).map(Token::BigInt),
            _ => Err(Malformed("it holds an unknown extension")),
        }
    }

    #[inline]
    fn take(&mut self, len: u32) -> Result<&'a [u8], Malformed> {
        self.0.split_off(..len as usize).ok_or(CUT_SHORT)
    }

    #[inline]
    fn array<const N: usize>(&mut self) -> Result<[u8; N], Malformed> {
        let (array, rest) = self.0.split_first_chunk().ok_or(CUT_SHORT)?;
        self.0 = rest;
        Ok(*array)
    }

    #[inline]
    fn length<const N: usize>(&mut self) -> Result<u32, Malformed> {
        Ok(self.array::<N>()?.iter().fold(0, |len, &byte| len << 8 | u32::from(byte)))
    }

    #[inline]
    fn sized<const N: usize>(&mut self) -> Result<&'a [u8], Malformed> {
        let len = self.length::<N>()?;
        self.take(len)
    }
}

/// Whether a record is half of a step that replay can answer without the driver.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Shape {
    PlainStart,
    PlainCompletion,
    #[default]
    Other,
}

/// The fields of a record that the replay lookup acts on.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Outline<'a> {
    pub shape: Shape,
    pub time: Option<i64>,
    pub request: Option<&'a Hash>,
    pub count: u64,
    pub branch: &'a str,
    pub answers: Option<u64>,
    pub value: Option<&'a [u8]>,
    pub about: Option<u64>,
}

impl<'a> Outline<'a> {
    #[inline]
    pub fn parse(record: &'a [u8]) -> Result<Self, Malformed> {
        let (mut reader, fields) = Reader::open(record)?;
        let mut outline = Self::default();
        let (mut kind, mut named_more, mut describes_step) = (None, false, false);
        for _ in 0..fields {
            let field = reader.read()?;
            match (field, reader.read()?) {
                (Token::Int(KIND), Token::Int(tag)) => kind = Some(tag),
                (Token::Int(TIME), Token::Int(time)) => outline.time = Some(time),
                (Token::Int(REQUEST), Token::Bytes(hash)) => {
                    outline.request = Some(hash.try_into().map_err(|_| Malformed("its request is not 16 bytes"))?);
                }
                (Token::Int(COUNT), Token::Int(count @ 0..)) => {
                    (outline.count, describes_step) = (count.unsigned_abs(), true);
                }
                (Token::Int(BRANCH), Token::Str(branch)) => {
                    outline.branch = str::from_utf8(branch).map_err(|_| Malformed("its branch is not UTF-8"))?;
                    describes_step = true;
                }
                (Token::Int(NAME | KEY | PREVIEW), token) => {
                    reader.skip_items(token)?;
                    describes_step = true;
                }
                (Token::Int(ANSWERS), Token::Int(index @ 0..)) => outline.answers = Some(index.unsigned_abs()),
                (Token::Int(VALUE), Token::Bytes(value)) => outline.value = Some(value),
                (Token::Int(ABOUT), Token::Int(index @ 0..)) => outline.about = Some(index.unsigned_abs()),
                (Token::Int(TIME | REQUEST | COUNT | BRANCH | ANSWERS | ABOUT), _) => {
                    return Err(Malformed("its time, request, count, branch, answers or about has the wrong type"));
                }
                (Token::Int(_) | Token::Str(_), token) => {
                    reader.skip_items(token)?;
                    named_more = true;
                }
                _ => return Err(Malformed("a field has no name")),
            }
        }
        reader.finish()?;
        outline.shape = match (kind, outline.request, outline.answers) {
            _ if named_more || outline.about.is_some() => Shape::Other,
            (Some(STEP_STARTED), Some(_), None) if outline.value.is_none() => Shape::PlainStart,
            (Some(STEP_COMPLETED), None, Some(_)) if !describes_step => Shape::PlainCompletion,
            _ => Shape::Other,
        };
        Ok(outline)
    }
}
