//! Timers, signals and promises. One record decides a wait; replay reads that record, never the clock.
//!
//! Arrivals and deadlines compete by the time at which they happened, not by when a worker saw them.

use std::cmp::Reverse;
use std::rc::Rc;

use hashbrown::HashMap;
use slotmap::SlotMap;

use super::driver::Driver;
use super::leaf::{Leaf, Work};
use super::operation::{Filter, Sleep};
use super::protocol::{Call, ErrorKind, Problem, Progress, Value};
use super::tree::{LeafId, Site};
use crate::identity::token_leads_to;
use crate::record::{Draft, Kind, fields};
use crate::replay::ASK_PREFIX;
use crate::{Index, MinHeap, Time};

pub(super) struct Wait {
    pub awaited: Awaited,
    until: Option<Sleep>,
    /// The record that will end it, unless something earlier does.
    arrival: Option<Index>,
}

pub(super) enum Awaited {
    Time(Box<str>),
    /// `place` is among the waits for its signal, once it has one.
    Signal {
        name: Rc<str>,
        filter: Filter,
        place: u64,
    },
    Promise(Rc<str>),
}

impl Wait {
    pub fn name(&self) -> &str {
        match &self.awaited {
            Awaited::Time(name) => name,
            Awaited::Signal { name, .. } => name.trim_start_matches(ASK_PREFIX),
            Awaited::Promise(_) => "",
        }
    }

    pub fn request_kind(&self) -> &'static str {
        match &self.awaited {
            Awaited::Time(_) => "timer",
            Awaited::Signal { name, .. } if name.starts_with(ASK_PREFIX) => "request",
            Awaited::Signal { .. } => "signal",
            Awaited::Promise(_) => "promise",
        }
    }
}

impl Leaf {
    pub(super) fn as_wait(&self) -> &Wait {
        let Work::Wait(wait) = &self.work else { unreachable!("the leaf is a wait") };
        wait
    }

    pub(super) fn as_wait_mut(&mut self) -> &mut Wait {
        let Work::Wait(wait) = &mut self.work else { unreachable!("the leaf is a wait") };
        wait
    }
}

/// At equal times an arrival comes before a deadline, the older arrival first, and then the older wait.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Due {
    time: Time,
    is_deadline: bool,
    arrival: Option<Index>,
    slot: Option<Index>,
    leaf: LeafId,
}

impl Due {
    fn stands(&self, leaves: &SlotMap<LeafId, Leaf>) -> bool {
        let waiting = leaves.get(self.leaf).filter(|leaf| leaf.answer.is_none());
        waiting.is_some_and(|leaf| self.is_deadline || self.arrival == leaf.as_wait().arrival)
    }
}

/// The waits that are live, in the order in which they are to end.
#[derive(Default)]
pub(super) struct Waits {
    due: MinHeap<Due>,
    /// How many stood when those that do not were last swept out.
    swept_to: usize,
    for_promise: HashMap<Rc<str>, Vec<LeafId>>,
}

impl Waits {
    pub fn earliest(&mut self, leaves: &SlotMap<LeafId, Leaf>) -> Option<Time> {
        while self.due.peek().is_some_and(|due| !due.0.stands(leaves)) {
            self.due.pop();
        }
        self.due.peek().map(|due| due.0.time)
    }

    /// The record that ends the wait which [`Self::earliest`] has just found.
    pub fn earliest_arrival(&self) -> Option<Index> {
        self.due.peek()?.0.arrival
    }

    fn expect(&mut self, leaves: &SlotMap<LeafId, Leaf>, leaf: LeafId, time: Time, arrival: Option<Index>) {
        self.due.push(Reverse(Due { time, is_deadline: arrival.is_none(), arrival, slot: leaves[leaf].slot, leaf }));
        if self.due.len() > 2 * self.swept_to + 64 {
            self.due.retain(|due| due.0.stands(leaves));
            self.swept_to = self.due.len();
        }
    }
}

impl Driver<'_> {
    pub(super) fn begin_sleep(&mut self, name: Box<str>, until: Sleep, site: Site) -> Progress {
        self.begin_leaf(Work::Wait(Wait { awaited: Awaited::Time(name), until: Some(until), arrival: None }), site)
    }

    pub(super) fn begin_receive(
        &mut self,
        name: Box<str>,
        timeout: Option<Time>,
        filter: Filter,
        site: Site,
    ) -> Progress {
        let awaited = Awaited::Signal { name: name.into(), filter, place: 0 };
        self.begin_leaf(Work::Wait(Wait { awaited, until: timeout.map(Sleep::For), arrival: None }), site)
    }

    pub(super) fn begin_await(&mut self, token: Box<str>, timeout: Option<Time>, site: Site) -> Progress {
        let is_known = self.history.state.promises.contains_key(&*token);
        let wait = Wait { awaited: Awaited::Promise(token.into()), until: timeout.map(Sleep::For), arrival: None };
        let leaf = self.add_leaf(Work::Wait(wait), site);
        if is_known {
            self.ask(leaf)
        } else {
            Err(Call::MakeError { leaf, kind: ErrorKind::UnknownToken, answer: None }.into())
        }
    }

    pub(super) fn describe_wait(&self, leaf: &Leaf) -> Draft {
        let wait = leaf.as_wait();
        let deadline = wait.until.map(|until| match until {
            Sleep::For(duration) => self.history.now.saturating_add(duration),
            Sleep::Until(moment) => moment,
        });
        let token = if let Awaited::Promise(token) = &wait.awaited { Some(&**token) } else { None };
        let is_approval = token.is_some_and(|token| self.question_of(token).is_some());
        let kind = if is_approval { "approval" } else { wait.request_kind() };
        leaf.opening().and(fields::WaitStarted { wait: kind, deadline, token })
    }

    pub(super) fn question_of(&self, token: &str) -> Option<&str> {
        self.history.read::<fields::Promise>(self.history.state.promises.get(token)?.slot).question
    }

    pub(super) fn perform_wait(&mut self, id: LeafId) -> Progress {
        let leaf = &self.tree.leaves[id];
        let slot = match leaf.slot {
            Some(slot) => slot,
            None => {
                self.check_token(leaf)?;
                self.open(id, &self.describe_wait(leaf))
            }
        };
        let deadline = self.history.read::<fields::WaitStarted>(slot).deadline;
        if let Some(deadline) = deadline {
            self.tree.waits.expect(&self.tree.leaves, id, deadline, None);
        }
        match &self.tree.leaves[id].as_wait().awaited {
            Awaited::Time(_) => {}
            Awaited::Signal { .. } => self.add_signal_wait(id),
            Awaited::Promise(token) => self.await_promise(id, slot, Rc::clone(token), deadline),
        }
        Ok(())
    }

    /// A fork may have copied a promise whose wait had timed out, and nothing could settle that for it.
    fn check_token(&self, leaf: &Leaf) -> Progress {
        if let Awaited::Promise(token) = &leaf.as_wait().awaited
            && self.history.state.generation.is_fork
            && let Some(promise) = self.history.state.promises.get(token)
            && promise.settled.is_none()
            && !token_leads_to(token, &self.history.run_id)
        {
            return Err(Problem::PromiseOfOriginal { slot: promise.slot }.at(&leaf.site.branch));
        }
        Ok(())
    }

    fn await_promise(&mut self, id: LeafId, slot: Index, token: Rc<str>, deadline: Option<Time>) {
        let Some(promise) = self.history.state.promises.get(&token) else { return };
        let settled = promise.settled;
        if !promise.waits.contains_key(&slot) {
            // What cancelled it has since been set aside, or edited away.
            self.history.add(&Kind::WaitResumed.with(fields::About { about: slot, deadline, ..Default::default() }));
        }
        match settled {
            Some(_) => self.expect_arrival(id, settled),
            None => self.tree.waits.for_promise.entry(token).or_default().push(id),
        }
    }

    pub(super) fn promise_settled(&mut self, index: Index) {
        let token = self.history.read::<fields::Settlement>(index).token;
        for wait in self.tree.waits.for_promise.remove(token).unwrap_or_default() {
            self.expect_arrival(wait, Some(index));
        }
    }

    /// This takes the place of the arrival that it expected before.
    pub(super) fn expect_arrival(&mut self, id: LeafId, arrival: Option<Index>) {
        let Some(wait) = self.tree.leaves.get_mut(id).map(Leaf::as_wait_mut) else { return };
        if std::mem::replace(&mut wait.arrival, arrival) != arrival
            && let Some(index) = arrival
        {
            self.tree.waits.expect(&self.tree.leaves, id, self.history.header(index).time, arrival);
        }
    }

    // Ending

    /// One at a time, since ending it may cancel the next.
    pub(super) fn end_earliest_wait(&mut self) -> Progress {
        let Some(&Reverse(Due { leaf, arrival, .. })) = self.tree.waits.due.peek() else { return Ok(()) };
        let waiting = &self.tree.leaves[leaf];
        if let (Some(signal), Awaited::Signal { .. }) = (arrival, &waiting.as_wait().awaited) {
            let (branch, value) = (Rc::clone(&waiting.site.branch), self.history.value(signal)?.into());
            self.tree.waits.due.pop();
            return Err(Call::CheckSignal { leaf, branch, signal, value }.into());
        }
        self.tree.waits.due.pop();
        self.end_wait(leaf, arrival);
        Ok(())
    }

    pub(super) fn end_receive(&mut self, id: LeafId, signal: Index, is_readable: bool) -> Progress {
        let Awaited::Signal { name, .. } = &self.tree.leaves[id].as_wait().awaited else { return Ok(()) };
        let name = Rc::clone(name);
        if is_readable {
            self.end_wait(id, Some(signal));
        } else {
            let set_aside = fields::SetAside { name: name.trim_start_matches(ASK_PREFIX), source: signal };
            self.history.add(&Kind::SignalSetAside.with(set_aside));
            self.history.read::<fields::Signal>(signal).ask.into_iter().for_each(|ask| self.set_ask_aside(ask));
        }
        self.remove_signal(&name, signal);
        Ok(())
    }

    fn end_wait(&mut self, id: LeafId, source: Option<Index>) {
        let leaf = &self.tree.leaves[id];
        let (answers, name) = (leaf.slot.unwrap_or_default(), Some(leaf.name()).filter(|name| !name.is_empty()));
        let answer =
            self.history.add(&Kind::WaitEnded.with(fields::Answer { answers, name, source, ..Default::default() }));
        self.answered(id, answer);
        self.remove_signal_wait(id);
    }

    pub(super) fn cancel_wait(&mut self, id: LeafId) {
        let leaf = &self.tree.leaves[id];
        if leaf.answer.is_some() {
            return;
        }
        if let (Awaited::Promise(token), Some(slot)) = (&leaf.as_wait().awaited, leaf.slot)
            && self.history.state.promises.get(token).is_some_and(|promise| promise.waits.contains_key(&slot))
        {
            self.tree.deferred.push(Kind::WaitCancelled.with(fields::About { about: slot, ..Default::default() }));
        }
        self.remove_signal_wait(id);
        self.cancel_at_once(id);
    }

    pub(super) fn deliver_wait(&mut self, id: LeafId, slot: Index, answer: Index) -> Progress {
        if let Awaited::Time(_) = self.tree.leaves[id].as_wait().awaited {
            let [began, ended] = [slot, answer].map(|index| self.history.header(index).time);
            self.tree.world.slept(answer, ended.saturating_sub(began));
        } else {
            self.tree.world.woke(answer);
        }
        let source = self.history.read_named::<fields::Answer>(answer).and_then(|answer| answer.source);
        let kind = match (&self.tree.leaves[id].as_wait().awaited, source) {
            (Awaited::Time(_), _) => return self.settle_leaf(id, Ok(Value::None)),
            (Awaited::Signal { name, .. }, Some(signal)) if name.starts_with(ASK_PREFIX) => {
                let ask = self.history.read::<fields::Signal>(signal).ask.unwrap_or_default();
                return self.deliver_request(id, slot, signal, ask);
            }
            (_, Some(arrival)) => {
                let is_error = self.history.read::<fields::Settlement>(arrival).failed;
                return self.decode(id, slot, answer, arrival, is_error);
            }
            (Awaited::Signal { name, .. }, None) => ErrorKind::SignalTimedOut((&**name).into()),
            (Awaited::Promise(token), None) => {
                ErrorKind::PromiseTimedOut { question: self.question_of(token).map(Into::into) }
            }
        };
        Err(Call::MakeError { leaf: id, kind, answer: Some(answer) }.into())
    }

    /// Only for [`crate::Fault::ReplayTimersByTheClock`].
    pub(super) fn end_timer_by_the_clock(&mut self, id: LeafId) {
        if let Leaf { work: Work::Wait(Wait { awaited: Awaited::Time(_), .. }), slot: Some(slot), answer: None, .. } =
            self.tree.leaves[id]
            && self
                .history
                .read::<fields::WaitStarted>(slot)
                .deadline
                .is_some_and(|deadline| deadline <= self.history.now)
        {
            self.answered(id, slot);
        }
    }
}
