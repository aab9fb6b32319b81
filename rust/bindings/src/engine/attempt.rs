//! `Attempt`: one call of a job's function, on a thread or on an event loop. It is also what `current_step()` gives.
//!
//! A step that returns data is handled here. For anything else, `perdure._worker.attempts` works out the outcome.

mod turn;

use std::cell::{Cell, RefCell};
use std::time::Duration;

use perdure_core::run::{IfInterrupted, Purpose};
use perdure_core::scheduler::{Failure, Input, JobOutcome, JobStart};
use perdure_core::{Bytes, Time};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict, PyTuple};
use pyo3::{PyTraverseError, PyVisit};
use slotmap::Key;

use super::core::{Core, Host, Posted};
use super::gil::Gil;
use super::heartbeats::Heartbeats;
use super::stop_signals::Counts;
use super::variables;
use crate::calls::{call_spread, call_with, method};
use crate::lazy::Lazy;
use crate::step::Step;
use crate::values;

/// A step that emits faster than the engine records waits once this much is in the inbox.
const MAX_EMITTED_BYTES: usize = 16 << 20;

type Any<'py> = Bound<'py, PyAny>;

enum Ended {
    Outcome(JobOutcome),
    /// Its function has returned something to await, within these variables.
    Awaitable(Py<PyAny>, Py<PyAny>),
}

#[pyclass(frozen, module = "perdure._native")]
pub struct Attempt {
    core: Py<Core>,
    /// A step, or what Python has made for a compensation or a check.
    #[pyo3(get, name = "_call")]
    call: Py<PyAny>,
    /// Each try gets a copy.
    variables: Option<Py<PyAny>>,
    /// Gives the function to call in its own function's place.
    wrapper: Option<Py<PyAny>>,
    state: Gil<State>,
}

struct State {
    start: Box<JobStart>,
    signals: Counts,
    is_on_a_thread: Cell<bool>,
    is_cancelled: Cell<bool>,
    /// Its function has been told to stop since the engine is closing, so what it ends with may be only a part.
    has_seen_closing: Cell<bool>,
    /// By the monotonic clock, and only for one that has a time limit.
    began: Cell<Option<Time>>,
    ended: Cell<Option<Time>>,
    heartbeats: Heartbeats,
    outcome: RefCell<Option<Ended>>,
    /// What runs it on an event loop.
    task: RefCell<Option<Py<PyAny>>>,
}

fn attempts(py: Python<'_>) -> PyResult<&Bound<'_, PyAny>> {
    static MODULE: Lazy<Py<PyAny>> = Lazy::new();
    Ok(MODULE
        .get_or_try_init(py, || py.import("perdure._worker.attempts").map(|module| module.into_any().unbind()))?
        .bind(py))
}

impl Attempt {
    /// It includes the overhead of holding an item, so that many small ones reach the limit too.
    pub fn emitted_size(value: &[u8]) -> usize {
        value.len() + 256
    }

    fn time(&self, py: Python<'_>) -> PyResult<Option<Time>> {
        self.shortest_limit().map(|_| self.core.get().0.clock.monotonic(py)).transpose()
    }

    fn shortest_limit(&self) -> Option<Time> {
        self._timeout().into_iter().chain(self._longest_silence()).min()
    }

    fn silence_deadline(&self) -> Option<Time> {
        Some(self.state.heartbeats.last.get().or(self.state.began.get())?.saturating_add(self._longest_silence()?))
    }

    fn deadline(&self) -> Option<Time> {
        let began = self.state.began.get()?;
        self._timeout().map(|timeout| began.saturating_add(timeout)).into_iter().chain(self.silence_deadline()).min()
    }

    fn end(&self, py: Python<'_>, outcome: Ended) -> PyResult<()> {
        if matches!(outcome, Ended::Outcome(_)) && self.state.ended.get().is_none() {
            self.state.ended.set(self.time(py)?);
        }
        let _replaced = self.state.outcome.replace(Some(outcome));
        Ok(())
    }

    fn end_with(&self, py: Python<'_>, outcome: JobOutcome) -> PyResult<()> {
        self.end(py, Ended::Outcome(outcome))
    }

    fn post_emitted(&self, py: Python<'_>, value: Box<[u8]>, may_wait: bool) -> PyResult<()> {
        let host = Host::of(self.core.bind(py));
        while may_wait
            && host.state.emitted_bytes.get() > MAX_EMITTED_BYTES
            && host.state.pool.is_serving()
            && !host.state.is_stopped.get()
        {
            py.detach(|| std::thread::sleep(Duration::from_millis(1)));
        }
        host.state.emitted_bytes.update(|bytes| bytes + Self::emitted_size(&value));
        host.post(Posted::Emitted(self.state.start.job, value))
    }

    /// The step, unless this is a compensation, a probe or a check, whose call Python has to work out.
    fn plain_step<'a, 'py>(&'a self, py: Python<'py>) -> Option<&'a Bound<'py, Step>> {
        self.call.bind(py).cast_exact().ok().filter(|_| self.state.start.reading.is_none())
    }

    /// Calls its function, within the variables that are current.
    #[inline]
    fn call_function<'py>(this: &Bound<'py, Self>) -> PyResult<Any<'py>> {
        static ANNOUNCE: Lazy<Py<PyAny>> = Lazy::new();
        let (py, attempt) = (this.py(), this.get());
        let announce = ANNOUNCE.get_or_try_init(py, || {
            py.import("perdure._api.current")?.getattr("running_step")?.getattr("set").map(Bound::unbind)
        })?;
        call_with(announce.bind(py), this.as_any())?;
        attempt.state.began.set(attempt.time(py)?);
        let (function, args, kwargs): (Any<'py>, Bound<'py, PyTuple>, Option<Bound<'py, PyDict>>) =
            match attempt.plain_step(py).filter(|_| attempt.state.start.arguments.is_none()) {
                Some(step) => {
                    let step = step.try_borrow()?;
                    let (args, kwargs) = step.arguments.restore(py)?;
                    (step.function.bind(py).clone(), args, kwargs)
                }
                None => method!(attempts(py)?, call_of(this))?.extract()?,
            };
        let function =
            attempt.wrapper.as_ref().map_or(Ok(function.clone()), |wrapper| call_with(wrapper.bind(py), &function))?;
        if attempt.state.start.reports_start {
            Host::of(attempt.core.bind(py)).post(Posted::Began(attempt.state.start.job))?;
        }
        call_spread(&function, &args, kwargs.as_ref())
    }

    /// Runs it on this thread. The engine hears of the outcome only from `report`.
    #[inline]
    pub fn run(this: &Bound<'_, Self>) -> PyResult<()> {
        let variables = this.get()._copy_variables(this.py())?;
        this.get().state.is_on_a_thread.set(true);
        let result = variables::run(&variables, this.as_any());
        this.get().state.is_on_a_thread.set(false);
        result
    }
}

#[pymethods]
impl Attempt {
    // As StepInfo

    #[getter]
    fn run_id(&self) -> &str {
        &self.state.start.run_id
    }

    #[getter]
    fn name(&self) -> &str {
        &self.state.start.options.name
    }

    #[getter]
    fn attempt(&self) -> u32 {
        self.state.start.attempt
    }

    #[getter]
    fn execution(&self) -> u32 {
        self.state.start.execution
    }

    #[getter]
    fn progress<'py>(&self, py: Python<'py>) -> PyResult<Option<Any<'py>>> {
        let decode = |progress| method!(py.import("perdure._values.codec")?, decode(progress));
        self.state.start.progress.as_deref().map(decode).transpose()
    }

    #[getter]
    fn interrupted(&self) -> bool {
        self.state.start.is_interrupted
    }

    #[getter]
    fn idempotency_key(&self) -> String {
        let JobStart { identity, undoing, .. } = &*self.state.start;
        if undoing.is_some() { identity.undo_idempotency_key() } else { identity.step_idempotency_key() }
    }

    #[getter]
    fn undoing(&self) -> Option<String> {
        self.state.start.undoing.map(|step| step.step_idempotency_key())
    }

    #[getter]
    fn cancelled(&self) -> bool {
        let State { start, is_cancelled, has_seen_closing, .. } = &*self.state;
        // Closing asks only a sync step that may run again to stop early. Others get the whole grace period.
        if !is_cancelled.get()
            && start.has_thread
            && start.options.if_interrupted == IfInterrupted::Rerun
            && self.core.get().0.core.try_borrow().is_ok_and(|core| core.is_closing())
        {
            has_seen_closing.set(true);
        }
        is_cancelled.get() || has_seen_closing.get()
    }

    fn emit(&self, value: &Any<'_>) -> PyResult<()> {
        let py = value.py();
        self.post_emitted(py, values::encode_into(value, "the emitted value", |bytes| bytes.into())?, true)
    }

    #[pyo3(signature = (progress = None))]
    fn heartbeat(&self, py: Python<'_>, progress: Option<&Any<'_>>) -> PyResult<()> {
        let heartbeats = &self.state.heartbeats;
        // A heartbeat after the deadline does not extend it, even if the engine has yet to notice the timeout.
        if let Some(now) = self.time(py)?.filter(|&now| self.silence_deadline().is_some_and(|due| now <= due)) {
            heartbeats.last.set(Some(now));
            heartbeats.count.update(|count| count + 1);
        }
        let progress = progress.map(|value| values::encode_into(value, "the progress", Bytes::from_slice));
        progress.transpose()?.map_or(Ok(()), |progress| self._progressed(py, &progress))
    }

    fn resource<'py>(&self, kind: &Any<'py>) -> PyResult<Any<'py>> {
        method!(Host::of(self.core.bind(kind.py())).actions()?, resource(kind))
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        Ok(format!(
            "<step {} of run {}, attempt {}>",
            self.name(),
            self.run_id().into_pyobject(py)?.repr()?,
            self.attempt()
        ))
    }

    // What it is

    #[getter]
    fn _core(&self, py: Python<'_>) -> Py<Core> {
        self.core.clone_ref(py)
    }

    /// Like `cancelled`, but for the engine's own use: closing does not count.
    #[getter]
    fn _is_stopped(&self) -> bool {
        self.state.is_cancelled.get()
    }

    #[getter]
    fn _is_in_queue(&self) -> bool {
        self.state.start.is_in_queue
    }

    #[getter]
    fn _is_running_on_a_thread(&self) -> bool {
        self.state.is_on_a_thread.get()
    }

    #[getter]
    fn _slot(&self) -> u32 {
        self.state.start.slot
    }

    #[getter]
    fn _nonce(&self) -> &[u8] {
        &self.state.start.identity.nonce
    }

    #[getter]
    fn _generation(&self) -> u64 {
        self.state.start.identity.generation
    }

    #[getter]
    fn _timeout(&self) -> Option<Time> {
        self.state.start.options.timeout
    }

    /// A probe or a check is not expected to send heartbeats.
    #[getter]
    fn _longest_silence(&self) -> Option<Time> {
        self.state.start.options.heartbeat.filter(|_| self.state.start.reading.is_none())
    }

    #[getter]
    fn _heartbeats(&self) -> u64 {
        self.state.heartbeats.count.get()
    }

    #[getter]
    fn _new_arguments(&self) -> Option<&[u8]> {
        self.state.start.arguments.as_deref()
    }

    #[getter]
    fn _is_reading(&self) -> bool {
        self.state.start.reading.is_some()
    }

    /// For a check: the recorded value, and its version.
    #[getter]
    fn _recorded<'py>(&self, py: Python<'py>) -> Option<(Bound<'py, PyBytes>, u64)> {
        let Some(Purpose::Check(value, version)) = &self.state.start.reading else { return None };
        Some((PyBytes::new(py, value), *version))
    }

    /// Whether since its start SIGINT or SIGTERM has come, one may have come unnoticed, a child process has ended.
    fn _stop_signals(&self, py: Python<'_>) -> (bool, bool, bool) {
        self.state.signals.changes(py)
    }

    #[getter]
    fn _has_lost_child(&self) -> bool {
        self.state.signals.has_lost_child()
    }

    #[getter(_task)]
    fn task(&self, py: Python<'_>) -> Option<Py<PyAny>> {
        self.state.task.borrow().as_ref().map(|task| task.clone_ref(py))
    }

    #[setter(_task)]
    fn set_task(&self, task: Option<Py<PyAny>>) {
        let _replaced = self.state.task.replace(task);
    }

    // Running it

    fn _copy_variables<'py>(&self, py: Python<'py>) -> PyResult<Any<'py>> {
        variables::copy(py, self.variables.as_ref().map(|variables| variables.bind(py)))
    }

    /// Its time limits count from now, or not until this is called again.
    fn _set_begun(&self, py: Python<'_>, has_begun: bool) -> PyResult<()> {
        self.state.began.set(self.time(py)?.filter(|_| has_begun));
        Ok(())
    }

    fn _run_here(slf: &Bound<'_, Self>) -> PyResult<()> {
        Self::run(slf)
    }

    /// For `_run_here`, which calls it within a copy of its variables.
    fn __call__(slf: &Bound<'_, Self>) -> PyResult<()> {
        match Self::call_function(slf) {
            Ok(value) => Self::_returned(slf, &value),
            Err(error) => Self::_raised(slf, error.into_value(slf.py()).bind(slf.py())),
        }
    }

    fn _call_function<'py>(slf: &Bound<'py, Self>) -> PyResult<Any<'py>> {
        Self::call_function(slf)
    }

    fn _returned(slf: &Bound<'_, Self>, value: &Any<'_>) -> PyResult<()> {
        let (py, attempt) = (slf.py(), slf.get());
        let ended = attempt.time(py)?;
        match attempt.plain_step(py).map(|_| values::encode_into(value, "the result", Bytes::from_slice)) {
            Some(Ok(result)) if !attempt.state.signals.may_hold_stop_code(&result) => {
                attempt.state.ended.set(ended);
                attempt.end_with(py, JobOutcome::Returned(result))
            }
            _ => method!(attempts(py)?, returned(slf, value)).map(drop),
        }
    }

    fn _raised(slf: &Bound<'_, Self>, error: &Any<'_>) -> PyResult<()> {
        slf.get().state.ended.set(slf.get().time(slf.py())?);
        method!(attempts(slf.py())?, raised(slf, error)).map(drop)
    }

    /// Within a turn: its function has begun to wait for this run, or has stopped.
    fn _note_wait(&self, py: Python<'_>, run_id: &str, is_waiting: bool) {
        let (job, run_id) = (self.state.start.job, run_id.into());
        let input = if is_waiting { Input::JobWaits { job, run_id } } else { Input::JobGoesOn { job, run_id } };
        Host::of(self.core.bind(py)).input(input);
    }

    /// Within a turn, and however recent the last record is.
    fn _record_progress(&self, py: Python<'_>) {
        if let Some(value) = self.state.heartbeats.take_unrecorded() {
            Host::of(self.core.bind(py)).input(Input::JobProgressed { job: self.state.start.job, value });
        }
    }

    fn _report(slf: &Bound<'_, Self>) -> PyResult<()> {
        Host::of(slf.get().core.bind(slf.py())).post(Posted::Ended(slf.clone().unbind()))
    }

    // For a function that another process calls. Values are encoded.

    #[getter]
    fn _job(&self) -> u64 {
        self.state.start.job.data().as_ffi()
    }

    #[getter]
    fn _is_elsewhere(&self) -> bool {
        self.state.start.is_elsewhere
    }

    #[getter]
    fn _earlier_progress(&self) -> Option<&[u8]> {
        self.state.start.progress.as_deref()
    }

    fn _begin(&self, py: Python<'_>) -> PyResult<()> {
        self.state.began.set(self.time(py)?);
        if self.state.start.reports_start {
            Host::of(self.core.bind(py)).post(Posted::Began(self.state.start.job))?;
        }
        Ok(())
    }

    fn _emitted(&self, py: Python<'_>, value: &[u8], may_wait: bool) -> PyResult<()> {
        self.post_emitted(py, value.into(), may_wait)
    }

    fn _progressed(&self, py: Python<'_>, progress: &[u8]) -> PyResult<()> {
        if self.state.heartbeats.set_progress(progress.into()) {
            Host::of(self.core.bind(py)).post(Posted::Progressed(self.state.start.job))?;
        }
        Ok(())
    }

    // Outcomes that Python has worked out

    fn _withdraw(&self, py: Python<'_>) -> PyResult<()> {
        self.end_with(py, JobOutcome::NeverCalled)
    }

    fn _succeed(&self, py: Python<'_>, result: &[u8]) -> PyResult<()> {
        self.end_with(py, JobOutcome::Returned(result.into()))
    }

    fn _fail(&self, py: Python<'_>, failure: FailureTuple<'_>) -> PyResult<()> {
        self.end_with(py, failure_from(failure))
    }

    fn _give_way(&self, py: Python<'_>) -> PyResult<()> {
        self.end_with(py, JobOutcome::GaveWay)
    }

    fn _read(&self, outcome: Any<'_>) -> PyResult<()> {
        self.end_with(outcome.py(), JobOutcome::Read(self.core.get().0.objects.hold(outcome)))
    }

    fn _interrupt(&self, py: Python<'_>, error: Option<Any<'_>>) -> PyResult<()> {
        self.end_with(py, JobOutcome::Interrupted(error.map(|error| self.core.get().0.objects.hold(error))))
    }

    fn _go_to_loop(&self, py: Python<'_>, awaitable: Py<PyAny>, variables: Py<PyAny>) -> PyResult<()> {
        self.end(py, Ended::Awaitable(awaitable, variables))
    }

    fn __traverse__(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
        visit.call(&self.core)?;
        visit.call(&self.call)?;
        visit.call(&self.variables)?;
        visit.call(&self.wrapper)?;
        self.state.task.try_borrow().map_or(Ok(()), |task| visit.call(&*task))
    }

    fn __clear__(&self) {
        self.set_task(None);
    }
}

/// The error, whether the effect may have happened, the pause before the next attempt, and whether it is unstorable.
type FailureTuple<'py> = (Bound<'py, PyBytes>, bool, Option<Time>, bool);

fn failure_from((error, cut_off, pause, is_unstorable): FailureTuple<'_>) -> JobOutcome {
    JobOutcome::Failed(Failure { error: error.as_bytes().into(), cut_off, pause, is_unstorable })
}
