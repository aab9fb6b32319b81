//! The calls into `perdure._api.classes`, which decides what becomes of classes that are not built in.

use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::PyType;

const POLICY: &str = "perdure._api.classes";

/// The class's `Shape`, or `None` if its instances are not data.
pub fn shape_of<'py>(class: &Bound<'py, PyType>) -> PyResult<Option<Bound<'py, PyAny>>> {
    static FUNCTION: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    let shape = FUNCTION.import(class.py(), POLICY, "shape_of")?.call1((class,))?;
    Ok((!shape.is_none()).then_some(shape))
}

/// An instance of the loaded class with that stored name. Raises DecodeError.
pub fn rebuild<'py>(name: Bound<'py, PyAny>, state: Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
    static FUNCTION: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    FUNCTION.import(name.py(), POLICY, "rebuild")?.call1((name, state))
}
