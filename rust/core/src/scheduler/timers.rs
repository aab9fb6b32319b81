//! When each stream next has to move, by the wall clock.

use std::collections::BTreeMap;

use hashbrown::HashMap;

use crate::{StreamName, Time};

/// At most one timer for each stream. Those of one time fire in the order in which they were set.
#[derive(Default)]
pub(super) struct Timers {
    in_order: BTreeMap<(Time, u64), StreamName>,
    by_stream: HashMap<StreamName, (Time, u64)>,
    sequence: u64,
}

impl Timers {
    pub fn set(&mut self, stream: &StreamName, time: Option<Time>) {
        let old = self.by_stream.get(stream).copied();
        if old.map(|(time, _)| time) == time {
            return;
        }
        if let Some(old) = old {
            self.in_order.remove(&old);
            self.by_stream.remove(stream);
        }
        if let Some(time) = time {
            self.sequence += 1;
            self.in_order.insert((time, self.sequence), stream.clone());
            self.by_stream.insert(stream.clone(), (time, self.sequence));
        }
    }

    pub fn earliest(&self) -> Option<Time> {
        self.in_order.first_key_value().map(|(&(time, _), _)| time)
    }

    pub fn pop_due(&mut self, now: Time) -> Option<StreamName> {
        let stream = self.in_order.first_entry().filter(|timer| timer.key().0 <= now)?.remove();
        self.by_stream.remove(&stream);
        Some(stream)
    }
}
