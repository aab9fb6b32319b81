//! Finds the slot that was recorded for a request. It covers the records that there were when replay began.
//!
//! Of two slots with one key, or two answers to one slot, the later counts, and voiding it brings back the earlier.

use hashbrown::HashMap;

use super::branches::{BranchId, Branches};
use super::keys::{KeyId, Keys};
use crate::Index;
use crate::key::{Hash, step_key};
use crate::record::Header;

#[derive(Debug)]
struct Slot {
    index: Index,
    key: KeyId,
    branch: BranchId,
    answer: Option<Index>,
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

/// A request that has just been counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Asked {
    /// How many identical ones its branch made before.
    pub count: u32,
    pub key: Hash,
    /// The unclaimed slot with that key.
    pub slot: Option<Index>,
}

const NO_SLOT: u32 = u32::MAX;

#[derive(Debug, Default)]
pub struct ReplayIndex {
    slots: Vec<Slot>,
    /// For each record, the position in `slots` of the slot that it opens or answers.
    positions: Vec<u32>,
    keys: Keys,
    branches: Branches,
    /// The slots that lost to a later one with their key, in order.
    shadowed: HashMap<KeyId, Vec<u32>>,
    /// The answers that lost to a later one for their slot, in order.
    superseded: HashMap<u32, Vec<Index>>,
    ahead: usize,
    /// The key recorded after the one last claimed, which unchanged code asks for next.
    expected: KeyId,
}

impl ReplayIndex {
    pub fn reserve(&mut self, records: usize) {
        self.positions.reserve(records);
        self.slots.reserve(records / 2);
        self.keys.reserve(records / 2);
    }

    /// Takes in the next record.
    pub fn push(&mut self, header: &Header<'_>) {
        let index = self.len();
        self.positions.push(NO_SLOT);
        if let Some(request) = &header.request {
            self.open(index, request, header);
        }
        if let Some(position) = header.answers.and_then(|slot| self.position(slot)) {
            if let Some(earlier) = self.slots[position as usize].answer.replace(index) {
                self.superseded.entry(position).or_default().push(earlier);
            }
            self.positions[index as usize] = position;
        }
    }

    /// How many records it covers.
    #[expect(clippy::len_without_is_empty, reason = "a generation has at least its first record")]
    pub fn len(&self) -> Index {
        self.positions.len() as Index
    }

    pub fn memory_bytes(&self) -> usize {
        const BYTES_A_KEY: usize = 40;
        size_of_val(&*self.slots) + size_of_val(&*self.positions) + self.keys.len() * BYTES_A_KEY
    }

    /// Counts one more such request.
    pub fn ask(&mut self, branch: &str, request: &Hash) -> Asked {
        let first = step_key(branch, request, 0);
        let counter = self.keys.intern(first, self.expected);
        let count = self.keys[counter].asked;
        self.keys[counter].asked += 1;
        if count == 0 {
            return Asked { count, key: first, slot: self.unclaimed_under(counter) };
        }
        let key = step_key(branch, request, count.into());
        Asked { count, key, slot: self.find(&key) }
    }

    /// The slot with this key, unless it is claimed or void.
    pub fn find(&self, key: &Hash) -> Option<Index> {
        if self.ahead == 0 { None } else { self.unclaimed_under(self.keys.find_guessing(key, self.expected)?) }
    }

    /// Whether it is a slot that is neither claimed nor void.
    pub fn is_unclaimed(&self, slot: Index) -> bool {
        self.position(slot).is_some_and(|position| self.slots[position as usize].is_ahead())
    }

    pub fn answer(&self, slot: Index) -> Option<Index> {
        self.slots[self.position(slot)? as usize].answer
    }

    /// Like the other changes, this ignores an index that is no slot.
    pub fn claim(&mut self, slot: Index) {
        if let Some(position) = self.position(slot) {
            self.change(position, |slot| slot.claimed = true);
            self.expected = self.slots[position as usize].key + 1;
        }
    }

    /// An excused slot can still be found, but is not missed.
    pub fn set_excused(&mut self, slot: Index, excused: bool) {
        if let Some(position) = self.position(slot) {
            self.change(position, |slot| slot.excused = excused);
        }
    }

    /// Forgets the slot that this record opens, and the answer that it is.
    pub fn void(&mut self, index: Index) {
        if let Some(position) = self.position(index) {
            self.unlist(position);
            self.change(position, |slot| slot.void = true);
        }
        if let Some(&position) = self.positions.get(index as usize).filter(|&&position| position != NO_SLOT) {
            withdraw(&mut self.slots[position as usize].answer, self.superseded.get_mut(&position), index);
        }
    }

    /// From now on the slot is found by this key alone. A void slot stays void.
    pub fn rekey(&mut self, slot: Index, key: Hash) {
        if let Some(position) = self.position(slot).filter(|&position| !self.slots[position as usize].void) {
            self.unlist(position);
            self.slots[position as usize].key = self.keys.intern(key, self.expected);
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

    /// The missed slots in order, and with `excused` those too.
    pub fn unclaimed(&self, excused: bool) -> impl Iterator<Item = Index> {
        let wanted = if excused { Slot::is_ahead } else { Slot::is_missed };
        self.slots.iter().filter(move |slot| wanted(slot)).map(|slot| slot.index)
    }

    /// Whether this branch, or one above or below it, has a missed slot.
    pub fn missed_around(&self, branch: &str) -> bool {
        self.branches.missed_around(branch)
    }

    fn unclaimed_under(&self, key: KeyId) -> Option<Index> {
        let slot = &self.slots[self.keys[key].slot? as usize];
        slot.is_ahead().then_some(slot.index)
    }

    fn position(&self, slot: Index) -> Option<u32> {
        let position = *self.positions.get(slot as usize)?;
        (self.slots.get(position as usize)?.index == slot).then_some(position)
    }

    fn open(&mut self, index: Index, request: &Hash, header: &Header<'_>) {
        let position = self.slots.len() as u32;
        let branch = self.branches.intern(header.branch);
        let key = self.keys.intern(step_key(header.branch, request, header.count), KeyId::MAX);
        self.slots.push(Slot { index, key, branch, answer: None, claimed: false, excused: false, void: false });
        self.positions[index as usize] = position;
        self.list(position);
        self.ahead += 1;
        self.branches.add_missed(branch, 1);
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

/// Removes `gone` from some candidates, of which the latest counts.
fn withdraw(latest: &mut Option<u32>, earlier: Option<&mut Vec<u32>>, gone: u32) {
    if *latest == Some(gone) {
        *latest = earlier.and_then(Vec::pop);
    } else if let Some(earlier) = earlier {
        earlier.retain(|&each| each != gone);
    }
}
