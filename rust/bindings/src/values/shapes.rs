//! The calls into `perdure._values.classes`, which decides what becomes of classes that are not built in.

use pyo3::prelude::*;
use pyo3::types::PyType;

use crate::calls::{call, call_with};
use crate::lazy::Lazy;

const POLICY: &str = "perdure._values.classes";

/// What a shape is wanted for.
#[derive(Clone, Copy)]
pub enum Use {
    Store,
    Argument,
    ArgumentInFormat1,
}

/// The class's `Shape`, or `None` if its instances are not data.
pub fn shape_of<'py>(class: &Bound<'py, PyType>, wanted: Use) -> PyResult<Option<Bound<'py, PyAny>>> {
    const NAMES: [&str; 3] = ["shape_of", "argument_shape_of", "format_1_shape_of"];
    static FUNCTIONS: [Lazy<Py<PyAny>>; 3] = [const { Lazy::new() }; 3];
    let shape = call_with(FUNCTIONS[wanted as usize].import(class.py(), POLICY, NAMES[wanted as usize])?, class)?;
    Ok((!shape.is_none()).then_some(shape))
}

/// An instance of the loaded class with that stored name. Raises DecodeError.
pub fn rebuild<'py>(name: Bound<'py, PyAny>, state: Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
    static FUNCTION: Lazy<Py<PyAny>> = Lazy::new();
    call(FUNCTION.import(name.py(), POLICY, "rebuild")?, &name, Some(&state))
}
