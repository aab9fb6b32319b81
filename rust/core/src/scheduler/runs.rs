//! The runs that are in memory. One that only waits is its summary in the store, and perhaps a timer.

use std::collections::VecDeque;
use std::rc::Rc;

use hashbrown::HashMap;
use xxhash_rust::xxh3::xxh3_64;

use super::Core;
use super::barriers::Needs;
use super::pacing::SharedStart;
use super::protocol::{Action, LoadedRun, Summary};
use super::status::{Event, Status};
use crate::labels::Labels;
use crate::level::{DISK, Level, tier};
use crate::record::Packed;
use crate::replay::{BadRecord, History};
use crate::request::{Holder, Rates, Start};
use crate::run::{Compensator, InFlight, JobId, Tree};
use crate::{Handle, Index, OrderedMap, OrderedSet, StreamName, Time};

slotmap::new_key_type! {
    pub struct RunKey;
}

/// Its history and its tree may be replaced, and its jobs outlive both.
pub struct Run {
    pub history: History,
    pub group: Rc<str>,
    pub(super) status: Status,
    pub(super) created: Time,
    pub(super) wake: Option<Time>,
    /// The length of its stream in the store.
    pub(super) stored: u64,
    /// What the stored summary says: the status, the time to wake, the base and the mark.
    pub(super) summarised: Option<(Status, Option<Time>, u64, Index)>,
    /// What `last_published` was when the labels were stored. `None` if they are out of date anyway.
    pub(super) labelled: Option<Index>,
    pub(super) needs: Needs,
    /// The highest level above the disk that it has committed at.
    pub(super) replicated_level: Level,

    pub(super) tree: Option<Box<Tree>>,
    /// The host's side of the tree.
    pub(super) program: Option<Handle>,
    /// Rises each time that the tree is dropped.
    pub(super) replay: u64,
    pub(super) compensator: Option<Box<Compensator>>,
    /// The program that has just ended, for the sake of the compensations that follow it.
    pub(super) last_program: Option<Handle>,
    /// What it continues as, once the signals in its mailbox have been read.
    pub(super) successor: Option<Rc<Start>>,
    /// The record of a check that has failed in this process.
    pub(super) verified: Option<Index>,
    /// That of its tree, if that went stale. Replaying it is no resumption, or each redone step would be checked anew.
    pub(super) resumed_at: Option<Index>,
    pub(super) barriers: u32,

    pub(super) jobs: OrderedSet<JobId>,
    pub(super) in_flight: InFlight,
    pub(super) awaiting_thread: VecDeque<JobId>,
    /// Jobs that were given up on and are still running, each with the compensations that wait for it.
    pub(super) overdue: Vec<(JobId, Vec<JobId>)>,
    /// The rate that a queue had when it gave a slot that has not been used yet.
    pub(super) rates: HashMap<Holder, Rates>,
    /// What its first steps count as in its queue's rate, and whether it has only just been admitted.
    pub(super) paced: Option<(SharedStart, bool)>,

    pub(super) is_ready: bool,
    pub(super) is_changed: bool,
}

impl Run {
    pub fn id(&self) -> &StreamName {
        &self.history.run_id
    }

    pub fn status(&self) -> Status {
        self.status
    }

    /// Makes its history fit for a new replay.
    pub(super) fn refresh_history(&mut self) {
        if !self.history.is_pristine {
            self.history.rebuild().expect("every record was checked when it came in");
        }
    }

    /// Whether all that its earlier generations have left is in the store.
    pub fn has_stored_its_start(&self) -> bool {
        self.stored > self.history.base
    }

    pub(super) fn update_status(&mut self, event: Event) {
        self.status = self.status.after(event);
    }

    /// The id of a child may be another run's: one that had it first, or that took it after a purge.
    pub fn is_child_of(&self, parent: &str) -> bool {
        self.history.state.watchers.iter().any(|watcher| &*watcher.run_id == parent)
    }

    /// It has a job that waits or runs, even one that was given up on, or a barrier to reach.
    pub fn is_busy(&self) -> bool {
        !self.jobs.is_empty() || !self.overdue.is_empty() || self.barriers > 0
    }

    /// Not part-way through continuing, nor while a caller may be waiting to see whether its halt still stands.
    pub fn may_wait_for_values(&self) -> bool {
        self.successor.is_none() && self.status != Status::Halted
    }

    /// Not while anything is under way whose answer could then beat a signal that had arrived first.
    pub fn may_wait_for_backlog(&self) -> bool {
        let state = &self.history.state;
        let awaits_others = !state.children.is_empty() || !state.unanswered_messages.is_empty();
        let awaits_promise = state.promises.values().any(|promise| !promise.waits.is_empty());
        self.may_wait_for_values() && self.jobs.is_empty() && self.barriers == 0 && !awaits_others && !awaits_promise
    }

    /// Takes the values of records that were read again, of which the first has this index.
    pub fn supply<'r>(&mut self, first: Index, records: impl Iterator<Item = &'r [u8]>) -> Result<(), BadRecord> {
        if self.successor.is_none() {
            self.history.drop_values_before(first);
        }
        self.history.supply(first, records)
    }

    /// Whether there were signals of its backlog among the records, of which the first has this index in the stream.
    pub fn take_from_backlog<'r>(
        &mut self,
        first: u64,
        records: impl Iterator<Item = &'r [u8]>,
    ) -> Result<bool, BadRecord> {
        self.history.take_from_backlog(first, records)
    }
}

pub(super) struct Unloaded {
    pub records: Packed,
    pub summary: Summary,
    pub labels: Option<Box<Labels>>,
    pub level: Level,
    pub is_owned: bool,
}

/// The runs that may be dropped from memory.
#[derive(Default)]
pub(super) struct Idle {
    bytes_of: OrderedMap<RunKey, usize>,
    bytes: usize,
    over: Vec<RunKey>,
    evictions: u64,
}

impl Idle {
    pub fn remove(&mut self, run: RunKey) {
        self.bytes -= self.bytes_of.swap_remove(&run).unwrap_or(0);
    }

    /// At random. Runs are often woken in turn, and then the least recently used is the one that is needed next.
    fn choose(&mut self) -> Option<RunKey> {
        self.evictions += 1;
        let at = (xxh3_64(&self.evictions.to_le_bytes()) as usize).checked_rem(self.bytes_of.len())?;
        self.bytes_of.get_index(at).map(|(&run, _)| run)
    }
}

impl Core {
    pub fn run(&self, key: RunKey) -> Option<&Run> {
        self.runs.get(key).map(|run| &**run)
    }

    pub fn run_mut(&mut self, key: RunKey) -> Option<&mut Run> {
        self.runs.get_mut(key).map(|run| &mut **run)
    }

    pub fn runs(&self) -> impl Iterator<Item = &Run> {
        self.runs.values().map(|run| &**run)
    }

    /// Of a run in memory.
    pub fn key_of(&self, run_id: &str) -> Option<RunKey> {
        self.keys.get(run_id).copied()
    }

    /// Of a run that is in memory, or has just been created.
    pub fn group_of(&self, run_id: &str) -> Option<&Rc<str>> {
        match self.keys.get(run_id) {
            Some(&key) => Some(&self.runs[key].group),
            None => self.unloaded.get(run_id).map(|run| &run.summary.group),
        }
    }

    /// Of a run that has just been created, and is not in memory.
    pub fn first_unflushed(&self, run_id: &str) -> Option<&[u8]> {
        self.unloaded.get(run_id)?.records.iter().next()
    }

    /// Like `key_of`, but it also finds a run of this core's that has just been created.
    pub fn find(&mut self, run_id: &str) -> Option<RunKey> {
        if let Some(&key) = self.keys.get(run_id) {
            return Some(key);
        }
        self.unloaded.get(run_id).filter(|run| run.is_owned)?;
        let (run_id, run) = self.unloaded.shift_remove_entry(run_id)?;
        let key = self.add_created(run_id, run);
        self.mark_idle(key);
        Some(key)
    }

    pub(super) fn add_created(
        &mut self,
        run_id: StreamName,
        Unloaded { records, summary, labels, level, .. }: Unloaded,
    ) -> RunKey {
        let mut history = History::of_new_records(run_id, 0, &records);
        (history.unflushed, history.level_due) = (records, level);
        let key = self.add_run(history, &summary, 0);
        self.runs[key].summarised = None;
        self.runs[key].labelled = labels.is_none().then_some(0);
        self.mark_changed(key);
        key
    }

    pub(super) fn add_loaded(&mut self, LoadedRun { history, summary, unconfirmed }: LoadedRun) {
        if self.keys.contains_key(&history.run_id) {
            return;
        }
        let stored = history.stream_length();
        let key = self.add_run(history, &summary, stored);
        if unconfirmed > DISK {
            let (run, tier) = (&mut self.runs[key], tier(unconfirmed).min(self.barriers.top));
            (run.needs[tier], run.replicated_level) = (self.barriers.required[tier], unconfirmed);
        }
        self.mark_idle(key);
    }

    fn add_run(&mut self, mut history: History, summary: &Summary, stored: u64) -> RunKey {
        // What it follows from is not known any more, so it waits for all that is outstanding.
        let mut needs = Needs::default();
        needs[..=DISK as usize].copy_from_slice(&self.barriers.required[..=DISK as usize]);
        history.tick(self.now.wall);
        let (run_id, status) = (history.run_id.clone(), Status::from_state(summary.state).unwrap_or(Status::Halted));
        let key = self.runs.insert(Box::new(Run {
            labelled: Some(history.state.last_published),
            history,
            group: Rc::clone(&summary.group),
            status,
            created: summary.created,
            wake: summary.wake,
            stored,
            summarised: Some((status, summary.wake, summary.base, summary.mark)),
            needs,
            replicated_level: 0,
            tree: None,
            program: None,
            replay: 0,
            compensator: None,
            last_program: None,
            successor: None,
            verified: None,
            resumed_at: None,
            barriers: 0,
            jobs: OrderedSet::default(),
            in_flight: InFlight::new(),
            awaiting_thread: VecDeque::new(),
            overdue: Vec::new(),
            rates: HashMap::new(),
            paced: None,
            is_ready: false,
            is_changed: false,
        }));
        self.keys.insert(run_id, key);
        key
    }

    /// The level that the run has recorded at and that standbys have yet to confirm, or 0.
    pub(super) fn unconfirmed_level(&self, run: &Run) -> Level {
        let tier = tier(run.replicated_level).min(self.barriers.top);
        match run.history.level_due {
            level if level > DISK => level,
            _ if tier > DISK as usize && run.needs[tier] > self.barriers.reached[tier] => run.replicated_level,
            _ => 0,
        }
    }

    // Changes

    pub(super) fn mark_changed(&mut self, key: RunKey) {
        if !std::mem::replace(&mut self.runs[key].is_changed, true) {
            self.changed.push(key);
        }
    }

    /// It has recorded something, or has another status. Whoever waits for it hears of that if it may be news.
    #[inline]
    pub(super) fn changed(&mut self, key: RunKey) {
        self.mark_changed(key);
        let run = &self.runs[key];
        let has_outcome = run.status.is_over() || run.status == Status::Halted;
        if (has_outcome || self.every_record_watchers > 0)
            && self.watched.get(run.id()).is_some_and(|&every_record| every_record || has_outcome)
        {
            self.actions.push_back(Action::Changed(run.id().clone()));
        }
    }

    pub(super) fn watch(&mut self, run_id: StreamName, every_record: Option<bool>) {
        let before = match every_record {
            Some(every_record) => self.watched.insert(run_id, every_record),
            None => self.watched.remove(&run_id),
        };
        self.every_record_watchers =
            self.every_record_watchers + usize::from(every_record == Some(true)) - usize::from(before == Some(true));
    }

    /// It has to move. Its summary says so too, in case the process dies first.
    #[inline]
    pub(super) fn wake(&mut self, key: RunKey) {
        let run = &mut self.runs[key];
        run.wake = Some(run.history.now);
        if !std::mem::replace(&mut run.is_ready, true) {
            self.ready.working.push_back(key);
        }
        self.changed(key);
    }

    /// Like `wake`, for what a caller or a queue is waiting on.
    pub(super) fn wake_urgently(&mut self, key: RunKey) {
        let run = &mut self.runs[key];
        run.wake = Some(run.history.now);
        self.ready.add_urgent(run.id().clone());
        self.changed(key);
    }

    // Letting go

    /// It has nothing to do for now, and may be dropped from memory.
    pub(super) fn mark_idle(&mut self, key: RunKey) {
        let run = &self.runs[key];
        if run.status.is_over() {
            return self.idle.over.push(key);
        }
        let bytes = run.history.memory_bytes();
        self.idle.bytes = self.idle.bytes + bytes - self.idle.bytes_of.insert(key, bytes).unwrap_or(0);
    }

    pub(super) fn evict(&mut self) {
        if !self.changed.is_empty() {
            return;
        }
        while let Some(key) = self.idle.over.pop() {
            if self.runs.get(key).is_some_and(|run| run.status.is_over()) {
                self.evict_run(key);
            }
        }
        while (self.idle.bytes_of.len() > self.settings.max_idle_runs || self.idle.bytes > self.settings.max_idle_bytes)
            && let Some(key) = self.idle.choose()
        {
            self.evict_run(key);
        }
    }

    /// One that is busy or due stays, and is marked idle again later.
    fn evict_run(&mut self, key: RunKey) {
        let run = &self.runs[key];
        if run.is_busy() || run.is_ready || self.ready.contains(run.id()) {
            self.idle.remove(key);
        } else {
            self.forget(key);
        }
    }

    pub(super) fn forget(&mut self, key: RunKey) {
        let Some(run) = self.runs.remove(key) else { return };
        self.keys.remove(run.id());
        self.idle.remove(key);
        run.jobs.iter().for_each(|&job| self.release_engine(job, !self.jobs.has_begun(job)));
        self.jobs.orphan(&run);
        self.actions.extend(run.program.map(Action::DropProgram));
    }

    pub(super) fn release(&mut self, key: RunKey) {
        let run = &mut self.runs[key];
        self.actions.extend(run.program.take().map(Action::DropProgram));
        (run.tree, run.compensator, run.last_program, run.paced, run.successor) = Default::default();
        (run.barriers, run.replay, run.resumed_at) = (0, run.replay + 1, None);
        self.withdraw_unbegun(key);
    }

    pub(super) fn set_aside(&mut self, key: RunKey) {
        self.carry_out_outbox(key, false);
        self.release(key);
        self.runs[key].update_status(Event::GoesOn);
        self.mark_changed(key);
        self.mark_idle(key);
    }

    /// One of its jobs has left no outcome. That is no reason for a run that was paused or halted to go on.
    pub(super) fn job_cut_short(&mut self, key: RunKey) {
        if !matches!(self.runs[key].status, Status::Paused | Status::Halted) {
            return self.set_aside(key);
        }
        self.release(key);
        self.mark_changed(key);
        self.wake(key);
    }

    /// The runs that are cut short stay "running", so the next engine moves them.
    pub(super) fn close(&mut self) {
        self.is_closing = true;
        let waiting = self.runs.iter().filter(|(_, run)| run.jobs.iter().any(|&job| !self.jobs.has_begun(job)));
        waiting.map(|(key, _)| key).collect::<Vec<_>>().into_iter().for_each(|key| self.release(key));
    }

    pub(super) fn abort(&mut self) {
        let aborted = std::mem::replace(self, Self::new(self.settings.clone()));
        self.actions.extend(aborted.jobs.running().map(|(job, _)| Action::StopJob(job)));
        self.actions.extend(aborted.actions.into_iter().filter(|action| matches!(action, Action::DropProgram(_))));
        self.actions.extend(aborted.runs.into_iter().filter_map(|(_, run)| run.program).map(Action::DropProgram));
        (self.is_closing, self.settings.is_worker) = (true, false);
    }
}
