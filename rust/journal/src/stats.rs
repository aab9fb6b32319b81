//! How much space a journal takes, and why.

use crate::disk::Access;
use crate::error::Result;
use crate::journal::Journal;
use crate::layout::Region;
use crate::segment;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stats {
    pub segments: usize,
    pub streams: usize,
    /// The size of all of the journal's files.
    pub disk_bytes: u64,
    /// The frames of the streams that exist, less the trimmed ones.
    pub live_bytes: u64,
    /// Garbage that the hold keeps from compaction. For the segment that the hold is in, it counts an upper bound.
    pub held_bytes: u64,
}

impl Journal {
    pub fn stats(&self) -> Result<Stats> {
        let state = self.state()?;
        let (index, regions) = (&state.log.index, &state.log.index.layout.regions);
        let mut stats = Stats {
            segments: regions.len(),
            streams: index.live_streams(),
            disk_bytes: 0,
            live_bytes: regions.iter().map(|region| region.needed_bytes).sum::<u64>() - index.tombstone_bytes,
            held_bytes: garbage_from(regions, state.hold),
        };
        drop(state);
        for name in self.directory.list()?.iter().filter(|name| is_ours(name)) {
            stats.disk_bytes += self.directory.open(name, Access::Read)?.map_or(Ok(0), |file| file.size())?;
        }
        Ok(stats)
    }

    /// What `held_bytes` would be with the hold at this offset.
    pub fn held_by(&self, offset: u64) -> Result<u64> {
        Ok(garbage_from(&self.state()?.log.index.layout.regions, offset))
    }
}

fn garbage_from(regions: &[Region], offset: u64) -> u64 {
    regions.iter().map(|region| region.garbage_bytes().min(region.size - region.locate(offset).end)).sum()
}

fn is_ours(name: &str) -> bool {
    name.starts_with("perdure.") || segment::start_in_name(name).is_some()
}
