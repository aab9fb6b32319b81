//! Carrying out the core's actions.

use perdure_core::record::fields;
use perdure_core::replay::History;
use perdure_core::run::{JobId, Problem, Receiver};
use perdure_core::scheduler::{Action, Envelope, Input, Message, NewRun, RunKey};
use perdure_core::{Handle, Index};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::PyBytes;
use slotmap::Key;

use super::core::Host;
use super::messages::{message_object, optional, start_object, string};
use super::program::BaseProgram;
use super::run::LoadedRun;
use crate::calls::{call_with, method};
use crate::entry::unpack_entry;
use crate::spec::Spec;

impl<'py> Host<'_, 'py> {
    #[inline]
    pub fn carry_out_turn(self) -> PyResult<()> {
        self.carry_out_all(|core| core.poll())
    }

    #[inline]
    pub fn carry_out_consequences(self) -> PyResult<()> {
        if self.state.is_delivering.get() { Ok(()) } else { self.carry_out_all(|core| core.poll_consequences()) }
    }

    #[inline]
    fn carry_out_all(self, poll: impl Fn(&mut perdure_core::scheduler::Core) -> Option<Action>) -> PyResult<()> {
        let was_acting = self.state.pool.is_acting.replace(true);
        loop {
            let action = poll(&mut self.state.core.borrow_mut());
            let Some(action) = action else { break };
            self.carry_out(action).inspect_err(|_| self.state.pool.is_acting.set(was_acting))?;
        }
        self.state.objects.sweep(self.py);
        self.state.pool.is_acting.set(was_acting);
        Ok(())
    }

    #[inline]
    fn carry_out(self, action: Action) -> PyResult<()> {
        let (py, objects) = (self.py, &self.state.objects);
        match action {
            Action::Commit(batches) => self.commit(batches)?,
            Action::StartJob(start) => self.start_job(start)?,
            Action::Advance(run, program) => self.for_run(run, || self.advance(run, &program))?,
            Action::StopJob(job) => self.stop_job(job)?,
            Action::CheckDeadline(job) => self.check_deadline(job)?,
            Action::Callback(callback) => {
                call_with(&objects.get(py, &callback), &objects.variables(py, &callback).into_bound_py_any(py)?)?;
            }
            Action::Alarm => _ = method!(self.actions()?, alarm())?,
            Action::Trim(stream, start) => _ = method!(self.actions()?, trim(&*stream, start))?,

            Action::Load(stream) => {
                if method!(self.actions()?, load(&*stream))?.is_truthy()? {
                    self.input(Input::Move(stream));
                }
            }
            Action::Locate(envelope) => {
                let group = match &envelope.message {
                    Message::BeginRun { start, .. } => Some(start.group()),
                    message => message.is_for_a_queue().then(String::new),
                };
                match self.delivering(|| method!(self.actions()?, locate(&*envelope.to, group)))? {
                    found if found.is_none() => self.input(Input::Located(envelope)),
                    obstacle => self.hand_over(&envelope, Some(obstacle))?,
                }
            }
            Action::Forward(envelope) => self.hand_over(&envelope, Some(false.into_bound_py_any(py)?))?,
            Action::Receive(envelope) => self.hand_over(&envelope, None)?,
            Action::Create(run) => self.delivering(|| self.create(run))?,

            Action::FindProgram(run) => self.for_run(run, || self.find_program(run))?,
            Action::FindCompensations(run, slots) => self.for_run(run, || self.find_compensations(run, slots))?,
            Action::FindUndo { job, run, slot, function, program } => {
                self.for_run(run, || self.find_undo(job, run, slot, function, program))?;
            }
            Action::FindEngine { job, run, call } if self.state.core.borrow().is_job_waiting(job) => {
                let (job, call) = (job.data().as_ffi(), objects.get(py, &call));
                self.for_run(run, || method!(self.actions()?, find_engine(job, self.loaded(run), call)).map(drop))?;
            }
            Action::FindEngine { .. } => {}
            Action::ReleaseEngine { job, has_ended } => {
                method!(self.actions()?, release_engine(job.data().as_ffi(), has_ended))?;
            }
            Action::FindLine { run, code, tree } => {
                let line = method!(self.actions()?, line(objects.get(py, &code)))?;
                let line = optional(&line, |line| Ok((string(&line.get_item(0)?)?, line.get_item(1)?.extract()?)))?;
                self.input(Input::Line { run, tree, line });
            }
            Action::ReadValues(run, index) => self.for_run(run, || {
                self.flush()?;
                let may_wait = self.state.core.borrow().run(run).is_some_and(|run| run.may_wait_for_values());
                let is_read = method!(self.actions()?, read_values(self.loaded(run), index, may_wait))?.is_truthy()?;
                self.input(if is_read { Input::ValuesRead(run) } else { Input::ValuesPutOff(run) });
                Ok(())
            })?,
            Action::ReadBacklog(run) => self.for_run(run, || {
                self.flush()?;
                let may_wait = self.state.core.borrow().run(run).is_some_and(|run| run.may_wait_for_backlog());
                let is_read = method!(self.actions()?, read_backlog(self.loaded(run), may_wait))?.is_truthy()?;
                self.input(if is_read { Input::BacklogRead(run) } else { Input::MovePutOff(run) });
                Ok(())
            })?,
            Action::ReadReceivers(run, receivers) => self.for_run(run, || self.read_receivers(run, &receivers))?,
            Action::Halt(run, problem, branch) => self.for_run(run, || Err(self.halt_for(run, &problem, branch)))?,
            Action::DropProgram(program) => BaseProgram::drop_code(objects.get(py, &program).cast()?)?,
            Action::FinishRewind(run) => {
                self.for_run(run, || method!(self.actions()?, finish_rewind(self.loaded(run))).map(drop))?
            }

            Action::Changed(run_id) => _ = method!(self.actions()?, changed(&*run_id))?,
            Action::Halted(run, index) => _ = method!(self.actions()?, halted(self.loaded(run), index))?,
            Action::Ended(run, index) => self.ended(run, index)?,
            Action::Replied { run, record, is_awaited } => {
                method!(self.actions()?, replied(self.loaded(run), unpack_entry(py, &record, 0)?, is_awaited))?;
            }
            Action::Continued(run, old) => {
                self.trace(run, || Some(traced(&old, old.len() - 1)))?;
                method!(self.actions()?, continued(self.loaded(run)))?;
            }
            Action::Interrupted(run_id, error) => {
                _ = method!(self.actions()?, interrupted(&*run_id, objects.get(py, &error)))?
            }
        }
        Ok(())
    }

    pub fn loaded(self, run: RunKey) -> LoadedRun {
        LoadedRun::new(self.object, run)
    }

    /// Python decides what an exception means for the run: it halts, it is set aside, or the engine stops.
    #[inline]
    fn for_run(self, run: RunKey, action: impl FnOnce() -> PyResult<()>) -> PyResult<()> {
        if self.state.core.borrow().run(run).is_none() {
            return Ok(());
        }
        action()
            .or_else(|error| method!(self.actions()?, stopped(self.loaded(run), error.into_value(self.py))).map(drop))
    }

    // Messages

    fn delivering<T>(self, action: impl FnOnce() -> T) -> T {
        let was_delivering = self.state.is_delivering.replace(true);
        let result = action();
        self.state.is_delivering.set(was_delivering);
        result
    }

    /// `obstacle` is what `locate` has answered, for a message that cannot be delivered here.
    fn hand_over(self, envelope: &Envelope, obstacle: Option<Bound<'py, PyAny>>) -> PyResult<()> {
        let (name, fields) = message_object(self.py, &envelope.message)?;
        let sender = envelope.sender.and_then(|sender| Some(self.state.core.borrow().run(sender)?.id().clone()));
        let (to, sender) = (&*envelope.to, sender.as_deref());
        self.delivering(|| match obstacle {
            Some(obstacle) => method!(self.actions()?, divert(to, name, fields, sender, obstacle)),
            None => method!(self.actions()?, receive(to, name, fields, sender)),
        })?;
        Ok(())
    }

    fn read_receivers(self, run: RunKey, receivers: &[Receiver]) -> PyResult<()> {
        let start_of = |each: &Receiver| each.start.as_ref().map(|start| start_object(self.py, start)).transpose();
        let receivers: PyResult<Vec<_>> = receivers.iter().map(|each| Ok((&*each.stream, start_of(each)?))).collect();
        let is_read = method!(self.actions()?, read_receivers(self.loaded(run), receivers?))?.is_truthy()?;
        self.input(if is_read { Input::ReceiversRead(run) } else { Input::MovePutOff(run) });
        Ok(())
    }

    pub fn create(self, run: Box<NewRun>) -> PyResult<()> {
        let (secret, is_owned): (Bound<'_, PyBytes>, _) =
            method!(self.actions()?, place(&*run.id, run.start.group()))?.extract()?;
        self.input(Input::Create { run, secret: secret.as_bytes().try_into()?, is_owned });
        Ok(())
    }

    // A run's code

    fn find_program(self, run: RunKey) -> PyResult<()> {
        match method!(self.actions()?, find_program(self.loaded(run)))?.cast_into::<BaseProgram>() {
            Ok(program) => self.input(BaseProgram::begin(&program, self)?),
            Err(_) => self.input(Input::CannotMove(run)),
        }
        Ok(())
    }

    #[inline]
    fn advance(self, run: RunKey, program: &Handle) -> PyResult<()> {
        if let Some(stop) = BaseProgram::advance(self.state.objects.get(self.py, program).cast()?)? {
            self.input(Input::Advanced { run, stop });
        }
        Ok(())
    }

    fn find_compensations(self, run: RunKey, slots: Vec<Index>) -> PyResult<()> {
        let found: Option<Vec<(Index, Bound<'py, PyAny>)>> =
            method!(self.actions()?, find_compensations(self.loaded(run), slots))?.extract()?;
        let functions = found
            .map(|found| found.into_iter().map(|(slot, function)| (slot, self.state.objects.hold(function))).collect());
        self.input(functions.map_or(Input::CannotMove(run), |functions| Input::Compensations { run, functions }));
        Ok(())
    }

    fn find_undo(
        self,
        job: JobId,
        run: RunKey,
        slot: Index,
        function: Option<Handle>,
        program: Option<Handle>,
    ) -> PyResult<()> {
        if self.state.core.borrow().is_job_waiting(job) {
            let objects = &self.state.objects;
            let [function, program] =
                [function, program].map(|handle| handle.map(|handle| objects.get(self.py, &handle)));
            let (call, spec, variables) =
                method!(self.actions()?, find_undo(self.loaded(run), slot, function, program))?.extract()?;
            self.input(Input::UndoFound {
                job,
                call: objects.hold_with(call, Some(variables)),
                options: Spec::read(spec)?.options,
            });
        }
        Ok(())
    }

    /// The exception that stands for the problem.
    pub fn halt_for(
        self,
        run: RunKey,
        problem: &Problem,
        branch: Option<std::rc::Rc<perdure_core::run::Branch>>,
    ) -> PyErr {
        let worded = || {
            let (words, run) = (self.py.import("perdure._worker.problems")?, self.loaded(run));
            let branch = branch.map(|branch| self.branch_object(branch));
            match problem {
                Problem::TooManyRecords(limit) => method!(words, too_many_records(limit)),
                Problem::Deadlock => method!(words, deadlock(branch)),
                Problem::NestedTooDeep => method!(words, nested_too_deep(perdure_core::run::MAX_DEPTH, branch)),
                Problem::NoReplicas { kind, name } => method!(words, no_replicas(kind.name(), name, branch)),
                Problem::QueueKeyWithoutQueue { step } => method!(words, queue_key_without_queue(step, branch)),
                Problem::CrashLoop { slot, deaths, is_undo } => {
                    method!(words, crash_loop(run, slot, deaths, is_undo, branch))
                }
                Problem::PromiseOfOriginal { slot } => method!(words, promise_of_original(run, slot, branch)),
                Problem::Interrupted { slot } => method!(words, interrupted(run, slot, branch)),
                Problem::StepStuck { slot, failure } => method!(words, step_stuck(run, slot, failure, branch)),
                Problem::UndoStuck { slot, failure, attempt } => {
                    method!(words, undo_stuck(run, slot, failure, attempt))
                }
                Problem::CancelledUnderOtherCode { slot } => {
                    method!(words, cancelled_under_other_code(run, slot, branch))
                }
            }
        };
        worded().map_or_else(|error| error, PyErr::from_value)
    }

    // Endings

    fn ended(self, run: RunKey, index: Index) -> PyResult<()> {
        let core = self.state.core.borrow();
        let Some(history) = core.run(run).map(|run| &run.history) else { return Ok(()) };
        let (run_id, kind) = (history.run_id.clone(), history.kind(index));
        let error = history.read::<fields::Ending>(index).value.filter(|_| kind == perdure_core::record::Kind::Failed);
        let error = error.map(|error| PyBytes::new(self.py, error));
        let has_unread = history.state.mailbox_size > 0;
        drop(core);
        if has_unread {
            method!(self.actions()?, left_unread(self.loaded(run), index))?;
        }
        self.trace(run, || Some(traced(&self.state.core.borrow().run(run)?.history, index)))?;
        method!(self.actions()?, ended(&*run_id, kind.name(), error)).map(drop)
    }

    fn trace(self, run: RunKey, generation: impl FnOnce() -> Option<Traced>) -> PyResult<()> {
        if let Some((started, ending, reopenings)) = self.state.traces_runs.get().then(generation).flatten() {
            method!(self.actions()?, traced(self.loaded(run), started, ending, reopenings))?;
        }
        Ok(())
    }
}

/// A generation's first record, its ending, and how often it was retried or rewound.
type Traced = (Vec<u8>, Vec<u8>, u32);

fn traced(history: &History, ending: Index) -> Traced {
    (history.record(0).to_vec(), history.record(ending).to_vec(), history.state.reopenings)
}
