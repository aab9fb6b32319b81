//! The exceptions that native code raises. `perdure._api.errors` has the rest.

#![expect(clippy::disallowed_types, reason = "those of `create_exception!` are filled when the module is imported")]

use pyo3::create_exception;
use pyo3::exceptions::{PyException, PyTypeError};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyType};

use crate::lazy::Lazy;

create_exception!(perdure, PerdureError, PyException, "The base of perdure's errors.");
create_exception!(
    perdure,
    JournalError,
    PerdureError,
    "The journal could not be read or written. It is never thrown into workflow code."
);
create_exception!(
    perdure,
    JournalCorrupt,
    JournalError,
    "Data that had been synced is damaged. The journal was left as it was found."
);
create_exception!(perdure, JournalLocked, JournalError, "Another engine owns the directory.");
create_exception!(perdure, DecodeError, PerdureError, "A recorded value cannot be rebuilt in this process.");

/// `EncodeError` has two bases, which `create_exception!` cannot express.
pub fn encode_error_type(py: Python<'_>) -> PyResult<&Bound<'_, PyType>> {
    static CLASS: Lazy<Py<PyType>> = Lazy::new();
    let class = CLASS.get_or_try_init(py, || {
        let namespace = PyDict::new(py);
        namespace.set_item("__module__", "perdure")?;
        namespace.set_item("__doc__", "A value cannot be stored in the journal.")?;
        let bases = (py.get_type::<PerdureError>(), py.get_type::<PyTypeError>());
        let class = py.get_type::<PyType>().call1(("EncodeError", bases, namespace))?;
        PyResult::Ok(class.cast_into::<PyType>()?.unbind())
    })?;
    Ok(class.bind(py))
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    let py = module.py();
    module.add("PerdureError", py.get_type::<PerdureError>())?;
    module.add("JournalError", py.get_type::<JournalError>())?;
    module.add("JournalCorrupt", py.get_type::<JournalCorrupt>())?;
    module.add("JournalLocked", py.get_type::<JournalLocked>())?;
    module.add("DecodeError", py.get_type::<DecodeError>())?;
    module.add("EncodeError", encode_error_type(py)?)
}
