//! Sagas, and the undoing of what a failed saga or a race's losers have done.

use super::driver::Driver;
use super::groups::place_within;
use super::operation::Operation;
use super::protocol::{Error, Progress, Value};
use super::tree::{Child, NodeId, NodeKind, Settled, SharedScope, Site, Sources, Todo};

pub(super) struct Saga {
    pub member: Option<Child>,
    scope: SharedScope,
    /// Set once its work has failed, and its member is the cleanup.
    error: Option<Error>,
}

/// Stops the tasks of some scopes, and then runs what those scopes owe. It cannot be cancelled.
pub(super) struct Cleanup {
    pub compensating: Option<Child>,
    scopes: Vec<SharedScope>,
    tasks_left: usize,
}

impl Driver<'_> {
    pub(super) fn begin_saga(&mut self, member: Operation, site: Site) -> Progress {
        let scope = SharedScope::default();
        let place = place_within(&site, None, Some(scope.clone()))?;
        let node = self.tree.add_node(site.clone(), NodeKind::Saga(Saga { member: None, scope, error: None }));
        self.tree.todo.push(Todo::Begin(Box::new((member, site.below(node, 0, place)))));
        Ok(())
    }

    pub(super) fn saga_member_settled(&mut self, id: NodeId, settled: Settled) -> Progress {
        let node = &mut self.tree.nodes[id];
        let NodeKind::Saga(saga) = &mut node.kind else { unreachable!("the node is a saga") };
        match (saga.error.take(), settled.outcome) {
            (Some(error), _) => self.tree.settle_node(id, Err(error), Sources::new()),
            (None, Ok(value)) => self.tree.settle_node(id, Ok(value), settled.sources),
            (None, Err(error)) => {
                saga.error = Some(error);
                let (scopes, site) = (vec![saga.scope.clone()], node.site.below(id, 0, node.site.place.clone()));
                return self.begin_cleanup(scopes, site);
            }
        }
        Ok(())
    }

    pub(super) fn begin_cleanup(&mut self, scopes: Vec<SharedScope>, site: Site) -> Progress {
        let node = self.tree.add_node(site, NodeKind::Cleanup(Cleanup { compensating: None, scopes, tasks_left: 0 }));
        self.stop_tasks(node)
    }

    fn cleanup_at(&mut self, id: NodeId) -> (&Site, &mut Cleanup) {
        let node = &mut self.tree.nodes[id];
        let NodeKind::Cleanup(cleanup) = &mut node.kind else { unreachable!("the node is a cleanup") };
        (&node.site, cleanup)
    }

    /// A task may spawn another while it stops, so this is done again until none is left.
    fn stop_tasks(&mut self, node: NodeId) -> Progress {
        let cleanup = self.cleanup_at(node).1;
        let mut running = Vec::new();
        for scope in &cleanup.scopes {
            running.extend(scope.borrow().tasks.iter().filter(|task| !task.has_ended()).cloned());
        }
        cleanup.tasks_left = running.len();
        for task in &running {
            task.add_joiner(Some(node), &self.tree.nodes);
            self.cancel_task(task);
        }
        if running.is_empty() { self.run_compensations(node) } else { Ok(()) }
    }

    pub(super) fn cleanup_task_ended(&mut self, node: NodeId) -> Progress {
        let cleanup = self.cleanup_at(node).1;
        cleanup.tasks_left -= 1;
        if cleanup.tasks_left == 0 { self.stop_tasks(node) } else { Ok(()) }
    }

    fn run_compensations(&mut self, node: NodeId) -> Progress {
        let (site, cleanup) = self.cleanup_at(node);
        let site = site.below(node, 0, site.place.clone());
        let mut slots: Vec<_> = cleanup.scopes.iter().flat_map(|scope| scope.borrow().slots.clone()).collect();
        let compensations = &self.history.state.compensations;
        slots.retain(|&slot| {
            self.tree.handed_over.insert(slot) && compensations.get(&slot).is_some_and(|each| each.owed)
        });
        slots.sort_unstable();
        if slots.is_empty() {
            self.tree.settle_node(node, Ok(Value::None), Sources::new());
            return Ok(());
        }
        self.begin_compensating(slots, site)
    }
}
