//! Calling Python code that may take any length of time.

use std::hint::black_box;
use std::ptr::null_mut;
use std::{mem, thread};

use pyo3::ffi::{PyObject, PySendResult};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString, PyTuple};

// On Windows these link through the import library that PyO3 makes, so each must be one that PyO3 declares too.
unsafe extern "C-unwind" {
    fn PyObject_CallFunctionObjArgs(function: *mut PyObject, ...) -> *mut PyObject;
    fn PyObject_Call(function: *mut PyObject, args: *mut PyObject, kwargs: *mut PyObject) -> *mut PyObject;
    fn PyIter_Send(generator: *mut PyObject, value: *mut PyObject, result: *mut *mut PyObject) -> PySendResult;
}

// PyO3 declares the same symbols as unable to unwind. An optimiser that sees both believes that, and drops the guard
// below. So they are called through pointers that it cannot follow.
const CALL: unsafe extern "C-unwind" fn(*mut PyObject, ...) -> *mut PyObject = PyObject_CallFunctionObjArgs;
const CALL_SPREAD: unsafe extern "C-unwind" fn(*mut PyObject, *mut PyObject, *mut PyObject) -> *mut PyObject =
    PyObject_Call;
const SEND: unsafe extern "C-unwind" fn(*mut PyObject, *mut PyObject, *mut *mut PyObject) -> PySendResult = PyIter_Send;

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

/// `function()`.
pub fn call_bare<'py>(function: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
    // SAFETY: the object is alive, the thread is attached, and a null ends the arguments.
    unsafe { guarded(function.py(), || black_box(CALL)(function.as_ptr(), null_mut::<PyObject>())) }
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
    unsafe { guarded(function.py(), || black_box(CALL)(function.as_ptr(), first.as_ptr(), second, end)) }
}

/// `object.name(*args)`.
pub fn call_method<'py>(
    object: &Bound<'py, PyAny>,
    name: &Bound<'py, PyString>,
    args: impl IntoPyObject<'py, Target = PyTuple, Output = Bound<'py, PyTuple>, Error = PyErr>,
) -> PyResult<Bound<'py, PyAny>> {
    call_spread(&object.getattr(name)?, &args.into_pyobject(object.py())?, None)
}

/// `object.name(arguments...)`, with the name given as an identifier.
macro_rules! method {
    ($object:expr, $name:ident()) => {{
        let object = &$object;
        object.getattr($crate::lazy::intern!(object.py(), stringify!($name))).and_then(|found| $crate::calls::call_bare(&found))
    }};
    ($object:expr, $name:ident($($argument:expr),+)) => {{
        let object = &$object;
        $crate::calls::call_method(object.as_any(), $crate::lazy::intern!(object.py(), stringify!($name)), ($($argument,)+))
    }};
}
pub(crate) use method;

/// What a generator or a coroutine has done with what it was given.
pub enum Resumed<'py> {
    Yielded(Bound<'py, PyAny>),
    Returned(Bound<'py, PyAny>),
}

/// `generator.send(value)`, without the cost of a StopIteration.
pub fn send<'py>(generator: &Bound<'py, PyAny>, value: &Bound<'py, PyAny>) -> PyResult<Resumed<'py>> {
    let mut has_returned = false;
    let resume = || {
        let mut result = null_mut();
        // SAFETY: the objects are alive, and the thread is attached.
        has_returned =
            unsafe { black_box(SEND)(generator.as_ptr(), value.as_ptr(), &mut result) } == PySendResult::PYGEN_RETURN;
        result
    };
    // SAFETY: `PyIter_Send` leaves a new reference, or null with an exception set.
    let result = unsafe { guarded(generator.py(), resume) }?;
    Ok(if has_returned { Resumed::Returned(result) } else { Resumed::Yielded(result) })
}

/// `function(*args, **kwargs)`.
pub fn call_spread<'py>(
    function: &Bound<'py, PyAny>,
    args: &Bound<'py, PyTuple>,
    kwargs: Option<&Bound<'py, PyDict>>,
) -> PyResult<Bound<'py, PyAny>> {
    let kwargs = kwargs.map_or(null_mut(), Bound::as_ptr);
    // SAFETY: the objects are alive, and the thread is attached.
    unsafe { guarded(function.py(), || black_box(CALL_SPREAD)(function.as_ptr(), args.as_ptr(), kwargs)) }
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
