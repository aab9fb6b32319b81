//! The log under perdure. It knows nothing of Python.

#![forbid(unsafe_code)]

mod records;

pub use records::Records;
