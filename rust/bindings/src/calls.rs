//! Calling Python code that may take any length of time.

use std::ptr::null_mut;
use std::{mem, thread};

use pyo3::ffi::PyObject;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};

unsafe extern "C-unwind" {
    fn PyObject_CallFunctionObjArgs(function: *mut PyObject, ...) -> *mut PyObject;
    fn PyObject_Call(function: *mut PyObject, args: *mut PyObject, kwargs: *mut PyObject) -> *mut PyObject;
}

/// Before 3.14, an exiting interpreter ends its daemon threads by unwinding them, and that aborts the process once it
/// reaches Rust. This stops the thread first, as later versions do themselves.
struct HangOnUnwind;

impl Drop for HangOnUnwind {
    fn drop(&mut self) {
        loop {
            thread::park();
        }
    }
}

/// `function(argument)`. It also builds no tuple, which `call1` does under the stable ABI of Python 3.11.
pub fn call_with<'py>(function: &Bound<'py, PyAny>, argument: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
    call(function, argument, None)
}

/// `function(first)`, or `function(first, second)`.
pub fn call<'py>(
    function: &Bound<'py, PyAny>,
    first: &Bound<'py, PyAny>,
    second: Option<&Bound<'py, PyAny>>,
) -> PyResult<Bound<'py, PyAny>> {
    let (second, end) = (second.map_or(null_mut(), Bound::as_ptr), null_mut::<PyObject>());
    // SAFETY: the objects are alive, the thread is attached, and a null ends the arguments.
    unsafe { guarded(function.py(), || PyObject_CallFunctionObjArgs(function.as_ptr(), first.as_ptr(), second, end)) }
}

/// `function(*args, **kwargs)`.
pub fn call_spread<'py>(
    function: &Bound<'py, PyAny>,
    args: &Bound<'py, PyTuple>,
    kwargs: Option<&Bound<'py, PyDict>>,
) -> PyResult<Bound<'py, PyAny>> {
    let kwargs = kwargs.map_or(null_mut(), Bound::as_ptr);
    // SAFETY: the objects are alive, and the thread is attached.
    unsafe { guarded(function.py(), || PyObject_Call(function.as_ptr(), args.as_ptr(), kwargs)) }
}

/// # Safety
///
/// `call` must give a new reference, or null with an exception set.
unsafe fn guarded(py: Python<'_>, call: impl FnOnce() -> *mut PyObject) -> PyResult<Bound<'_, PyAny>> {
    let guard = HangOnUnwind;
    let result = call();
    mem::forget(guard);
    // SAFETY: the caller has promised it.
    unsafe { Bound::from_owned_ptr_or_err(py, result) }
}
