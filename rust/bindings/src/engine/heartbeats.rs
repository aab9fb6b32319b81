//! What one attempt has given to `heartbeat`, and when that is to be recorded.

use std::cell::{Cell, RefCell};

use perdure_core::{Bytes, Time};

/// The pause after each record is this much longer than the last, so records grow with the square root of the time.
const PAUSE_INCREMENT_MICROS: Time = 20_000;
const LONGEST_PAUSE_MICROS: Time = 60_000_000;

/// Times are by the monotonic clock.
#[derive(Default)]
pub struct Heartbeats {
    pub count: Cell<u64>,
    pub last: Cell<Option<Time>>,
    progress: RefCell<Option<Bytes>>,
    is_unrecorded: Cell<bool>,
    pause: Cell<Time>,
    next_record: Cell<Time>,
}

impl Heartbeats {
    /// True if the engine has yet to be told that there is something to record.
    pub fn set_progress(&self, progress: Bytes) -> bool {
        let is_new = self.progress.borrow().as_ref() != Some(&progress);
        self.progress.replace(Some(progress));
        is_new && !self.is_unrecorded.replace(true)
    }

    pub fn record_due(&self) -> Option<Time> {
        self.is_unrecorded.get().then(|| self.next_record.get())
    }

    pub fn take_unrecorded(&self) -> Option<Bytes> {
        self.is_unrecorded.replace(false).then(|| self.progress.borrow().clone()).flatten()
    }

    pub fn pause_from(&self, now: Time) {
        self.pause.update(|pause| (pause + PAUSE_INCREMENT_MICROS).min(LONGEST_PAUSE_MICROS));
        self.next_record.set(now.saturating_add(self.pause.get()));
    }
}
