//! `Ledger`: the replay lookup, and the loop that answers plain steps without the driver.
//!
//! Workflow code and decoders call back into the ledger, so no Python code ever runs while it is locked.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use perdure_journal::ledger::{self, BadRecord};
use perdure_journal::record::{Intent, Outline};
use pyo3::exceptions::{PyException, PyIndexError};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict, PyString};

use crate::calls::call_with;
use crate::context::BaseContext;
use crate::entry::{as_hash, corrupt, recorded_text, unpack_entry, unstorable};
use crate::records::Records;
use crate::step::Step;
use crate::values;

/// Below this many records, building takes less time than getting the GIL back would.
const DETACH_FROM_RECORDS: usize = 10_000;

/// The replay lookup over one generation of a run. Indexes count from the first of `records`.
#[pyclass(frozen, module = "perdure._native")]
pub struct Ledger {
    records: Arc<perdure_journal::Records>,
    lookup: Mutex<ledger::Ledger>,
}

/// A negative index is no record's, like any other that is out of range.
fn position(index: i64) -> usize {
    index.try_into().unwrap_or(usize::MAX)
}

/// `yielded`, if it is a step of this context that nobody has taken, and the driver need not see it first.
fn untaken_step<'py>(
    context: &Bound<'py, BaseContext>,
    yielded: &Bound<'py, PyAny>,
) -> PyResult<Option<PyRef<'py, Step>>> {
    let Ok(step) = yielded.cast_exact::<Step>() else { return Ok(None) };
    let step = step.try_borrow()?;
    let op = step.as_super();
    let is_free = !context.get().needs_attention() && op.context.is(context) && !op.is_taken();
    Ok(is_free.then_some(step))
}

impl Ledger {
    fn lookup(&self) -> MutexGuard<'_, ledger::Ledger> {
        self.lookup.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The "step_started" of `yielded`, or `None`, with nothing changed, if it needs the driver.
    pub fn open_step<'py>(
        &self,
        context: &Bound<'py, BaseContext>,
        branch: &str,
        yielded: &Bound<'py, PyAny>,
        time: i64,
    ) -> PyResult<Option<Bound<'py, PyBytes>>> {
        let py = context.py();
        let Some(step) = untaken_step(context, yielded)?.filter(|step| step.traits.simple) else { return Ok(None) };
        let (op, Some(request)) = (step.as_super(), step.plain_request(py)) else { return Ok(None) };
        let key = op.request.bind(py).getattr(intern!(py, "key"))?;
        let key = key.cast::<PyString>().ok().map(recorded_text).transpose()?;
        let name = recorded_text(op.label.bind(py))?;
        let preview = step._preview(py);
        op.mark_taken();
        let count = self.lookup().ask(branch, &request);
        let intent =
            Intent { time, request: &request, count, branch, name: &name, key: key.as_deref(), preview: &preview };
        Ok(Some(PyBytes::new(py, &intent.pack().map_err(|cause| unstorable(py, cause.0))?)))
    }

    /// The recorded result of `yielded`, or `None`, with nothing changed, if it needs the driver.
    fn answer_plainly<'py>(
        &self,
        context: &Bound<'py, BaseContext>,
        branch: &str,
        yielded: &Bound<'py, PyAny>,
        limit: usize,
    ) -> PyResult<Option<Bound<'py, PyAny>>> {
        let py = context.py();
        let Some(step) = untaken_step(context, yielded)? else { return Ok(None) };
        let op = step.as_super();
        let offer = step.plain_request(py).and_then(|request| self.lookup().offer(branch, &request));
        let Some(offer) = offer.filter(|offer| offer.answer < limit) else { return Ok(None) };
        let answer = Outline::parse(self.records.get(offer.answer))
            .map_err(|cause| corrupt(BadRecord { index: offer.answer, cause }))?;
        let value = match answer.value.map(|value| values::decode(py, value)) {
            Some(Ok(value)) => value,
            Some(Err(interrupt)) if !interrupt.is_instance_of::<PyException>(py) => return Err(interrupt),
            // The driver meets the same failure, and knows how to halt on it.
            Some(Err(_)) | None => return Ok(None),
        };
        op.mark_taken();
        self.lookup().accept(offer);
        if let Some(time) = answer.time {
            context.get().raise_clock(time);
        }
        Ok(Some(value))
    }
}

#[pymethods]
impl Ledger {
    #[new]
    fn new(py: Python<'_>, records: &Records) -> PyResult<Self> {
        let records = Arc::clone(&records.0);
        let build = || ledger::Ledger::new(&records);
        let lookup = if records.len() < DETACH_FROM_RECORDS { build() } else { py.detach(build) };
        Ok(Self { lookup: Mutex::new(lookup.map_err(corrupt)?), records })
    }

    fn __len__(&self) -> usize {
        self.records.len()
    }

    fn entry<'py>(&self, py: Python<'py>, index: i64) -> PyResult<Bound<'py, PyDict>> {
        let index = position(index);
        if index >= self.records.len() {
            return Err(PyIndexError::new_err("record index out of range"));
        }
        unpack_entry(py, self.records.get(index), index)
    }

    /// Every record but those of plain steps, in order.
    fn irregular(&self) -> Vec<usize> {
        self.lookup().irregular().collect()
    }

    /// Count one more such request, and say how many came before.
    fn ask(&self, branch: &Bound<'_, PyString>, request: &[u8]) -> PyResult<u32> {
        let (branch, request) = (recorded_text(branch)?, as_hash(request)?);
        Ok(self.lookup().ask(&branch, request))
    }

    /// The slot with this key, unless it is claimed or void.
    fn find(&self, key: &[u8]) -> PyResult<Option<usize>> {
        as_hash(key).map(|key| self.lookup().find(key))
    }

    fn answer(&self, slot: i64) -> Option<usize> {
        self.lookup().answer(position(slot))
    }

    fn claim(&self, slot: i64) {
        self.lookup().set_claimed(position(slot), true);
    }

    fn unclaim(&self, slot: i64) {
        self.lookup().set_claimed(position(slot), false);
    }

    /// An excused slot can still be found, but is not missed. An index that is no slot here is ignored.
    fn excuse(&self, slot: i64, excused: bool) {
        self.lookup().set_excused(position(slot), excused);
    }

    /// Forget the slot that this record opens, or the answer that it is. Any other index is ignored.
    fn void(&self, index: i64) {
        self.lookup().void(position(index));
    }

    /// From now on the slot is found by this key alone. A void slot stays void.
    fn rekey(&self, slot: i64, key: &[u8]) -> PyResult<()> {
        as_hash(key).map(|key| self.lookup().rekey(position(slot), *key))
    }

    /// How many slots are neither claimed, void nor excused.
    #[getter]
    fn missed(&self) -> usize {
        self.lookup().missed()
    }

    /// How many are neither claimed nor void.
    #[getter]
    fn ahead(&self) -> usize {
        self.lookup().ahead()
    }

    /// The highest answer that `replay` has given, or 0.
    #[getter]
    fn reached(&self) -> usize {
        self.lookup().reached()
    }

    /// The missed slots in order, and with `excused` those too.
    #[pyo3(signature = (*, excused = false))]
    fn unclaimed(&self, excused: bool) -> Vec<usize> {
        self.lookup().unclaimed(excused).collect()
    }

    /// Whether this branch, or one above or below it, has a missed slot.
    fn missed_around(&self, branch: &Bound<'_, PyString>) -> PyResult<bool> {
        recorded_text(branch).map(|branch| self.lookup().missed_around(&branch))
    }

    /// Take and count a simple step of this context, and give its "step_started". Anything else is left untouched.
    #[pyo3(name = "open_step")]
    fn open_first_step<'py>(
        &self,
        context: &Bound<'py, BaseContext>,
        branch: &Bound<'py, PyString>,
        yielded: &Bound<'py, PyAny>,
        time: i64,
    ) -> PyResult<Option<Bound<'py, PyBytes>>> {
        self.open_step(context, &recorded_text(branch)?, yielded, time)
    }

    /// Call `send(value)`, and go on answering what it yields; return the first thing that needs the driver.
    fn replay<'py>(
        &self,
        context: &Bound<'py, BaseContext>,
        branch: &Bound<'py, PyString>,
        send: &Bound<'py, PyAny>,
        mut value: Bound<'py, PyAny>,
        limit: i64,
    ) -> PyResult<Bound<'py, PyAny>> {
        let branch = recorded_text(branch)?;
        let limit = limit.try_into().unwrap_or(0);
        loop {
            let yielded = call_with(send, &value)?;
            match self.answer_plainly(context, &branch, &yielded, limit)? {
                Some(answer) => value = answer,
                None => return Ok(yielded),
            }
        }
    }
}
