//! `LoadedRun`: a run in memory, to be read by policy and to be given commands.

use perdure_core::record::Draft;
use perdure_core::replay::Acceptance;
use perdure_core::request::{Intervention, RecordRef};
use perdure_core::scheduler::{Command, Input, Reopening, Run, RunKey, Until, kept_id_stream};
use perdure_core::{Index, Time};
use pyo3::exceptions::{PyIndexError, PyRuntimeError};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict};
use pyo3::{PyTraverseError, PyVisit};
use slotmap::Key;

use super::core::{Core, Host};
use super::messages::{optional, signal_from, string};
use crate::entry::{as_hash, corrupt, draft_from, unpack_entry};
use crate::records::Records;

/// Indexes count from the first record of its generation.
#[pyclass(frozen, module = "perdure._native")]
pub struct LoadedRun {
    pub core: Py<Core>,
    pub key: RunKey,
}

pub fn not_in_memory() -> PyErr {
    PyRuntimeError::new_err("the run is no longer in memory")
}

/// From who intervenes, why, and the command's id.
fn intervention_from(order: &Bound<'_, PyAny>) -> PyResult<Intervention> {
    let command = optional(&order.get_item(2)?, |id| Ok(id.extract::<&[u8]>()?.into()))?;
    Ok(Intervention { by: string(&order.get_item(0)?)?, why: string(&order.get_item(1)?)?, command })
}

fn drafts(entries: &[Bound<'_, PyAny>]) -> PyResult<Vec<Draft>> {
    entries.iter().map(draft_from).collect()
}

impl LoadedRun {
    pub fn new(core: &Bound<'_, Core>, key: RunKey) -> Self {
        Self { core: core.clone().unbind(), key }
    }

    /// `look` must not call into Python.
    fn look<T>(&self, look: impl FnOnce(&Run) -> T) -> PyResult<T> {
        self.core.get().0.core.borrow().run(self.key).map(look).ok_or_else(not_in_memory)
    }

    fn check_in_memory(&self) -> PyResult<()> {
        self.look(|_| ())
    }

    fn entry_at<'py>(
        &self,
        py: Python<'py>,
        index: impl FnOnce(&Run) -> Option<Index>,
    ) -> PyResult<Option<Bound<'py, PyDict>>> {
        self.look(index)?.map(|index| self.entry(py, index)).transpose()
    }

    /// `None` if it is refused.
    fn command(&self, py: Python<'_>, command: Command) -> PyResult<Option<bool>> {
        let host = Host::of(self.core.bind(py));
        let now = host.read_clock()?;
        self.check_in_memory()?;
        Ok(host.state.core.borrow_mut().command(now, self.key, command).ok())
    }

    fn input(&self, py: Python<'_>, input: Input) {
        Host::of(self.core.bind(py)).input(input);
    }
}

#[pymethods]
impl LoadedRun {
    // Where it stands

    #[getter]
    fn id(&self) -> PyResult<String> {
        self.look(|run| run.id().to_string())
    }

    /// No other run that this core has had in memory has the same.
    #[getter]
    fn serial(&self) -> u64 {
        self.key.data().as_ffi()
    }

    #[getter]
    fn group(&self) -> PyResult<String> {
        self.look(|run| run.group.to_string())
    }

    #[getter]
    fn status(&self) -> PyResult<&'static str> {
        self.look(|run| run.status().name())
    }

    #[getter]
    fn base(&self) -> PyResult<u64> {
        self.look(|run| run.history.base)
    }

    #[getter]
    fn length(&self) -> PyResult<Index> {
        self.look(|run| run.history.len())
    }

    #[getter]
    fn now(&self) -> PyResult<Time> {
        self.look(|run| run.history.now)
    }

    #[getter]
    fn level_due(&self) -> PyResult<u64> {
        self.look(|run| run.history.level_due)
    }

    #[getter]
    fn reopenings(&self) -> PyResult<u32> {
        self.look(|run| run.history.state.reopenings)
    }

    #[getter]
    fn is_forced(&self) -> PyResult<bool> {
        self.look(|run| run.history.state.forced)
    }

    #[getter]
    fn mailbox_size(&self) -> PyResult<usize> {
        self.look(|run| run.history.state.mailbox_size)
    }

    #[getter]
    fn tagged(&self) -> PyResult<u32> {
        self.look(|run| run.history.state.tagged)
    }

    #[getter]
    fn accepting(&self) -> PyResult<Option<&'static str>> {
        self.look(|run| {
            run.history.state.accepting.map(|how| if how == Acceptance::Accept { "accept" } else { "keep" })
        })
    }

    // Its records

    fn entry<'py>(&self, py: Python<'py>, index: Index) -> PyResult<Bound<'py, PyDict>> {
        let record =
            self.look(|run| (index < run.history.len()).then(|| PyBytes::new(py, run.history.record(index))))?;
        unpack_entry(
            py,
            record.ok_or_else(|| PyIndexError::new_err("record index out of range"))?.as_bytes(),
            index as usize,
        )
    }

    /// The format that its generation began under.
    #[getter]
    fn format(&self) -> PyResult<u64> {
        self.look(|run| run.history.state.generation.format)
    }

    #[getter]
    fn arguments<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyBytes>> {
        self.look(|run| PyBytes::new(py, run.history.value(0).unwrap_or_default()))
    }

    /// The source that it was started with, if that is another. Empty if it was started with none.
    fn source_other_than(&self, source: &str) -> PyResult<Option<String>> {
        self.look(|run| {
            let recorded = run.history.read::<perdure_core::record::fields::Started>(0).source;
            (recorded != Some(source)).then(|| recorded.unwrap_or_default().into())
        })
    }

    #[getter]
    fn halt<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyDict>>> {
        self.entry_at(py, |run| run.history.state.halt)
    }

    #[getter]
    fn cancel_request<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyDict>>> {
        self.entry_at(py, |run| run.history.state.cancel)
    }

    #[getter]
    fn compensation_phase<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyDict>>> {
        self.entry_at(py, |run| run.history.state.compensation_phase)
    }

    #[getter]
    fn ending<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyDict>>> {
        self.entry_at(py, |run| run.history.state.ending)
    }

    /// The indexes of the records that are not void.
    fn standing(&self) -> PyResult<Vec<Index>> {
        self.look(|run| (0..run.history.len()).filter(|&index| !run.history.is_void(index)).collect())
    }

    fn supply(&self, first: Index, records: &Records) -> PyResult<()> {
        let mut core = self.core.get().0.core.borrow_mut();
        core.run_mut(self.key).ok_or_else(not_in_memory)?.supply(first, records.0.iter()).map_err(corrupt)
    }

    fn take_from_backlog(&self, first: u64, records: &Records) -> PyResult<bool> {
        let mut core = self.core.get().0.core.borrow_mut();
        core.run_mut(self.key).ok_or_else(not_in_memory)?.take_from_backlog(first, records.0.iter()).map_err(corrupt)
    }

    // What they add up to

    #[getter]
    fn backlog_start(&self) -> PyResult<u64> {
        self.look(|run| run.history.state.backlog.start)
    }

    #[getter]
    fn is_entity(&self) -> PyResult<bool> {
        self.look(Run::is_entity)
    }

    #[getter]
    fn is_idle_entity(&self) -> PyResult<bool> {
        self.look(Run::is_idle_entity)
    }

    #[getter]
    fn has_asks_in_backlog(&self) -> PyResult<bool> {
        self.look(Run::has_asks_in_backlog)
    }

    #[getter]
    fn has_stored_its_start(&self) -> PyResult<bool> {
        self.look(Run::has_stored_its_start)
    }

    /// The stream that has this id if an earlier generation did. `None` if there is no need to look.
    fn kept_id_stream(&self, id: &[u8]) -> PyResult<Option<String>> {
        let id = as_hash(id)?;
        self.look(|Run { history, .. }| {
            (history.base > 0 && !history.state.has_signal_id(id)).then(|| kept_id_stream(history, id).to_string())
        })
    }

    fn reply_to<'py>(&self, py: Python<'py>, ask: &[u8]) -> PyResult<Option<Bound<'py, PyDict>>> {
        let ask = as_hash(ask)?;
        self.entry_at(py, |run| run.history.state.asks.known.get(ask)?.reply)
    }

    fn has_command(&self, command: Option<&[u8]>) -> PyResult<bool> {
        self.look(|run| run.history.state.has_command(command))
    }

    fn is_unanswered(&self, step: Index) -> PyResult<bool> {
        self.look(|run| run.history.state.steps.contains_key(&step))
    }

    fn aliases(&self) -> PyResult<Vec<(Index, Vec<u8>)>> {
        self.look(|run| run.history.state.aliases.iter().map(|(&slot, key)| (slot, key.to_vec())).collect())
    }

    /// Each one's slot, and whether it can still be settled at that time.
    fn promises(&self, now: Time) -> PyResult<Vec<(Index, bool)>> {
        self.look(|run| run.history.state.promises.values().map(|each| (each.slot, each.is_open(now))).collect())
    }

    fn kept(&self) -> PyResult<Vec<Index>> {
        self.look(|run| run.history.state.kept.values().copied().collect())
    }

    fn in_doubt(&self) -> PyResult<Vec<Index>> {
        self.look(|run| run.history.state.in_doubt.iter().copied().collect())
    }

    fn patch(&self, branch: String, name: String) -> PyResult<Option<bool>> {
        self.look(|run| run.history.state.patches.get(&(branch, name)).copied())
    }

    #[pyo3(signature = (since = 0))]
    fn owed(&self, since: Index) -> PyResult<Vec<Index>> {
        self.look(|run| run.history.state.owed(since).collect())
    }

    /// Each one's slot, and its function if replay has met that.
    fn compensations<'py>(&self, py: Python<'py>) -> PyResult<Vec<(Index, Option<Bound<'py, PyAny>>)>> {
        let objects = &self.core.get().0.objects;
        self.look(|run| {
            let all = run.history.state.compensations.iter();
            all.map(|(&slot, each)| (slot, each.function.as_ref().map(|function| objects.get(py, function)))).collect()
        })
    }

    /// Each one's slot if it has one, and whether it is a compensation.
    fn jobs(&self) -> PyResult<Vec<(Option<Index>, bool)>> {
        self.check_in_memory()?;
        Ok(self.core.get().0.core.borrow().jobs_of(self.key).collect())
    }

    // What replay has yet to ask for

    #[getter]
    fn missed(&self) -> PyResult<usize> {
        self.look(|run| run.history.index.missed())
    }

    fn missed_around(&self, branch: &str) -> PyResult<bool> {
        self.look(|run| run.history.index.missed_around(branch))
    }

    #[pyo3(signature = (*, excused = false))]
    fn unclaimed(&self, excused: bool) -> PyResult<Vec<Index>> {
        self.look(|run| run.history.index.unclaimed(excused).collect())
    }

    #[getter]
    fn ahead(&self) -> PyResult<usize> {
        self.look(|run| run.history.index.ahead())
    }

    fn is_unclaimed(&self, slot: Index) -> PyResult<bool> {
        self.look(|run| run.history.index.is_unclaimed(slot))
    }

    fn find(&self, key: &[u8]) -> PyResult<Option<Index>> {
        as_hash(key).and_then(|key| self.look(|run| run.history.index.find(key)))
    }

    fn answer(&self, slot: Index) -> PyResult<Option<Index>> {
        self.look(|run| run.history.index.answer(slot))
    }

    // Commands

    fn check_signal(&self, signal: &Bound<'_, PyAny>, command: Option<&[u8]>) -> PyResult<Option<bool>> {
        let signal = signal_from(signal)?;
        self.check_in_memory()?;
        Ok(self.core.get().0.core.borrow().check_signal(self.key, &signal, command).ok())
    }

    fn signal(&self, signal: &Bound<'_, PyAny>, level: Option<u64>, command: Option<&[u8]>) -> PyResult<Option<bool>> {
        self.command(signal.py(), Command::Signal { signal: signal_from(signal)?, level, id: command.map(Into::into) })
    }

    fn settle(
        &self,
        py: Python<'_>,
        token: String,
        value: &[u8],
        failed: bool,
        is_decision: bool,
        command: Option<&[u8]>,
    ) -> PyResult<Option<bool>> {
        self.command(
            py,
            Command::Settle { token, value: value.into(), failed, is_decision, id: command.map(Into::into) },
        )
    }

    fn cancel(&self, order: &Bound<'_, PyAny>) -> PyResult<Option<bool>> {
        self.command(order.py(), Command::Cancel(intervention_from(order)?))
    }

    fn terminate(&self, order: &Bound<'_, PyAny>, undo: bool) -> PyResult<Option<bool>> {
        self.command(order.py(), Command::Terminate { intervention: intervention_from(order)?, undo })
    }

    fn pause(&self, order: &Bound<'_, PyAny>) -> PyResult<Option<bool>> {
        self.command(order.py(), Command::Pause(intervention_from(order)?))
    }

    fn hurry(&self, order: &Bound<'_, PyAny>) -> PyResult<Option<bool>> {
        self.command(order.py(), Command::Hurry(intervention_from(order)?))
    }

    fn resume(&self, entry: &Bound<'_, PyAny>) -> PyResult<()> {
        self.command(entry.py(), Command::Resume(draft_from(entry)?)).map(drop)
    }

    fn note(&self, entry: &Bound<'_, PyAny>) -> PyResult<()> {
        self.command(entry.py(), Command::Note(draft_from(entry)?)).map(drop)
    }

    fn reopen(
        &self,
        entries: Vec<Bound<'_, PyAny>>,
        settled: Vec<Index>,
        cancel: Vec<String>,
        retry: Vec<String>,
        order: &Bound<'_, PyAny>,
    ) -> PyResult<()> {
        let [children_to_cancel, children_to_retry] =
            [cancel, retry].map(|ids| ids.into_iter().map(Into::into).collect());
        let reopening = Reopening {
            records: drafts(&entries)?,
            settled,
            children_to_cancel,
            children_to_retry,
            intervention: optional(order, intervention_from)?,
        };
        self.command(order.py(), Command::Reopen(reopening)).map(drop)
    }

    fn compensate(&self, py: Python<'_>, since: Index, entries: Vec<Bound<'_, PyAny>>) -> PyResult<()> {
        self.command(py, Command::Compensate { since, records: drafts(&entries)? }).map(drop)
    }

    fn is_child_of(&self, parent: &str) -> PyResult<bool> {
        self.look(|run| run.is_child_of(parent))
    }

    fn report_to(&self, py: Python<'_>, parent: &str, slot: u64, is_new: bool) -> PyResult<()> {
        self.command(py, Command::Watch { parent: RecordRef { run_id: parent.into(), index: slot }, is_new }).map(drop)
    }

    // Stopping it

    fn record_halt(&self, entry: &Bound<'_, PyAny>) -> PyResult<()> {
        self.input(entry.py(), Input::Halted { run: self.key, record: draft_from(entry)? });
        Ok(())
    }

    fn give_slot_back(&self, py: Python<'_>) {
        self.input(py, Input::GiveSlotBack(self.key));
    }

    fn set_aside(&self, py: Python<'_>) {
        self.input(py, Input::SetAside(self.key));
    }

    fn release(&self, py: Python<'_>) {
        self.input(py, Input::Release(self.key));
    }

    fn give_up(&self, py: Python<'_>) {
        self.input(py, Input::GiveUp(self.key));
    }

    fn forget(&self, py: Python<'_>) {
        self.input(py, Input::Forget(self.key));
    }

    fn after_durable(&self, callback: Bound<'_, PyAny>, argument: Bound<'_, PyAny>) {
        let py = callback.py();
        self.input(
            py,
            Input::After(Until::Run(self.key), self.core.get().0.objects.hold_with(callback, Some(argument))),
        );
    }

    fn __traverse__(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
        visit.call(&self.core)
    }
}
