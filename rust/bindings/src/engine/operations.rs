//! What workflow code yields, as the core takes it; and what the core delivers, as workflow code gets it.

use std::rc::Rc;
use std::sync::Arc;

use perdure_core::request::{Reply, Start};
use perdure_core::run::{
    self, Branch, CancelRun, Error, Filter, MAX_DEPTH, Operation, Problem, SendSignal, Sleep, StartRun, Value,
};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{PyList, PyString, PyType};

use super::gil::Gil;
use super::messages::{optional, signal_from, start_from, string};
use super::program::Running;
use super::variables;
use crate::calls::{call_bare, method};
use crate::context::BaseContext;
use crate::entry::as_hash;
use crate::lazy::{Lazy, intern};
use crate::op::Op;
use crate::step::Step;
use crate::undo::{LAMBDA, Undo};

type Any<'py> = Bound<'py, PyAny>;

/// The request of a `Task`.
#[pyclass(frozen, module = "perdure._native")]
pub struct TaskState(pub Gil<run::Task>);

/// The request of a race of tasks alone.
#[pyclass(frozen, module = "perdure._native")]
pub struct TaskRace(Gil<Vec<run::Task>>);

#[pymethods]
impl TaskRace {
    /// `None` unless all the members are tasks of this context.
    #[staticmethod]
    fn of(context: &Bound<'_, BaseContext>, members: &Bound<'_, PyList>) -> Option<Self> {
        let task = |member: Any<'_>| {
            let op = member.cast::<Op>().ok()?.try_borrow().ok().filter(|op| op.context.is(context))?;
            let task = op.request.bind(member.py()).cast_exact::<TaskState>().ok()?.get().0.0.clone();
            Some(task)
        };
        members.iter().map(task).collect::<Option<_>>().map(|tasks| Self(Gil(tasks)))
    }
}

macro_rules! requests {
    ($($class:ident)*) => {
        /// The classes of `perdure._api.requests`.
        #[derive(Clone, Copy)]
        enum Request { $($class),* }

        fn kind_of(request: &Any<'_>) -> PyResult<Option<Request>> {
            static CLASSES: Lazy<Vec<(Py<PyAny>, Request)>> = Lazy::new();
            let py = request.py();
            let classes = CLASSES.get_or_try_init(py, || {
                let module = py.import("perdure._api.requests")?;
                PyResult::Ok(vec![$((module.getattr(stringify!($class))?.unbind(), Request::$class)),*])
            })?;
            Ok(classes.iter().find(|(class, _)| request.is_exact_instance(class.bind(py))).map(|&(_, kind)| kind))
        }
    };
}
requests!(Sleep Receive Promise Await Barrier Emit Publish StartRun SendSignal Reply CancelRun Continue All Map Race Saga Spawn Approval Helper Park);

macro_rules! field {
    ($request:expr, $name:ident) => {
        $request.getattr(intern!($request.py(), stringify!($name)))?
    };
}

fn reply_from(reply: &Any<'_>) -> PyResult<Reply> {
    let value = field!(reply, value).extract::<&[u8]>()?.into();
    Ok(if field!(reply, failed).is_truthy()? { Reply::Error(value) } else { Reply::Value(value) })
}

/// Whether it is a generator or a coroutine.
pub fn is_helper(work: &Any<'_>) -> PyResult<bool> {
    static GENERATOR: Lazy<Py<PyType>> = Lazy::new();
    static COROUTINE: Lazy<Py<PyType>> = Lazy::new();
    Ok(work.is_exact_instance(GENERATOR.import(work.py(), "types", "GeneratorType")?)
        || work.is_exact_instance(COROUTINE.import(work.py(), "types", "CoroutineType")?))
}

/// A note starts nothing and waits for nobody, so a branch that is being cancelled may still make one.
pub fn is_cancellation_point(work: &Any<'_>) -> PyResult<bool> {
    let Ok(op) = work.cast::<Op>() else { return Ok(false) };
    let request = op.try_borrow()?.take(work.py());
    let is_note = matches!(
        kind_of(&request)?,
        Some(Request::Reply | Request::Emit | Request::Publish | Request::Promise | Request::Barrier)
    );
    Ok(!is_note && !request.is_instance_of::<Undo>())
}

pub fn cancel_requested(py: Python<'_>) -> PyResult<&Bound<'_, PyType>> {
    static CLASS: Lazy<Py<PyType>> = Lazy::new();
    CLASS.import(py, "asyncio", "CancelledError")
}

impl<'py> Running<'_, 'py> {
    /// Raises Halt if it is no operation of this run's.
    #[inline]
    pub fn operation(self, work: &Any<'py>, branch: &Rc<Branch>, depth: u32) -> PyResult<Operation> {
        let own = work.cast::<Op>().ok().map(Bound::try_borrow).transpose()?.filter(|op| op.context.is(self.context));
        let Some(request) = own.map(|op| op.take(self.host.py)) else {
            return Err(PyErr::from_value(method!(
                self.object,
                _no_operation(work, self.host.branch_object(Rc::clone(branch)))
            )?));
        };
        match work.cast_exact::<Step>() {
            Ok(step) => self.step(step, branch).map(Operation::Step),
            Err(_) => self.other_operation(&request, branch, depth),
        }
    }

    #[inline]
    fn step(self, object: &Bound<'py, Step>, branch: &Rc<Branch>) -> PyResult<run::Step> {
        let step = object.try_borrow()?;
        let (options, fingerprint) = (Arc::clone(&step.options), step.fingerprint());
        let undo = step.compensation.as_deref().map(|undo| self.undo(undo));
        let has_objects = step.has_objects();
        drop(step);
        if &*options.name == LAMBDA {
            return Err(PyErr::from_value(method!(
                self.object,
                _unnamed_lambda(self.host.branch_object(Rc::clone(branch)))
            )?));
        }
        let variables = variables::snapshot(self.variables)?;
        Ok(run::Step {
            options,
            fingerprint,
            call: self.host.state.objects.hold_with(object.clone().into_any(), variables),
            undo,
            has_objects,
        })
    }

    fn undo(self, Undo { function, options, module, arguments, next }: &Undo) -> Box<run::Undo> {
        let function = self.host.state.objects.hold(function.bind(self.host.py).clone());
        Box::new(run::Undo {
            options: Arc::clone(options),
            module: module.clone(),
            arguments: arguments.clone(),
            function,
            next: next.as_deref().map(|next| self.undo(next)),
        })
    }

    fn other_operation(self, request: &Any<'py>, branch: &Rc<Branch>, depth: u32) -> PyResult<Operation> {
        let text = |value: &Any<'_>| string(value).map(String::into_boxed_str);
        let here = || self.host.branch_object(Rc::clone(branch));
        let only_member =
            || Ok::<_, PyErr>(Box::new(self.members([field!(request, work)].into(), branch, depth)?.remove(0)));
        if let Ok(task) = request.cast_exact::<TaskState>() {
            return Ok(Operation::Join(task.get().0.0.clone()));
        }
        if let Ok(race) = request.cast_exact::<TaskRace>() {
            return Ok(Operation::RaceTasks(race.get().0.0.clone()));
        }
        let Some(kind) = kind_of(request)? else {
            return Ok(Operation::Undo(self.undo(request.cast::<Undo>()?.get())));
        };
        Ok(match kind {
            Request::Sleep => {
                let until = match field!(request, until).extract()? {
                    Some(moment) => Sleep::Until(moment),
                    None => Sleep::For(field!(request, duration).extract()?),
                };
                Operation::Sleep { name: text(&field!(request, name))?, until }
            }
            Request::Receive => {
                let (fields, values) = match request.getattr(intern!(self.host.py, "where"))? {
                    unfiltered if unfiltered.is_none() => (0, 0),
                    wanted => method!(self.object, _filter(wanted))?.extract()?,
                };
                let (name, timeout) = (text(&field!(request, name))?, field!(request, timeout).extract()?);
                Operation::Receive { name, timeout, filter: Filter { fields, values } }
            }
            Request::Promise => Operation::Promise { question: optional(&field!(request, question), text)? },
            Request::Await => {
                Operation::Await { token: text(&field!(request, token))?, timeout: field!(request, timeout).extract()? }
            }
            Request::Barrier => Operation::Barrier(field!(request, level).extract()?),
            Request::Emit => Operation::Emit(field!(request, value).extract::<&[u8]>()?.into()),
            Request::Publish => {
                let (state, tags) = request.call_method0(intern!(self.host.py, "take_effect"))?.extract()?;
                Operation::Publish(Box::new(perdure_core::run::Publication { state, tags }))
            }
            Request::StartRun => {
                let (start, preview): (Any<'py>, Any<'py>) =
                    method!(self.object, _start(request, here()))?.extract()?;
                let (id, is_child) = (optional(&field!(request, id), text)?, field!(request, child).extract()?);
                Operation::StartRun(Box::new(StartRun {
                    start: Rc::new(start_from(&start)?),
                    id,
                    is_child,
                    preview: optional(&preview, string)?,
                }))
            }
            Request::SendSignal => Operation::Signal(Box::new(SendSignal {
                run_id: text(&field!(request, run_id))?,
                signal: signal_from(&field!(request, signal))?,
                fingerprint: *as_hash(field!(request, fingerprint).extract()?)?,
                preview: string(&field!(request, preview))?,
                timeout: field!(request, timeout).extract()?,
                start: match field!(request, entity) {
                    none if none.is_none() => None,
                    entity => Some(start_from(&method!(self.object, _entity_start(entity, here()))?)?),
                },
            })),
            Request::CancelRun => Operation::Cancel(Box::new(CancelRun {
                run_id: text(&field!(request, run_id))?,
                why: string(&field!(request, why))?,
            })),
            Request::Reply => {
                Operation::Reply(Box::new((*as_hash(field!(request, ask).extract()?)?, reply_from(request)?)))
            }
            Request::Continue => {
                method!(self.object, _learn(field!(request, workflow), here()))?;
                let reply = optional(&field!(request, reply), reply_from)?;
                Operation::Continue(Rc::new(Start { reply, ..start_from(&field!(request, start))? }))
            }
            Request::All => Operation::All {
                members: self.members(field!(request, work).extract()?, branch, depth)?,
                return_exceptions: field!(request, return_exceptions).is_truthy()?,
            },
            Request::Map => Operation::Map {
                items: self.host.state.objects.hold(method!(self.object, _items(request))?),
                concurrency: field!(request, concurrency).extract()?,
                return_exceptions: field!(request, return_exceptions).is_truthy()?,
            },
            Request::Race => Operation::Race(self.members(field!(request, work).extract()?, branch, depth)?),
            Request::Saga => Operation::Saga(only_member()?),
            Request::Spawn => Operation::Spawn(only_member()?),
            Request::Park => Operation::Park,
            Request::Helper => Operation::Helper {
                name: text(&field!(request, name))?,
                code: self.new_stack(&call_bare(&field!(request, flow))?)?,
            },
            Request::Approval => Operation::Approval { code: self.new_stack(&call_bare(&field!(request, flow))?)? },
        })
    }

    fn members(self, work: Vec<Any<'py>>, branch: &Rc<Branch>, depth: u32) -> PyResult<Vec<Operation>> {
        if depth > MAX_DEPTH {
            return Err(self.host.halt_for(self.key, &Problem::NestedTooDeep, Some(Rc::clone(branch))));
        }
        let helpers: Vec<_> = work.iter().filter(|member| !member.is_instance_of::<Op>()).collect();
        let names: Vec<Any<'py>> = match helpers.is_empty() {
            true => Vec::new(),
            false => {
                method!(self.object, _name_helpers(helpers, self.host.branch_object(Rc::clone(branch))))?.extract()?
            }
        };
        let mut names = names.iter();
        let member = |member: &Any<'py>| match if member.is_instance_of::<Op>() { None } else { names.next() } {
            None => self.operation(member, branch, depth + 1),
            Some(name) => Ok(Operation::Helper { name: string(name)?.into(), code: self.new_stack(member)? }),
        };
        work.iter().map(member).collect()
    }

    // The other way

    #[inline]
    pub fn value_object(self, value: Value) -> PyResult<Any<'py>> {
        let py = self.host.py;
        match value {
            Value::Object(handle) => Ok(self.host.state.objects.get(py, &handle)),
            Value::None => Ok(py.None().into_bound(py)),
            Value::Bool(flag) => flag.into_bound_py_any(py),
            Value::Text(text) => Ok(PyString::new(py, &text).into_any()),
            Value::List(items) => {
                let items = items.into_iter().map(|item| self.value_object(item)).collect::<PyResult<Vec<_>>>()?;
                Ok(PyList::new(py, items)?.into_any())
            }
            Value::Winner(position, value) => (position, self.value_object(*value)?).into_bound_py_any(py),
            Value::Task(task) => method!(self.object, _task(TaskState(Gil(task)))),
        }
    }

    pub fn error_object(self, error: Error) -> PyResult<Any<'py>> {
        match error {
            Error::Exception(error) | Error::Cancel(Some(error)) => {
                Ok(self.host.state.objects.get(self.host.py, &error))
            }
            Error::Cancel(None) | Error::Continue(_) => call_bare(cancel_requested(self.host.py)?),
        }
    }
}
