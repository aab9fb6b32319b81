//! One short line about a snapshot, in Python's notation. It stops reading once the line is full.

use std::fmt::Write;

use pyo3::intern;
use pyo3::prelude::*;

use super::arguments::next_len;
use super::decoder::scalar;
use super::wire::{Reader, Tag, Token};

const LINE_CHARS: usize = 120;
/// The most that is shown of one string, so that a long first argument leaves room for the next.
const TEXT_BYTES: usize = 60;
const ELLIPSIS: &str = "...";

/// `<Client>`: all that is said of an object that is not data, whose `__repr__` may be slow or tell secrets.
pub fn opaque(object: &Bound<'_, PyAny>) -> String {
    let name = object.get_type().name().map_or_else(|_| "object".to_owned(), |name| name.to_string());
    format!("<{}>", name.escape_debug())
}

/// Each method gives `None` when there is no use in going on.
pub struct Preview<'a, 'py> {
    py: Python<'py>,
    reader: Reader<'a>,
    references: &'a [Py<PyAny>],
    shapes: &'a [Py<PyAny>],
    line: String,
}

impl<'a, 'py> Preview<'a, 'py> {
    pub fn new(py: Python<'py>, reader: Reader<'a>, references: &'a [Py<PyAny>], shapes: &'a [Py<PyAny>]) -> Self {
        Self { py, reader, references, shapes, line: String::new() }
    }

    pub fn of_arguments(mut self) -> String {
        if self.arguments().is_none() || self.is_full() {
            let end = self.line.char_indices().nth(LINE_CHARS - ELLIPSIS.len()).map_or(self.line.len(), |(at, _)| at);
            self.line.replace_range(end.., ELLIPSIS);
        }
        self.line
    }

    fn is_full(&self) -> bool {
        self.line.len() > LINE_CHARS && self.line.chars().count() > LINE_CHARS
    }

    fn put(&mut self, text: &str) -> Option<()> {
        self.line.push_str(text);
        (!self.is_full()).then_some(())
    }

    fn arguments(&mut self) -> Option<()> {
        let positional = next_len(&mut self.reader);
        self.items("", positional, "")?;
        let named = next_len(&mut self.reader);
        self.fields(named, positional > 0, None)
    }

    fn value(&mut self) -> Option<()> {
        match self.reader.token()? {
            Token::Int(int) => write!(self.line, "{int}").ok(),
            Token::BigInt(data) if data.len() > TEXT_BYTES => self.put(&format!("<int of {} bytes>", data.len())),
            Token::Str(data) => self.text(Token::Str, data, utf8_prefix(data)),
            Token::RawStr(data) => self.text(Token::RawStr, data, utf8_prefix(data)),
            Token::Bytes(data) => self.text(Token::Bytes, data, data.len().min(TEXT_BYTES / 3)),
            Token::List(len) => self.items("[", len, "]"),
            Token::Tagged(Tag::Tuple, len) => self.items("(", len, if len == 1 { ",)" } else { ")" }),
            Token::Tagged(Tag::Set, 0) => self.put("set()"),
            Token::Tagged(Tag::Set, len) => self.items("{", len, "}"),
            Token::Tagged(Tag::FrozenSet, 0) => self.put("frozenset()"),
            Token::Tagged(Tag::FrozenSet, len) => self.items("frozenset({", len, "})"),
            Token::Tagged(Tag::Instance, _) => self.instance(),
            Token::Dict(len) => self.dict(len),
            Token::Reference(index) => self.put(&opaque(self.references[index as usize].bind(self.py))),
            token => self.repr(token),
        }
    }

    fn repr(&mut self, token: Token<'_>) -> Option<()> {
        self.put(scalar(self.py, token).ok()?.repr().ok()?.to_str().ok()?)
    }

    fn text(&mut self, token: fn(&'a [u8]) -> Token<'a>, data: &'a [u8], shown: usize) -> Option<()> {
        self.repr(token(&data[..shown]))?;
        self.put(if shown < data.len() { ELLIPSIS } else { "" })
    }

    fn items(&mut self, open: &str, len: usize, close: &str) -> Option<()> {
        self.put(open)?;
        for index in 0..len {
            self.put(if index > 0 { ", " } else { "" })?;
            self.value()?;
        }
        self.put(close)
    }

    fn dict(&mut self, len: usize) -> Option<()> {
        self.put("{")?;
        for index in 0..len {
            self.put(if index > 0 { ", " } else { "" })?;
            self.value()?;
            self.put(": ")?;
            self.value()?;
        }
        self.put("}")
    }

    /// `a=1, b=2`, without the names that are in `hidden`.
    fn fields(&mut self, len: usize, mut follows: bool, hidden: Option<&Bound<'py, PyAny>>) -> Option<()> {
        for _ in 0..len {
            let name = match self.reader.peek()? {
                Token::Str(name) => str::from_utf8(name).ok(),
                _ => None,
            };
            if hidden.is_some_and(|hidden| hidden.contains(name).unwrap_or(true)) {
                self.reader.skip()?;
                self.reader.skip()?;
                continue;
            }
            self.put(if std::mem::replace(&mut follows, true) { ", " } else { "" })?;
            match name.filter(|name| name.chars().all(|c| c == '_' || c.is_alphanumeric())) {
                Some(name) => self.reader.skip().and_then(|()| self.put(name))?,
                None => self.value()?,
            }
            self.put("=")?;
            self.value()?;
        }
        Some(())
    }

    fn instance(&mut self) -> Option<()> {
        let Token::Reference(index) = self.reader.token()? else { return None };
        let shape = self.shapes[index as usize].bind(self.py);
        self.put(shape.getattr(intern!(self.py, "label")).ok()?.extract().ok()?)?;
        self.put("(")?;
        if let Token::Dict(_) = self.reader.peek()? {
            let len = next_len(&mut self.reader);
            self.fields(len, false, Some(&shape.getattr(intern!(self.py, "hidden")).ok()?))?;
        } else {
            self.value()?;
        }
        self.put(")")
    }
}

/// How much of the text to show, without splitting a character.
fn utf8_prefix(data: &[u8]) -> usize {
    let starts_character = |&at: &usize| data.get(at).is_none_or(|byte| byte & 0xc0 != 0x80);
    (0..=data.len().min(TEXT_BYTES)).rev().find(starts_character).unwrap_or(0)
}
