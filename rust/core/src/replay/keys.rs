//! Every step key that was recorded or asked for.
//!
//! The table holds only small ids. The keys lie in the order they were recorded, which is the order that replay
//! reads them in, so a lookup costs at most one cache miss.

use std::ops::{Index, IndexMut};

use hashbrown::HashTable;

use crate::key::Hash;

pub type KeyId = u32;

#[derive(Debug)]
pub struct Key {
    hash: Hash,
    /// On the key with count 0: how often its branch has made its request.
    pub asked: u32,
    /// The latest slot with this key that is not void.
    pub slot: Option<u32>,
}

#[derive(Debug, Default)]
pub struct Keys {
    table: HashTable<KeyId>,
    keys: Vec<Key>,
}

/// A key is a hash already, so any part of it will do.
fn bucket(hash: &Hash) -> u64 {
    u128::from_le_bytes(*hash) as u64
}

impl Keys {
    pub fn reserve(&mut self, more: usize) {
        self.keys.reserve(more);
        self.table.reserve(more, |&id| bucket(&self.keys[id as usize].hash));
    }

    pub fn len(&self) -> usize {
        self.keys.len()
    }

    pub fn find(&self, hash: &Hash) -> Option<KeyId> {
        self.table.find(bucket(hash), |&id| self[id].hash == *hash).copied()
    }

    /// The same, but spares the table's cache miss if the key turns out to be `guess`.
    pub fn find_guessing(&self, hash: &Hash, guess: KeyId) -> Option<KeyId> {
        self.keys.get(guess as usize).filter(|key| key.hash == *hash).map(|_| guess).or_else(|| self.find(hash))
    }

    pub fn intern(&mut self, hash: Hash, guess: KeyId) -> KeyId {
        self.find_guessing(&hash, guess).unwrap_or_else(|| {
            let id = self.keys.len() as KeyId;
            self.keys.push(Key { hash, asked: 0, slot: None });
            self.table.insert_unique(bucket(&hash), id, |&id| bucket(&self.keys[id as usize].hash));
            id
        })
    }
}

impl Index<KeyId> for Keys {
    type Output = Key;

    fn index(&self, id: KeyId) -> &Key {
        &self.keys[id as usize]
    }
}

impl IndexMut<KeyId> for Keys {
    fn index_mut(&mut self, id: KeyId) -> &mut Key {
        &mut self.keys[id as usize]
    }
}
