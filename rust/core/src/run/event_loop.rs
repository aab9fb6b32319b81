//! What the host's event loop needs of a run: operations that no branch is suspended on, and branches that are
//! suspended on no operation.
//!
//! The loop's callbacks run when nothing is ready, and before the next answer is delivered. So replay repeats them.

use std::rc::Rc;

use super::branch::Branch;
use super::driver::Driver;
use super::operation::Operation;
use super::protocol::{Call, Error, Problem, Progress, Value};
use super::tasks::Task;
use super::tree::{Child, NodeKind, Parent, Ready, Settled, Site, Sources};
use crate::{Handle, Time};

#[derive(Default)]
pub(super) struct EventLoop {
    pub has_callbacks: bool,
    has_parked_a_branch: bool,
}

/// Who hears how an operation has ended, in place of a branch's code.
pub(super) struct Awaiter {
    callback: Handle,
    branch: Rc<Branch>,
}

impl Driver<'_> {
    /// The time of the last record that was delivered.
    pub fn clock(&self) -> Time {
        self.tree.clock
    }

    pub fn has_operations(&self) -> bool {
        !self.tree.leaves.is_empty()
    }

    pub fn request_callbacks(&mut self) {
        self.tree.event_loop.has_callbacks = true;
    }

    /// Begins an operation under the branch's path and counts. Without `is_scoped`, no saga or race will stop it.
    pub fn submit(&mut self, operation: Operation, branch: &Rc<Branch>, callback: Handle, is_scoped: bool) -> Task {
        let place = branch.place.clone().filter(|_| is_scoped);
        let task = self.add_task(Some(Awaiter { callback, branch: Rc::clone(branch) }), &place);
        let (parent, clock) = (Parent::Task(task.clone()), self.tree.clock);
        let site = Site { parent, position: 0, branch: Rc::clone(branch), place, clock };
        self.tree.ready.push_back(Ready::Begin(Box::new((operation, site))));
        task
    }

    pub(super) fn tell_awaiter(&mut self, task: &Task, awaiter: Awaiter, settled: Settled) -> Progress {
        let outcome = match settled.outcome {
            Err(Error::Continue(successor)) => {
                self.continue_for_task(successor);
                Err(Error::Cancel(None))
            }
            outcome => outcome,
        };
        match outcome {
            Ok(_) if settled.sources.is_empty() => {}
            Ok(_) => *awaiter.branch.recent.borrow_mut() = settled.sources,
            Err(_) => awaiter.branch.meet_exception(self.tree.position),
        }
        self.task_ended(task, Ok(Value::None))?;
        Err(Call::TellAwaiter { callback: awaiter.callback, outcome }.into())
    }

    pub(super) fn begin_parking(&mut self, site: Site) -> Progress {
        self.tree.event_loop.has_parked_a_branch = true;
        self.tree.add_node(site, NodeKind::Parked);
        Ok(())
    }

    /// Resumes a branch that waits for the loop.
    pub fn unpark(&mut self, branch: &Branch) {
        if let Some(Child::Node(id)) = self.child_of(branch)
            && let Some(node) = self.tree.nodes.get_mut(id).filter(|node| matches!(node.kind, NodeKind::Parked))
        {
            node.site.clock = self.tree.clock;
            self.tree.settle_node(id, Ok(Value::None), Sources::new());
        }
    }

    /// Cancels the operation that a branch is suspended on. The branch itself goes on.
    pub fn interrupt(&mut self, branch: &Branch) {
        self.tree.ready.extend(self.child_of(branch).map(Ready::Cancel));
    }

    fn child_of(&self, branch: &Branch) -> Option<Child> {
        let NodeKind::Branch(node) = &self.tree.nodes.get(branch.node.get())?.kind else { return None };
        node.child
    }

    /// The run is about to stand still, and is not done.
    pub(super) fn check_for_deadlock(&self) -> Progress {
        if !self.tree.event_loop.has_parked_a_branch || self.has_operations() {
            return Ok(());
        }
        let parked = self.tree.nodes.values().find(|node| matches!(node.kind, NodeKind::Parked));
        parked.map_or(Ok(()), |node| Err(Problem::Deadlock.at(&node.site.branch)))
    }
}
