//! The calls into `perdure._values.classes`, which decides what becomes of classes that are not built in.

use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::PyType;

use crate::calls::{call, call_with};

const POLICY: &str = "perdure._values.classes";

/// The class's `Shape`, or `None` if its instances are not data.
pub fn shape_of<'py>(class: &Bound<'py, PyType>) -> PyResult<Option<Bound<'py, PyAny>>> {
    static FUNCTION: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    let shape = call_with(FUNCTION.import(class.py(), POLICY, "shape_of")?, class)?;
    Ok((!shape.is_none()).then_some(shape))
}

/// An instance of the loaded class with that stored name. Raises DecodeError.
pub fn rebuild<'py>(name: Bound<'py, PyAny>, state: Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
    static FUNCTION: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    call(FUNCTION.import(name.py(), POLICY, "rebuild")?, &name, Some(&state))
}
