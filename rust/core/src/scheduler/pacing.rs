//! Holding a queue's rate at the place where functions are called.
//!
//! A queue gives slots at its rate, but what has one may still wait for a sync, a thread or a restart, and so begin in
//! a burst. Here each start counts from when it is let through until a period after it really began. Nothing is
//! recorded.

use std::cell::RefCell;
use std::collections::{BTreeSet, VecDeque};
use std::rc::Rc;
use std::sync::Arc;

use hashbrown::HashMap;

use super::Core;
use super::runs::RunKey;
use crate::Time;
use crate::request::{Holder, Rate};
use crate::run::{Attempt, JobId};

/// What counts as one start: an attempt at a queued step, or the first steps of a queued run.
pub(super) struct Onset {
    queue: Arc<str>,
    rate: Rate,
    jobs: Vec<JobId>,
    is_let_through: bool,
    has_begun: bool,
}

pub(super) type SharedOnset = Rc<RefCell<Onset>>;

fn new_onset(queue: &Arc<str>, rate: Rate) -> SharedOnset {
    Rc::new(RefCell::new(Onset {
        queue: Arc::clone(queue),
        rate,
        jobs: Vec::new(),
        is_let_through: false,
        has_begun: false,
    }))
}

struct Pace {
    rate: Rate,
    waiting: VecDeque<SharedOnset>,
    on_their_way: u64,
    began: VecDeque<Time>,
    /// When the oldest of those stops counting.
    expiry: Option<Time>,
}

#[derive(Default)]
pub(super) struct Pacer {
    paces: HashMap<Arc<str>, Pace>,
    expiries: BTreeSet<(Time, Arc<str>)>,
}

impl Pacer {
    pub fn earliest(&self) -> Option<Time> {
        self.expiries.first().map(|&(expiry, _)| expiry)
    }

    fn update_expiry(&mut self, queue: &Arc<str>) {
        let Some(pace) = self.paces.get_mut(queue) else { return };
        let expiry = pace.began.front().map(|began| began.saturating_add(pace.rate.period));
        if let Some(old) = std::mem::replace(&mut pace.expiry, expiry) {
            self.expiries.remove(&(old, Arc::clone(queue)));
        }
        self.expiries.extend(expiry.map(|expiry| (expiry, Arc::clone(queue))));
        if expiry.is_none() && pace.on_their_way == 0 {
            self.paces.remove(queue);
        }
    }
}

impl Core {
    /// For a run that is about to be replayed. The rate is the one that it was admitted at; or, if another core saw
    /// that, the one that it was given.
    pub(super) fn note_onset(&mut self, key: RunKey) {
        let run = &mut *self.runs[key];
        let Some(place) = &run.history.state.generation.queue else { return };
        let admitted_at = run.rates.remove(&Holder::Run);
        run.onset =
            admitted_at.unwrap_or(place.limits.rate).map(|rate| (new_onset(&place.queue, rate), admitted_at.is_some()));
    }

    pub(super) fn onset_for(&mut self, key: RunKey, attempt: &Attempt) -> Option<SharedOnset> {
        let run = &mut *self.runs[key];
        if let (Some(holder), Some((queue, limits))) = (attempt.holder(), &attempt.options.queue)
            && let Some(rate) = run.rates.remove(&holder).unwrap_or(limits.rate)
        {
            return Some(new_onset(queue, rate));
        }
        let (onset, is_just_admitted) = run.onset.as_ref()?;
        let is_at_its_beginning = run.tree.as_ref()?.position == 0 && run.history.state.generation.number == 0;
        (*is_just_admitted || is_at_its_beginning).then(|| Rc::clone(onset))
    }

    pub(super) fn pace(&mut self, job: JobId, shared: &SharedOnset) {
        let mut onset = shared.borrow_mut();
        onset.jobs.push(job);
        if onset.is_let_through {
            drop(onset);
            self.line_up(job);
        } else if onset.jobs.len() == 1 {
            let (queue, rate) = (Arc::clone(&onset.queue), onset.rate);
            drop(onset);
            let new = || Pace { rate, waiting: VecDeque::new(), on_their_way: 0, began: VecDeque::new(), expiry: None };
            let pace = self.pacer.paces.entry(Arc::clone(&queue)).or_insert_with(new);
            pace.rate = rate;
            pace.waiting.push_back(Rc::clone(shared));
            self.let_through(&queue);
        }
    }

    /// Its function is being called, or never will be.
    pub(super) fn count_start(&mut self, job: JobId) {
        let Some(onset) = self.jobs.take_onset(job) else { return };
        let onset = &mut *onset.borrow_mut();
        if let Some(pace) = self.pacer.paces.get_mut(&onset.queue).filter(|_| onset.is_let_through && !onset.has_begun)
        {
            onset.has_begun = true;
            pace.on_their_way -= 1;
            pace.began.push_back(self.now.monotonic);
            self.pacer.update_expiry(&onset.queue);
        }
    }

    pub(super) fn let_paced_jobs_through(&mut self) {
        while self.pacer.earliest().is_some_and(|expiry| expiry <= self.now.monotonic)
            && let Some((_, queue)) = self.pacer.expiries.pop_first()
        {
            self.let_through(&queue);
        }
    }

    fn let_through(&mut self, queue: &Arc<str>) {
        let Some(pace) = self.pacer.paces.get_mut(queue) else { return };
        while pace.began.front().is_some_and(|began| began.saturating_add(pace.rate.period) <= self.now.monotonic) {
            pace.began.pop_front();
        }
        let mut jobs = Vec::new();
        while pace.on_their_way + (pace.began.len() as u64) < pace.rate.starts
            && let Some(onset) = pace.waiting.pop_front()
        {
            let (onset, before) = (&mut *onset.borrow_mut(), jobs.len());
            jobs.extend(onset.jobs.iter().copied().filter(|&job| self.jobs.is_waiting(job)));
            onset.is_let_through = jobs.len() > before;
            pace.on_their_way += u64::from(onset.is_let_through);
        }
        self.pacer.update_expiry(queue);
        jobs.into_iter().for_each(|job| self.line_up(job));
    }
}
