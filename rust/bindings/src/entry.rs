//! Records as Python sees them: plain dicts.

use std::borrow::Cow;

use perdure_core::key::Hash;
use perdure_core::record::{
    Draft, Header, KIND, Malformed, Reader, TAGGED_FIELDS, TAGGED_KINDS, Token, Writer, tag_or_name,
};
use perdure_core::replay::BadRecord;
use pyo3::IntoPyObjectExt;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyBytes, PyDict, PyFloat, PyInt, PyList, PyMapping, PyString, PyTuple};

use crate::big_int;
use crate::errors::{JournalCorrupt, encode_error_type};
use crate::lazy::{Lazy, intern};

/// Bounds the recursion of packing and unpacking.
const MAX_DEPTH: usize = 500;

/// The text as it is recorded: UTF-8 has no lone surrogates, so they are escaped.
pub fn recorded_text<'a>(text: &'a Bound<'_, PyString>) -> PyResult<Cow<'a, str>> {
    if let Ok(text) = text.to_str() {
        return Ok(Cow::Borrowed(text));
    }
    let escaped = text.py().get_type::<PyString>().call_method1("encode", (text, "utf-8", "backslashreplace"))?;
    Ok(Cow::Owned(String::from_utf8_lossy(escaped.cast::<PyBytes>()?.as_bytes()).into_owned()))
}

pub fn as_hash(bytes: &[u8]) -> PyResult<&Hash> {
    bytes.try_into().map_err(|_| PyValueError::new_err(format!("a hash has 16 bytes, not {}", bytes.len())))
}

pub fn corrupt(record: BadRecord) -> PyErr {
    JournalCorrupt::new_err(format!("{record}. If a newer perdure wrote it, upgrade; otherwise restore a backup."))
}

/// One record's bytes. Its "index" is left out, since its place in the stream says that.
#[pyfunction]
pub fn pack_entry<'py>(entry: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyBytes>> {
    let py = entry.py();
    let Ok(entry) = entry.cast::<PyDict>() else {
        let copy = PyDict::new(py);
        copy.update(entry.cast::<PyMapping>()?)?;
        return pack_entry(&copy);
    };
    let mut fields = Vec::with_capacity(entry.len());
    for (name, value) in entry.iter().filter(|(_, value)| !value.is_none()) {
        let name = name.cast_into::<PyString>().map_err(|_| unstorable(py, "a field's name is not a str"))?;
        if name != "index" {
            fields.push((name, value));
        }
    }
    let mut packer = Packer { py, writer: Writer::default() };
    packer.start(Token::Map, fields.len())?;
    for (name, value) in &fields {
        packer.field(&recorded_text(name)?, value)?;
    }
    let record = packer.writer.finish();
    // What the core would refuse must never reach the journal.
    Header::parse(&record).map_err(|cause| unstorable(py, cause.0))?;
    Ok(PyBytes::new(py, &record))
}

/// An entry that has no time yet.
pub fn draft_from(entry: &Bound<'_, PyAny>) -> PyResult<Draft> {
    Draft::parse(pack_entry(entry)?.as_bytes()).map_err(|cause| unstorable(entry.py(), cause.0))
}

fn unstorable(py: Python<'_>, cause: &str) -> PyErr {
    match encode_error_type(py) {
        Ok(class) => PyErr::from_type(class.clone(), format!("a record cannot be stored: {cause}")),
        Err(error) => error,
    }
}

struct Packer<'py> {
    py: Python<'py>,
    writer: Writer,
}

impl<'py> Packer<'py> {
    fn write(&mut self, token: Token<'_>) -> PyResult<()> {
        self.writer.write(token).map_err(|cause| unstorable(self.py, cause.0))
    }

    fn start(&mut self, container: fn(u32) -> Token<'static>, len: usize) -> PyResult<()> {
        self.write(container(len.try_into()?))
    }

    fn field(&mut self, name: &str, value: &Bound<'py, PyAny>) -> PyResult<()> {
        let field = tag_or_name(&TAGGED_FIELDS, name);
        self.write(field)?;
        if field != Token::Int(KIND) {
            return self.value(value, 0);
        }
        let kind = value.cast::<PyString>().map_err(|_| unstorable(self.py, "its kind is not a str"))?;
        self.write(tag_or_name(&TAGGED_KINDS, &recorded_text(kind)?))
    }

    fn value(&mut self, value: &Bound<'py, PyAny>, depth: usize) -> PyResult<()> {
        if self.scalar(value)? {
            Ok(())
        } else if depth == MAX_DEPTH {
            Err(unstorable(self.py, &format!("it is nested more than {MAX_DEPTH} levels deep")))
        } else if let Ok(list) = value.cast::<PyList>() {
            self.items(&list.to_tuple(), depth)
        } else if let Ok(tuple) = value.cast::<PyTuple>() {
            self.items(tuple, depth)
        } else if let Ok(dict) = value.cast::<PyDict>() {
            let pairs: Vec<_> = dict.iter().collect();
            self.start(Token::Map, pairs.len())?;
            pairs.iter().try_for_each(|(key, value)| match self.scalar(key)? {
                true => self.value(value, depth + 1),
                false => Err(unstorable(self.py, &format!("a dict has a key of type {}", key.get_type().name()?))),
            })
        } else {
            Err(unstorable(self.py, &format!("it holds a value of type {}", value.get_type().name()?)))
        }
    }

    fn items(&mut self, items: &Bound<'py, PyTuple>, depth: usize) -> PyResult<()> {
        self.start(Token::List, items.len())?;
        items.iter().try_for_each(|item| self.value(&item, depth + 1))
    }

    /// Writes the value if it is a scalar, and says whether it was.
    fn scalar(&mut self, value: &Bound<'py, PyAny>) -> PyResult<bool> {
        if value.is_none() {
            self.write(Token::Nil)?;
        } else if let Ok(flag) = value.cast::<PyBool>() {
            self.write(Token::Bool(flag.is_true()))?;
        } else if value.is_instance_of::<PyInt>() {
            self.integer(value)?;
        } else if let Ok(text) = value.cast::<PyString>() {
            self.write(Token::Str(recorded_text(text)?.as_bytes()))?;
        } else if let Ok(bytes) = value.cast::<PyBytes>() {
            self.write(Token::Bytes(bytes.as_bytes()))?;
        } else if let Ok(number) = value.cast::<PyFloat>() {
            self.write(Token::Float(number.value()))?;
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    fn integer(&mut self, value: &Bound<'py, PyAny>) -> PyResult<()> {
        if let Ok(small) = value.extract() {
            return self.write(Token::Int(small));
        }
        self.write(Token::BigInt(big_int::to_bytes(value)?.as_bytes()))
    }
}

/// A record as a dict, with its "index".
#[pyfunction]
pub fn unpack_entry<'py>(py: Python<'py>, record: &[u8], index: usize) -> PyResult<Bound<'py, PyDict>> {
    static FIELDS: Lazy<Vec<Py<PyString>>> = Lazy::new();
    static KINDS: Lazy<Vec<Py<PyString>>> = Lazy::new();
    let interned = |names: &[&str]| names.iter().map(|name| PyString::intern(py, name).unbind()).collect();
    let fields = FIELDS.get_or_init(py, || interned(&TAGGED_FIELDS));
    let kinds = KINDS.get_or_init(py, || interned(&TAGGED_KINDS));

    let bad = |cause| corrupt(BadRecord { index, cause });
    Header::parse(record).map_err(bad)?;
    let (reader, len) = Reader::open(record).map_err(bad)?;
    let mut unpacker = Unpacker { py, reader, index };
    let entry = PyDict::new(py);
    for _ in 0..len {
        let (field, token) = (unpacker.read()?, unpacker.read()?);
        let value = if field == Token::Int(KIND) { unpacker.name(kinds, token) } else { unpacker.value(token, 0) };
        entry.set_item(unpacker.name(fields, field)?, value?)?;
    }
    entry.set_item(intern!(py, "index"), index)?;
    Ok(entry)
}

struct Unpacker<'a, 'py> {
    py: Python<'py>,
    reader: Reader<'a>,
    index: usize,
}

impl<'a, 'py> Unpacker<'a, 'py> {
    fn bad(&self, cause: &'static str) -> PyErr {
        corrupt(BadRecord { index: self.index, cause: Malformed(cause) })
    }

    fn read(&mut self) -> PyResult<Token<'a>> {
        self.reader.read().map_err(|cause| self.bad(cause.0))
    }

    fn name(&mut self, tagged: &[Py<PyString>], token: Token<'_>) -> PyResult<Bound<'py, PyAny>> {
        let known = match token {
            Token::Str(_) => return self.value(token, 0),
            Token::Int(tag) => usize::try_from(tag).ok().and_then(|tag| tagged.get(tag)),
            _ => None,
        };
        known.ok_or_else(|| self.bad("a field or its kind has an unknown tag"))?.into_bound_py_any(self.py)
    }

    fn value(&mut self, token: Token<'_>, depth: usize) -> PyResult<Bound<'py, PyAny>> {
        let py = self.py;
        match token {
            Token::Nil => Ok(py.None().into_bound(py)),
            Token::Bool(flag) => flag.into_bound_py_any(py),
            Token::Int(number) => number.into_bound_py_any(py),
            Token::BigInt(bytes) => big_int::from_bytes(py, bytes),
            Token::Float(number) => number.into_bound_py_any(py),
            Token::Str(text) => {
                str::from_utf8(text).map_err(|_| self.bad("a text is not UTF-8"))?.into_bound_py_any(py)
            }
            Token::Bytes(bytes) => Ok(PyBytes::new(py, bytes).into_any()),
            Token::List(_) | Token::Map(_) if depth == MAX_DEPTH => Err(self.bad("it is nested too deeply")),
            Token::List(items) => {
                let list = PyList::empty(py);
                for _ in 0..items {
                    list.append(self.next(depth)?)?;
                }
                Ok(list.into_any())
            }
            Token::Map(pairs) => {
                let dict = PyDict::new(py);
                for _ in 0..pairs {
                    let (key, value) = (self.next(depth)?, self.next(depth)?);
                    dict.set_item(key, value).map_err(|_| self.bad("a map's key is a container"))?;
                }
                Ok(dict.into_any())
            }
        }
    }

    /// The next item of a container at `depth`.
    fn next(&mut self, depth: usize) -> PyResult<Bound<'py, PyAny>> {
        let token = self.read()?;
        self.value(token, depth + 1)
    }
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(pack_entry, module)?)?;
    module.add_function(wrap_pyfunction!(unpack_entry, module)?)
}
