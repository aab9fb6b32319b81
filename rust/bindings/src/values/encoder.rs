//! One walk over a value, which writes it for the journal, for a snapshot or for a fingerprint.
//!
//! Types are matched exactly: a subclass of `dict` would not come back as itself, so it is no dict here.

use std::ops::Range;

use pyo3::exceptions::PyException;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyBytes, PyDict, PyFloat, PyFrozenSet, PyInt, PyList, PySet, PyString, PyTuple};
use smallvec::SmallVec;

use super::buffers::Held;
use super::refusal::{Place, Problem, Refusal};
use super::shapes::Use;
use super::wire::{Buffer, Tag, Token};
use super::{MAX_DEPTH, MAX_VALUE_BYTES, shapes};
use crate::big_int;
use crate::calls::call_with;
use crate::lazy::intern;

type Outcome = Result<(), Refusal>;
/// Where the members of one set or dict lie in the output.
type Spans = SmallVec<[Range<usize>; 8]>;

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// Classes go by their stored name, and what is not data is refused.
    Store,
    /// Shapes, and objects that are not data, go by reference.
    Snapshot,
    /// Equal data gives equal bytes: dicts are sorted and defaults left out. What is not data goes by its type's name.
    Fingerprint,
}

pub struct Encoder {
    purpose: Purpose,
    /// Whether only what format 1 took for data is data.
    pub is_format_1: bool,
    pub bytes: Buffer,
    /// How long `bytes` may grow. It rises by the size of each instance that has no limit.
    limit: usize,
    /// The objects of a snapshot that are not data.
    pub references: Vec<Py<PyAny>>,
    /// The shapes of a snapshot's instances.
    pub shapes: Vec<Py<PyAny>>,
    /// What those shapes have put in a `Held`.
    pub held: Vec<Py<PyAny>>,
    /// Whether a walk for a fingerprint would have written these same bytes.
    pub canonical: bool,
}

impl Encoder {
    #[inline]
    pub fn new(purpose: Purpose) -> Self {
        Self {
            purpose,
            is_format_1: false,
            bytes: Buffer::new(),
            limit: MAX_VALUE_BYTES,
            references: Vec::new(),
            shapes: Vec::new(),
            held: Vec::new(),
            canonical: true,
        }
    }

    /// `depth` is how many containers lie around the value.
    pub fn value(&mut self, value: &Bound<'_, PyAny>, depth: usize) -> Outcome {
        if let Ok(int) = value.cast_exact::<PyInt>() {
            match int.extract() {
                Ok(small) => self.put(Token::Int(small)),
                Err(_) => self.big_int(int),
            }
        } else if let Ok(text) = value.cast_exact::<PyString>() {
            self.text(text)
        } else if value.is_none() {
            self.put(Token::None)
        } else if let Ok(flag) = value.cast_exact::<PyBool>() {
            self.put(Token::Bool(flag.is_true()))
        } else if let Ok(float) = value.cast_exact::<PyFloat>() {
            self.float(float.value())
        } else if let Ok(dict) = value.cast_exact::<PyDict>() {
            self.dict(dict, inside(depth)?)
        } else if let Ok(list) = value.cast_exact::<PyList>() {
            self.put(Token::List(list.len()))?;
            self.items(list.iter(), inside(depth)?)
        } else if let Ok(tuple) = value.cast_exact::<PyTuple>() {
            self.put(Token::Tagged(Tag::Tuple, tuple.len()))?;
            self.items(tuple.iter(), inside(depth)?)
        } else if let Ok(bytes) = value.cast_exact::<PyBytes>() {
            self.put_sized(Token::Bytes, bytes.as_bytes())
        } else if value.is_exact_instance_of::<PySet>() {
            self.set(Tag::Set, value, inside(depth)?)
        } else if value.is_exact_instance_of::<PyFrozenSet>() {
            self.set(Tag::FrozenSet, value, inside(depth)?)
        } else {
            self.canonical = false;
            self.object(value, depth)
        }
    }

    fn object(&mut self, value: &Bound<'_, PyAny>, depth: usize) -> Outcome {
        if let (Purpose::Snapshot, Ok(held)) = (self.purpose, value.cast_exact::<Held>()) {
            self.held.push(held.get().0.clone_ref(value.py()));
            return self.put(Token::Held(self.held.len() as u32 - 1));
        }
        let wanted = match self.purpose {
            Purpose::Store => Use::Store,
            _ if self.is_format_1 => Use::ArgumentInFormat1,
            _ => Use::Argument,
        };
        let Some(shape) = shapes::shape_of(&value.get_type(), wanted)? else { return self.opaque(value) };
        if self.purpose != Purpose::Store && shape.getattr(intern!(value.py(), "unlimited"))?.is_truthy()? {
            self.unlimited(shape, value, depth)
        } else {
            self.instance(shape, value, depth)
        }
    }

    /// An argument of any size. If it cannot be copied, it goes by reference.
    fn unlimited(&mut self, shape: Bound<'_, PyAny>, value: &Bound<'_, PyAny>, depth: usize) -> Outcome {
        let (start, references, held) = (self.bytes.len(), self.references.len(), self.held.len());
        let limit = std::mem::replace(&mut self.limit, usize::MAX);
        let outcome = self.instance(shape, value, depth);
        self.limit = limit;
        let Err(refusal) = outcome else {
            self.limit = limit.saturating_add(self.bytes.len() - start);
            return Ok(());
        };
        let goes_by_reference = match refusal.problem() {
            Problem::Raised(error) => error.is_instance_of::<PyException>(value.py()),
            // A cycle is cut at the outermost instance. Cut deep inside, it would be unfolded along every path.
            Problem::TooDeep => limit != usize::MAX,
            _ => true,
        };
        if !goes_by_reference {
            return Err(refusal);
        }
        self.bytes.truncate(start);
        self.references.truncate(references);
        self.held.truncate(held);
        self.opaque(value)
    }

    /// The size is checked at each token, since a small value that shares its parts can unfold without end.
    #[inline(always)]
    pub fn put(&mut self, token: Token<'_>) -> Outcome {
        token.write(&mut self.bytes);
        if self.bytes.len() > self.limit { Err(Problem::TooLarge.into()) } else { Ok(()) }
    }

    #[inline(always)]
    fn put_sized<'a>(&mut self, token: impl FnOnce(&'a [u8]) -> Token<'a>, data: &'a [u8]) -> Outcome {
        if data.len() > self.limit.min(u32::MAX as usize) {
            Err(Problem::TooLarge.into())
        } else {
            self.put(token(data))
        }
    }

    #[cold]
    fn big_int(&mut self, int: &Bound<'_, PyInt>) -> Outcome {
        if let Ok(unsigned) = int.extract() {
            return self.put(Token::UInt(unsigned));
        }
        self.put_sized(Token::BigInt, big_int::to_bytes(int)?.as_bytes())
    }

    fn float(&mut self, float: f64) -> Outcome {
        // Processors disagree about the sign of a computed NaN.
        const QUIET_NAN: f64 = f64::from_bits(0x7ff8 << 48);
        self.canonical &= !float.is_nan();
        self.put(Token::Float(if float.is_nan() && self.purpose == Purpose::Fingerprint { QUIET_NAN } else { float }))
    }

    fn text(&mut self, text: &Bound<'_, PyString>) -> Outcome {
        if let Ok(utf8) = text.to_str() {
            return self.put_sized(Token::Str, utf8.as_bytes());
        }
        let raw = text.call_method1("encode", ("utf-8", "surrogatepass"))?;
        self.put_sized(Token::RawStr, raw.extract().map_err(PyErr::from)?)
    }

    #[inline]
    pub fn items<'py>(&mut self, mut items: impl ExactSizeIterator<Item = Bound<'py, PyAny>>, depth: usize) -> Outcome {
        for index in 0..items.len() {
            let item = items.next().ok_or(Problem::Changed)?;
            self.value(&item, depth).map_err(|refusal| refusal.at(Place::Index(index)))?;
        }
        Ok(())
    }

    pub fn dict(&mut self, dict: &Bound<'_, PyDict>, depth: usize) -> Outcome {
        let len = dict.len();
        self.put(Token::Dict(len))?;
        self.canonical &= len < 2;
        let mut spans = Spans::new();
        let mut entries = dict.iter();
        for _ in 0..len {
            // A shape's Python code lets other threads run, and the iterator panics if they resize the dict.
            let (key, value) = (dict.len() == len).then(|| entries.next()).flatten().ok_or(Problem::Changed)?;
            let start = self.bytes.len();
            self.value(&key, depth).map_err(|refusal| refusal.at(Place::Key))?;
            self.value(&value, depth).map_err(|refusal| refusal.at(Place::entry(&key)))?;
            if self.purpose == Purpose::Fingerprint {
                spans.push(start..self.bytes.len());
            }
        }
        self.sort(spans);
        Ok(())
    }

    /// Members are always sorted, so that no bytes depend on the hash seed.
    fn set(&mut self, tag: Tag, set: &Bound<'_, PyAny>, depth: usize) -> Outcome {
        let members = set.try_iter()?.collect::<PyResult<Vec<_>>>()?;
        self.put(Token::Tagged(tag, members.len()))?;
        let mut spans = Spans::new();
        for member in members {
            let start = self.bytes.len();
            self.value(&member, depth).map_err(|refusal| refusal.at(Place::Member))?;
            spans.push(start..self.bytes.len());
        }
        self.sort(spans);
        Ok(())
    }

    /// Puts adjoining spans, which end the output, in the order of their bytes.
    fn sort(&mut self, mut spans: Spans) {
        if spans.is_sorted_by_key(|span| &self.bytes[span.clone()]) {
            return;
        }
        let start = spans[0].start;
        spans.sort_unstable_by_key(|span| &self.bytes[span.clone()]);
        let unsorted = SmallVec::<[u8; 256]>::from_slice(&self.bytes[start..]);
        self.bytes.truncate(start);
        for span in spans {
            self.bytes.extend_from_slice(&unsorted[span.start - start..span.end - start]);
        }
    }

    fn instance(&mut self, shape: Bound<'_, PyAny>, value: &Bound<'_, PyAny>, depth: usize) -> Outcome {
        let py = value.py();
        let (name, flatten) = match self.purpose {
            Purpose::Fingerprint => (intern!(py, "identity"), intern!(py, "essence")),
            Purpose::Store | Purpose::Snapshot => (intern!(py, "name"), intern!(py, "flatten")),
        };
        let state = call_with(&shape.getattr(flatten)?, value)?;
        self.put(Token::Tagged(Tag::Instance, 2))?;
        if self.purpose == Purpose::Snapshot {
            let index = self.shapes.iter().position(|known| known.is(&shape)).unwrap_or_else(|| {
                self.shapes.push(shape.unbind());
                self.shapes.len() - 1
            });
            self.put(Token::Reference(index as u32))?;
        } else {
            self.value(&shape.getattr(name)?, depth)?;
        }
        // An instance and its dict of fields are one level. A state that is itself an instance is a further one.
        let depth = if is_built_in(&state) { depth } else { inside(depth)? };
        self.value(&state, depth).map_err(Refusal::in_instance)
    }

    fn opaque(&mut self, value: &Bound<'_, PyAny>) -> Outcome {
        match self.purpose {
            Purpose::Store => Err(Problem::not_data(value)?.into()),
            Purpose::Snapshot => {
                self.references.push(value.clone().unbind());
                self.put(Token::Reference(self.references.len() as u32 - 1))
            }
            Purpose::Fingerprint => {
                self.put(Token::Reference(0))?;
                self.text(&value.get_type().name()?)
            }
        }
    }
}

/// The depth of what a container at `depth` holds.
fn inside(depth: usize) -> Result<usize, Problem> {
    if depth < MAX_DEPTH { Ok(depth + 1) } else { Err(Problem::TooDeep) }
}

fn is_built_in(value: &Bound<'_, PyAny>) -> bool {
    value.is_exact_instance_of::<PyDict>()
        || value.is_exact_instance_of::<PyString>()
        || value.is_exact_instance_of::<PyList>()
        || value.is_exact_instance_of::<PyTuple>()
        || value.is_exact_instance_of::<PyInt>()
        || value.is_exact_instance_of::<PyBytes>()
        || value.is_exact_instance_of::<PyFloat>()
        || value.is_exact_instance_of::<PyBool>()
        || value.is_exact_instance_of::<PySet>()
        || value.is_exact_instance_of::<PyFrozenSet>()
        || value.is_none()
}
