//! A step's arguments, as they were when the step was made.

use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};
use pyo3::{PyTraverseError, PyVisit};
use xxhash_rust::xxh3::xxh3_128;

use super::decoder::{Decoder, Source};
use super::encoder::{Encoder, Purpose};
use super::parameters::Parameters;
use super::parts::{Described, Parts};
use super::preview::Preview;
use super::wire::{Buffer, Reader, Token};

/// Data is copied. Any other object is kept by reference, wherever it lies, and counts by its type alone.
pub struct Arguments {
    /// A list of the positional arguments, then a dict of the keyword arguments if there are any.
    bytes: Buffer,
    references: Vec<Py<PyAny>>,
    shapes: Vec<Py<PyAny>>,
    held: Vec<Py<PyAny>>,
    fingerprint: u128,
}

impl Arguments {
    /// Raises EncodeError if an argument is too deep, too large or cyclic.
    pub fn capture(args: &Bound<'_, PyTuple>, kwargs: Option<&Bound<'_, PyDict>>, is_format_1: bool) -> PyResult<Self> {
        let mut snapshot = Encoder::new(Purpose::Snapshot);
        snapshot.is_format_1 = is_format_1;
        write(&mut snapshot, args, kwargs)?;
        let fingerprint = if snapshot.canonical {
            xxh3_128(&snapshot.bytes)
        } else {
            let mut canonical = Encoder::new(Purpose::Fingerprint);
            canonical.is_format_1 = is_format_1;
            write(&mut canonical, args, kwargs)?;
            xxh3_128(&canonical.bytes)
        };
        Ok(Self {
            bytes: snapshot.bytes,
            references: snapshot.references,
            shapes: snapshot.shapes,
            held: snapshot.held,
            fingerprint,
        })
    }

    pub fn fingerprint(&self) -> u128 {
        self.fingerprint
    }

    /// A fresh copy of the positional arguments, and of the keyword arguments if there are any.
    pub fn restore<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyTuple>, Option<Bound<'py, PyDict>>)> {
        let source = Source::Snapshot { references: &self.references, shapes: &self.shapes, held: &self.held };
        let mut decoder = Decoder { py, reader: Reader(&self.bytes), source };
        let count = next_len(&mut decoder.reader);
        let args = PyTuple::new(py, decoder.items(count, 0)?)?;
        let count = next_len(&mut decoder.reader);
        Ok((args, (count > 0).then(|| decoder.dict(count, 0)).transpose()?))
    }

    /// The arguments as they would be written in a call, cut to one short line; and if that leaves something out, the
    /// digests of their parts.
    #[inline]
    pub fn preview(&self, py: Python<'_>, parameters: &Parameters) -> (String, Vec<u8>) {
        let (text, is_whole) = self.reading(py).of_arguments(parameters);
        (text, if is_whole { Vec::new() } else { Parts::of_arguments(self.reading(py), parameters, false).digests })
    }

    pub fn parts(&self, py: Python<'_>, parameters: &Parameters) -> (Vec<u8>, Vec<Described>) {
        let parts = Parts::of_arguments(self.reading(py), parameters, true);
        (parts.digests, parts.described.unwrap_or_default())
    }

    fn reading<'a>(&'a self, py: Python<'a>) -> Preview<'a, 'a> {
        Preview::new(py, Reader(&self.bytes), &self.references, &self.shapes)
    }

    /// The objects that are not data.
    pub fn references(&self) -> &[Py<PyAny>] {
        &self.references
    }

    pub fn traverse(&self, visit: &PyVisit<'_>) -> Result<(), PyTraverseError> {
        self.references.iter().chain(&self.shapes).chain(&self.held).try_for_each(|object| visit.call(object))
    }
}

#[inline]
fn write(encoder: &mut Encoder, args: &Bound<'_, PyTuple>, kwargs: Option<&Bound<'_, PyDict>>) -> PyResult<()> {
    let mut both = || {
        let positional = args.iter();
        encoder.put(Token::List(positional.len()))?;
        encoder.items(positional, 0)?;
        kwargs.filter(|kwargs| !kwargs.is_empty()).map_or(Ok(()), |kwargs| encoder.dict(kwargs, 0))
    };
    both().map_err(|refusal| refusal.raise(args.py(), "an argument", "passed to a step"))
}

/// The length of the list or dict that comes next, or 0 at the end.
pub(super) fn next_len(reader: &mut Reader<'_>) -> usize {
    match reader.token() {
        Some(Token::List(len) | Token::Dict(len)) => len,
        _ => 0,
    }
}
