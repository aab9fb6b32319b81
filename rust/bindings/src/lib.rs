//! `perdure._native`. `python/perdure/_native.pyi` describes it from the Python side.

mod errors;
mod records;
pub mod values;

use pyo3::prelude::*;

#[pymodule]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("__version__", env!("CARGO_PKG_VERSION"))?;
    errors::register(module)?;
    values::register(module)?;
    module.add_class::<records::Records>()?;
    Ok(())
}
