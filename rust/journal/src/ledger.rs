//! The replay lookup over one generation of a run. Indexes count from its first record.
//!
//! A record with a request opens a *slot*, known by that record's index and found by its step key. A record that
//! answers a slot is its answer. Of two slots with one key, or two answers to one slot, the later wins, and voiding
//! it brings back the earlier.

mod branches;
mod keys;

use std::collections::HashMap;
use std::fmt;

use self::branches::{BranchId, Branches};
use self::keys::{KeyId, Keys};
use crate::Records;
use crate::key::{Hash, step_key};
use crate::record::{Malformed, Outline, Shape};

/// A record that could not be understood.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BadRecord {
    pub index: usize,
    pub cause: Malformed,
}

impl fmt::Display for BadRecord {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "record {} of a run cannot be read: {}", self.index, self.cause)
    }
}

impl std::error::Error for BadRecord {}

#[derive(Debug)]
struct Slot {
    index: u32,
    key: KeyId,
    branch: BranchId,
    answer: Option<u32>,
    plain: bool,
    claimed: bool,
    excused: bool,
    void: bool,
}

impl Slot {
    fn is_ahead(&self) -> bool {
        !self.claimed && !self.void
    }

    fn is_missed(&self) -> bool {
        self.is_ahead() && !self.excused
    }
}

/// The recorded answer to a plain step, not yet given. See [`Ledger::offer`].
#[derive(Clone, Copy, Debug)]
pub struct Offer {
    counter: KeyId,
    slot: u32,
    /// The index of the record that holds the result.
    pub answer: usize,
}

const NO_SLOT: u32 = u32::MAX;

#[derive(Debug)]
pub struct Ledger {
    slots: Vec<Slot>,
    /// For each record, the position in `slots` of the slot that it opens.
    opened: Vec<u32>,
    /// Likewise, of the slot that it answers.
    answered: Vec<u32>,
    keys: Keys,
    branches: Branches,
    /// The slots that lost to a later one with their key, in order.
    shadowed: HashMap<KeyId, Vec<u32>>,
    /// The answers that lost to a later one for their slot, in order.
    superseded: HashMap<u32, Vec<u32>>,
    ahead: usize,
    reached: usize,
    /// The key recorded after the one last accepted, which unchanged code asks for next.
    expected: KeyId,
}

impl Ledger {
    pub fn new(records: &Records) -> Result<Self, BadRecord> {
        let len = records.len();
        if len >= NO_SLOT as usize {
            return Err(BadRecord { index: len - 1, cause: Malformed("the run has too many records") });
        }
        let mut ledger = Self {
            slots: Vec::with_capacity(len / 2),
            opened: vec![NO_SLOT; len],
            keys: Keys::with_capacity(len / 2),
            branches: Branches::new(),
            shadowed: HashMap::new(),
            superseded: HashMap::new(),
            answered: vec![NO_SLOT; len],
            ahead: 0,
            reached: 0,
            expected: 0,
        };
        let mut discussed = Vec::new();
        for (index, record) in records.iter().enumerate() {
            let outline = Outline::parse(record).map_err(|cause| BadRecord { index, cause })?;
            if let Some(request) = outline.request {
                ledger.open(index, request, &outline);
            }
            if let Some(slot) = outline.answers.and_then(|slot| ledger.position(slot as usize)) {
                ledger.add_answer(slot, index, outline.shape);
            }
            discussed.extend(outline.about);
        }
        for index in discussed {
            for slot in
                [ledger.position(index as usize), lookup(&ledger.answered, index as usize)].into_iter().flatten()
            {
                ledger.slots[slot as usize].plain = false;
            }
        }
        for slot in &mut ledger.slots {
            slot.plain &= slot.answer.is_some();
        }
        Ok(ledger)
    }

    /// Every record but those of plain steps, in order.
    pub fn irregular(&self) -> impl Iterator<Item = usize> {
        let is_plain = |slot: u32| self.slots.get(slot as usize).is_some_and(|slot| slot.plain);
        (0..self.opened.len()).filter(move |&index| !is_plain(self.opened[index]) && !is_plain(self.answered[index]))
    }

    /// Counts one more such request, and says how many came before.
    pub fn ask(&mut self, branch: &str, request: &Hash) -> u32 {
        let counter = self.keys.intern(step_key(branch, request, 0));
        self.keys[counter].asked += 1;
        self.keys[counter].asked - 1
    }

    /// The slot with this key, unless it is claimed or void.
    pub fn find(&self, key: &Hash) -> Option<usize> {
        let slot = &self.slots[self.keys[self.keys.find(key)?].slot? as usize];
        slot.is_ahead().then_some(slot.index as usize)
    }

    pub fn answer(&self, slot: usize) -> Option<usize> {
        self.slots[self.position(slot)? as usize].answer.map(|answer| answer as usize)
    }

    /// Like the other changes, this ignores an index that is no slot.
    pub fn set_claimed(&mut self, slot: usize, claimed: bool) {
        if let Some(position) = self.position(slot) {
            self.change(position, |slot| slot.claimed = claimed);
        }
    }

    /// An excused slot can still be found, but is not missed.
    pub fn set_excused(&mut self, slot: usize, excused: bool) {
        if let Some(position) = self.position(slot) {
            self.change(position, |slot| slot.excused = excused);
        }
    }

    /// Forgets the slot that this record opens, and the answer that it is.
    pub fn void(&mut self, index: usize) {
        if let Some(position) = self.position(index) {
            self.unlist(position);
            self.change(position, |slot| slot.void = true);
        }
        if let Some(position) = lookup(&self.answered, index) {
            withdraw(&mut self.slots[position as usize].answer, self.superseded.get_mut(&position), index as u32);
        }
    }

    /// From now on the slot is found by this key alone. A void slot stays void.
    pub fn rekey(&mut self, slot: usize, key: Hash) {
        if let Some(position) = self.position(slot).filter(|&position| !self.slots[position as usize].void) {
            self.unlist(position);
            self.slots[position as usize].key = self.keys.intern(key);
            self.list(position);
        }
    }

    /// How many slots are neither claimed, void nor excused.
    pub fn missed(&self) -> usize {
        self.branches.missed()
    }

    /// How many slots are neither claimed nor void.
    pub fn ahead(&self) -> usize {
        self.ahead
    }

    /// The highest answer that was accepted, or 0.
    pub fn reached(&self) -> usize {
        self.reached
    }

    /// The missed slots in order, and with `excused` those too.
    pub fn unclaimed(&self, excused: bool) -> impl Iterator<Item = usize> {
        let wanted = if excused { Slot::is_ahead } else { Slot::is_missed };
        self.slots.iter().filter(move |slot| wanted(slot)).map(|slot| slot.index as usize)
    }

    /// Whether this branch, or one above or below it, has a missed slot.
    pub fn missed_around(&self, branch: &str) -> bool {
        self.branches.missed_around(branch)
    }

    /// What a plain slot would answer if `branch` made this request next. Nothing changes until it is accepted.
    pub fn offer(&self, branch: &str, request: &Hash) -> Option<Offer> {
        let counter = self.keys.find_guessing(&step_key(branch, request, 0), self.expected)?;
        let key = match self.keys[counter].asked {
            0 => counter,
            count => self.keys.find_guessing(&step_key(branch, request, count.into()), self.expected)?,
        };
        let position = self.keys[key].slot?;
        let slot = &self.slots[position as usize];
        (slot.plain && slot.is_ahead()).then_some(Offer { counter, slot: position, answer: slot.answer? as usize })
    }

    /// Counts the request and claims its slot.
    pub fn accept(&mut self, offer: Offer) {
        self.keys[offer.counter].asked += 1;
        self.change(offer.slot, |slot| slot.claimed = true);
        self.reached = self.reached.max(offer.answer);
        self.expected = self.slots[offer.slot as usize].key + 1;
    }

    fn position(&self, index: usize) -> Option<u32> {
        lookup(&self.opened, index)
    }

    fn open(&mut self, index: usize, request: &Hash, outline: &Outline<'_>) {
        let position = self.slots.len() as u32;
        let branch = self.branches.intern(outline.branch);
        self.slots.push(Slot {
            index: index as u32,
            key: self.keys.intern(step_key(outline.branch, request, outline.count)),
            branch,
            answer: None,
            plain: outline.shape == Shape::PlainStart,
            claimed: false,
            excused: false,
            void: false,
        });
        self.opened[index] = position;
        self.list(position);
        self.ahead += 1;
        self.branches.add_missed(branch, 1);
    }

    fn add_answer(&mut self, position: u32, index: usize, shape: Shape) {
        let slot = &mut self.slots[position as usize];
        slot.plain &= shape == Shape::PlainCompletion && slot.answer.is_none();
        if let Some(earlier) = slot.answer.replace(index as u32) {
            self.superseded.entry(position).or_default().push(earlier);
        }
        self.answered[index] = position;
    }

    /// Enters a slot under its key.
    fn list(&mut self, position: u32) {
        let key = self.slots[position as usize].key;
        let winner = self.keys[key].slot.get_or_insert(position);
        if *winner != position {
            let loser = position.min(*winner);
            *winner = position.max(*winner);
            let losers = self.shadowed.entry(key).or_default();
            losers.insert(losers.partition_point(|&other| other < loser), loser);
        }
    }

    fn unlist(&mut self, position: u32) {
        let key = self.slots[position as usize].key;
        withdraw(&mut self.keys[key].slot, self.shadowed.get_mut(&key), position);
    }

    /// Every change of a slot's state goes through here, which keeps the counts right.
    fn change(&mut self, position: u32, change: impl FnOnce(&mut Slot)) {
        let slot = &mut self.slots[position as usize];
        let (was_ahead, was_missed) = (slot.is_ahead(), slot.is_missed());
        change(slot);
        self.ahead = self.ahead + usize::from(slot.is_ahead()) - usize::from(was_ahead);
        self.branches.add_missed(slot.branch, i64::from(slot.is_missed()) - i64::from(was_missed));
    }
}

fn lookup(positions: &[u32], index: usize) -> Option<u32> {
    positions.get(index).copied().filter(|&position| position != NO_SLOT)
}

/// Takes `gone` out of a contest that the latest wins.
fn withdraw(winner: &mut Option<u32>, losers: Option<&mut Vec<u32>>, gone: u32) {
    if *winner == Some(gone) {
        *winner = losers.and_then(Vec::pop);
    } else if let Some(losers) = losers {
        losers.retain(|&loser| loser != gone);
    }
}
