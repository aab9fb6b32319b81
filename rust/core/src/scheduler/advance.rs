//! Moving one run as far as it can go: to a wait, a halt or its ending.

use std::mem;

use super::Core;
use super::barriers::Waiter;
use super::messages::Message;
use super::protocol::{Action, Until};
use super::runs::RunKey;
use super::status::{Event, Status};
use crate::record::{Draft, Kind, Raw, fields, parse};
use crate::request::{Holder, RecordRef};
use crate::run::{Ending, Receiver, Request, Stop, Tree, WaitTree};
use crate::{Handle, Time};

impl Core {
    pub(super) fn move_run(&mut self, key: RunKey) {
        let run = &mut self.runs[key];
        run.is_ready = false;
        run.history.tick(self.now.wall);
        if run.tree.is_none() && !self.may_move(key) {
            self.runs[key].history.unseen.clear();
            return self.mark_idle_unless_busy(key);
        }
        let run = &self.runs[key];
        if run.status != Status::Halted
            && run.history.state.deadline.is_some_and(|deadline| deadline <= run.history.now)
        {
            self.request_cancel(key, "its timeout passed");
        }
        let run = &self.runs[key];
        if run.history.state.lacks_key() && !run.status.is_over() {
            self.await_key(key);
        } else if run.history.state.compensation_phase.is_some() {
            self.compensate(key);
        } else if let Some(program) = &run.program {
            self.turn.begin_move();
            self.actions.push_back(Action::Advance(key, program.clone()));
        } else if !run.status.is_over() && self.may_begin(key) {
            self.actions.push_back(Action::FindProgram(key));
        } else {
            self.moved(key);
        }
    }

    fn may_move(&self, key: RunKey) -> bool {
        let run = &self.runs[key];
        match run.status {
            status if !self.settings.is_worker || status.is_over() || status == Status::Paused => false,
            Status::Halted => {
                let is_sticky =
                    run.history.state.halt.is_some_and(|halt| run.history.read::<fields::Halted>(halt).sticky);
                self.untried.contains(run.id()) && !is_sticky
            }
            _ => true,
        }
    }

    /// It asks for its singleton key only after its delay, so that it does not hold the key while it cannot move.
    fn await_key(&mut self, key: RunKey) {
        let history = &self.runs[key].history;
        let (state, delay) = (&history.state, history.state.generation.not_before.filter(|&time| time > history.now));
        self.set_status_and_timer(
            key,
            if state.edited { Event::Waits } else { Event::Deferred },
            delay.or(state.deadline),
        );
        if delay.is_none() {
            self.update_key(key);
        }
        self.moved(key);
    }

    /// Whether its code may run. If not, it is left waiting for its delay or its queue.
    fn may_begin(&mut self, key: RunKey) -> bool {
        let history = &self.runs[key].history;
        if let Some(not_before) = history.state.generation.not_before.filter(|&time| time > history.now) {
            self.set_status_and_timer(key, Event::Deferred, Some(not_before));
            return false;
        }
        let Some(place) = history.state.generation.queue.clone().filter(|_| history.state.cancel.is_none()) else {
            return true;
        };
        // It has not joined after a delay, or when it is retried.
        if !history.state.tickets.contains_key(&Holder::Run) {
            self.join_queue(key, Holder::Run, &place);
        }
        let history = &mut self.runs[key].history;
        if history.state.tickets.get(&Holder::Run).is_some_and(|ticket| ticket.admitted) {
            return true;
        }
        let (has_run_before, deadline) = (history.state.edited, history.state.deadline);
        if has_run_before {
            // It counts as waiting, not pending, since cancelling it has to run its workflow.
            let tree = WaitTree::leaf("queue", Some(&place.queue), None).encode();
            history.add(&Kind::Waiting.with(fields::Waiting { tree: Some(Raw(&tree)), line: None }));
        }
        self.set_status_and_timer(key, if has_run_before { Event::Waits } else { Event::Deferred }, deadline);
        false
    }

    pub(super) fn cannot_move(&mut self, key: RunKey) {
        self.moved(key);
        let run_id = self.runs[key].id();
        self.actions.extend(self.watched.contains_key(run_id).then(|| Action::Changed(run_id.clone())));
    }

    pub(super) fn begin_replay(&mut self, key: RunKey, program: Handle, code: Handle) {
        let run = &mut self.runs[key];
        self.untried.remove(run.id());
        run.refresh_history();
        run.tree = Some(Box::new(Tree::new(&mut run.history, code, run.verified, run.resumed_at.take())));
        run.program = Some(program.clone());
        self.pace_first_steps(key);
        self.turn.begin_move();
        self.actions.push_back(Action::Advance(key, program));
    }

    #[inline]
    pub(super) fn advanced(&mut self, key: RunKey, stop: Stop) {
        if let Stop::NeedsReceivers(receivers) = stop {
            return self.read_receivers(key, receivers);
        }
        self.end_move(key);
        if let Stop::Halt(problem, branch) = stop {
            return self.actions.push_back(Action::Halt(key, problem, branch));
        }
        self.carry_out_outbox(key, true);
        let run = &mut self.runs[key];
        if !matches!(stop, Stop::Busy | Stop::NeedsValue(_) | Stop::NeedsBacklog) {
            run.paced = None;
        }
        match stop {
            Stop::Idle if run.history.unseen.is_empty() => self.wait(key),
            Stop::Idle | Stop::Busy | Stop::Halt(..) | Stop::NeedsReceivers(_) => self.go_on(key),
            Stop::NeedsValue(index) => self.actions.push_back(Action::ReadValues(key, index)),
            Stop::NeedsBacklog => {
                self.mark_changed(key);
                return self.actions.push_back(Action::ReadBacklog(key));
            }
            Stop::Stale => {
                run.verified = run.tree.as_ref().and_then(|tree| tree.verified()).or(run.verified);
                let resumed_at = run.tree.as_ref().map(|tree| tree.resumed_at());
                self.release(key);
                self.runs[key].resumed_at = resumed_at;
                self.go_on(key);
            }
            Stop::Ended(ending) => return self.conclude(key, ending),
        }
        self.moved(key);
    }

    /// It goes on at once, so that a signal which had arrived loses no race to work that has only just begun.
    pub(super) fn backlog_read(&mut self, key: RunKey) {
        self.mark_changed(key);
        self.turn.begin_move();
        self.resume_move(key);
    }

    /// A halted run is not put off, since a caller may be waiting to see whether its halt still stands.
    fn read_receivers(&mut self, key: RunKey, mut receivers: Vec<Receiver>) {
        let is_in_memory = |stream: &str| self.queues.contains(stream) || self.group_of(stream).is_some();
        receivers.retain(|receiver| receiver.start.is_some() || !is_in_memory(&receiver.stream));
        if receivers.is_empty() || self.runs[key].status == Status::Halted {
            return self.resume_move(key);
        }
        self.actions.push_back(Action::ReadReceivers(key, receivers));
    }

    pub(super) fn resume_move(&mut self, key: RunKey) {
        let Some(program) = self.runs[key].program.clone() else { return self.go_on(key) };
        self.actions.push_back(Action::Advance(key, program));
    }

    pub(super) fn move_put_off(&mut self, key: RunKey) {
        self.end_move(key);
        self.carry_out_outbox(key, true);
        self.runs[key].update_status(Event::GoesOn);
        self.changed(key);
        self.idle.remove(key);
    }

    #[inline]
    fn end_move(&mut self, key: RunKey) {
        self.turn.end_move();
        self.runs[key].tree.iter_mut().for_each(|tree| tree.receivers_named_from = None);
    }

    pub(super) fn values_read(&mut self, key: RunKey) {
        match self.runs[key].successor.take() {
            Some(successor) => self.continue_as_new(key, successor),
            None => self.go_on(key),
        }
    }

    /// Without `with_jobs` no function is called. Other requests are recorded already, so they still take effect.
    pub(super) fn carry_out_outbox(&mut self, key: RunKey, with_jobs: bool) {
        let Some(tree) = self.runs[key].tree.as_mut().filter(|tree| !tree.outbox.is_empty()) else { return };
        let mut outbox = mem::take(&mut tree.outbox);
        for request in outbox.drain(..) {
            if with_jobs || !matches!(request, Request::Attempt(_) | Request::Compensate(_)) {
                self.carry_out(key, request);
            }
        }
        self.runs[key].tree.iter_mut().for_each(|tree| mem::swap(&mut tree.outbox, &mut outbox));
    }

    #[inline]
    pub(super) fn carry_out(&mut self, key: RunKey, request: Request) {
        match request {
            Request::Attempt(attempt) => self.submit(key, attempt),
            Request::Compensate(slot) => self.submit_undo(key, slot),
            Request::StopJob(job) => self.stop_job(job),
            Request::JoinQueue(holder, place) => self.join_queue(key, holder, &place),
            Request::LeaveQueue(holder) => self.leave_queue(key, holder),
            Request::CancelChild(child) => self.cancel_child(key, child),
            Request::BeginRun { slot, run_id, start, is_child, is_new } => {
                self.begin_run(key, slot, run_id, start, is_child, is_new)
            }
            Request::SendSignal { slot, run_id, signal } => {
                let sender = self.record_ref(key, slot);
                self.send(Some(key), run_id, Message::Signal { signal: *signal, sender });
            }
            Request::CancelRun { slot, run_id, why } => {
                let RecordRef { run_id: sender, index } = self.record_ref(key, slot);
                self.send(
                    Some(key),
                    run_id,
                    Message::CancelRun { sender, slot: Some(index), why, unless_begun: false },
                );
            }
            Request::Reply(index) => self.pass_reply_on(key, index),
            Request::ReachBarrier { slot, level } => {
                let run = &mut self.runs[key];
                // After a restart its slot is old, and only a new record has a position to wait for.
                if run.history.unflushed.is_empty() {
                    run.history.add(&Kind::BarrierResumed.bare());
                }
                run.history.level_due = run.history.level_due.max(level);
                run.barriers += 1;
                self.barriers.hold(Until::Run(key), Waiter::Barrier { run: key, replay: run.replay, slot });
            }
        }
    }

    #[inline]
    pub(super) fn moved(&mut self, key: RunKey) {
        self.changed(key);
        self.mark_idle_unless_busy(key);
    }

    #[inline]
    pub(super) fn mark_idle_unless_busy(&mut self, key: RunKey) {
        if self.runs[key].jobs.is_empty() {
            self.mark_idle(key);
        }
    }

    pub(super) fn go_on(&mut self, key: RunKey) {
        self.runs[key].update_status(Event::GoesOn);
        self.wake(key);
    }

    #[inline]
    pub(super) fn set_status_and_timer(&mut self, key: RunKey, event: Event, wake: Option<Time>) {
        let run = &mut self.runs[key];
        run.update_status(event);
        run.wake = wake;
        let run_id = run.id().clone();
        self.set_timer(&run_id, wake);
    }

    /// It can do no more until a job ends, something arrives, or the time comes.
    #[inline]
    pub(super) fn wait(&mut self, key: RunKey) {
        let wake = self.driver(key).and_then(|mut driver| driver.wake());
        let run = &self.runs[key];
        let wake =
            wake.or_else(|| run.compensator.as_ref()?.wake()).into_iter().chain(run.history.state.deadline).min();
        if !run.jobs.is_empty() || run.barriers > 0 {
            return self.set_status_and_timer(key, Event::GoesOn, wake);
        }
        let (tickets, queued) = (&run.history.state.tickets, run.tree.as_ref().map_or(0, |tree| tree.queued_count()));
        if tickets.len() > queued + usize::from(tickets.contains_key(&Holder::Run)) {
            // The code no longer asks for these.
            self.leave_queues_of_steps(key);
        }
        let tree = self.driver(key).and_then(|driver| driver.waits().map(|tree| tree.encode()));
        let run = &self.runs[key];
        let tree = tree.or_else(|| Some(run.compensator.as_ref()?.waits(&run.history)?.encode()));
        let recorded = || run.history.read::<fields::Waiting>(run.history.state.waiting?).tree.map(|tree| tree.0);
        if run.status != Status::Waiting || recorded() != tree.as_deref() {
            match run.tree.as_ref().map(|tree| tree.main_code().clone()) {
                Some(code) => self.actions.push_back(Action::FindLine { run: key, code, tree }),
                None => self.record_waiting(key, tree.as_deref(), None),
            }
        }
        self.set_status_and_timer(key, Event::Waits, wake);
    }

    pub(super) fn record_waiting(&mut self, key: RunKey, tree: Option<&[u8]>, line: Option<(String, u32)>) {
        let line = line.as_ref().map(|(file, number)| (file.as_str(), *number));
        self.runs[key].history.add(&Kind::Waiting.with(fields::Waiting { tree: tree.map(Raw), line }));
        self.mark_changed(key);
    }

    pub(super) fn halt(&mut self, key: RunKey, record: &Draft) {
        self.carry_out_outbox(key, false);
        self.release(key);
        self.runs[key].verified = None;
        self.leave_queues_of_steps(key);
        let history = &mut self.runs[key].history;
        if let Some(cancel) =
            history.state.cancel.filter(|_| history.state.forced && history.state.compensation_phase.is_none())
        {
            // A person wants it gone and its code cannot run, so it is compensated from its records alone.
            let why = history.read::<fields::Ending>(cancel).why.map(Into::into);
            self.end_without_code(key, Ending::Cancelled(why), true);
            return self.moved(key);
        }
        let encoded = record.encode();
        let fields::Halted { reason, detail, .. } = parse(&encoded).unwrap_or_default();
        if reason == "crash_loop" {
            self.jobs.crash_search.cause_found();
        }
        let last = history.state.halt.filter(|&halt| halt == history.len() - 1);
        if last.is_none_or(|last| history.read::<fields::Halted>(last).detail != detail) {
            self.actions.push_back(Action::Halted(key, history.add(record)));
        }
        self.set_status_and_timer(key, Event::Halted, None);
        self.moved(key);
    }
}
