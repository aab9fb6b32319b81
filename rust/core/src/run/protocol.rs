//! What a driver and its host say to each other. Each [`Call`] is carried out at once, and has one [`Reply`].

use std::rc::Rc;

use super::branch::Branch;
use super::claims::Identity;
use super::operation::Operation;
use super::receivers::Receiver;
use super::tasks::Task;
use super::tree::{LeafId, NodeId};
use crate::key::Hash;
use crate::record::{Draft, Kind, fields};
use crate::replay::NotInMemory;
use crate::request::Start;
use crate::{Bytes, Handle, Index, Time};

/// A result on its way to workflow code. The host makes an object of it when it gets there.
#[derive(Clone, Default)]
pub enum Value {
    #[default]
    None,
    Object(Handle),
    Bool(bool),
    Text(Rc<str>),
    List(Vec<Value>),
    /// The position and the result of a race's winner.
    Winner(u32, Box<Value>),
    Task(Task),
}

#[derive(Clone)]
pub enum Error {
    Exception(Handle),
    /// CancelRequested, which has an object once it has passed through workflow code.
    Cancel(Option<Handle>),
    /// Carries a `continue_as_new` outward, so that each group stops its other members. Workflow code never sees it.
    Continue(Rc<Start>),
}

pub type Outcome = Result<Value, Error>;

/// An exception that the engine raises in workflow code.
pub enum ErrorKind {
    SignalTimedOut(Box<str>),
    PromiseTimedOut { question: Option<String> },
    UnknownToken,
    ChildCancelled(String),
    ChildTerminated(String),
    NoReply { run_id: String, name: String, status: String },
}

pub enum Call {
    /// Run the branch's code until it yields or ends.
    Resume {
        node: NodeId,
        branch: Rc<Branch>,
        with: Outcome,
        clock: Time,
        position: Index,
        is_cancelling: bool,
    },
    /// Have the event loop run its callbacks.
    RunCallbacks,
    /// An operation that was submitted has ended.
    TellAwaiter {
        callback: Handle,
        outcome: Outcome,
    },
    /// Take the next item of a map.
    NextItem {
        node: NodeId,
        items: Handle,
        branch: Rc<Branch>,
        position: Index,
    },
    /// Rebuild a recorded result. `upcast` has the step and the recorded version, if that is not the step's.
    Decode {
        leaf: LeafId,
        slot: Index,
        branch: Rc<Branch>,
        value: Bytes,
        upcast: Option<(Handle, u64)>,
    },
    DecodeError {
        leaf: LeafId,
        slot: Index,
        branch: Rc<Branch>,
        answer: Index,
        value: Bytes,
    },
    /// Make what `ctx.request` gives.
    MakeRequest {
        leaf: LeafId,
        slot: Index,
        branch: Rc<Branch>,
        value: Bytes,
        ask: Hash,
    },
    /// `answer` is the record that the exception comes from.
    MakeError {
        leaf: LeafId,
        kind: ErrorKind,
        answer: Option<Index>,
    },
    /// Make the one object that everyone who joins the task gets. Without a value, it was cancelled.
    KeepResult {
        task: Task,
        value: Option<Value>,
        position: Index,
    },
    Preview {
        leaf: LeafId,
        call: Handle,
    },
    FingerprintUndo {
        leaf: LeafId,
        arguments: Bytes,
        step: Option<Hash>,
    },
    /// Encode the error for a step that was interrupted and is not simply to run again.
    OutcomeUnknown {
        leaf: LeafId,
        call: Handle,
        attempt: u32,
    },
    /// Take the variables of the `suspended` branches, and compare them with those of the `recorded` slot.
    Variables {
        leaf: LeafId,
        branch: Rc<Branch>,
        suspended: Vec<Rc<Branch>>,
        recorded: Option<Index>,
    },

    /// Give the number for the signal's values of these fields.
    ClassifySignal {
        name: Rc<str>,
        signal: Index,
        fields: u32,
        value: Bytes,
    },
    /// Halt unless the signal can be rebuilt, or a person has said to set it aside.
    CheckSignal {
        leaf: LeafId,
        branch: Rc<Branch>,
        signal: Index,
        value: Bytes,
    },

    /// These are asked for and not recorded, or the code has ended, while records are unclaimed.
    Reconcile {
        new: Vec<LeafId>,
    },
    /// Say whether the slot under a step's key is that step's.
    Identify {
        leaf: LeafId,
        call: Handle,
        branch: Rc<Branch>,
        request: Hash,
        slot: Option<Index>,
        is_live: bool,
    },
    /// Halt if a step may have been given another's result.
    CheckClaims,
    /// Halt if the record that matches this request was kept for another.
    CheckKept {
        leaf: LeafId,
    },
    /// Find the voided step in doubt whose idempotency key this one has to take over.
    FindPredecessor {
        leaf: LeafId,
    },

    /// Note where a step that is to be checked later was asked for.
    Assume {
        leaf: LeafId,
        call: Handle,
        branch: Rc<Branch>,
    },
    /// A function that was called for a check, or as a probe, has ended.
    Judge {
        reading: u64,
        subject: Handle,
        slot: Index,
        branch: Rc<Branch>,
        outcome: Handle,
        is_probe: bool,
    },
    /// Make the record that voids steps whose results no longer hold: each one's key, slot and answer.
    Redo(Vec<(Hash, Index, Index)>),

    /// The workflow has returned or raised, and its tasks have stopped. `is_final` is false if a check comes first.
    Conclude {
        outcome: Result<Value, Option<Handle>>,
        position: Index,
        reacted_to: Option<Index>,
        gathered: Vec<Gathered>,
        is_final: bool,
    },
}

pub enum Reply {
    /// To `RunCallbacks` and `TellAwaiter`.
    Done,
    Yielded {
        node: NodeId,
        operation: Operation,
    },
    /// It is being cancelled, and what it yielded has been dropped.
    AtCancellationPoint {
        node: NodeId,
    },
    Ended {
        node: NodeId,
        outcome: Outcome,
    },
    /// `None` after the last. An item's name is its key, if it has one.
    Item {
        node: NodeId,
        item: Result<Option<(Option<String>, Handle)>, Error>,
    },
    /// To `Decode`, `DecodeError`, `MakeRequest` and `MakeError`.
    Settled {
        leaf: LeafId,
        outcome: Outcome,
    },
    ResultKept {
        task: Task,
        outcome: Outcome,
    },
    Preview {
        leaf: LeafId,
        text: String,
        /// Digests of the arguments' parts, if the text leaves something out.
        parts: Vec<u8>,
    },
    UndoFingerprint {
        leaf: LeafId,
        fingerprint: Hash,
    },
    OutcomeUnknown {
        leaf: LeafId,
        error: Bytes,
        /// Before the next attempt, if its `Retry` asks for one.
        pause: Option<Time>,
    },
    Variables {
        leaf: LeafId,
        fields: Option<Draft>,
    },
    /// `None` for a signal that cannot be rebuilt.
    SignalClassified {
        name: Rc<str>,
        signal: Index,
        fields: u32,
        values: Option<u32>,
    },
    SignalChecked {
        leaf: LeafId,
        signal: Index,
        is_readable: bool,
    },
    /// Replay can go on; or else all that is asked for is plainly new.
    Reconciled {
        goes_on: bool,
    },
    Identified {
        leaf: LeafId,
        identity: Identity,
    },
    ClaimsChecked,
    KeptChecked {
        leaf: LeafId,
    },
    Predecessor {
        leaf: LeafId,
        slot: Option<Index>,
    },
    Assumed {
        leaf: LeafId,
        assumption: Handle,
    },
    Judged {
        reading: u64,
        verdict: Verdict,
    },
    Redone(Draft),
    Concluded(Ending),
}

pub enum Verdict {
    /// The result or the observation stands; or the probe found nothing, so the step runs again.
    Unchanged,
    /// `verify` says that the step has to run again.
    Lost,
    /// What the probe found, or the observation's accepted new value.
    Found(Bytes),
}

#[derive(Clone, Debug)]
pub enum Ending {
    Completed(Bytes),
    Failed(Failed),
    Cancelled(Option<String>),
    Terminated(Option<String>),
    Continued(Rc<Start>),
}

/// The exceptions that an all or a map gave as results.
#[derive(Clone)]
pub struct Gathered {
    /// Where the group ended.
    pub position: Index,
    /// The path of the branch that got them.
    pub branch: String,
    pub errors: Vec<Handle>,
}

#[derive(Clone, Debug)]
pub struct Failed {
    pub error: Bytes,
    /// Where `retry` goes back to.
    pub since: Option<Index>,
    /// The record that delivered the exception, unless workflow code raised it.
    pub cause: Option<Index>,
    /// The workflow went on to another effect after it.
    pub reacted: bool,
    /// The records of the gathered exceptions that led to it, each with the branch that got it.
    pub gathered: Vec<(Index, String)>,
}

impl Ending {
    pub fn has_succeeded(&self) -> bool {
        matches!(self, Self::Completed(_) | Self::Continued(_))
    }

    pub fn kind(&self) -> Kind {
        match self {
            Self::Completed(_) => Kind::Completed,
            Self::Failed(_) => Kind::Failed,
            Self::Cancelled(_) => Kind::Cancelled,
            Self::Terminated(_) => Kind::Terminated,
            Self::Continued(_) => Kind::Continued,
        }
    }

    pub(crate) fn fields(&self) -> fields::Ending<'_> {
        let none = fields::Ending::default();
        match self {
            Self::Completed(value) => fields::Ending { value: Some(value), ..none },
            Self::Failed(Failed { error, since, cause, reacted, gathered }) => {
                let gathered = (!gathered.is_empty())
                    .then(|| gathered.iter().map(|(answer, branch)| (*answer, branch.as_str())).collect());
                fields::Ending { value: Some(error), since: *since, cause: *cause, reacted: *reacted, gathered, ..none }
            }
            Self::Cancelled(why) | Self::Terminated(why) => fields::Ending { why: why.as_deref(), ..none },
            Self::Continued(_) => none,
        }
    }

    pub(crate) fn planned(&self) -> fields::PlannedEnding<'_> {
        let fields::Ending { value, since, cause, reacted, gathered, why } = self.fields();
        fields::PlannedEnding { kind: self.kind().name(), value, since, cause, reacted, gathered, why }
    }

    pub(crate) fn from_planned(planned: &fields::PlannedEnding<'_>) -> Self {
        let &fields::PlannedEnding { kind, value, since, cause, reacted, ref gathered, why } = planned;
        let gathered = gathered.iter().flatten().map(|&(answer, branch)| (answer, branch.into())).collect();
        match Kind::from_name(kind) {
            Kind::Cancelled => Self::Cancelled(why.map(Into::into)),
            Kind::Terminated => Self::Terminated(why.map(Into::into)),
            _ => Self::Failed(Failed { error: value.unwrap_or_default().into(), since, cause, reacted, gathered }),
        }
    }
}

/// Why the core wants a run halted. The host finds the words.
#[derive(Clone, Debug)]
pub enum Problem {
    TooManyRecords(Index),
    NestedTooDeep,
    /// A branch waits for the event loop, and nothing is left that could move that.
    Deadlock,
    /// A step, a barrier or a start asks for replicas that the store does not have.
    NoReplicas {
        kind: Kind,
        name: String,
    },
    QueueKeyWithoutQueue {
        step: String,
    },
    /// The process died this often in a row during the step, or during its compensation.
    CrashLoop {
        slot: Index,
        deaths: u32,
        is_undo: bool,
    },
    Interrupted {
        slot: Index,
    },
    /// Its result could not be stored, or it failed among steps already recorded.
    StepStuck {
        slot: Index,
        failure: Index,
    },
    UndoStuck {
        slot: Index,
        failure: Index,
        attempt: u32,
    },
    CancelledUnderOtherCode {
        slot: Index,
    },
    /// A fork waits for this promise, whose token leads to the run that it was copied from.
    PromiseOfOriginal {
        slot: Index,
    },
}

pub enum Stop {
    /// It can do no more until a job ends, something arrives, or the time comes.
    Idle,
    /// It has used up its share of this turn.
    Busy,
    /// It has changed the history under itself, and a new driver must take over.
    Stale,
    NeedsValue(Index),
    /// A wait may be for a signal of the backlog.
    NeedsBacklog,
    /// It is about to act on these. Only if the store is shared.
    NeedsReceivers(Vec<Receiver>),
    Halt(Problem, Option<Rc<Branch>>),
    Ended(Ending),
}

/// Why the driver has handed control to its host.
pub enum Pause {
    Call(Call),
    Stop(Stop),
}

/// What the driver's parts give: `Ok` lets it go on by itself.
pub(super) type Progress = Result<(), Pause>;

impl From<Call> for Pause {
    fn from(call: Call) -> Self {
        Self::Call(call)
    }
}

impl From<Stop> for Pause {
    fn from(stop: Stop) -> Self {
        Self::Stop(stop)
    }
}

impl From<NotInMemory> for Pause {
    fn from(NotInMemory(index): NotInMemory) -> Self {
        Stop::NeedsValue(index).into()
    }
}

impl Problem {
    pub(super) fn at(self, branch: &Rc<Branch>) -> Pause {
        Stop::Halt(self, Some(Rc::clone(branch))).into()
    }
}

impl From<Problem> for Pause {
    fn from(problem: Problem) -> Self {
        Stop::Halt(problem, None).into()
    }
}
