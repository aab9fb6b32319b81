//! From bytes back to a value. The bytes may be garbage: no length in them is trusted, and depth is bounded.

use pyo3::IntoPyObjectExt;
use pyo3::exceptions::PyException;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyBytes, PyDict, PyFloat, PyFrozenSet, PyList, PySet, PyString, PyTuple};
use smallvec::SmallVec;

use super::wire::{Reader, Tag, Token};
use super::{CODEC, MAX_DEPTH, shapes};
use crate::big_int;
use crate::calls::{call, call_with};
use crate::errors::DecodeError;
use crate::lazy::intern;

/// Where the bytes come from, which decides how instances are built.
#[derive(Clone, Copy)]
pub enum Source<'a, 'py> {
    Journal,
    /// The journal, with this function in place of `shapes::rebuild`.
    JournalWith(&'a Bound<'py, PyAny>),
    Snapshot {
        references: &'a [Py<PyAny>],
        shapes: &'a [Py<PyAny>],
        held: &'a [Py<PyAny>],
    },
}

pub struct Decoder<'a, 'py> {
    pub py: Python<'py>,
    pub reader: Reader<'a>,
    pub source: Source<'a, 'py>,
}

impl<'a, 'py> Decoder<'a, 'py> {
    /// Decodes a whole stored value, codec id and all.
    #[inline]
    pub fn stored(py: Python<'py>, data: &'a [u8], source: Source<'a, 'py>) -> PyResult<Bound<'py, PyAny>> {
        let reader = match data {
            [CODEC, body @ ..] => Reader(body),
            [] => return Err(malformed()),
            [codec, ..] => {
                return Err(DecodeError::new_err(format!(
                    "a recorded value uses codec {codec}, which this version of perdure does not know. Upgrade perdure"
                )));
            }
        };
        let mut decoder = Self { py, reader, source };
        let value = decoder.value(0).map_err(|error| as_decode_error(py, error))?;
        if decoder.reader.0.is_empty() { Ok(value) } else { Err(malformed()) }
    }

    /// `depth` is how many containers lie around the value.
    pub fn value(&mut self, depth: usize) -> PyResult<Bound<'py, PyAny>> {
        let py = self.py;
        Ok(match self.reader.token().ok_or_else(malformed)? {
            Token::List(len) => PyList::new(py, self.items(len, inside(depth)?)?)?.into_any(),
            Token::Dict(len) => self.dict(len, inside(depth)?)?.into_any(),
            Token::Tagged(Tag::Tuple, len) => PyTuple::new(py, self.items(len, inside(depth)?)?)?.into_any(),
            Token::Tagged(Tag::Set, len) => PySet::new(py, self.items(len, inside(depth)?)?)?.into_any(),
            Token::Tagged(Tag::FrozenSet, len) => PyFrozenSet::new(py, self.items(len, inside(depth)?)?)?.into_any(),
            Token::Tagged(Tag::Instance, 2) => self.instance(depth)?,
            Token::Reference(index) => match self.source {
                Source::Snapshot { references, .. } => references[index as usize].bind(py).clone(),
                Source::Journal | Source::JournalWith(_) => return Err(malformed()),
            },
            Token::Held(index) => match self.source {
                Source::Snapshot { held, .. } => held[index as usize].bind(py).clone(),
                Source::Journal | Source::JournalWith(_) => return Err(malformed()),
            },
            token => scalar(py, token)?,
        })
    }

    /// Grows as items arrive, so that a false length allocates nothing.
    pub fn items(&mut self, len: usize, depth: usize) -> PyResult<SmallVec<[Bound<'py, PyAny>; 8]>> {
        let mut items = SmallVec::new();
        for _ in 0..len {
            items.push(self.value(depth)?);
        }
        Ok(items)
    }

    pub fn dict(&mut self, len: usize, depth: usize) -> PyResult<Bound<'py, PyDict>> {
        let dict = PyDict::new(self.py);
        for _ in 0..len {
            dict.set_item(self.value(depth)?, self.value(depth)?)?;
        }
        Ok(dict)
    }

    fn instance(&mut self, depth: usize) -> PyResult<Bound<'py, PyAny>> {
        let py = self.py;
        let class = self.reader.token().ok_or_else(malformed)?;
        let nested = matches!(self.reader.peek(), Some(Token::Tagged(Tag::Instance, _)));
        let state = self.value(if nested { inside(depth)? } else { depth })?;
        match (self.source, class) {
            (Source::Journal, Token::Str(_) | Token::RawStr(_)) => shapes::rebuild(scalar(py, class)?, state),
            (Source::JournalWith(rebuild), Token::Str(_) | Token::RawStr(_)) => {
                call(rebuild, &scalar(py, class)?, Some(&state))
            }
            (Source::Snapshot { shapes, .. }, Token::Reference(index)) => {
                call_with(&shapes[index as usize].bind(py).getattr(intern!(py, "rebuild"))?, &state)
            }
            _ => Err(malformed()),
        }
    }
}

/// The value of a token that is complete in itself.
#[inline]
pub fn scalar<'py>(py: Python<'py>, token: Token<'_>) -> PyResult<Bound<'py, PyAny>> {
    match token {
        Token::None => Ok(py.None().into_bound(py)),
        Token::Bool(flag) => Ok(PyBool::new(py, flag).to_owned().into_any()),
        Token::Int(int) => int.into_bound_py_any(py),
        Token::UInt(int) => int.into_bound_py_any(py),
        Token::BigInt(data) => big_int::from_bytes(py, data),
        Token::Float(float) => Ok(PyFloat::new(py, float).into_any()),
        Token::Str(data) => Ok(PyString::from_bytes(py, data)?.into_any()),
        Token::RawStr(data) => PyBytes::new(py, data).call_method1("decode", ("utf-8", "surrogatepass")),
        Token::Bytes(data) => Ok(PyBytes::new(py, data).into_any()),
        Token::List(_) | Token::Tagged(..) | Token::Dict(_) | Token::Reference(_) | Token::Held(_) => Err(malformed()),
    }
}

/// The depth of what a container at `depth` holds.
fn inside(depth: usize) -> PyResult<usize> {
    if depth < MAX_DEPTH { Ok(depth + 1) } else { Err(malformed()) }
}

#[cold]
fn malformed() -> PyErr {
    DecodeError::new_err("the recorded bytes are not a value that this version of perdure can read")
}

/// Building can fail in Python's own terms: text that is not UTF-8, or a key whose class is no longer hashable.
#[cold]
fn as_decode_error(py: Python<'_>, error: PyErr) -> PyErr {
    if error.is_instance_of::<DecodeError>(py) || !error.is_instance_of::<PyException>(py) {
        return error;
    }
    let wrapped = DecodeError::new_err(format!("a recorded value cannot be rebuilt: {error}"));
    wrapped.set_cause(py, Some(error));
    wrapped
}
