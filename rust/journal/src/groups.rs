//! Streams share a few group names. Each is stored once, with a count of its streams in each state.

use std::collections::BTreeMap;

use hashbrown::HashMap;

use crate::summary::Summary;

pub(crate) type GroupId = u32;

#[derive(Default)]
pub(crate) struct Groups {
    ids: HashMap<Box<str>, GroupId>,
    groups: Vec<Group>,
}

struct Group {
    name: Box<str>,
    streams_by_state: BTreeMap<u8, u64>,
}

impl Groups {
    pub fn find(&self, name: &str) -> Option<GroupId> {
        self.ids.get(name).copied()
    }

    /// Counts a stream with this summary, and gives the summary in the form in which streams hold it.
    pub fn enter(&mut self, summary: Summary<&str>) -> Summary<GroupId> {
        let id = self.find(summary.group).unwrap_or_else(|| {
            let id = self.groups.len() as GroupId;
            self.ids.insert(summary.group.into(), id);
            self.groups.push(Group { name: summary.group.into(), streams_by_state: BTreeMap::new() });
            id
        });
        *self.count(id, summary.state) += 1;
        summary.with_group(id)
    }

    pub fn leave(&mut self, summary: Summary<GroupId>) {
        *self.count(summary.group, summary.state) -= 1;
    }

    fn count(&mut self, id: GroupId, state: u8) -> &mut u64 {
        self.groups[id as usize].streams_by_state.entry(state).or_default()
    }

    pub fn expand(&self, summary: &Summary<GroupId>) -> Summary<&str> {
        summary.with_group(&*self.groups[summary.group as usize].name)
    }

    /// (group, state, how many streams), sorted.
    pub fn counts(&self) -> Vec<(String, u8, u64)> {
        let mut counts = Vec::new();
        for group in &self.groups {
            let occupied = group.streams_by_state.iter().filter(|&(_, &count)| count > 0);
            counts.extend(occupied.map(|(&state, &count)| (group.name.to_string(), state, count)));
        }
        counts.sort_unstable();
        counts
    }
}
