//! `contextvars.Context`. The stable ABI has no functions for it, so its methods are looked up once.

use pyo3::prelude::*;

use crate::calls::{call, call_bare, call_with};
use crate::lazy::Lazy;

struct Class {
    new: Py<PyAny>,
    run: Py<PyAny>,
    copy: Py<PyAny>,
}

fn class(py: Python<'_>) -> PyResult<&Class> {
    static CLASS: Lazy<Class> = Lazy::new();
    CLASS.get_or_try_init(py, || {
        let class = py.import("contextvars")?.getattr("Context")?;
        Ok(Class { run: class.getattr("run")?.unbind(), copy: class.getattr("copy")?.unbind(), new: class.unbind() })
    })
}

/// The variables as they are now. `None` stands for no variables, which is what most workflows have.
#[inline]
pub fn snapshot<'py>(variables: &Bound<'py, PyAny>) -> PyResult<Option<Bound<'py, PyAny>>> {
    (!variables.is_empty()?).then(|| copy(variables.py(), Some(variables))).transpose()
}

#[inline]
pub fn copy<'py>(py: Python<'py>, snapshot: Option<&Bound<'py, PyAny>>) -> PyResult<Bound<'py, PyAny>> {
    let class = class(py)?;
    snapshot.map_or_else(|| call_bare(class.new.bind(py)), |variables| call_with(class.copy.bind(py), variables))
}

/// Calls `function()` within them.
#[inline]
pub fn run(variables: &Bound<'_, PyAny>, function: &Bound<'_, PyAny>) -> PyResult<()> {
    call(class(variables.py())?.run.bind(variables.py()), variables, Some(function)).map(drop)
}
