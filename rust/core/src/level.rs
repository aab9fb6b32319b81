//! Levels of durability. A higher one includes all below it.

/// Above `DISK`, it is `DISK`, plus the count of replicas shifted by `TIMEOUT_BITS`, plus a timeout in milliseconds.
pub type Level = u64;

pub const MEMORY: Level = 0;
pub const OS: Level = 1;
pub const DISK: Level = 2;

const TIMEOUT_BITS: u32 = 32;
const MAX_REPLICAS: usize = 8;
pub const TIERS: usize = DISK as usize + MAX_REPLICAS + 1;

/// Levels that differ only in their timeout are one tier: 0 to 2, and then one more for each replica.
pub fn tier(level: Level) -> usize {
    (if level <= DISK { level } else { DISK + ((level - DISK) >> TIMEOUT_BITS) }) as usize
}
