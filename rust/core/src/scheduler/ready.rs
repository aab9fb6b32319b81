//! What has to move. There are three lists, and a turn takes from each, so that a long one holds up no other.

use std::collections::VecDeque;

use hashbrown::HashMap;

use super::runs::RunKey;
use crate::StreamName;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum List {
    /// A timer, a queue or a caller has something for it.
    Urgent,
    /// It is in memory, and has a result to go on with or more to replay.
    Working,
    /// It has yet to begin, or was left unfinished by an earlier engine.
    Backlog,
}

#[derive(Default)]
pub(super) struct Ready {
    pub working: VecDeque<RunKey>,
    urgent: VecDeque<StreamName>,
    backlog: VecDeque<StreamName>,
    /// The list that each of those streams is in. An entry in the other, or of a stream that is not here, is stale.
    lists: HashMap<StreamName, List>,
}

impl Ready {
    pub fn add_urgent(&mut self, stream: StreamName) {
        if self.lists.insert(stream.clone(), List::Urgent) != Some(List::Urgent) {
            self.urgent.push_back(stream);
        }
    }

    pub fn add_to_backlog(&mut self, stream: StreamName) {
        if self.lists.try_insert(stream.clone(), List::Backlog).is_ok() {
            self.backlog.push_back(stream);
        }
    }

    pub fn len(&self, list: List) -> usize {
        match list {
            List::Urgent => self.urgent.len(),
            List::Working => self.working.len(),
            List::Backlog => self.backlog.len(),
        }
    }

    /// `None` for a stale entry too.
    pub fn pop_stream(&mut self, list: List) -> Option<StreamName> {
        let stream = (if list == List::Urgent { &mut self.urgent } else { &mut self.backlog }).pop_front()?;
        let is_current = self.lists.get(&stream) == Some(&list) && self.remove(&stream);
        if self.lists.is_empty() && self.lists.capacity() > 1024 {
            // A burst of a million starts must not keep its memory for good.
            (self.lists, self.urgent, self.backlog) = Default::default();
        }
        is_current.then_some(stream)
    }

    pub fn contains(&self, stream: &str) -> bool {
        self.lists.contains_key(stream)
    }

    pub fn remove(&mut self, stream: &str) -> bool {
        self.lists.remove(stream).is_some()
    }
}
