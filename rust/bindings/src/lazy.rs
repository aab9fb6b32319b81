//! Values that are looked up once for the whole process.
//!
//! PyO3's `PyOnceLock` and `intern!` let go of the GIL while they hold their lock. If another thread forks just then,
//! the child waits for that lock for ever. These take no lock until the value is there, and keep the GIL while they do.

use std::sync::OnceLock;

use pyo3::PyTypeCheck;
use pyo3::panic::PanicException;
use pyo3::prelude::*;
use pyo3::types::{PyMapping, PySequence, PyTuple};

/// Two threads may both make the value. The first to finish decides.
pub struct Lazy<T>(OnceLock<T>);

impl<T> Lazy<T> {
    pub const fn new() -> Self {
        Self(OnceLock::new())
    }

    #[inline]
    pub fn get_or_init(&self, py: Python<'_>, make: impl FnOnce() -> T) -> &T {
        self.0.get().unwrap_or_else(|| self.keep(py, make()))
    }

    #[inline]
    pub fn get_or_try_init(&self, py: Python<'_>, make: impl FnOnce() -> PyResult<T>) -> PyResult<&T> {
        self.0.get().map_or_else(|| Ok(self.keep(py, make()?)), Ok)
    }

    #[cold]
    fn keep(&self, _: Python<'_>, value: T) -> &T {
        self.0.get_or_init(|| value)
    }
}

impl<T: PyTypeCheck> Lazy<Py<T>> {
    pub fn import<'py>(&self, py: Python<'py>, module: &str, name: &str) -> PyResult<&Bound<'py, T>> {
        let found = self.get_or_try_init(py, || Ok(py.import(module)?.getattr(name)?.cast_into()?.unbind()))?;
        Ok(found.bind(py))
    }
}

macro_rules! intern {
    ($py:expr, $text:expr) => {{
        static TEXT: $crate::lazy::Lazy<pyo3::Py<pyo3::types::PyString>> = $crate::lazy::Lazy::new();
        let py = $py;
        TEXT.get_or_init(py, || pyo3::types::PyString::intern(py, $text).unbind()).bind(py)
    }};
}
pub(crate) use intern;

/// Has PyO3 fill the locks of its own that this module comes to, before the engine has any thread.
pub fn fill_those_of_pyo3(py: Python<'_>) -> PyResult<()> {
    py.get_type::<PanicException>().module()?;
    py.get_type::<PyMapping>();
    py.get_type::<PySequence>();
    PyTuple::empty(py).try_iter()?.size_hint();
    _ = py.None().extract::<bool>(py);
    Ok(())
}
