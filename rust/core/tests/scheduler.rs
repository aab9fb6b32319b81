//! The core under a small host, whose store is a list of commits and whose disk syncs only when a test says so.

use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;

use perdure_core::level::{DISK, Level, OS, tier};
use perdure_core::record::{Header, Kind};
use perdure_core::replay::HistoryLoader;
use perdure_core::request::Start;
use perdure_core::run::{
    Call, Ending, JobId, Operation, Pause, Reply, Sleep, StartRun, Step, StepOptions, Stop, Value,
};
use perdure_core::scheduler::{Action, Batch, Core, Input, JobOutcome, LoadedRun, NewRun, Now, RunKey};
use perdure_core::{Bytes, Handles, Settings, Time};

/// One `yield` of a workflow.
#[derive(Clone, Copy)]
enum Yield {
    Step(&'static str),
    Sleep(Time),
    /// The child yields nothing.
    Child,
}

struct Host {
    core: Core,
    handles: Handles,
    now: Now,
    workflow: &'static [Yield],
    /// What each replay has yet to yield.
    programs: HashMap<RunKey, &'static [Yield]>,
    commits: Vec<Vec<Batch>>,
    started: Vec<(Arc<str>, JobId)>,
    /// The results that were given to workflow code.
    decoded: Vec<Bytes>,
}

fn start(workflow: &str) -> Rc<Start> {
    Rc::new(Start { names: vec![workflow.into()], level: Some(DISK), ..Start::default() })
}

impl Host {
    fn new(workflow: &'static [Yield], commits: Vec<Vec<Batch>>) -> Self {
        let (handles, now, programs, started, decoded) = Default::default();
        Self { core: Core::new(Settings::default()), handles, now, workflow, programs, commits, started, decoded }
    }

    /// Starts the run "main".
    fn running(workflow: &'static [Yield]) -> Self {
        let mut host = Self::new(workflow, Vec::new());
        let (id, start, lenders) = ("main".into(), start("main"), Vec::new());
        let run = NewRun { id, start, command: None, tick: None, starter: None, lenders, is_bulk: false };
        host.tell(Input::Create { run: Box::new(run), secret: [0; 32], is_owned: true });
        host
    }

    /// A new core on the same store.
    fn restart(self) -> Self {
        let mut host = Self::new(self.workflow, self.commits);
        host.tell(Input::Due("main".into()));
        host
    }

    /// Then takes turns until the core has nothing to do.
    fn tell(&mut self, input: Input) {
        self.core.handle(self.now, input);
        for _ in 0..100 {
            self.core.handle(self.now, Input::Turn);
            while let Some(action) = self.core.poll() {
                self.carry_out(action).into_iter().for_each(|answer| self.core.handle(self.now, answer));
            }
            if !self.core.has_work() {
                return;
            }
        }
        panic!("the core does not come to rest");
    }

    fn sync(&mut self) {
        self.reach(DISK, self.commits.len());
    }

    fn reach(&mut self, level: Level, position: usize) {
        self.tell(Input::Reached { tier: tier(level), position: position as u64 });
    }

    fn end_step(&mut self, result: &[u8]) {
        let job = self.started.last().unwrap().1;
        self.tell(Input::JobEnded { job, outcome: JobOutcome::Returned(result.into()) });
    }

    fn carry_out(&mut self, action: Action) -> Option<Input> {
        Some(match action {
            Action::Commit(batches) => {
                for batch in &batches {
                    assert_eq!(batch.expected, self.kinds(&batch.stream).len() as u64);
                }
                self.commits.push(batches);
                Input::Committed { position: self.commits.len() as u64 }
            }
            Action::Load(id) => {
                let mut loader = HistoryLoader::new(id.clone(), 0);
                self.batches(&id).flat_map(|batch| batch.records.iter()).for_each(|each| loader.push(each).unwrap());
                let summary = self.batches(&id).filter_map(|batch| batch.summary.clone()).last().unwrap();
                let run = LoadedRun { history: loader.finish().unwrap(), summary, unconfirmed: 0 };
                self.core.handle(self.now, Input::RunLoaded(Box::new(run)));
                Input::Move(id)
            }
            Action::Create(run) => Input::Create { run, secret: [1; 32], is_owned: true },
            Action::FindProgram(run) => {
                let is_main = self.core.key_of("main") == Some(run);
                self.programs.insert(run, if is_main { self.workflow } else { &[] });
                Input::Program { run, program: self.handles.allocate(), code: self.handles.allocate() }
            }
            Action::Advance(run, _) => Input::Advanced { run, stop: self.drive(run) },
            Action::FindLine { run, tree, .. } => Input::Line { run, tree, line: None },
            Action::StartJob(start) => {
                self.started.push((Arc::clone(&start.options.name), start.job));
                return None;
            }
            Action::DropProgram(_) | Action::Ended(..) => return None,
            _ => panic!("an action that this host does not know"),
        })
    }

    fn drive(&mut self, run: RunKey) -> Stop {
        let mut reply = None;
        loop {
            match self.core.driver(run).unwrap().advance(reply) {
                Pause::Call(call) => reply = Some(self.answer(run, call)),
                Pause::Stop(stop) => return stop,
            }
        }
    }

    fn answer(&mut self, run: RunKey, call: Call) -> Reply {
        match call {
            Call::Resume { node, .. } => match self.programs.get_mut(&run).unwrap().split_off_first() {
                Some(&next) => Reply::Yielded { node, operation: self.operation(next) },
                None => Reply::Ended { node, outcome: Ok(Value::None) },
            },
            Call::Preview { leaf, .. } => Reply::Preview { leaf, text: String::new(), parts: Vec::new() },
            Call::Decode { leaf, value, .. } => {
                self.decoded.push(value);
                Reply::Settled { leaf, outcome: Ok(Value::None) }
            }
            Call::Conclude { .. } => Reply::Concluded(Ending::Completed(b"done"[..].into())),
            _ => panic!("a call that this host does not know"),
        }
    }

    fn operation(&self, next: Yield) -> Operation {
        match next {
            Yield::Step(name) => {
                let options = Arc::new(StepOptions { name: name.into(), ..StepOptions::default() });
                Operation::Step(Step {
                    options,
                    fingerprint: [0; 16],
                    call: self.handles.allocate(),
                    undo: None,
                    has_objects: false,
                })
            }
            Yield::Sleep(duration) => Operation::Sleep { name: "".into(), until: Sleep::For(duration) },
            Yield::Child => {
                let child = StartRun { start: start("child"), id: None, is_child: true, preview: None };
                Operation::StartRun(Box::new(child))
            }
        }
    }

    fn batches(&self, stream: &str) -> impl Iterator<Item = &Batch> {
        self.commits.iter().flatten().filter(move |batch| &*batch.stream == stream)
    }

    fn kinds(&self, stream: &str) -> Vec<Kind> {
        self.batches(stream).flat_map(kinds).collect()
    }

    fn started(&self) -> Vec<&str> {
        self.started.iter().map(|(name, _)| &**name).collect()
    }
}

fn kinds(batch: &Batch) -> Vec<Kind> {
    batch.records.iter().map(|record| Header::parse(record).unwrap().kind).collect()
}

#[test]
fn a_step_starts_only_after_its_intent_has_reached_the_disk() {
    let mut host = Host::running(&[Yield::Step("charge"), Yield::Step("ship")]);
    for (before, step) in ["charge", "ship"].into_iter().enumerate() {
        let intent = host.commits.len();
        assert_eq!(host.kinds("main").last(), Some(&Kind::StepStarted));
        assert!(host.core.unreached().eq([(tier(DISK), intent as u64)]));
        host.reach(DISK, intent - 1);
        host.reach(OS, intent);
        assert_eq!(host.started().len(), before);
        host.reach(DISK, intent);
        assert_eq!(host.started()[before..], [step]);
        host.end_step(b"ok");
    }
    assert_eq!(host.kinds("main").last(), Some(&Kind::Completed));
}

#[test]
fn a_child_begins_in_the_commit_that_records_it_in_its_parent() {
    let host = Host::running(&[Yield::Child]);
    let commit = host.commits.iter().find(|commit| commit.iter().flat_map(kinds).any(|it| it == Kind::ChildStarted));
    let child = commit.unwrap().iter().find(|batch| &*batch.stream != "main").unwrap();
    assert_eq!((child.expected, kinds(child)[0]), (0, Kind::Started));
    assert!(host.kinds("main").ends_with(&[Kind::ChildEnded, Kind::Completed]));
}

#[test]
fn a_timer_fires_at_its_deadline_with_or_without_a_restart() {
    for restarts in [false, true] {
        let mut host = Host::running(&[Yield::Sleep(1000)]);
        if restarts {
            host = host.restart();
        }
        host.now.wall = 999;
        host.tell(Input::Turn);
        assert_eq!((host.kinds("main").last(), host.core.next_deadlines().0), (Some(&Kind::Waiting), Some(1000)));
        host.now.wall = 1000;
        host.tell(Input::Turn);
        assert!(host.kinds("main").ends_with(&[Kind::WaitEnded, Kind::Completed]));
    }
}

#[test]
fn a_reloaded_run_starts_again_only_the_step_that_had_no_result() {
    let mut host = Host::running(&[Yield::Step("charge"), Yield::Step("ship")]);
    host.sync();
    host.end_step(b"receipt");
    host.sync();
    assert_eq!(host.started(), ["charge", "ship"]);

    let mut host = host.restart();
    host.sync();
    assert_eq!(host.started(), ["ship"]);
    assert_eq!(host.decoded, [Bytes::from_slice(b"receipt")]);
    host.end_step(b"parcel");
    assert_eq!(host.kinds("main").last(), Some(&Kind::Completed));
}
