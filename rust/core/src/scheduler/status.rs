//! A run's status, and the one table by which it changes.

use crate::record::Kind;

/// A summary stores the number, so the order must never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Pending,
    Running,
    Waiting,
    Paused,
    Halted,
    Completed,
    Failed,
    Cancelled,
    Terminated,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Event {
    /// It has steps under way or more to do, or a person has told it to go on.
    GoesOn,
    /// None of its code has run, and it waits for its delay or for a slot in its queue.
    Deferred,
    Waits,
    Paused,
    Halted,
    CancelRequested,
    /// By a record of this kind.
    Ended(Kind),
}

impl Status {
    const ALL: [(Self, &'static str); 9] = [
        (Self::Pending, "pending"),
        (Self::Running, "running"),
        (Self::Waiting, "waiting"),
        (Self::Paused, "paused"),
        (Self::Halted, "halted"),
        (Self::Completed, "completed"),
        (Self::Failed, "failed"),
        (Self::Cancelled, "cancelled"),
        (Self::Terminated, "terminated"),
    ];

    pub fn from_state(state: u8) -> Option<Self> {
        Self::ALL.get(usize::from(state)).map(|&(status, _)| status)
    }

    pub fn name(self) -> &'static str {
        Self::ALL[self as usize].1
    }

    pub fn is_over(self) -> bool {
        matches!(self, Self::Completed | Self::Failed | Self::Cancelled | Self::Terminated)
    }

    pub(super) fn after(self, event: Event) -> Self {
        match (self, event) {
            (_, Event::GoesOn) | (Self::Halted | Self::Paused, Event::CancelRequested) => Self::Running,
            (_, Event::CancelRequested) => self,
            (_, Event::Deferred) => Self::Pending,
            (_, Event::Waits) => Self::Waiting,
            (_, Event::Paused) => Self::Paused,
            (_, Event::Halted) => Self::Halted,
            (_, Event::Ended(Kind::Completed)) => Self::Completed,
            (_, Event::Ended(Kind::Cancelled)) => Self::Cancelled,
            (_, Event::Ended(Kind::Terminated)) => Self::Terminated,
            (_, Event::Ended(_)) => Self::Failed,
        }
    }
}
