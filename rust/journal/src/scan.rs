//! Lists streams by their summaries.

use crate::groups::GroupId;
use crate::index::{Index, Stream};
use crate::summary::Summary;

/// Which streams to list. The default is all of them, oldest first.
#[derive(Clone, Debug, Default)]
pub struct Query {
    pub states: Option<Vec<u8>>,
    pub groups: Option<Vec<String>>,
    /// Only those with a wake.
    pub waking: bool,
    pub created_since: Option<i64>,
    pub updated_before: Option<i64>,
    /// Go on from past this cursor, in the direction of the scan. 0 starts at the beginning of either direction.
    pub after: u64,
    pub limit: Option<usize>,
    pub newest_first: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listing {
    /// Rises in order of creation, and outlasts reopening and compaction.
    pub cursor: u64,
    pub stream: String,
    pub summary: Summary,
}

impl Query {
    pub(crate) fn run(&self, index: &Index) -> Vec<Listing> {
        let groups: Option<Vec<GroupId>> =
            self.groups.as_ref().map(|names| names.iter().filter_map(|name| index.groups.find(name)).collect());
        let wanted = |stream: &&Stream| stream.summary.is_some_and(|summary| self.admits(&summary, groups.as_deref()));
        let list = |stream: &Stream| Listing {
            cursor: stream.id,
            stream: stream.name.to_string(),
            summary: index.summary(stream).owned(),
        };
        let (streams, limit) = (index.streams(), self.limit.unwrap_or(usize::MAX));
        if self.newest_first {
            let end = streams.partition_point(|stream| self.after == 0 || stream.id < self.after);
            streams[..end].iter().rev().filter(wanted).take(limit).map(list).collect()
        } else {
            let start = streams.partition_point(|stream| stream.id <= self.after);
            streams[start..].iter().filter(wanted).take(limit).map(list).collect()
        }
    }

    fn admits(&self, summary: &Summary<GroupId>, groups: Option<&[GroupId]>) -> bool {
        self.states.as_ref().is_none_or(|states| states.contains(&summary.state))
            && groups.is_none_or(|groups| groups.contains(&summary.group))
            && (!self.waking || summary.wake.is_some())
            && self.created_since.is_none_or(|since| summary.created >= since)
            && self.updated_before.is_none_or(|before| summary.updated < before)
    }
}
