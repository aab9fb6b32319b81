//! What a core is told once, when it is made.

use crate::Index;
use crate::level::{DISK, Level};

#[derive(Clone, Debug)]
pub struct Settings {
    /// Without it, commands are recorded and no run moves.
    pub is_worker: bool,
    /// Other cores record some of the journal's runs.
    pub is_shared: bool,
    /// Only replay: stop where the first thing would be performed.
    pub is_dry: bool,
    /// Record a workflow's variables with each request, and compare them on replay.
    pub is_strict: bool,
    /// How many sync steps may run at once.
    pub threads: usize,
    /// Of one step in a row, before its run halts.
    pub max_interruptions: Option<u32>,
    pub max_records: Index,
    pub max_mailbox: usize,
    /// How many waiting runs stay in memory, to be spared a replay when they wake.
    pub max_idle_runs: usize,
    pub max_idle_bytes: usize,
    /// The highest level that a run may ask for.
    pub highest_level: Level,
    /// The highest tier that the store tells apart.
    pub top_tier: usize,
    pub fault: Option<Fault>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            is_worker: true,
            is_shared: false,
            is_dry: false,
            is_strict: false,
            threads: 32,
            max_interruptions: Some(10),
            max_records: 10_000_000,
            max_mailbox: 100_000,
            max_idle_runs: 2048,
            max_idle_bytes: 128 << 20,
            highest_level: DISK,
            top_tier: DISK as usize,
            fault: None,
        }
    }
}

/// A safeguard to leave out, so that a test can show that the simulation notices.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    StartStepsBeforeTheirBarrier,
    ReplayTimersByTheClock,
    ForgetResults,
    CompensateFirstToLast,
    ForgetTimers,
}
