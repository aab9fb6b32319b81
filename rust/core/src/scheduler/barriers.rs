//! Holding things back until the records that they follow from have arrived where they must.
//!
//! Workflow code is pure, so it runs ahead of the disk. Only an effect, or an answer to a caller, waits here.

use std::cmp::Reverse;

use slab::Slab;

use super::Core;
use super::protocol::{Action, Until};
use super::runs::RunKey;
use crate::level::TIERS;
use crate::record::{Kind, fields};
use crate::run::JobId;
use crate::{Handle, Index, MinHeap};

/// For each tier, the position in the log that must reach it. Nothing is ever needed of tier 0, memory.
pub(super) type Needs = [u64; TIERS];

pub(super) enum Waiter {
    Job(JobId),
    /// A `ctx.barrier` of the run's replay with this number.
    Barrier {
        run: RunKey,
        replay: u64,
        slot: Index,
    },
    Callback(Handle),
}

pub(super) struct Barriers {
    pub top: usize,
    /// Of all runs together. These are reached whether or not anything waits.
    pub required: Needs,
    pub reached: Needs,
    /// Those whose positions are not known before the turn's last commit.
    unplaced: Vec<(Until, Waiter)>,
    /// For each tier: a position, the order of arrival, and the key in `waiters`.
    waiting: [MinHeap<(u64, u64, usize)>; TIERS],
    waiters: Slab<(Needs, Waiter)>,
    sequence: u64,
}

impl Barriers {
    pub fn new(top: usize) -> Self {
        let (required, reached) = Default::default();
        Self {
            top,
            required,
            reached,
            unplaced: Vec::new(),
            waiting: Default::default(),
            waiters: Slab::new(),
            sequence: 0,
        }
    }

    pub fn reach(&mut self, tier: usize, position: u64) {
        self.reached[1..=tier].iter_mut().for_each(|reached| *reached = position.max(*reached));
    }

    pub fn hold(&mut self, until: Until, waiter: Waiter) {
        self.unplaced.push((until, waiter));
    }

    pub fn notify(&mut self, until: Until, callback: Handle) {
        self.hold(until, Waiter::Callback(callback));
    }

    pub fn has_unplaced(&self) -> bool {
        !self.unplaced.is_empty()
    }

    /// Gives the waiter back if all that it needs, up to that tier, is reached.
    fn place(&mut self, needs: &Needs, top: usize, waiter: Waiter) -> Option<Waiter> {
        let Some(tier) = (1..=top).rev().find(|&tier| needs[tier] > self.reached[tier]) else { return Some(waiter) };
        self.sequence += 1;
        self.waiting[tier].push(Reverse((needs[tier], self.sequence, self.waiters.insert((*needs, waiter)))));
        None
    }
}

impl Core {
    /// The tiers that the log has yet to reach, highest first, each with the position that it must get to.
    pub fn unreached(&self) -> impl Iterator<Item = (usize, u64)> {
        let Barriers { top, required, reached, .. } = &self.barriers;
        (1..=*top).rev().filter(|&tier| required[tier] > reached[tier]).map(|tier| (tier, required[tier]))
    }

    pub fn required(&self, tier: usize) -> u64 {
        self.barriers.required[tier]
    }

    /// Acts on all that has been reached. Nothing may be uncommitted.
    pub(super) fn release_barriers(&mut self) {
        let mut unplaced = std::mem::take(&mut self.barriers.unplaced);
        for tier in (1..=self.barriers.top).rev() {
            while let Some(&Reverse((position, _, key))) = self.barriers.waiting[tier].peek()
                && position <= self.barriers.reached[tier]
            {
                self.barriers.waiting[tier].pop();
                let (needs, waiter) = self.barriers.waiters.remove(key);
                self.place(&needs, tier - 1, waiter);
            }
        }
        for (until, waiter) in unplaced.drain(..) {
            let (mut needs, mut top) = (Needs::default(), self.barriers.top);
            match until {
                Until::All { top: up_to } => (needs, top) = (self.barriers.required, up_to.min(top)),
                Until::Run(run) => needs = self.runs.get(run).map_or(self.barriers.required, |run| run.needs),
                Until::Position { tier, position } => needs[tier] = position,
            }
            self.place(&needs, top, waiter);
        }
        if self.barriers.unplaced.is_empty() {
            self.barriers.unplaced = unplaced;
        }
    }

    fn place(&mut self, needs: &Needs, top: usize, waiter: Waiter) {
        match self.barriers.place(needs, top, waiter) {
            None => {}
            Some(Waiter::Job(job)) => self.job_cleared(job),
            Some(Waiter::Callback(callback)) => self.actions.push_back(Action::Callback(callback)),
            Some(Waiter::Barrier { run: key, replay, slot }) => {
                let Some(run) = self.runs.get_mut(key).filter(|run| run.replay == replay) else { return };
                run.barriers -= 1;
                run.history.tick(self.now.wall);
                run.history
                    .report(&Kind::BarrierReached.with(fields::Answer { answers: slot, ..Default::default() }), None);
                self.wake(key);
            }
        }
    }
}
