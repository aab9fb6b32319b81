//! Steps whose key does not settle which record is theirs. The host's policy does.

use std::rc::Rc;

use super::driver::Driver;
use super::leaf::Work;
use super::protocol::{Call, Progress};
use super::tree::LeafId;
use crate::Index;
use crate::record::fields;

/// What the host has found out about a step.
pub struct Identity {
    /// The slot under its key, unless that is another step's.
    pub slot: Option<Index>,
    /// Its soft fingerprint, and that of the code which asks for it.
    pub soft: Option<(i64, i64)>,
    /// There is a slot under its key, and that is another step's.
    pub turns_slot_down: bool,
    /// Some claim has to be checked before any new effect.
    pub needs_check: bool,
}

impl Driver<'_> {
    /// Calls the host if the step has more to it than data, or if the slot is of a function in another module.
    #[inline]
    pub(super) fn identify(&self, id: LeafId, slot: Option<Index>) -> Progress {
        let leaf = &self.tree.leaves[id];
        let Work::Step(work) = &leaf.work else { return Ok(()) };
        let is_elsewhere = |slot| {
            let recorded = self.history.header(slot).module;
            recorded.is_some() && recorded != work.step.options.module.as_deref().map(str::as_bytes)
        };
        if !work.step.has_objects && !slot.is_some_and(is_elsewhere) {
            return Ok(());
        }
        let (call, branch) = (work.step.call.clone(), Rc::clone(&leaf.site.branch));
        let (request, is_live) = (leaf.request, self.tree.is_live);
        Err(Call::Identify { leaf: id, call, branch, request, slot, is_live }.into())
    }

    pub(super) fn take_identity(&mut self, id: LeafId, identity: Identity) -> Progress {
        self.tree.has_claims_to_check |= identity.needs_check;
        let leaf = &mut self.tree.leaves[id];
        leaf.as_step_mut().soft = identity.soft.map(|(soft, source)| Box::new(fields::Soft { soft, source }));
        if !identity.turns_slot_down {
            return self.claim_or_hold(id, identity.slot);
        }
        self.give_fresh_key(id);
        self.hold(id);
        Ok(())
    }

    /// Another request was recorded under its key, and has the idempotency key that follows from that.
    pub(super) fn give_fresh_key(&mut self, id: LeafId) {
        // No earlier record can have been done anew this many times.
        self.tree.leaves[id].succession.get_or_insert_default().redo = self.history.len();
    }
}
