//! What a run assumes of the world, checked before its next effect each time that it resumes or wakes.
//!
//! Assumptions are kept by request, so only the newest for each function and arguments counts. No effect starts while
//! a *reading* is under way: the call of a function for such a check, or of a probe.

use std::collections::VecDeque;
use std::mem;
use std::rc::Rc;
use std::sync::Arc;

use hashbrown::{HashMap, HashSet};

use super::branch::Branch;
use super::driver::Driver;
use super::leaf::Work;
use super::operation::StepOptions;
use super::outbox::{Attempt, AttemptKind, Purpose, Request};
use super::protocol::{Call, Progress, Verdict};
use super::tree::{LeafId, Todo, Tree};
use crate::key::Hash;
use crate::record::{Draft, Kind, fields};
use crate::{Handle, Index, OrderedMap, Time};

const FEW_ASSUMPTIONS: Time = 32;
const SLEEP_MICROS_AN_ASSUMPTION: Time = 1000;

struct Assumption {
    /// The host's: the step, and the line that asked for it.
    object: Handle,
    options: Arc<StepOptions>,
    branch: Rc<Branch>,
    request: Hash,
    key: Hash,
    slot: Index,
    answer: Index,
    version: u64,
    /// Rises with each assumption.
    number: u64,
}

enum Reading {
    Probe(LeafId),
    Check(Rc<Assumption>),
}

type ByRequest<T> = HashMap<Hash, T>;

#[derive(Default)]
pub(super) struct World {
    /// Each with how many wakes there had been when it was made, or last spared a check.
    standing: ByRequest<(Rc<Assumption>, u64)>,
    wakes: u64,
    unchecked_sleep: Time,
    /// How many of the standing ones stood at a wake that has had no check. Counting keeps a wake's cost constant.
    woken: usize,
    /// Forgetting one does not spare it the check for a wake that has already been.
    woken_and_forgotten: ByRequest<Rc<Assumption>>,
    /// Those that an earlier process, or an earlier replay, made.
    resumed: ByRequest<Rc<Assumption>>,
    /// This driver goes on from a check that failed, which has covered all before that record.
    checked_until: Option<Index>,
    /// The results from this record on were made since the run last resumed.
    resumed_at: Index,

    readings: OrderedMap<u64, Reading>,
    outcomes: VecDeque<(u64, Handle)>,
    checks_left: usize,
    lost: Vec<Rc<Assumption>>,
    held_back: Vec<LeafId>,
    /// The record that a failed check has made.
    pub verified: Option<Index>,
}

impl World {
    pub fn new(checked_until: Option<Index>, resumed_at: Index) -> Self {
        Self { checked_until, resumed_at, ..Self::default() }
    }

    pub fn is_due(&self) -> bool {
        self.woken > 0 || !self.woken_and_forgotten.is_empty() || !self.resumed.is_empty()
    }

    pub fn is_reading(&self) -> bool {
        !self.readings.is_empty()
    }

    pub fn has_outcomes(&self) -> bool {
        !self.outcomes.is_empty()
    }

    pub fn woke(&mut self, answer: Index) {
        self.unchecked_sleep = 0;
        if Some(answer) > self.checked_until {
            (self.wakes, self.woken) = (self.wakes + 1, self.standing.len());
        }
    }

    /// With many assumptions, short sleeps add up to one wake. Otherwise a loop of both would take quadratic time.
    pub fn slept(&mut self, answer: Index, duration: Time) {
        self.unchecked_sleep = self.unchecked_sleep.saturating_add(duration);
        let count = self.standing.len() as Time;
        if count <= FEW_ASSUMPTIONS || self.unchecked_sleep >= count * SLEEP_MICROS_AN_ASSUMPTION {
            self.woke(answer);
        }
    }

    /// An effect is recorded after the wake, so that wake had its check.
    #[inline]
    pub fn effect_replayed(&mut self) {
        self.woken = 0;
        if !self.woken_and_forgotten.is_empty() {
            self.woken_and_forgotten = ByRequest::new();
        }
    }

    fn is_woken(&self, since: u64) -> bool {
        self.woken > 0 && since < self.wakes
    }

    fn spare(&mut self, request: &Hash) {
        if let Some((_, since)) = self.standing.get_mut(request) {
            let was_woken = mem::replace(since, self.wakes) < self.wakes && self.woken > 0;
            self.woken -= usize::from(was_woken);
        }
        self.woken_and_forgotten.remove(request);
        self.resumed.remove(request);
    }

    /// Oldest first.
    fn due(&self) -> Vec<Rc<Assumption>> {
        let woken = self.standing.values().filter(|(_, since)| self.is_woken(*since)).map(|(assumption, _)| assumption);
        let mut due: Vec<_> =
            woken.chain(self.woken_and_forgotten.values()).chain(self.resumed.values()).cloned().collect();
        due.sort_by_key(|assumption| assumption.number);
        due.dedup_by_key(|assumption| assumption.number);
        due
    }
}

impl Tree {
    /// The host's object for each standing assumption, by request.
    pub fn assumptions(&self) -> impl Iterator<Item = (Hash, &Handle)> {
        self.world.standing.iter().map(|(request, (assumption, _))| (*request, &assumption.object))
    }

    pub fn forget_assumption(&mut self, request: &Hash) {
        let world = &mut self.world;
        world.resumed.remove(request);
        if let Some((assumption, since)) = world.standing.remove(request)
            && world.is_woken(since)
        {
            world.woken -= 1;
            world.woken_and_forgotten.insert(*request, assumption);
        }
    }

    pub(crate) fn reading_ended(&mut self, reading: u64, outcome: Handle) {
        self.world.outcomes.push_back((reading, outcome));
    }

    pub(crate) fn verified(&self) -> Option<Index> {
        self.world.verified
    }

    pub(crate) fn resumed_at(&self) -> Index {
        self.world.resumed_at
    }
}

impl Driver<'_> {
    pub(super) fn assume(&mut self, id: LeafId, object: Handle) -> Progress {
        let (Some(slot), Some(answer)) = (self.tree.leaves[id].slot, self.tree.leaves[id].answer) else {
            return Ok(());
        };
        let (version, number) = (self.recorded_version(id, slot, answer), self.tree.next_number());
        let (leaf, world) = (&self.tree.leaves[id], &mut self.tree.world);
        let (options, branch) = (Arc::clone(&leaf.as_step().step.options), Rc::clone(&leaf.site.branch));
        let (request, key) = (leaf.request, leaf.key);
        let assumption = Rc::new(Assumption { object, options, branch, request, key, slot, answer, version, number });
        world.spare(&request);
        if Some(answer) > world.checked_until && answer < world.resumed_at {
            world.resumed.insert(request, Rc::clone(&assumption));
        }
        world.standing.insert(request, (assumption, world.wakes));
        self.history.drop_value(answer);
        Ok(())
    }

    pub(super) fn check_world(&mut self) -> Progress {
        let mut due = self.tree.world.due();
        self.tree.world.effect_replayed();
        self.tree.world.resumed.clear();
        let effects: Vec<_> = self.held().map(|leaf| &self.tree.leaves[leaf]).filter(|leaf| leaf.is_effect()).collect();
        if effects.iter().all(|leaf| matches!(&leaf.work, Work::Step(leaf) if leaf.step.options.observes)) {
            // The workflow is about to look again for itself.
            let repeated: HashSet<_> = effects.iter().map(|leaf| leaf.request).collect();
            due.retain(|assumption| !repeated.contains(&assumption.request));
        }
        // The results of steps that a saga or a race has compensated, or is about to, are meant to be gone.
        let steps_of = |&slot: &Index| self.history.read::<fields::Owed>(slot).steps.unwrap_or_else(|| vec![slot]);
        let undone: HashSet<_> = self.tree.handed_over.iter().flat_map(steps_of).collect();
        due.retain(|assumption| assumption.options.observes || !undone.contains(&assumption.slot));
        self.check(due);
        Ok(())
    }

    /// A step that is performed among recorded ones waits, like any other, until the observations are checked.
    ///
    /// Results are not verified for it: code that is still to be replayed may have removed them on purpose.
    pub(super) fn is_held_back_by_checks(&mut self, step: LeafId) -> bool {
        let mut due = self.tree.world.due();
        due.retain(|assumption| assumption.options.observes);
        if !due.is_empty() {
            let history = &*self.history;
            let newer: HashSet<_> = history.index.unclaimed(true).map(|slot| history.header(slot).request).collect();
            due.iter().for_each(|assumption| self.tree.world.spare(&assumption.request));
            due.retain(|assumption| !newer.contains(&history.header(assumption.slot).request));
            self.check(due);
        }
        let world = &mut self.tree.world;
        world.held_back.extend((world.checks_left > 0).then_some(step));
        world.checks_left > 0
    }

    fn check(&mut self, assumptions: Vec<Rc<Assumption>>) {
        if self.history.state.accepting.is_some() {
            // What a person has decided about the code stands, even if this halts.
            self.record_deferred();
        }
        self.tree.world.checks_left += assumptions.len();
        for assumption in assumptions.into_iter().rev() {
            let number = self.tree.next_number();
            self.tree.world.readings.insert(number, Reading::Check(assumption));
            self.tree.todo.push(Todo::Check(number));
        }
    }

    pub(super) fn begin_check(&mut self, number: u64) -> Progress {
        let Some(Reading::Check(assumption)) = self.tree.world.readings.get(&number) else { return Ok(()) };
        let (record, version) = match self.history.state.observed.get(&assumption.slot) {
            Some(&accepted) => (accepted, assumption.options.version),
            None => (assumption.answer, assumption.version),
        };
        let value = self.history.value(record).inspect_err(|_| self.tree.todo.push(Todo::Check(number)))?;
        let kind = AttemptKind::Reading { number, purpose: Purpose::Check(value.into(), version) };
        let attempt =
            Attempt::new(kind, assumption.object.clone(), Arc::clone(&assumption.options), Some(assumption.slot));
        self.tree.outbox.push(Request::Attempt(attempt));
        Ok(())
    }

    pub(super) fn begin_probe(&mut self, id: LeafId, slot: Index, attempt: u32) {
        let number = self.tree.next_number();
        self.tree.world.readings.insert(number, Reading::Probe(id));
        let (step, kind) =
            (&self.tree.leaves[id].as_step().step, AttemptKind::Reading { number, purpose: Purpose::Probe });
        let probe = Attempt::new(kind, step.call.clone(), Arc::clone(&step.options), Some(slot));
        self.tree.outbox.push(Request::Attempt(Attempt { number: attempt, is_interrupted: true, ..probe }));
    }

    pub(super) fn judge_next_reading(&mut self) -> Progress {
        let Some((reading, outcome)) = self.tree.world.outcomes.pop_front() else { return Ok(()) };
        let (subject, slot, branch, is_probe) = match self.tree.world.readings.get(&reading) {
            Some(Reading::Check(each)) => (&each.object, each.slot, &each.branch, false),
            Some(&Reading::Probe(id)) => {
                let Some((slot, _)) = self.tries_of(id) else { return self.take_verdict(reading, Verdict::Unchanged) };
                let leaf = &self.tree.leaves[id];
                (&leaf.as_step().step.call, slot, &leaf.site.branch, true)
            }
            None => return Ok(()),
        };
        Err(Call::Judge { reading, subject: subject.clone(), slot, branch: Rc::clone(branch), outcome, is_probe }
            .into())
    }

    pub(super) fn take_verdict(&mut self, reading: u64, verdict: Verdict) -> Progress {
        match (self.tree.world.readings.swap_remove(&reading), verdict) {
            (None, _) => return Ok(()),
            (Some(Reading::Probe(id)), Verdict::Found(value)) => return self.probe_ended(id, Some(&value)),
            (Some(Reading::Probe(id)), _) => return self.probe_ended(id, None),
            (Some(Reading::Check(each)), Verdict::Found(value)) => {
                self.history.add(&Kind::Observed.with(fields::Observed {
                    slot: each.slot,
                    name: &each.options.name,
                    value: &value,
                }));
            }
            (Some(Reading::Check(each)), Verdict::Lost) => self.tree.world.lost.push(each),
            (Some(Reading::Check(_)), Verdict::Unchanged) => {}
        }
        self.tree.world.checks_left -= 1;
        if self.tree.world.checks_left > 0 {
            return Ok(());
        }
        mem::take(&mut self.tree.world.held_back).into_iter().for_each(|step| self.hold(step));
        let lost: Vec<_> = self.tree.world.lost.iter().map(|each| (each.key, each.slot, each.answer)).collect();
        if lost.is_empty() { Ok(()) } else { Err(Call::Redo(lost).into()) }
    }

    pub(super) fn redo_unverified(&mut self, voiding: &Draft) -> Progress {
        self.tree.world.verified = Some(self.history.add(voiding));
        self.tree.is_stale = true;
        Ok(())
    }
}
