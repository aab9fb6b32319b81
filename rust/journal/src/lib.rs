//! The log under perdure. It knows nothing of Python.

#![forbid(unsafe_code)]
