//! How one run acts on another, or on a queue.
//!
//! A message for a stream that this core owns is delivered before the next commit, so that the records of both are in
//! one batch. Any other is stored with the sender's batch, and deleted with the receiver's. The host also stores one
//! whose receiver it would have to wait for, and then all that follow it to that receiver.

use std::rc::Rc;
use std::sync::Arc;

use super::Core;
use super::lifecycle::NewRun;
use super::protocol::Action;
use super::runs::RunKey;
use super::singletons;
use crate::key::Hash;
use crate::level::Level;
use crate::record::{Draft, Header, Kind, fields, parse};
use crate::request::{Form, Holder, Intervention, Limits, Rates, RecordRef, Signal, Start};
use crate::{Index, StreamName, Time};

pub struct Envelope {
    pub to: StreamName,
    pub message: Message,
    /// What the receiver does next follows from what this run has recorded, so it waits for that too.
    pub sender: Option<RunKey>,
    /// The level that standbys have yet to confirm of the sender, or 0.
    pub unconfirmed: Level,
}

pub(super) enum Outgoing {
    Routed(Envelope),
    /// The start of a run whose id was derived from its slot. Nobody else knows that, so any core may create it.
    NewRun(Envelope),
}

pub enum Message {
    /// Another core has created the run, or has continued it as a workflow of this one's.
    Wake,
    /// The record that answers a slot: a child's ending, or the result of a start or of a signal.
    Reply {
        slot: u64,
        sender: StreamName,
        record: Draft,
    },
    BeginRun {
        start: Rc<Start>,
        sender: RecordRef,
        is_child: bool,
        lenders: Vec<(String, RecordRef)>,
    },
    Signal {
        signal: Signal,
        sender: RecordRef,
    },
    /// A parent is waiting again for a child that may have ended while it was not listening.
    RecallChild {
        parent: RecordRef,
        retrier: Option<Intervention>,
    },
    CancelForParent(StreamName),
    /// `slot` is where the sender waits for the answer, if it does.
    CancelRun {
        sender: StreamName,
        slot: Option<u64>,
        why: String,
        unless_begun: bool,
    },
    GrantKey {
        asked_at: u64,
    },
    /// The run that the start in this slot has led to.
    Placed {
        slot: u64,
        run_id: StreamName,
        is_child: bool,
    },
    TerminateWithParent {
        by: String,
        why: String,
        undo: bool,
        /// None in a message of format 1.
        parent: Option<StreamName>,
    },
    Admit {
        queue: Arc<str>,
        holder: Holder,
        queued_at: u64,
        rates: Rates,
    },

    /// A `BeginRun` for this id, which the stream of its singleton key has to decide on.
    BeginWithKey(StreamName, Box<Self>),
    /// To the stream of its singleton key: the run is ready to move, or has ended.
    UpdateKey {
        run_id: StreamName,
        nonce: Hash,
        length: u64,
        is_reopened: bool,
    },

    LimitQueue(Limits),
    JoinQueue(QueueMember, Option<Limits>),
    LeaveQueue(RecordRef),
    /// Count this slot as taken for that long, or until told otherwise, though its member leaves.
    KeepSlot {
        item: RecordRef,
        key: Option<Arc<str>>,
        lasts: Option<Time>,
    },
    /// Remove all that a run has in the queue, if anything, and drop the records of all who have left.
    Expel(StreamName),
}

#[derive(Clone)]
pub struct QueueMember {
    /// Its "queued" record.
    pub item: RecordRef,
    pub holder: Holder,
    pub key: Option<Arc<str>>,
    pub rank: u64,
    /// The run that it may borrow from, in whichever slot that has by then.
    pub lender: Option<StreamName>,
}

impl Message {
    /// Of a start with a singleton key.
    fn key_stream(&self) -> Option<StreamName> {
        let Self::BeginRun { start, .. } = self else { return None };
        start.singleton.as_ref().map(|(key, _)| singletons::stream_of(key))
    }

    pub fn is_for_a_queue(&self) -> bool {
        matches!(
            self,
            Self::LimitQueue(_) | Self::JoinQueue(..) | Self::LeaveQueue(_) | Self::KeepSlot { .. } | Self::Expel(_)
        )
    }
}

impl Core {
    pub(super) fn send(&mut self, sender: Option<RunKey>, to: StreamName, message: Message) {
        self.messages.push_back(Outgoing::Routed(Envelope { to, message, sender, unconfirmed: 0 }));
    }

    pub(super) fn record_ref(&self, key: RunKey, index: Index) -> RecordRef {
        let history = &self.runs[key].history;
        RecordRef { run_id: history.run_id.clone(), index: history.absolute(index) }
    }

    pub(super) fn begin_run(
        &mut self,
        key: RunKey,
        slot: Index,
        id: StreamName,
        mut start: Rc<Start>,
        is_child: bool,
        is_new: bool,
    ) {
        if start.level.is_none() {
            Rc::make_mut(&mut start).level = Some(self.runs[key].history.level());
        }
        let (sender, lenders) = (self.record_ref(key, slot), self.lenders(key));
        let envelope = Envelope {
            to: id,
            message: Message::BeginRun { start, sender, is_child, lenders },
            sender: Some(key),
            unconfirmed: 0,
        };
        if envelope.message.key_stream().is_some() {
            return self.begin_with_key(Some(key), envelope.to, envelope.message);
        }
        // Only a message can tell another core to wait for the parent's standbys.
        let may_any_core_create = is_new && self.unconfirmed_level(&self.runs[key]) == 0;
        self.messages.push_back(if may_any_core_create {
            Outgoing::NewRun(envelope)
        } else {
            Outgoing::Routed(envelope)
        });
    }

    fn begin_with_key(&mut self, sender: Option<RunKey>, run_id: StreamName, begin: Message) {
        if let Some(stream) = begin.key_stream() {
            self.send(sender, stream, Message::BeginWithKey(run_id, Box::new(begin)));
        }
    }

    pub(super) fn route(&mut self, mut envelope: Envelope) {
        let sender = envelope.sender.and_then(|sender| self.runs.get(sender));
        envelope.unconfirmed = envelope.unconfirmed.max(sender.map_or(0, |sender| self.unconfirmed_level(sender)));
        let is_in_memory = self.queues.contains(&envelope.to) || self.find(&envelope.to).is_some();
        if is_in_memory && !self.with_stored_messages.contains(&envelope.to) {
            self.deliver(envelope);
        } else if self.unloaded.contains_key(&envelope.to) {
            self.actions.push_back(Action::Forward(Box::new(envelope)));
        } else if matches!(envelope.message, Message::Wake) && !self.settings.is_shared {
            self.deliver(envelope);
        } else {
            self.actions.push_back(Action::Locate(Box::new(envelope)));
        }
    }

    /// The receiver is this core's, and is in memory if it exists.
    pub(super) fn deliver(&mut self, envelope: Envelope) {
        if envelope.message.is_for_a_queue() {
            return self.deliver_to_queue(&envelope.to, envelope.message);
        }
        self.delivering = Some((envelope.to.clone(), envelope.sender, envelope.unconfirmed));
        let key = self.key_of(&envelope.to);
        key.into_iter().for_each(|key| self.runs[key].history.tick(self.now.wall));
        match (key, envelope.message) {
            (_, Message::Wake) if self.settings.is_worker => self.ready.add_to_backlog(envelope.to),
            (Some(key), Message::Reply { slot, sender, record }) => self.take_reply(key, slot, &sender, record),
            (Some(key), Message::CancelForParent(parent)) if self.runs[key].is_child_of(&parent) => {
                self.cancel(
                    key,
                    &Intervention { by: format!("run {parent}"), why: "by its parent".into(), command: None },
                );
            }
            (Some(key), Message::TerminateWithParent { by, why, undo, parent })
                if parent.as_ref().is_none_or(|parent| self.runs[key].is_child_of(parent)) =>
            {
                self.terminate(key, &Intervention { by, why, command: None }, undo);
            }
            (Some(key), Message::Admit { queue, holder, queued_at, rates }) => {
                self.admit(key, &queue, holder, queued_at, rates)
            }
            (Some(key), Message::GrantKey { asked_at }) => self.take_key(key, asked_at),
            (Some(key), Message::Placed { slot, run_id, is_child }) => self.take_placement(key, slot, run_id, is_child),
            (_, message @ (Message::CancelRun { .. } | Message::BeginWithKey(..) | Message::UpdateKey { .. })) => {
                self.actions.push_back(Action::Receive(Box::new(Envelope { message, ..envelope })));
            }
            // The run that it was to attach to has been purged meanwhile.
            (None, message) if message.key_stream().is_some() => self.begin_with_key(None, envelope.to, message),
            (None, Message::BeginRun { start, sender, is_child, lenders }) => {
                let run = NewRun::started_by(sender, envelope.to, start, is_child, lenders);
                self.actions.push_back(Action::Create(Box::new(run)));
            }
            (Some(key), Message::BeginRun { start, sender, .. }) if self.may_call(key, &start) => {
                start.signal.iter().for_each(|call| self.take_ask(key, call, &sender));
            }
            (Some(key), Message::Signal { signal, sender }) if self.may_ask(key, &signal) => {
                self.take_ask(key, &signal, &sender);
            }
            (Some(key), Message::Signal { signal, sender }) if self.may_signal(key, &signal) => {
                let taken = Some(
                    self.runs[key].history.state.ending.is_none()
                        && self.take_signal(key, &signal, None, None, None) == Ok(true),
                );
                let record = Kind::SignalAnswered.with(fields::Taken { taken });
                self.send(Some(key), sender.run_id, Message::Reply { slot: sender.index, sender: envelope.to, record });
            }
            (_, message @ (Message::BeginRun { .. } | Message::Signal { .. } | Message::RecallChild { .. })) => {
                self.actions.push_back(Action::Receive(Box::new(Envelope { message, ..envelope })));
            }
            _ => {}
        }
    }

    fn may_signal(&self, key: RunKey, signal: &Signal) -> bool {
        signal.form == Form::Signal
            && (self.runs[key].history.state.ending.is_some() || self.check_signal(key, signal, None).is_ok())
    }

    fn may_ask(&self, key: RunKey, signal: &Signal) -> bool {
        signal.form == Form::Ask && !self.runs[key].is_entity() && self.check_signal(key, signal, None).is_ok()
    }

    fn may_call(&self, key: RunKey, start: &Start) -> bool {
        let run = &self.runs[key];
        let is_taken = |call| self.check_signal(key, call, None).is_ok();
        start.is_call() && run.is_entity() && *run.group == start.group() && start.signal.as_ref().is_some_and(is_taken)
    }

    fn take_ask(&mut self, key: RunKey, signal: &Signal, sender: &RecordRef) {
        _ = self.take_signal(key, signal, None, None, Some(sender));
        if signal.form == Form::Send {
            let (own_id, record) = (self.runs[key].id().clone(), Kind::SignalAnswered.bare());
            self.send(Some(key), sender.run_id.clone(), Message::Reply { slot: sender.index, sender: own_id, record });
        }
    }

    /// It comes too late if the run has since been continued or rewound.
    fn take_reply(&mut self, key: RunKey, slot: u64, sender: &StreamName, record: Draft) {
        let run = &mut self.runs[key];
        let Some(answers) = slot.checked_sub(run.history.base).and_then(|slot| Index::try_from(slot).ok()) else {
            return;
        };
        let (state, encoded) = (&run.history.state, record.encode());
        // A child or an ask can outlive the run that waited for it, whose id and slot another run may have by now.
        let is_awaited = if Header::parse(&encoded).is_ok_and(|header| header.kind == Kind::ChildEnded) {
            state.children.get(&answers) == Some(sender) && !run.status.is_over()
        } else {
            let ask = parse::<fields::Asking>(&encoded).unwrap_or_default().ask;
            state.unanswered_messages.contains(&answers)
                && (ask.is_none() || ask == run.history.read::<fields::Asking>(answers).ask)
        };
        if is_awaited {
            run.history.report(&record.and(fields::Answer { answers, ..Default::default() }), None);
            self.wake(key);
        }
    }

    /// The receiver's next effect follows from the sender's records, so it waits until those are durable too.
    pub(super) fn inherit_barriers(&mut self, receiver: &str, sender: Option<RunKey>, unconfirmed: Level) {
        let Some(key) = self.key_of(receiver) else { return };
        let cause =
            sender.and_then(|sender| self.runs.get(sender)).map(|sender| (sender.needs, sender.history.level_due));
        let run = &mut self.runs[key];
        if let Some((needs, level_due)) = cause {
            run.needs.iter_mut().zip(needs).for_each(|(own, other)| *own = other.max(*own));
            run.history.level_due = run.history.level_due.max(level_due);
        }
        if !run.history.unflushed.is_empty() {
            run.history.level_due = run.history.level_due.max(unconfirmed);
        }
    }
}
