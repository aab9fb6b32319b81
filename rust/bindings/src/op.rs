//! `Op`: what a workflow yields. It notices being forgotten, and being mistaken for its own result.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use pyo3::basic::CompareOp;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString};
use pyo3::{PyTraverseError, PyVisit};

use crate::calls::{call_with, method};
use crate::context::BaseContext;
use crate::lazy::{Lazy, intern};

/// A request to the engine. `yield from op` and `await op` are typed; plain `yield op` works too.
#[pyclass(subclass, generic, module = "perdure._native")]
pub struct Op {
    #[pyo3(get, name = "_context")]
    pub context: Py<BaseContext>,
    #[pyo3(get, name = "_label")]
    pub label: Py<PyString>,
    pub request: Py<PyAny>,
    taken: AtomicBool,
}

/// Raises if `value` is an operation: the workflow has forgotten to yield it, and meant its result.
pub fn refuse_operation(value: &Bound<'_, PyAny>) -> PyResult<()> {
    value.cast::<Op>().map_or(Ok(()), |op| Err(used_as_value(op)))
}

fn used_as_value(op: &Bound<'_, Op>) -> PyErr {
    let py = op.py();
    let (context, label) = {
        let op = op.borrow();
        (op.context.clone_ref(py), op.label.clone_ref(py))
    };
    context.bind(py).call_method1(intern!(py, "_used_as_value"), (label,)).map_or_else(|error| error, PyErr::from_value)
}

/// A generator that yields `op` once and returns what is sent back. The interpreter resumes its own generators faster
/// than any iterator of ours, and they pass on `throw` and `close` correctly.
fn wait_for<'py>(op: &Bound<'py, Op>) -> PyResult<Bound<'py, PyAny>> {
    static WAIT: Lazy<Py<PyAny>> = Lazy::new();
    let py = op.py();
    let wait = WAIT.get_or_try_init(py, || {
        let builtins = py.import("builtins")?;
        let code = builtins.call_method1("compile", ("def wait(op): return (yield op)", "<perdure>", "exec"))?;
        let namespace = PyDict::new(py);
        builtins.call_method1("exec", (code, &namespace))?;
        namespace.as_any().get_item("wait").map(Bound::unbind)
    })?;
    call_with(wait.bind(py), op)
}

impl Op {
    pub fn is_taken(&self) -> bool {
        self.taken.load(Relaxed)
    }

    pub fn take<'py>(&self, py: Python<'py>) -> Bound<'py, PyAny> {
        self.mark_taken();
        self.request.bind(py).clone()
    }

    pub fn mark_taken(&self) {
        if !self.taken.swap(true, Relaxed) {
            self.context.get().note_taken();
        }
    }
}

#[pymethods]
impl Op {
    #[new]
    pub fn new(context: &Bound<'_, BaseContext>, label: Py<PyString>, request: Py<PyAny>) -> PyResult<Self> {
        context.get().ensure_on()?;
        BaseContext::note_made(context)?;
        Ok(Self { context: context.clone().unbind(), label, request, taken: AtomicBool::new(false) })
    }

    /// Note that the operation was not forgotten, and give its request (a step's is its function's spec).
    fn _take<'py>(&self, py: Python<'py>) -> Bound<'py, PyAny> {
        self.take(py)
    }

    fn __iter__<'py>(slf: &Bound<'py, Self>) -> PyResult<Bound<'py, PyAny>> {
        wait_for(slf)
    }

    /// An asyncio task cannot yield it to the core, and waits on a future instead.
    fn __await__<'py>(slf: &Bound<'py, Self>) -> PyResult<Bound<'py, PyAny>> {
        let context = slf.borrow().context.bind(slf.py()).clone();
        if context.get().uses_event_loop() {
            let waiting = method!(context, _await_in_task(slf))?;
            if !waiting.is_none() {
                return Ok(waiting);
            }
        }
        wait_for(slf)
    }

    fn __bool__(slf: &Bound<'_, Self>) -> PyResult<bool> {
        Err(used_as_value(slf))
    }

    fn __str__(slf: &Bound<'_, Self>) -> PyResult<String> {
        Err(used_as_value(slf))
    }

    #[pyo3(signature = (_format_spec, /))]
    fn __format__(slf: &Bound<'_, Self>, _format_spec: &Bound<'_, PyAny>) -> PyResult<String> {
        Err(used_as_value(slf))
    }

    /// Operations compare by identity, so that they can be kept in lists and sets.
    fn __richcmp__(slf: &Bound<'_, Self>, other: &Bound<'_, PyAny>, _comparison: CompareOp) -> PyResult<Py<PyAny>> {
        if other.is_instance_of::<Self>() { Ok(slf.py().NotImplemented()) } else { Err(used_as_value(slf)) }
    }

    fn __hash__(slf: &Bound<'_, Self>) -> usize {
        // Alignment leaves the low bits of an address the same in every object.
        slf.as_ptr().addr().rotate_right(4)
    }

    fn __repr__(&self, py: Python<'_>) -> String {
        format!("<perdure operation {}>", self.label.bind(py).to_string_lossy())
    }

    fn __traverse__(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
        visit.call(&self.context)?;
        visit.call(&self.label)?;
        visit.call(&self.request)
    }
}

impl Drop for Op {
    fn drop(&mut self) {
        if !self.is_taken() {
            self.mark_taken();
            Python::try_attach(|py| self.context.get().note_dropped(py, &self.label));
        }
    }
}
