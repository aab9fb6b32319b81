//! `BaseContext`: the part of a workflow's context that runs once a step.

use std::sync::OnceLock;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicI64, AtomicU64, AtomicUsize};

use pyo3::exceptions::PyGeneratorExit;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString, PyTuple, PyWeakrefReference};

use crate::lazy::intern;
use crate::spec;
use crate::step::Step;
use crate::undo::Undo;

/// The part of Context that runs once a step.
#[pyclass(frozen, subclass, weakref, module = "perdure._native")]
#[derive(Default)]
pub struct BaseContext {
    clock: AtomicI64,
    thread: AtomicU64,
    /// A halt is waiting to be raised, as soon as workflow code yields.
    attention: AtomicBool,
    /// Its program has been dropped, so no operation may be made any more.
    off: AtomicBool,
    uses_event_loop: AtomicBool,
    format_1: AtomicBool,
    untaken: AtomicUsize,
    /// Cleared once the collector has found this context unreachable. It may by then have emptied the subclass and its
    /// methods, and calling one would crash the interpreter.
    itself: OnceLock<Py<PyWeakrefReference>>,
}

impl BaseContext {
    pub fn ensure_on(&self) -> PyResult<()> {
        if self.is_off() { Err(PyGeneratorExit::new_err(())) } else { Ok(()) }
    }

    /// Counts a new operation.
    pub fn note_made(context: &Bound<'_, Self>) -> PyResult<()> {
        let this = context.get();
        if this.itself.get().is_none() {
            _ = this.itself.set(PyWeakrefReference::new(context)?.unbind());
        }
        this.untaken.fetch_add(1, Relaxed);
        Ok(())
    }

    pub fn note_taken(&self) {
        self.untaken.fetch_sub(1, Relaxed);
    }

    /// An operation is being freed without having been taken.
    pub fn note_dropped(&self, py: Python<'_>, label: &Py<PyString>) {
        if self.is_off() || PyErr::occurred(py) {
            return;
        }
        if let Some(context) = self.itself.get().and_then(|itself| itself.bind(py).upgrade()) {
            // A destructor has nobody to raise to.
            _ = context.call_method1(intern!(py, "_dropped"), (label,));
        }
    }
}

#[pymethods]
impl BaseContext {
    /// The arguments are for the subclass's `__init__`.
    #[new]
    #[pyo3(signature = (*_args, **_kwargs), text_signature = "(*args, **kwargs)")]
    fn new(_args: &Bound<'_, PyTuple>, _kwargs: Option<&Bound<'_, PyDict>>) -> Self {
        Self::default()
    }

    /// Call `fn(*args, **kwargs)` once and record the outcome. Yield what this returns.
    #[pyo3(signature = (r#fn, /, *args, **kwargs))]
    fn step<'py>(
        slf: &Bound<'py, Self>,
        r#fn: &Bound<'py, PyAny>,
        args: &Bound<'py, PyTuple>,
        kwargs: Option<&Bound<'py, PyDict>>,
    ) -> PyResult<Bound<'py, Step>> {
        slf.get().ensure_on()?;
        Step::create(slf, spec::describe(slf, r#fn, args, kwargs)?)
    }

    fn _compensation(
        slf: &Bound<'_, Self>,
        function: &Bound<'_, PyAny>,
        args: &Bound<'_, PyTuple>,
        kwargs: &Bound<'_, PyDict>,
    ) -> PyResult<Undo> {
        Undo::create(slf, function, args, Some(kwargs))
    }

    #[getter(_clock)]
    fn clock(&self) -> i64 {
        self.clock.load(Relaxed)
    }

    #[setter(_clock)]
    pub fn set_clock(&self, time: i64) {
        self.clock.store(time, Relaxed);
    }

    #[getter(_thread)]
    fn thread(&self) -> u64 {
        self.thread.load(Relaxed)
    }

    #[setter(_thread)]
    pub fn set_thread(&self, thread: u64) {
        self.thread.store(thread, Relaxed);
    }

    #[getter(_attention)]
    pub fn needs_attention(&self) -> bool {
        self.attention.load(Relaxed)
    }

    #[setter(_attention)]
    fn set_attention(&self, attention: bool) {
        self.attention.store(attention, Relaxed);
    }

    #[getter(_uses_event_loop)]
    pub fn uses_event_loop(&self) -> bool {
        self.uses_event_loop.load(Relaxed)
    }

    #[setter(_uses_event_loop)]
    fn set_uses_event_loop(&self, uses: bool) {
        self.uses_event_loop.store(uses, Relaxed);
    }

    #[getter(_off)]
    fn is_off(&self) -> bool {
        self.off.load(Relaxed)
    }

    #[setter(_off)]
    pub fn set_off(&self, off: bool) {
        self.off.store(off, Relaxed);
    }

    /// Whether the run's generation began under format 1, whose fingerprints it keeps.
    #[getter(_is_format_1)]
    pub fn is_format_1(&self) -> bool {
        self.format_1.load(Relaxed)
    }

    #[setter(_is_format_1)]
    fn set_format_1(&self, is_format_1: bool) {
        self.format_1.store(is_format_1, Relaxed);
    }

    /// How many of its operations are alive and not taken.
    #[getter(_untaken)]
    fn untaken(&self) -> usize {
        self.untaken.load(Relaxed)
    }
}
