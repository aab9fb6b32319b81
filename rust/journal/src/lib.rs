//! The log under perdure. It knows nothing of Python.

#![forbid(unsafe_code)]

pub mod key;
pub mod ledger;
pub mod record;
mod records;

pub use records::Records;
