//! What a caller can do to a run. A command is refused before it records anything, or not at all.

use super::Core;
use super::lifecycle::MAX_COPIED_SIGNALS;
use super::messages::Message;
use super::protocol::Now;
use super::runs::RunKey;
use super::status::{Event, Status};
use crate::level::Level;
use crate::record::{Draft, Kind, fields};
use crate::request::{Form, Holder, Intervention, RecordRef, Signal};
use crate::run::Ending;
use crate::{Bytes, Index, StreamName};

pub enum Command {
    /// `id` is the command's own, which is recorded with its effect so that a repeat has none.
    Signal {
        signal: Signal,
        level: Option<Level>,
        id: Option<Bytes>,
    },
    Settle {
        token: String,
        value: Bytes,
        failed: bool,
        is_decision: bool,
        id: Option<Bytes>,
    },
    Cancel(Intervention),
    Terminate {
        intervention: Intervention,
        undo: bool,
    },
    Pause(Intervention),
    /// End the pauses before retries, and the delay of its start.
    Hurry(Intervention),
    /// Go on after a pause or a halt, with this record of who said so.
    Resume(Draft),
    /// Add a record that changes nothing.
    Note(Draft),
    Reopen(Reopening),
    /// Stop the steps from this slot on, and add these records, which begin to compensate for them.
    Compensate {
        since: Index,
        records: Vec<Draft>,
    },
    /// A parent waits for the run in this slot, and is told at once if it is over. `is_new` unless it did before.
    Watch {
        parent: RecordRef,
        is_new: bool,
    },
}

/// What policy has decided for a retry or a rewind.
pub struct Reopening {
    /// One of them voids others.
    pub records: Vec<Draft>,
    /// The slots whose jobs are no longer wanted.
    pub settled: Vec<Index>,
    pub children_to_cancel: Vec<StreamName>,
    pub children_to_retry: Vec<StreamName>,
    pub intervention: Option<Intervention>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Over(Status),
    MailboxFull(usize),
    /// The token is for an approval and was given a plain value, or the other way round.
    WrongKindOfPromise,
}

/// `sender` is the slot of the run that sent it. That happens only once, so the id of its ask is not kept.
pub(super) fn signal_record(
    signal: &Signal,
    command: Option<&[u8]>,
    sender: Option<&RecordRef>,
    in_backlog: bool,
) -> Draft {
    let ask = signal.id_digest().filter(|_| signal.form != Form::Signal);
    let id = signal.id_digest().filter(|_| ask.is_none() || sender.is_none());
    Kind::Signal.with(fields::Signal {
        name: &signal.name,
        value: &signal.value,
        id: id.as_ref().map(|id| &id[..]),
        command,
        in_backlog,
        ask,
        asker: sender.filter(|_| signal.form == Form::Ask).map(RecordRef::stored),
        made_up: signal.id.as_ref().is_some_and(|id| id.starts_with('\0')),
        by: signal.sent_by.as_ref().map(|(by, _)| by.as_str()),
        why: signal.sent_by.as_ref().map(|(_, why)| why.as_str()).filter(|why| !why.is_empty()),
        ..Default::default()
    })
}

impl Intervention {
    fn fields(&self, verb: &'static str) -> fields::Operator<'_> {
        fields::Operator { verb, by: &self.by, why: &self.why, command: self.command.as_deref(), ..Default::default() }
    }
}

impl Core {
    /// False if the run was in no state for it.
    pub fn command(&mut self, now: Now, key: RunKey, command: Command) -> Result<bool, Refusal> {
        self.now = now;
        let run = &mut self.runs[key];
        run.history.tick(now.wall);
        match command {
            Command::Signal { signal, level, id } => return self.take_signal(key, &signal, level, id.as_deref(), None),
            Command::Settle { token, value, failed, is_decision, id } => {
                return self.settle(
                    key,
                    fields::Settlement { token: &token, value: &value, failed, command: id.as_deref() },
                    is_decision,
                );
            }
            Command::Cancel(intervention) => return Ok(self.cancel(key, &intervention)),
            Command::Terminate { intervention, undo } => return Ok(self.terminate(key, &intervention, undo)),
            Command::Pause(intervention) => return Ok(self.pause_run(key, &intervention)),
            Command::Hurry(intervention) => return Ok(self.hurry(key, &intervention)),
            Command::Resume(record) => {
                run.history.add(&record);
                run.update_status(Event::GoesOn);
                self.wake_urgently(key);
            }
            Command::Note(record) => {
                run.history.add(&record);
                self.changed(key);
            }
            Command::Reopen(reopening) => self.reopen(key, reopening),
            Command::Compensate { since, records } => {
                self.stop_steps(key, since);
                records.iter().for_each(|record| _ = self.runs[key].history.add(record));
                self.go_on(key);
            }
            Command::Watch { parent, is_new } => {
                if is_new {
                    run.history.add(&Kind::Watched.with(fields::Watched { watcher: parent.stored() }));
                    self.changed(key);
                }
                self.tell_parent(key, parent);
            }
        }
        Ok(true)
    }

    /// Whether the signal is new to the run.
    pub fn check_signal(&self, key: RunKey, signal: &Signal, command: Option<&[u8]>) -> Result<bool, Refusal> {
        let (run, state) = (&self.runs[key], &self.runs[key].history.state);
        if state.has_command(command) || signal.id_digest().is_some_and(|id| state.has_signal_id(&id)) {
            Ok(false)
        } else if run.status.is_over() {
            Err(Refusal::Over(run.status))
        } else if state.mailbox_size >= self.settings.max_mailbox {
            Err(Refusal::MailboxFull(self.settings.max_mailbox))
        } else {
            Ok(true)
        }
    }

    pub(super) fn take_signal(
        &mut self,
        key: RunKey,
        signal: &Signal,
        level: Option<Level>,
        command: Option<&[u8]>,
        sender: Option<&RecordRef>,
    ) -> Result<bool, Refusal> {
        if !self.check_signal(key, signal, command)? {
            return Ok(self.runs[key].history.state.has_command(command));
        }
        let history = &mut self.runs[key].history;
        let state = &history.state;
        // An entity takes one call a generation, so a long mailbox would be sure to be copied.
        let is_mailbox_long = state.generation.is_entity && state.mailbox_size >= MAX_COPIED_SIGNALS;
        let in_backlog = !state.backlog.is_empty() || (is_mailbox_long && signal.form != Form::Signal);
        history.report(&signal_record(signal, command, sender, in_backlog), level);
        self.wake_urgently(key);
        Ok(true)
    }

    fn settle(&mut self, key: RunKey, settlement: fields::Settlement<'_>, is_decision: bool) -> Result<bool, Refusal> {
        let run = &mut self.runs[key];
        let state = &run.history.state;
        if state.has_command(settlement.command) {
            return Ok(true);
        }
        let Some(promise) = state.promises.get(settlement.token) else { return Ok(false) };
        if !settlement.failed && is_decision != promise.is_approval {
            return Err(Refusal::WrongKindOfPromise);
        }
        if !promise.is_open(run.history.now) || run.status.is_over() || state.compensation_phase.is_some() {
            return Ok(false);
        }
        run.history.report(&Kind::PromiseSettled.with(settlement), None);
        self.wake_urgently(key);
        Ok(true)
    }

    fn hurry(&mut self, key: RunKey, intervention: &Intervention) -> bool {
        let run = &mut *self.runs[key];
        let may_move = matches!(run.status, Status::Pending | Status::Running | Status::Waiting);
        if !may_move || !run.history.state.has_pause(run.history.now) {
            return false;
        }
        run.history.add(&Kind::Operator.with(intervention.fields("hurry")));
        run.tree.iter_mut().for_each(|tree| tree.end_pauses());
        run.compensator.iter_mut().for_each(|compensator| compensator.end_pauses());
        self.wake_urgently(key);
        true
    }

    // Stopping

    pub(super) fn cancel(&mut self, key: RunKey, intervention: &Intervention) -> bool {
        let run = &mut self.runs[key];
        let (forced, is_requested) = (run.status == Status::Halted, run.history.state.cancel.is_some());
        if run.status.is_over() || run.history.state.compensation_phase.is_some() || (is_requested && !forced) {
            return false;
        }
        if run.is_entity() && run.history.open_asks().next().is_none() {
            return false;
        }
        run.history.add(&Kind::Operator.with(fields::Operator { forced, ..intervention.fields("cancel") }));
        if !is_requested {
            self.request_cancel(key, &intervention.why);
        }
        if !self.runs[key].status.is_over() {
            self.runs[key].update_status(Event::CancelRequested);
            self.wake_urgently(key);
        }
        true
    }

    pub(super) fn request_cancel(&mut self, key: RunKey, why: &str) {
        let run = &mut self.runs[key];
        run.history.report(&Kind::CancelRequested.with(fields::Ending { why: Some(why), ..Default::default() }), None);
        let state = &run.history.state;
        let is_delayed = state.generation.not_before.is_some_and(|time| time > run.history.now);
        let has_had_slot = state.edited || state.tickets.get(&Holder::Run).is_some_and(|ticket| ticket.admitted);
        // None of its code can have run yet.
        let is_unbegun = is_delayed || (state.lacks_key() && !state.edited);
        if run.status == Status::Pending || is_unbegun || (state.generation.queue.is_some() && !has_had_slot) {
            self.end(key, &Ending::Cancelled(Some(why.into())));
        }
    }

    pub(super) fn cancel_child(&mut self, parent: RunKey, child: StreamName) {
        self.send(Some(parent), child, Message::CancelForParent(self.runs[parent].id().clone()));
    }

    pub(super) fn terminate(&mut self, key: RunKey, intervention: &Intervention, undo: bool) -> bool {
        let run = &mut self.runs[key];
        let planned = run
            .history
            .state
            .compensation_phase
            .and_then(|at| run.history.read::<fields::CompensationPhase>(at).ending);
        if run.status.is_over() || (undo && planned.is_some_and(|planned| planned.0.kind == Kind::Terminated.name())) {
            return false;
        }
        run.history.add(&Kind::Operator.with(fields::Operator { undo, ..intervention.fields("terminate") }));
        self.end_without_code(key, Ending::Terminated(Some(intervention.why.clone())), undo);
        for child in self.runs[key].history.state.children.clone().into_values() {
            let (by, why, parent) = (intervention.by.clone(), intervention.why.clone(), self.runs[key].id().clone());
            self.send(Some(key), child, Message::TerminateWithParent { by, why, undo, parent: Some(parent) });
        }
        true
    }

    /// Steps that are running finish, and are recorded.
    fn pause_run(&mut self, key: RunKey, intervention: &Intervention) -> bool {
        if !matches!(self.runs[key].status, Status::Pending | Status::Running | Status::Waiting) {
            return false;
        }
        self.release(key);
        self.leave_queues_of_steps(key);
        // It will not move for a while, so it must not be given a slot. It keeps one that it has.
        if self.runs[key].history.state.tickets.get(&Holder::Run).is_some_and(|ticket| !ticket.admitted) {
            self.leave_queue(key, Holder::Run);
        }
        let run = &mut self.runs[key];
        run.verified = None;
        run.history.add(&Kind::Operator.with(intervention.fields("pause")));
        run.update_status(Event::Paused);
        self.timers.set(run.id(), None);
        self.wake(key);
        true
    }

    // Going back

    fn reopen(&mut self, key: RunKey, reopening: Reopening) {
        self.release(key);
        self.give_up_jobs(key, |slot| slot.is_some_and(|slot| reopening.settled.contains(&slot)));
        self.outdate_stops(key);
        self.leave_queues_of_steps(key);
        let run = &mut self.runs[key];
        reopening.records.iter().for_each(|record| _ = run.history.add(record));
        run.verified = None;
        run.refresh_history();
        self.go_on(key);
        reopening.children_to_cancel.into_iter().for_each(|child| self.cancel_child(key, child));
        for (slot, child) in self.runs[key].history.state.children.clone() {
            let retrier = reopening.intervention.clone().filter(|_| reopening.children_to_retry.contains(&child));
            self.send(Some(key), child, Message::RecallChild { parent: self.record_ref(key, slot), retrier });
        }
    }
}
