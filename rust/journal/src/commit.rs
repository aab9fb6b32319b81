//! Group commit. Whoever needs the log written or synced does it for everyone, unless someone else already is.
//!
//! Writing and syncing have a leader each, so a slow sync holds up no write. The state's mutex is never held during
//! I/O, so neither holds up an append.

use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use crate::error::{Error, Result};
use crate::locked;
use crate::log::Log;
use crate::writer::Writer;

/// The background thread writes what has waited one tick, so nothing waits for much more than two.
const TICK: Duration = Duration::from_millis(10);

/// How far a part of the log has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    /// It survives the death of the process.
    Written,
    /// It survives a loss of power.
    Synced,
}

#[derive(Default)]
struct Role {
    taken: bool,
    waiters: usize,
}

pub(crate) struct State {
    pub log: Log,
    /// The first write or sync that failed. Nothing is tried after it, since the kernel may have dropped the data.
    pub failure: Option<Error>,
    /// Whether any caller has been given the failure.
    pub failure_reported: bool,
    pub closed: bool,
    /// Compaction keeps the records from this position on.
    pub hold: u64,
    roles: [Role; 2],
    background_asleep: bool,
}

impl State {
    pub fn reached(&self, level: Level) -> u64 {
        match level {
            Level::Written => self.log.written,
            Level::Synced => self.log.synced,
        }
    }

    pub fn check_healthy(&mut self) -> Result<()> {
        let Some(failure) = &self.failure else { return Ok(()) };
        self.failure_reported = true;
        Err(Error::Poisoned(Box::new(failure.clone())))
    }
}

type Guard<'a> = MutexGuard<'a, State>;

pub(crate) struct Committer {
    state: Mutex<State>,
    /// `None` in a journal that is read-only or closed. Taken before `state`, by whoever needs both.
    pub writer: Mutex<Option<Writer>>,
    role_freed: [Condvar; 2],
    background_needed: Condvar,
    process_id: u32,
}

impl Committer {
    pub fn new(log: Log, writer: Option<Writer>) -> Self {
        let state = State {
            log,
            failure: None,
            failure_reported: false,
            closed: false,
            hold: u64::MAX,
            roles: Default::default(),
            background_asleep: false,
        };
        Self {
            state: Mutex::new(state),
            writer: Mutex::new(writer),
            role_freed: Default::default(),
            background_needed: Condvar::new(),
            process_id: std::process::id(),
        }
    }

    pub fn state(&self) -> Guard<'_> {
        locked(&self.state)
    }

    pub fn is_inherited(&self) -> bool {
        std::process::id() != self.process_id
    }

    pub fn reach(&self, position: u64, level: Level) -> Result<()> {
        let mut state = self.drive(self.state(), position, level);
        if state.reached(level) >= position { Ok(()) } else { state.check_healthy() }
    }

    /// Returns once the log up to `position` is at `level`, or has failed.
    fn drive<'a>(&'a self, mut state: Guard<'a>, position: u64, level: Level) -> Guard<'a> {
        let role = level as usize;
        while state.reached(level) < position && state.failure.is_none() {
            if state.roles[role].taken {
                state.roles[role].waiters += 1;
                state = self.role_freed[role].wait(state).unwrap_or_else(PoisonError::into_inner);
                state.roles[role].waiters -= 1;
                continue;
            }
            state.roles[role].taken = true;
            state = match level {
                Level::Written => self.lead_write(state),
                Level::Synced => self.lead_sync(state),
            };
            state.roles[role].taken = false;
            // Notifying nobody would still cost a system call.
            if state.roles[role].waiters > 0 {
                self.role_freed[role].notify_all();
            }
        }
        state
    }

    fn lead_write<'a>(&'a self, state: Guard<'a>) -> Guard<'a> {
        let chunks = state.log.unwritten.clone();
        drop(state);
        let begun =
            self.with_writer(|writer| chunks.iter().filter_map(|chunk| writer.write(chunk).transpose()).collect());
        let mut state = self.state();
        if let Ok::<Vec<_>, _>(begun) = begun
            && state.failure.is_none()
        {
            let log = &mut state.log;
            for segment in begun {
                let region = log.index.layout.holding_mut(segment.id.start);
                region.segment = Some(segment);
            }
            log.written = chunks.back().map_or(log.written, |chunk| chunk.end());
            log.unwritten.drain(..chunks.len());
        }
        state
    }

    fn lead_sync<'a>(&'a self, state: Guard<'a>) -> Guard<'a> {
        let appended = state.log.appended();
        let state = self.drive(state, appended, Level::Written);
        if state.failure.is_some() {
            return state;
        }
        // Earlier segments were synced when they were sealed.
        let written = state.log.written;
        let segment = state.log.index.layout.holding(written - 1).written_segment();
        drop(state);
        let outcome = segment.sync();
        let mut state = self.state();
        match outcome {
            Ok(()) => state.log.synced = written,
            Err(error) => drop(state.failure.get_or_insert(error)),
        }
        state
    }

    /// Changes the journal's files. A failure poisons the journal before anyone else can touch them.
    pub fn with_writer<T>(&self, change: impl FnOnce(&mut Writer) -> Result<T>) -> Result<T> {
        let mut slot = locked(&self.writer);
        let outcome = match slot.as_mut() {
            Some(_) if self.is_inherited() => Err(Error::Forked),
            Some(writer) => change(writer),
            None => Err(Error::Closed),
        };
        outcome.inspect_err(|error| {
            *slot = None;
            self.state().failure.get_or_insert_with(|| error.clone());
        })
    }

    /// Call after an append.
    pub fn wake_background(&self, state: &mut State) {
        if std::mem::take(&mut state.background_asleep) {
            self.background_needed.notify_one();
        }
    }

    /// Refuses further appends, and ends the background thread.
    pub fn begin_closing(&self) {
        self.state().closed = true;
        self.background_needed.notify_one();
    }

    /// The background thread. While callers commit for themselves it finds nothing to do, and stays out of their way.
    pub fn write_in_background(&self) {
        let mut state = self.state();
        while !state.closed && state.failure.is_none() {
            let due = state.log.appended();
            state = self.background_needed.wait_timeout(state, TICK).unwrap_or_else(PoisonError::into_inner).0;
            state = self.drive(state, due, Level::Written);
            if state.log.appended() == due && !state.closed {
                state.background_asleep = true;
                state = self.background_needed.wait(state).unwrap_or_else(PoisonError::into_inner);
            }
        }
    }
}
