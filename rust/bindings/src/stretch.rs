//! `BaseStretch`: the part of a stretch that runs once a step.
//!
//! Steps and workflow code may block, and other threads look at the stretch meanwhile, so no borrow spans a call.

use std::mem::replace;

use perdure_journal::record::pack_result;
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyString, PyTuple};
use pyo3::{PyTraverseError, PyVisit};

use crate::calls::{call, call_spread, call_with};
use crate::context::BaseContext;
use crate::entry::{recorded_text, unstorable};
use crate::ledger::Ledger;
use crate::step::Step;
use crate::values;

/// A step's result, and the copy of it that the workflow gets.
struct Kept {
    data: Py<PyBytes>,
    value: Py<PyAny>,
}

/// A branch that goes from one simple step to the next.
#[pyclass(subclass, module = "perdure._native")]
pub struct BaseStretch {
    ledger: Py<Ledger>,
    context: Py<BaseContext>,
    branch: String,
    run: Py<PyAny>,
    send: Py<PyAny>,
    stream: Py<PyString>,
    base: i64,
    limit: i64,
    #[pyo3(get)]
    length: i64,
    #[pyo3(get)]
    now: i64,
    #[pyo3(get)]
    step: Py<Step>,
    #[pyo3(get)]
    intent: Py<PyBytes>,
    #[pyo3(get)]
    is_async: bool,
    kept: Option<Kept>,
    /// What the workflow yielded or raised in place of a simple step.
    #[pyo3(get)]
    met: (Option<Py<PyAny>>, Option<Py<PyAny>>),
}

impl BaseStretch {
    /// Counts one more record, and gives the batch that appends it.
    fn add<'py>(&mut self, record: Bound<'py, PyBytes>) -> Batch<'py> {
        self.length += 1;
        (self.stream.bind(record.py()).clone(), self.base + self.length - 1, (record,), None)
    }
}

type Batch<'py> = (Bound<'py, PyString>, i64, (Bound<'py, PyBytes>,), Option<bool>);

fn no_result() -> PyErr {
    PyRuntimeError::new_err("the step of a stretch has no result yet")
}

#[pymethods]
impl BaseStretch {
    #[new]
    #[pyo3(signature = (ledger, context, branch, run, send, stream, base, length, limit, now, step, intent, /))]
    #[expect(clippy::too_many_arguments, reason = "it holds all that a step needs, to touch nothing else")]
    fn new(
        ledger: Py<Ledger>,
        context: Py<BaseContext>,
        branch: &Bound<'_, PyString>,
        run: Py<PyAny>,
        send: Py<PyAny>,
        stream: Py<PyString>,
        base: i64,
        length: i64,
        limit: i64,
        now: i64,
        step: Bound<'_, Step>,
        intent: Py<PyBytes>,
    ) -> PyResult<Self> {
        let (branch, is_async) = (recorded_text(branch)?.into_owned(), step.try_borrow()?.traits.is_async);
        let (step, kept, met) = (step.unbind(), None, (None, None));
        Ok(Self {
            ledger,
            context,
            branch,
            run,
            send,
            stream,
            base,
            limit,
            length,
            now,
            step,
            intent,
            is_async,
            kept,
            met,
        })
    }

    /// Call `announce((subject, intent))`, then the step's function, and keep its result or else give it in a tuple.
    fn perform<'py>(
        slf: &Bound<'py, Self>,
        announce: &Bound<'py, PyAny>,
        subject: &Bound<'py, PyAny>,
        substitute: Option<&Bound<'py, PyAny>>,
    ) -> PyResult<Option<(Bound<'py, PyAny>,)>> {
        let py = slf.py();
        let (step, intent) = slf.try_borrow().map(|this| (this.step.bind(py).clone(), this.intent.bind(py).clone()))?;
        call_with(announce, PyTuple::new(py, [subject, intent.as_any()])?.as_any())?;
        let step = step.try_borrow()?;
        let (function, (args, kwargs)) = (step.function.bind(py).clone(), step.arguments.restore(py)?);
        drop(step);
        let function = substitute.map_or(Ok(function.clone()), |substitute| call_with(substitute, &function))?;
        let value = call_spread(&function, &args, kwargs.as_ref())?;
        Ok((!Self::keep(slf, &value)?).then_some((value,)))
    }

    /// False if the value cannot be recorded, or read back.
    fn keep(slf: &Bound<'_, Self>, value: &Bound<'_, PyAny>) -> PyResult<bool> {
        let Ok(data) = values::encode(value, "the value") else { return Ok(false) };
        let Ok(copy) = values::decode(slf.py(), data.as_bytes()) else { return Ok(false) };
        let _replaced = slf.try_borrow_mut()?.kept.replace(Kept { data: data.unbind(), value: copy.unbind() });
        Ok(true)
    }

    /// The result that was kept, encoded.
    #[getter]
    fn data(&self, py: Python<'_>) -> PyResult<Py<PyBytes>> {
        self.kept.as_ref().map(|kept| kept.data.clone_ref(py)).ok_or_else(no_result)
    }

    /// The batch that records the result that was kept.
    fn record_result<'py>(&mut self, py: Python<'py>, now: i64) -> PyResult<Batch<'py>> {
        let data = self.kept.as_ref().ok_or_else(no_result)?.data.as_bytes(py);
        self.now = self.now.max(now);
        let record = pack_result(self.now, self.length - 1, data).map_err(|cause| unstorable(py, cause.0))?;
        Ok(self.add(PyBytes::new(py, &record)))
    }

    /// Give the workflow that result, on this thread. Gives the batch of the next intent, or sets `met`.
    fn go_on<'py>(slf: &Bound<'py, Self>, thread: u64) -> PyResult<Option<Batch<'py>>> {
        let py = slf.py();
        let mut this = slf.try_borrow_mut()?;
        let (context, run, send) =
            (this.context.bind(py).clone(), this.run.bind(py).clone(), this.send.bind(py).clone());
        let (kept, now) = (this.kept.take().ok_or_else(no_result)?, this.now);
        drop(this);
        if context.get().needs_attention() {
            return Ok(None);
        }
        context.get().set_clock(now);
        context.get().set_thread(thread);
        let asked = call(&run, &send, Some(kept.value.bind(py)));
        context.get().set_thread(0);
        let asked = match asked {
            Ok(asked) => asked,
            Err(raised) => {
                let raised = raised.into_value(py).into_any();
                slf.try_borrow_mut()?.met.1 = Some(raised);
                return Ok(None);
            }
        };
        let this = slf.try_borrow()?;
        let has_room = this.length < this.limit;
        let intent = if has_room { this.ledger.get().open_step(&context, &this.branch, &asked, now)? } else { None };
        drop(this);
        let mut this = slf.try_borrow_mut()?;
        let Some(intent) = intent else {
            this.met.0 = Some(asked.unbind());
            return Ok(None);
        };
        let step = asked.cast_into::<Step>()?;
        (this.is_async, this.intent) = (step.try_borrow()?.traits.is_async, intent.clone().unbind());
        // Freeing the last step can run Python code, so that outlives the borrow.
        let _replaced = replace(&mut this.step, step.unbind());
        let batch = this.add(intent);
        drop(this);
        Ok(Some(batch))
    }

    fn __traverse__(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
        visit.call(&self.context)?;
        visit.call(&self.run)?;
        visit.call(&self.send)?;
        visit.call(&self.step)?;
        visit.call(self.kept.as_ref().map(|kept| &kept.value))?;
        visit.call(&self.met.0)?;
        visit.call(&self.met.1)
    }
}
