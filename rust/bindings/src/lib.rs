//! `perdure._native`. `python/perdure/_native.pyi` describes it from the Python side.

mod batches;
mod big_int;
mod calls;
mod context;
mod encryption_keys;
mod engine;
mod entry;
mod errors;
mod hashes;
mod journal;
mod journal_tools;
mod lazy;
mod op;
mod random;
mod records;
mod signer;
mod signing_keys;
mod sim_disk;
mod spec;
mod step;
mod undo;
pub mod values;

use pyo3::prelude::*;

// The engine's threads share queues and counters that only the GIL guards, so a free-threaded Python must turn it on.
#[pymodule(gil_used = true)]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("__version__", env!("CARGO_PKG_VERSION"))?;
    lazy::fill_those_of_pyo3(module.py())?;
    errors::register(module)?;
    values::register(module)?;
    module.add_class::<records::Records>()?;
    module.add_class::<signing_keys::SigningKeys>()?;
    module.add_class::<signer::Signer>()?;
    module.add_function(wrap_pyfunction!(signer::is_signed_stream, module)?)?;
    module.add_class::<encryption_keys::EncryptionKeys>()?;
    entry::register(module)?;
    hashes::register(module)?;
    module.add_function(wrap_pyfunction!(random::random_bytes, module)?)?;
    module.add_class::<context::BaseContext>()?;
    module.add_class::<op::Op>()?;
    module.add_class::<step::Step>()?;
    module.add_class::<undo::Undo>()?;
    engine::register(module)?;
    module.add_class::<journal::Journal>()?;
    module.add_function(wrap_pyfunction!(journal::labels_of, module)?)?;
    module.add_class::<sim_disk::SimDisk>()?;
    journal_tools::register(module)?;
    Ok(())
}
