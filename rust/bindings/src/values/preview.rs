//! One short line about a snapshot, in Python's notation. It stops reading once the line is full, and shows no secret.

use std::borrow::Cow;
use std::fmt::Write;

use pyo3::prelude::*;

use super::arguments::next_len;
use super::decoder::scalar;
use super::parameters::Parameters;
use super::secrets::{MASK, is_secret_name, without_secrets};
use super::wire::{Reader, Tag, Token};
use crate::lazy::intern;

const LINE_CHARS: usize = 120;
/// The most that is shown of one string, so that a long first argument leaves room for the next.
const TEXT_BYTES: usize = 60;
/// How much of a string is searched for the end of a secret that begins in what is shown.
const SEARCHED_BYTES: usize = 4096;
const ELLIPSIS: &str = "...";

/// `<Client>`: all that is said of an object that is not data, whose `__repr__` may be slow or tell secrets.
pub fn opaque(object: &Bound<'_, PyAny>) -> String {
    let name = object.get_type().name().map_or_else(|_| "object".to_owned(), |name| name.to_string());
    format!("<{}>", name.escape_debug())
}

/// Each method gives `None` when there is no use in going on.
pub struct Preview<'a, 'py> {
    py: Python<'py>,
    pub reader: Reader<'a>,
    references: &'a [Py<PyAny>],
    shapes: &'a [Py<PyAny>],
    line: String,
    is_whole: bool,
}

impl<'a, 'py: 'a> Preview<'a, 'py> {
    pub fn new(py: Python<'py>, reader: Reader<'a>, references: &'a [Py<PyAny>], shapes: &'a [Py<PyAny>]) -> Self {
        Self { py, reader, references, shapes, line: String::new(), is_whole: true }
    }

    /// Also says whether the line leaves nothing out.
    pub fn of_arguments(mut self, parameters: &Parameters) -> (String, bool) {
        let fits = self.arguments(parameters).is_some();
        self.finish(fits)
    }

    /// Of the value that `reader` has next.
    pub fn of_value(&self, reader: Reader<'a>) -> String {
        let mut part = Self::new(self.py, reader, self.references, self.shapes);
        let fits = part.value().is_some();
        part.finish(fits).0
    }

    fn finish(mut self, fits: bool) -> (String, bool) {
        if !fits || self.is_full() {
            let end = self.line.char_indices().nth(LINE_CHARS - ELLIPSIS.len()).map_or(self.line.len(), |(at, _)| at);
            self.line.replace_range(end.., ELLIPSIS);
            self.is_whole = false;
        }
        (self.line, self.is_whole)
    }

    fn is_full(&self) -> bool {
        self.line.len() > LINE_CHARS && self.line.chars().count() > LINE_CHARS
    }

    fn put(&mut self, text: &str) -> Option<()> {
        self.line.push_str(text);
        (!self.is_full()).then_some(())
    }

    /// Passes over the next value, and shows this in its place.
    fn hide(&mut self, text: &str) -> Option<()> {
        self.is_whole = false;
        self.reader.skip()?;
        self.put(text)
    }

    fn arguments(&mut self, parameters: &Parameters) -> Option<()> {
        let positional = next_len(&mut self.reader);
        for index in 0..positional {
            self.put(if index > 0 { ", " } else { "" })?;
            if index == 0 && parameters.has_object {
                self.object()?;
            } else if let Some(name) = parameters.secret(index, positional) {
                self.hide(&format!("{name}={MASK}"))?;
            } else {
                self.value()?;
            }
        }
        let named = next_len(&mut self.reader);
        self.fields(named, positional > 0, None)
    }

    /// A method's object goes by its class alone.
    fn object(&mut self) -> Option<()> {
        match self.reader.peek()? {
            Token::Tagged(Tag::Instance, _) => {
                self.reader.token()?;
                let label = self.shape()?.getattr(intern!(self.py, "label")).ok()?;
                self.hide(&format!("<{label}>"))
            }
            _ => self.value(),
        }
    }

    fn value(&mut self) -> Option<()> {
        match self.reader.token()? {
            Token::Int(int) => write!(self.line, "{int}").ok(),
            Token::BigInt(data) if data.len() > TEXT_BYTES => {
                self.is_whole = false;
                self.put(&format!("<int of {} bytes>", data.len()))
            }
            Token::Str(data) => self.text(Token::Str, data),
            Token::RawStr(data) => self.text(Token::RawStr, data),
            Token::Bytes(data) => self.text(Token::Bytes, data),
            // A header, as in `[("Authorization", "Bearer x")]`.
            Token::Tagged(Tag::Tuple, 2) if key_name(self.reader).is_some_and(is_secret_name) => {
                self.items("(", 1, ", ")?;
                self.hide(MASK)?;
                self.put(")")
            }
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

    fn text(&mut self, token: fn(&'a [u8]) -> Token<'a>, data: &'a [u8]) -> Option<()> {
        let may_tell = data.iter().take(TEXT_BYTES).any(|byte| matches!(byte, b':' | b'='));
        let searched = &data[..utf8_prefix(data, SEARCHED_BYTES)];
        let safe = if may_tell { without_secrets(searched) } else { Cow::Borrowed(searched) };
        let shown = match token(data) {
            Token::Bytes(_) => Token::Bytes(&safe[..safe.len().min(TEXT_BYTES / 3)]),
            Token::Str(_) => Token::Str(&safe[..utf8_prefix(&safe, TEXT_BYTES)]),
            _ => Token::RawStr(&safe[..utf8_prefix(&safe, TEXT_BYTES)]),
        };
        let (Token::Bytes(part) | Token::Str(part) | Token::RawStr(part)) = shown else { return None };
        let is_cut = part.len() < safe.len() || searched.len() < data.len();
        self.is_whole &= !is_cut && matches!(safe, Cow::Borrowed(_));
        self.repr(shown)?;
        self.put(if is_cut { ELLIPSIS } else { "" })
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
            let is_secret = key_name(self.reader).is_some_and(is_secret_name);
            self.value()?;
            self.put(": ")?;
            if is_secret { self.hide(MASK) } else { self.value() }?;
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
                self.is_whole &= name.is_some_and(|name| name.starts_with("__"));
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
            if name.is_some_and(|name| is_secret_name(name.as_bytes())) { self.hide(MASK) } else { self.value() }?;
        }
        Some(())
    }

    /// Of the instance whose tag has just been read.
    pub fn shape(&mut self) -> Option<&'a Bound<'py, PyAny>> {
        let Token::Reference(index) = self.reader.token()? else { return None };
        Some(self.shapes[index as usize].bind(self.py))
    }

    fn instance(&mut self) -> Option<()> {
        let shape = self.shape()?;
        self.put(shape.getattr(intern!(self.py, "label")).ok()?.extract().ok()?)?;
        self.put("(")?;
        if let Token::Dict(_) = self.reader.peek()? {
            let len = next_len(&mut self.reader);
            self.fields(len, false, Some(&hidden_fields(shape)?))?;
        } else {
            self.value()?;
        }
        self.put(")")
    }
}

pub fn hidden_fields<'py>(shape: &Bound<'py, PyAny>) -> Option<Bound<'py, PyAny>> {
    shape.getattr(intern!(shape.py(), "hidden")).ok()
}

/// The next value, if it is text or bytes.
pub fn key_name(reader: Reader<'_>) -> Option<&[u8]> {
    match reader.peek()? {
        Token::Str(name) | Token::RawStr(name) | Token::Bytes(name) => Some(name),
        _ => None,
    }
}

/// How much of the text to show, without splitting a character.
fn utf8_prefix(data: &[u8], most: usize) -> usize {
    let starts_character = |&at: &usize| data.get(at).is_none_or(|byte| byte & 0xc0 != 0x80);
    (0..=data.len().min(most)).rev().find(starts_character).unwrap_or(0)
}
