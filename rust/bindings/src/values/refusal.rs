//! Why a value could not be encoded, and where inside it.

use pyo3::exceptions::PyException;
use pyo3::prelude::*;
use pyo3::types::PyString;

use super::{MAX_DEPTH, MAX_VALUE_BYTES, preview};
use crate::errors::encode_error_type;

/// A cycle makes a path as long as the depth limit, and its start says enough.
const SHOWN_PLACES: usize = 12;

pub enum Problem {
    /// The name of a class that has no shape.
    NotData(String),
    /// The name of a class whose instances stand for values yet to be made, and how to get those.
    Lazy(String, &'static str),
    TooDeep,
    TooLarge,
    Changed,
    /// Python code raised: a registered `encode`, say.
    Raised(PyErr),
}

impl Problem {
    #[cold]
    pub fn not_data(value: &Bound<'_, PyAny>) -> PyResult<Self> {
        let class = value.get_type();
        let name = class.qualname()?.to_string();
        let remedies = [
            ("__await__", "Await it, in a step that is `async def`"),
            ("__anext__", "Collect its items first, as with [item async for item in ...]"),
            ("__next__", "Collect its items first, as with list(...)"),
        ];
        for (method, remedy) in remedies {
            if class.hasattr(method)? {
                return Ok(Self::Lazy(name, remedy));
            }
        }
        Ok(Self::NotData(name))
    }
}

/// One step from a container to what it holds.
pub enum Place {
    Index(usize),
    /// The value under a key: the key's preview, and its text if it could be a field's name.
    Entry(String, Option<String>),
    Field(String),
    Key,
    Member,
}

impl Place {
    #[cold]
    pub fn entry(key: &Bound<'_, PyAny>) -> Self {
        let name = key.cast_exact::<PyString>().ok().map(|name| name.to_string_lossy().into_owned());
        let is_name = |name: &String| !name.is_empty() && name.chars().all(|c| c == '_' || c.is_alphanumeric());
        Self::Entry(super::preview_value(key).unwrap_or_else(|_| preview::opaque(key)), name.filter(is_name))
    }
}

/// Boxed, so that the result of encoding stays one word. The path grows as the encoder unwinds: innermost first.
pub struct Refusal(Box<(Problem, Vec<Place>)>);

impl From<Problem> for Refusal {
    #[cold]
    fn from(problem: Problem) -> Self {
        Self(Box::new((problem, Vec::new())))
    }
}

impl From<PyErr> for Refusal {
    fn from(error: PyErr) -> Self {
        Problem::Raised(error).into()
    }
}

impl Refusal {
    pub fn at(mut self, place: Place) -> Self {
        self.0.1.push(place);
        self
    }

    /// The dict that was just left is an instance's state, so its keys are fields.
    pub fn in_instance(mut self) -> Self {
        if let Some(place) = self.0.1.last_mut()
            && let Place::Entry(_, Some(name)) = place
        {
            *place = Place::Field(std::mem::take(name));
        }
        self
    }

    pub fn problem(&self) -> &Problem {
        &self.0.0
    }

    /// A KeyboardInterrupt or the like, which says nothing about the value and must go on its way.
    pub fn into_interruption(self, py: Python<'_>) -> Option<PyErr> {
        match self.0.0 {
            Problem::Raised(error) if !error.is_instance_of::<PyException>(py) => Some(error),
            _ => None,
        }
    }

    /// The EncodeError which says that `what` cannot be `done`.
    #[cold]
    pub fn raise(self, py: Python<'_>, what: &str, done: &str) -> PyErr {
        let (problem, path) = *self.0;
        let at = describe(&path);
        let mut cause = None;
        let subject = if path.is_empty() { "it is" } else { "it holds" };
        let why = match problem {
            Problem::NotData(class) => format!(
                "{subject} an instance of {class}{at}. Use plain data or a dataclass instead, or teach perdure the \
                 class with perdure.register({class}, encode=..., decode=...)"
            ),
            Problem::Lazy(class, remedy) => format!("{subject} an instance of {class}{at}. {remedy}"),
            Problem::TooDeep => format!("it contains itself, or is nested more than {MAX_DEPTH} levels deep{at}"),
            Problem::TooLarge => format!(
                "it is larger than the limit of {} MiB. Keep the data elsewhere, and pass its path or key",
                MAX_VALUE_BYTES >> 20
            ),
            Problem::Changed => format!("it changed size while it was being read{at}"),
            Problem::Raised(error) if !error.is_instance_of::<PyException>(py) => return error,
            Problem::Raised(error) => format!("encoding it failed{at}: {}", cause.insert(error)),
        };
        match encode_error_type(py) {
            Ok(class) => {
                let error = PyErr::from_type(class.clone(), format!("{what} cannot be {done}: {why}"));
                if cause.is_some() {
                    error.set_cause(py, cause);
                }
                error
            }
            Err(error) => error,
        }
    }
}

/// " at [2].owner['id']", or nothing for the value itself.
fn describe(path: &[Place]) -> String {
    let places = path.iter().rev().take(SHOWN_PLACES).map(|place| match place {
        Place::Index(index) => format!("[{index}]"),
        Place::Entry(key, _) => format!("[{key}]"),
        Place::Field(name) => format!(".{name}"),
        Place::Key => "<a key>".to_owned(),
        Place::Member => "<a member>".to_owned(),
    });
    match path.len() {
        0 => String::new(),
        len => format!(" at {}{}", places.collect::<String>(), if len > SHOWN_PLACES { "..." } else { "" }),
    }
}
