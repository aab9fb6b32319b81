//! Tasks, the waits for them, and the root, which has the run's outcome once every task has stopped.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::mem;
use std::rc::{Rc, Weak};

use slotmap::SlotMap;

use super::branch::Branch;
use super::driver::Driver;
use super::event_loop::Awaiter;
use super::groups::place_within;
use super::operation::Operation;
use super::protocol::{Call, Error, Outcome, Progress, Value};
use super::tree::{Child, Node, NodeId, NodeKind, Parent, Place, Ready, Settled, Site, Sources, Todo, enclosures};
use crate::request::Start;
use crate::{Handle, OrderedMap, Time};

/// It has no parent: whoever joins it hears how it ended. Its result is freed with the last reference to it.
#[derive(Clone)]
pub struct Task(Rc<RefCell<TaskState>>);

#[derive(Default)]
struct TaskState {
    number: u64,
    member: Option<Child>,
    awaiter: Option<Awaiter>,
    /// `None` is the root.
    joiners: Vec<Option<NodeId>>,
    /// How many tasks ended before it.
    ended_as: Option<u64>,
    outcome: Option<Outcome>,
    clock: Time,
    sources: Sources,
}

impl Task {
    pub(super) fn number(&self) -> u64 {
        self.0.borrow().number
    }

    pub(super) fn has_ended(&self) -> bool {
        self.0.borrow().ended_as.is_some()
    }

    /// One that is running sorts last.
    pub(super) fn ended_as(&self) -> u64 {
        self.0.borrow().ended_as.unwrap_or(u64::MAX)
    }

    pub(super) fn clock(&self) -> Time {
        self.0.borrow().clock
    }

    pub(super) fn member(&self) -> Option<Child> {
        self.0.borrow().member
    }

    pub(super) fn set_member(&self, member: Child) {
        self.0.borrow_mut().member = Some(member);
    }

    pub(super) fn add_joiner(&self, joiner: Option<NodeId>, nodes: &SlotMap<NodeId, Node>) {
        let joiners = &mut self.0.borrow_mut().joiners;
        // A wait that lost a race is left here until the next comes.
        while joiners.last().is_some_and(|last| last.is_some_and(|last| !nodes.contains_key(last))) {
            joiners.pop();
        }
        joiners.push(joiner);
    }
}

#[derive(Default)]
pub(super) struct Tasks {
    pub running: BTreeMap<u64, Task>,
    ended: u64,
    /// The failures that nobody has been given, by task, each with its place among them.
    unjoined: OrderedMap<u64, (u64, Handle)>,
    failures: u64,
    /// A result can refer to its own task through the host's objects, so results are let go with the tree.
    with_results: Vec<Weak<RefCell<TaskState>>>,
}

impl Tasks {
    pub fn first_unjoined_failure(&self) -> Option<Handle> {
        self.unjoined.values().min_by_key(|(place, _)| place).map(|(_, error)| error.clone())
    }

    pub fn count_as_unjoined(&mut self, task: &Task) {
        if let Some(Err(Error::Exception(error))) = &task.0.borrow().outcome {
            self.failures += 1;
            self.unjoined.insert(task.number(), (self.failures, error.clone()));
        }
    }

    fn note_result(&mut self, task: &Task) {
        if self.with_results.len() == self.with_results.capacity() {
            self.with_results.retain(|task| task.strong_count() > 0);
            self.with_results.reserve(self.with_results.len());
        }
        self.with_results.push(Rc::downgrade(&task.0));
    }
}

impl Drop for Tasks {
    fn drop(&mut self) {
        self.running.values().for_each(|task| task.0.borrow_mut().awaiter = None);
        for task in self.with_results.iter().filter_map(Weak::upgrade) {
            task.borrow_mut().outcome = None;
        }
    }
}

pub(super) struct Root {
    pub main: Rc<Branch>,
    pub node: NodeId,
    pub outcome: Option<Outcome>,
    /// What a task has asked the run to continue as.
    successor: Option<Rc<Start>>,
    /// How many it has yet to hear from.
    left: usize,
}

impl Root {
    pub fn new(main: Rc<Branch>, node: NodeId) -> Self {
        Self { main, node, outcome: None, successor: None, left: 1 }
    }

    pub fn is_done(&self) -> bool {
        self.left == 0
    }
}

impl Driver<'_> {
    pub(super) fn begin_task(&mut self, member: Operation, site: Site) -> Progress {
        // Tasks are compensated side by side only if none ended between their starts: a later one may build on that.
        let lane = format!("{}:tasks:{}", site.branch.path(), self.tree.tasks.ended);
        let place = place_within(&site, Some((lane.into(), site.branch.count_task())), None)?;
        let task = self.add_task(None, &site.place);
        let own = Site { parent: Parent::Task(task.clone()), position: 0, place, ..site.clone() };
        // The task's work begins before its spawner goes on.
        self.tree.todo.push(Todo::Spawned(Box::new((task, site))));
        self.tree.todo.push(Todo::Begin(Box::new((member, own))));
        Ok(())
    }

    pub(super) fn add_task(&mut self, awaiter: Option<Awaiter>, place: &Place) -> Task {
        let number = self.tree.next_number();
        let task = Task(Rc::new(RefCell::new(TaskState { number, awaiter, ..TaskState::default() })));
        self.tree.tasks.running.insert(number, task.clone());
        for scope in enclosures(place).filter_map(|enclosure| enclosure.scope.as_ref()) {
            let tasks = &mut scope.borrow_mut().tasks;
            while tasks.last().is_some_and(Task::has_ended) {
                tasks.pop();
            }
            tasks.push(task.clone());
        }
        task
    }

    /// The workflow's own branch is then cancelled like any other.
    pub(super) fn continue_for_task(&mut self, successor: Rc<Start>) {
        if self.tree.root.successor.is_none() {
            self.tree.root.successor = Some(successor);
            self.cancel(Child::Node(self.tree.root.node));
        }
    }

    /// For workflow code, which must not be entered again while it runs.
    pub fn request_cancel(&mut self, task: Task) {
        self.tree.ready.push_back(Ready::CancelTask(task));
    }

    pub(super) fn cancel_task(&mut self, task: &Task) {
        task.member().filter(|_| !task.has_ended()).into_iter().for_each(|member| self.cancel(member));
    }

    pub(super) fn task_member_settled(&mut self, task: Task, settled: Settled) -> Progress {
        let awaiter = task.0.borrow_mut().awaiter.take();
        if let Some(awaiter) = awaiter {
            return self.tell_awaiter(&task, awaiter, settled);
        }
        {
            let state = &mut *task.0.borrow_mut();
            (state.clock, state.sources) = (settled.clock, settled.sources);
        }
        let value = match settled.outcome {
            outcome @ (Ok(Value::None | Value::Object(_)) | Err(Error::Exception(_))) => {
                self.task_ended(&task, outcome)?;
                self.tree.tasks.count_as_unjoined(&task);
                return Ok(());
            }
            Ok(value) => Some(value),
            Err(Error::Cancel(_)) => None,
            Err(Error::Continue(successor)) => {
                self.continue_for_task(successor);
                None
            }
        };
        Err(Call::KeepResult { task, value, position: self.tree.position }.into())
    }

    pub(super) fn task_ended(&mut self, task: &Task, outcome: Outcome) -> Progress {
        let tasks = &mut self.tree.tasks;
        tasks.running.remove(&task.number());
        tasks.note_result(task);
        let state = &mut *task.0.borrow_mut();
        (state.outcome, state.ended_as) = (Some(outcome), Some(tasks.ended));
        tasks.ended += 1;
        let joiners = mem::take(&mut state.joiners).into_iter();
        self.tree.ready.extend(joiners.map(|joiner| Ready::TaskEnded(joiner, task.clone())));
        Ok(())
    }

    pub(super) fn hear_of_task(&mut self, joiner: Option<NodeId>, task: &Task) -> Progress {
        let Some(id) = joiner else { return self.root_heard() };
        match self.tree.nodes.get_mut(id) {
            Some(Node { site, kind: NodeKind::Cleanup(_) }) => {
                site.clock = site.clock.max(task.0.borrow().clock);
                return self.cleanup_task_ended(id);
            }
            Some(Node { kind: NodeKind::Race(_), .. }) => self.decide_race_of_tasks(id),
            _ => self.tree.nodes.remove(id).into_iter().for_each(|join| self.join(task, join.site)),
        }
        Ok(())
    }

    pub(super) fn begin_join(&mut self, task: Task, site: Site) {
        if task.has_ended() {
            self.join(&task, site);
        } else {
            let node = self.tree.add_node(site, NodeKind::Join(task.clone()));
            task.add_joiner(Some(node), &self.tree.nodes);
        }
    }

    fn join(&mut self, task: &Task, site: Site) {
        let state = task.0.borrow();
        let settled = Settled {
            position: site.position,
            clock: site.clock.max(state.clock),
            outcome: state.outcome.clone().unwrap_or(Err(Error::Cancel(None))),
            sources: state.sources.clone(),
            first_to_join: self.tree.tasks.unjoined.swap_remove(&state.number).map(|_| task.clone()),
        };
        self.tree.ready.push_back(Ready::Settled(site.parent, settled));
    }

    pub(super) fn cancel_join(&mut self, node: NodeId) {
        if matches!(&self.tree.nodes[node].kind, NodeKind::Join(task) if !task.has_ended()) {
            self.tree.settle_node(node, Err(Error::Cancel(None)), Sources::new());
        }
    }

    pub(super) fn main_settled(&mut self, settled: Settled) -> Progress {
        let root = &mut self.tree.root;
        root.outcome = Some(match (settled.outcome, root.successor.clone()) {
            (Ok(_) | Err(Error::Cancel(_)), Some(successor)) => Err(Error::Continue(successor)),
            (outcome, _) => outcome,
        });
        self.root_heard()
    }

    fn root_heard(&mut self) -> Progress {
        self.tree.root.left -= 1;
        if self.tree.root.is_done() {
            let running: Vec<_> = self.tree.tasks.running.values().cloned().collect();
            self.tree.root.left = running.len();
            for task in &running {
                task.add_joiner(None, &self.tree.nodes);
                self.cancel_task(task);
            }
        }
        Ok(())
    }
}
