//! The fields that any kind of record may have, read in one pass that also checks the whole record.

use super::field::{Field, Raw};
use super::kind::Kind;
use super::wire::{Malformed, Reader, TAGGED_FIELDS, Token, tag_or_name};
use crate::key::Hash;
use crate::{Index, Time};

const fn tag(name: &str) -> i64 {
    let Token::Int(tag) = tag_or_name(&TAGGED_FIELDS, name) else { panic!("that field has no tag") };
    tag
}

const KIND: i64 = tag("kind");
const TIME: i64 = tag("time");
const REQUEST: i64 = tag("request");
const COUNT: i64 = tag("count");
const BRANCH: i64 = tag("branch");
const ANSWERS: i64 = tag("answers");
const VALUE: i64 = tag("value");
const ABOUT: i64 = tag("about");
const MODULE: i64 = tag("module");

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Header<'a> {
    pub kind: Kind,
    pub time: Time,
    /// A record that has one opens a slot.
    pub request: Option<Hash>,
    pub count: u64,
    pub branch: &'a str,
    pub answers: Option<Index>,
    pub about: Option<Index>,
    pub value: Option<Raw<'a>>,
    /// That of a step's function.
    pub module: Option<&'a [u8]>,
    /// The id of the command that made it.
    pub command: Option<&'a [u8]>,
    /// Whether any field goes by its name. The two records of most steps have none.
    pub has_named_fields: bool,
}

impl<'a> Header<'a> {
    #[inline]
    pub fn parse(record: &'a [u8]) -> Result<Self, Malformed> {
        let (mut reader, fields) = Reader::open(record)?;
        let mut header = Self::default();
        for _ in 0..fields {
            let reader = &mut reader;
            match reader.read()? {
                Token::Int(KIND) => header.kind = read_kind(reader)?,
                Token::Int(TIME) => header.time = Field::read(reader)?,
                Token::Int(REQUEST) => header.request = Some(Field::read(reader)?),
                Token::Int(COUNT) => header.count = Field::read(reader)?,
                Token::Int(BRANCH) => header.branch = Field::read(reader)?,
                Token::Int(ANSWERS) => header.answers = Some(Field::read(reader)?),
                Token::Int(ABOUT) => header.about = Some(Field::read(reader)?),
                Token::Int(VALUE) => header.value = Some(Field::read(reader)?),
                Token::Int(MODULE) => {
                    let Token::Str(module) = reader.read()? else { return Err(Malformed("its module is no text")) };
                    header.module = Some(module);
                }
                Token::Int(_) => _ = reader.skip()?,
                Token::Str(name) => {
                    header.has_named_fields = true;
                    let value = Raw::read(reader)?;
                    if name == b"command" {
                        header.command = value.decode();
                    }
                }
                _ => return Err(Malformed("a field has no name")),
            }
        }
        reader.finish()?;
        Ok(header)
    }

    /// The slot that it answers or is about.
    pub fn slot(&self) -> Option<Index> {
        self.answers.or(self.about)
    }
}

#[inline]
fn read_kind(reader: &mut Reader<'_>) -> Result<Kind, Malformed> {
    Ok(match reader.read()? {
        token if token == Kind::StepStarted.token() => Kind::StepStarted,
        token if token == Kind::StepCompleted.token() => Kind::StepCompleted,
        Token::Str(name) => str::from_utf8(name).map_or(Kind::Other, Kind::from_name),
        Token::Int(_) => Kind::Other,
        _ => return Err(Malformed("its kind has the wrong type")),
    })
}
