//! The nodes of a run, and all else that its driver remembers between two moves.
//!
//! A node is started once, and settles once. It is removed then, and its parent hears of that from the ready list,
//! never by a call. An id that finds nothing is therefore of a node that has settled.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use hashbrown::HashMap;
use slotmap::{SlotMap, new_key_type};
use smallvec::SmallVec;

use super::branch::{Branch, BranchNode};
use super::cleanup::{Cleanup, Saga};
use super::event_loop::EventLoop;
use super::groups::{All, Race};
use super::leaf::Leaf;
use super::mailbox::Mailbox;
use super::operation::Operation;
use super::outbox::Request;
use super::protocol::{Call, Outcome};
use super::publishing::Unrecorded;
use super::tasks::{Root, Task, Tasks};
use super::waits::Waits;
use super::world::World;
use crate::key::Hash;
use crate::record::Draft;
use crate::replay::History;
use crate::{Handle, Index, MinHeap, Time};

new_key_type! {
    pub struct NodeId;
    pub struct LeafId;
    pub struct JobId;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Child {
    Node(NodeId),
    Leaf(LeafId),
}

#[derive(Clone)]
pub(super) enum Parent {
    Root,
    Node(NodeId),
    Task(Task),
}

/// What a saga, or one member of a race, has come to owe and has spawned.
#[derive(Default)]
pub(super) struct Scope {
    pub slots: Vec<Index>,
    pub tasks: Vec<Task>,
}

pub(super) type SharedScope = Rc<RefCell<Scope>>;

/// One of the groups, sagas and tasks around a node, as far as compensating needs to know.
pub(super) struct Enclosure {
    pub outer: Place,
    /// The group, and a seat in it. Seats are compensated side by side.
    pub seat: Option<(Rc<str>, u32)>,
    pub scope: Option<SharedScope>,
    pub depth: u32,
}

pub(super) type Place = Option<Rc<Enclosure>>;

/// Innermost first.
pub(super) fn enclosures(place: &Place) -> impl Iterator<Item = &Enclosure> {
    std::iter::successors(place.as_deref(), |enclosure| enclosure.outer.as_deref())
}

/// Where a node stands.
#[derive(Clone)]
pub(super) struct Site {
    pub parent: Parent,
    /// Among its parent's members.
    pub position: u32,
    pub branch: Rc<Branch>,
    pub place: Place,
    pub clock: Time,
}

impl Site {
    pub fn enclosures(&self) -> impl Iterator<Item = &Enclosure> {
        enclosures(&self.place)
    }

    pub fn scopes(&self) -> impl Iterator<Item = &SharedScope> {
        self.enclosures().filter_map(|enclosure| enclosure.scope.as_ref())
    }

    /// For a child of the node that stands here.
    pub fn below(&self, node: NodeId, position: u32, place: Place) -> Self {
        Self { parent: Parent::Node(node), position, branch: Rc::clone(&self.branch), place, clock: self.clock }
    }
}

pub(super) struct Node {
    pub site: Site,
    pub kind: NodeKind,
}

pub(super) enum NodeKind {
    Branch(BranchNode),
    All(Box<All>),
    Race(Box<Race>),
    Saga(Saga),
    Cleanup(Cleanup),
    Join(Task),
    Parked,
}

/// A step or a child that a result came from, which a `ctx.undo` after it undoes.
#[derive(Clone, Copy, Debug)]
pub struct Source {
    pub slot: Index,
    /// It was answered at the position of an earlier record.
    pub is_out_of_order: bool,
}

pub(super) type Sources = SmallVec<[Source; 2]>;

/// What a parent hears of a child.
pub(super) struct Settled {
    pub position: u32,
    pub clock: Time,
    pub outcome: Outcome,
    pub sources: Sources,
    /// The task whose failure this is the first to have brought.
    pub first_to_join: Option<Task>,
}

/// Done in order, once nothing is left on the stack of `Todo`.
pub(super) enum Ready {
    Start(NodeId),
    Begin(Box<(Operation, Site)>),
    Cancel(Child),
    Settled(Parent, Settled),
    TaskEnded(Option<NodeId>, Task),
    CancelTask(Task),
}

/// The rest of something that has begun. It is a stack, so that a call to the host changes no order.
pub(super) enum Todo {
    Begin(Box<(Operation, Site)>),
    Spawned(Box<(Task, Site)>),
    FillMap(NodeId),
    TakeVariables(LeafId),
    Perform(LeafId),
    Performed,
    ClassifySignal { name: Rc<str>, signal: Index, fields: u32 },
    Check(u64),
    Call(Box<Call>),
}

/// Leaves in the order in which they were put in. One that was taken out since is passed over.
pub(super) type Held = Vec<(LeafId, u64)>;

pub struct Tree {
    pub(super) nodes: SlotMap<NodeId, Node>,
    pub(super) leaves: SlotMap<LeafId, Leaf>,
    pub(super) root: Root,
    pub(super) tasks: Tasks,
    pub(super) world: World,
    pub(super) waits: Waits,
    pub(super) mailbox: Mailbox,
    pub(super) event_loop: EventLoop,

    pub(super) todo: Vec<Todo>,
    pub(super) ready: VecDeque<Ready>,
    /// Records that others have added, and that the driver has yet to act on.
    pub(super) unseen: VecDeque<Index>,
    /// The answers to deliver, by record. Without a leaf, it is the run's cancellation.
    pub(super) deliveries: MinHeap<(Index, u64, Option<LeafId>)>,
    pub(super) held: Held,
    /// Those that have to be performed, and answered, before a record that is there already is delivered.
    pub(super) held_early: Held,
    pub(super) backoffs: MinHeap<(Time, u64, LeafId)>,
    /// The leaves that wait for a record, by slot.
    pub(super) outstanding: HashMap<Index, LeafId>,
    /// The answers that came before their slot was asked for, by slot.
    pub(super) unasked_answers: HashMap<Index, Index>,
    /// The steps that wait for a slot in a queue, by key.
    pub(super) queued: HashMap<Hash, LeafId>,
    /// The compensations that a saga or a race has taken on.
    pub(super) handed_over: hashbrown::HashSet<Index>,
    /// Conclusions about an edit. They are recorded once the run is sure to go on, so that a halt leaves none.
    pub(super) deferred: Vec<Draft>,
    pub(super) unrecorded: Option<Box<Unrecorded>>,
    /// Some record answers for another request than its own.
    pub(super) has_kept: bool,
    /// The keys that were recorded for slots which now answer under others.
    pub(super) moved_from: hashbrown::HashSet<Hash>,
    /// Some step may have claimed another's record.
    pub(super) has_claims_to_check: bool,
    pub outbox: Vec<Request>,
    /// From this place in `todo` on, receivers have been named in this move.
    pub receivers_named_from: Option<usize>,

    /// The latest record that has been delivered.
    pub position: Index,
    /// The latest time among those records.
    pub(super) clock: Time,
    /// The position of the latest exception after which a branch went on to another effect.
    pub(super) reacted_to: Option<Index>,
    /// What groups have gathered, unless an effect is known to have followed.
    pub(super) gathered: Vec<super::protocol::Gathered>,
    /// Replay has caught up with the records.
    pub(super) is_live: bool,
    /// The history has changed under it, so the run has to be replayed from the start.
    pub(super) is_stale: bool,
    sequence: u64,
}

impl Tree {
    /// `verified` is the record of a check that failed in this process, and so has covered all before it.
    /// `resumed_at` is that of a stale tree which this one replaces.
    pub(crate) fn new(history: &mut History, code: Handle, verified: Option<Index>, resumed_at: Option<Index>) -> Self {
        debug_assert!(history.is_pristine);
        history.is_pristine = false;
        history.unseen.clear();
        let (main, clock) = (Branch::main(code), history.state.generation.began);
        let mut nodes = SlotMap::with_key();
        let site = Site { parent: Parent::Root, position: 0, branch: Rc::clone(&main), place: None, clock };
        let node = nodes.insert(Node { site, kind: NodeKind::Branch(BranchNode::default()) });
        main.node.set(node);
        Self {
            nodes,
            leaves: SlotMap::with_capacity_and_key(1),
            root: Root::new(main, node),
            tasks: Tasks::default(),
            world: World::new(verified, resumed_at.unwrap_or(history.index.len())),
            waits: Waits::default(),
            mailbox: Mailbox::default(),
            event_loop: EventLoop::default(),
            todo: Vec::new(),
            ready: VecDeque::from([Ready::Start(node)]),
            unseen: VecDeque::new(),
            deliveries: history.state.cancel.map(|cancel| std::cmp::Reverse((cancel, 0, None))).into_iter().collect(),
            held: Held::new(),
            held_early: Held::new(),
            backoffs: MinHeap::new(),
            outstanding: HashMap::new(),
            unasked_answers: HashMap::new(),
            queued: HashMap::new(),
            handed_over: hashbrown::HashSet::new(),
            deferred: Vec::new(),
            unrecorded: None,
            has_kept: !history.state.kept.is_empty(),
            moved_from: history.state.aliases.keys().map(|&slot| history.key_of(slot)).collect(),
            has_claims_to_check: false,
            outbox: Vec::new(),
            receivers_named_from: None,
            position: 0,
            clock,
            reacted_to: None,
            gathered: Vec::new(),
            is_live: false,
            is_stale: false,
            sequence: 0,
        }
    }

    /// Higher each time, and never 0.
    pub(super) fn next_number(&mut self) -> u64 {
        self.sequence += 1;
        self.sequence
    }

    pub(super) fn settle(&mut self, site: Site, outcome: Outcome, sources: Sources) {
        let settled = Settled { position: site.position, clock: site.clock, outcome, sources, first_to_join: None };
        self.ready.push_back(Ready::Settled(site.parent, settled));
    }

    pub(super) fn settle_node(&mut self, node: NodeId, outcome: Outcome, sources: Sources) {
        if let Some(node) = self.nodes.remove(node) {
            self.settle(node.site, outcome, sources);
        }
    }

    /// Tells a parent which child it has at this position, so that it can cancel it.
    pub(super) fn adopt(&mut self, parent: &Parent, position: u32, child: Child) {
        let node = match parent {
            Parent::Root => return,
            Parent::Task(task) => return task.set_member(child),
            Parent::Node(node) => &mut self.nodes[*node],
        };
        match &mut node.kind {
            NodeKind::Branch(branch) => branch.child = Some(child),
            NodeKind::All(all) => _ = all.members.insert(position, Some(child)),
            NodeKind::Race(race) => _ = race.members.insert(position, Some(child)),
            NodeKind::Saga(saga) => saga.member = Some(child),
            NodeKind::Cleanup(cleanup) => cleanup.compensating = Some(child),
            NodeKind::Join(_) | NodeKind::Parked => {}
        }
    }

    pub(super) fn add_node(&mut self, site: Site, kind: NodeKind) -> NodeId {
        let (parent, position) = (site.parent.clone(), site.position);
        let node = self.nodes.insert(Node { site, kind });
        self.adopt(&parent, position, Child::Node(node));
        node
    }

    /// The code of the workflow's own branch.
    pub fn main_code(&self) -> &Handle {
        self.root.main.code()
    }

    pub fn main_branch(&self) -> &Rc<Branch> {
        &self.root.main
    }

    pub(crate) fn waits_in_queue(&self, holder: &Hash) -> bool {
        self.queued.contains_key(holder)
    }

    pub(crate) fn queued_count(&self) -> usize {
        self.queued.len()
    }
}
