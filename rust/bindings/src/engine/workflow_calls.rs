//! Answering the calls of a run's driver. Resuming code and decoding a result are done here, and the rest in Python.

use std::rc::Rc;

use perdure_core::run::{
    Branch, Call, Ending, Error, ErrorKind, Failed, Identity, LeafId, NodeId, Outcome, Reply, Value, Verdict,
};
use perdure_core::{Bytes, Handle, Index, Time};
use pyo3::exceptions::{PyException, PyKeyboardInterrupt, PyStopIteration};
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyBytes, PyList};

use super::messages::{optional, string};
use super::operations::{cancel_requested, is_cancellation_point, is_helper};
use super::policy::{self, leaf_number};
use super::program::Running;
use crate::calls::{Resumed, call_spread, call_with, method, send};
use crate::entry::{as_hash, draft_from};
use crate::lazy::intern;
use crate::step::Step;
use crate::values;

type Any<'py> = Bound<'py, PyAny>;

fn bytes(value: &Any<'_>) -> PyResult<Bytes> {
    Ok(value.extract::<&[u8]>()?.into())
}

impl<'py> Running<'_, 'py> {
    #[inline]
    pub fn answer(self, call: Call) -> PyResult<Reply> {
        let py = self.host.py;
        match call {
            Call::Resume { node, branch, with, clock, position, is_cancelling } => {
                self.resume(node, &branch, with, clock, position, is_cancelling)
            }
            Call::Decode { leaf, slot, branch, value, upcast } => {
                let result = match values::decode(py, &value) {
                    Ok(result) if upcast.is_none() => result,
                    Err(interrupt) if !interrupt.is_instance_of::<PyException>(py) => return Err(interrupt),
                    // Python meets the same failure, and knows how to halt on it.
                    _ => {
                        let upcast = upcast.map(|(step, version)| (self.object_of(&step), version));
                        method!(self.object, _result(&value[..], slot, upcast, self.branch(branch)))?
                    }
                };
                Ok(Reply::Settled { leaf, outcome: Ok(Value::Object(self.hold(result))) })
            }
            Call::Preview { leaf, call } => {
                let (text, parts) = Step::preview(self.object_of(&call).cast()?)?;
                Ok(Reply::Preview { leaf, text, parts })
            }
            Call::NextItem { node, items, branch, position } => self.next_item(node, &items, &branch, position),
            other => self.answer_in_python(other),
        }
    }

    fn hold(self, object: Any<'py>) -> Handle {
        self.host.state.objects.hold(object)
    }

    fn object_of(self, handle: &Handle) -> Any<'py> {
        self.host.state.objects.get(self.host.py, handle)
    }

    fn branch(self, branch: Rc<Branch>) -> policy::Branch {
        self.host.branch_object(branch)
    }

    // Workflow code

    /// Runs it until it asks for something that has to be waited for, or ends.
    #[inline]
    fn resume(
        self,
        node: NodeId,
        branch: &Rc<Branch>,
        with: Outcome,
        clock: Time,
        position: Index,
        is_cancelling: bool,
    ) -> PyResult<Reply> {
        let py = self.host.py;
        let stack = self.object_of(branch.code()).cast_into::<PyList>()?;
        let mut given = match with {
            Ok(value) => Ok(self.value_object(value)?),
            Err(error) => Err(self.error_object(error)?),
        };
        self.host.state.objects.sweep(py);
        self.raise_pending_halt()?;
        loop {
            let top = stack.len() - 1;
            if given.is_err() {
                branch.meet_exception(position);
            }
            given = match self.within(branch, Some(clock), || self.give(Some(&stack), &stack.get_item(top)?, given)) {
                Ok(Resumed::Yielded(work)) => {
                    self.raise_pending_halt()?;
                    if !work.is_exact_instance_of::<Step>() && is_helper(&work)? {
                        // `yield helper(ctx)` means `yield from`.
                        stack.append(work)?;
                        given = Ok(py.None().into_bound(py));
                        continue;
                    }
                    return self.yielded(node, branch, &work, is_cancelling);
                }
                Ok(Resumed::Returned(value)) => Ok(value),
                Err(interrupt) if interrupt.is_instance_of::<PyKeyboardInterrupt>(py) => return Err(interrupt),
                Err(error) => Err(error.into_value(py).into_bound(py).into_any()),
            };
            self.raise_pending_halt()?;
            stack.del_item(top)?;
            if top == 0 {
                self.forget_stack(&stack)?;
                let outcome = match given {
                    Ok(value) if value.is_none() => Ok(Value::None),
                    Ok(value) => Ok(Value::Object(self.hold(value))),
                    Err(error) => Err(self.raised(error, position)?),
                };
                return Ok(Reply::Ended { node, outcome });
            }
        }
    }

    #[inline]
    fn yielded(self, node: NodeId, branch: &Rc<Branch>, work: &Any<'py>, is_cancelling: bool) -> PyResult<Reply> {
        if is_cancelling && is_cancellation_point(work)? {
            method!(self.object, _abandon(work))?;
            return Ok(Reply::AtCancellationPoint { node });
        }
        self.note_asked();
        match self.operation(work, branch, 0) {
            Ok(operation) => Ok(Reply::Yielded { node, operation }),
            Err(halt) => method!(self.object, _abandon(work)).and(Err(halt)),
        }
    }

    /// Sends a value, or throws an exception. Without a stack, the generator is no branch's code.
    #[inline]
    fn give(
        self,
        stack: Option<&Bound<'py, PyList>>,
        generator: &Any<'py>,
        given: Result<Any<'py>, Any<'py>>,
    ) -> PyResult<Resumed<'py>> {
        let py = self.host.py;
        let result = match (self.resumer(), given) {
            (None, Ok(value)) => return send(generator, &value),
            (None, Err(error)) => call_with(&generator.getattr(intern!(py, "throw"))?, &error),
            (Some(resumer), given) => {
                let arguments = (stack, generator, given.as_ref().ok(), given.as_ref().err());
                call_spread(&resumer, &arguments.into_pyobject(py)?, None)
            }
        };
        match result {
            Err(stop) if stop.is_instance_of::<PyStopIteration>(py) => {
                stop.value(py).getattr(intern!(py, "value")).map(Resumed::Returned)
            }
            other => other.map(Resumed::Yielded),
        }
    }

    /// Runs code of the event loop's, which is no branch's own.
    fn on_the_loop(self, code: impl FnOnce() -> PyResult<Any<'py>>) -> PyResult<Reply> {
        if let Some((main, clock)) = self.driver(|driver| (Rc::clone(driver.tree.main_branch()), driver.clock())) {
            self.within(&main, Some(clock), code)?;
        }
        self.raise_pending_halt().map(|()| Reply::Done)
    }

    /// Raises the halt that workflow code, or a step that used its context, has brought about.
    #[inline]
    fn raise_pending_halt(self) -> PyResult<()> {
        if self.context.get().needs_attention() { method!(self.object, _attend()).map(drop) } else { Ok(()) }
    }

    /// An exception has left a branch. Raises Halt if it looks like a bug.
    fn raised(self, error: Any<'py>, position: Index) -> PyResult<Error> {
        if error.is_instance(cancel_requested(self.host.py)?)? {
            return Ok(Error::Cancel(Some(self.hold(error))));
        }
        Ok(Error::Exception(self.hold(method!(self.object, _raised(error, position))?)))
    }

    fn next_item(self, node: NodeId, items: &Handle, branch: &Rc<Branch>, position: Index) -> PyResult<Reply> {
        let py = self.host.py;
        let taken = self.within(branch, None, || self.give(None, &self.object_of(items), Ok(py.None().into_bound(py))));
        self.raise_pending_halt()?;
        let item = match taken {
            Ok(Resumed::Returned(_)) => Ok(None),
            Ok(Resumed::Yielded(item)) => {
                let (key, generator): (Any<'py>, Any<'py>) = item.extract()?;
                Ok(Some((optional(&key, string)?, self.new_stack(&generator)?)))
            }
            Err(interrupt) if interrupt.is_instance_of::<PyKeyboardInterrupt>(py) => return Err(interrupt),
            Err(error) => Err(self.raised(error.into_value(py).into_bound(py).into_any(), position)?),
        };
        Ok(Reply::Item { node, item })
    }

    // The rest

    fn fail_leaf(self, leaf: LeafId, error: Any<'py>) -> Reply {
        Reply::Settled { leaf, outcome: Err(Error::Exception(self.hold(error))) }
    }

    fn make_error(self, kind: ErrorKind, answer: Option<Index>) -> PyResult<Any<'py>> {
        let errors = self.host.py.import("perdure._policy.workflow_errors")?;
        let error = match kind {
            ErrorKind::SignalTimedOut(name) => method!(errors, signal_timed_out(&*name)),
            ErrorKind::PromiseTimedOut { question } => method!(errors, promise_timed_out(question)),
            ErrorKind::NoReply { run_id, name, status } => method!(errors, no_reply(run_id, name, status)),
            ErrorKind::UnknownToken => method!(errors, unknown_token()),
            ErrorKind::ChildCancelled(child) => method!(errors, child_cancelled(child)),
            ErrorKind::ChildTerminated(child) => method!(errors, child_terminated(child)),
        }?;
        if answer.is_some() { method!(self.object, _delivered(error, answer, answer)) } else { Ok(error) }
    }

    fn answer_in_python(self, call: Call) -> PyResult<Reply> {
        let (py, program) = (self.host.py, self.object);
        Ok(match call {
            Call::RunCallbacks => self.on_the_loop(|| method!(program, _run_callbacks()))?,
            Call::TellAwaiter { callback, outcome } => {
                let arguments = match outcome {
                    Ok(value) => (Some(self.value_object(value)?), None),
                    Err(error) => (None, Some(self.error_object(error)?)),
                };
                self.on_the_loop(|| call_spread(&self.object_of(&callback), &arguments.into_pyobject(py)?, None))?
            }
            Call::DecodeError { leaf, slot, branch, answer, value } => {
                self.fail_leaf(leaf, method!(program, _error(&value[..], slot, answer, self.branch(branch)))?)
            }
            Call::MakeRequest { leaf, slot, branch, value, ask } => {
                let request = method!(program, _request(&value[..], &ask[..], slot, self.branch(branch)))?;
                Reply::Settled { leaf, outcome: Ok(Value::Object(self.hold(request))) }
            }
            Call::MakeError { leaf, kind, answer } => self.fail_leaf(leaf, self.make_error(kind, answer)?),
            Call::KeepResult { task, value: Some(value), .. } => {
                Reply::ResultKept { task, outcome: Ok(Value::Object(self.hold(self.value_object(value)?))) }
            }
            Call::KeepResult { task, value: None, position } => {
                let error = method!(py.import("perdure._policy.workflow_errors")?, task_cancelled())?;
                let error = method!(program, _delivered(error, position, None::<Index>))?;
                Reply::ResultKept { task, outcome: Err(Error::Exception(self.hold(error))) }
            }
            Call::FingerprintUndo { leaf, arguments, step } => {
                let fingerprint =
                    method!(program, _fingerprint_undo(&arguments[..], step.as_ref().map(|key| &key[..])))?;
                Reply::UndoFingerprint { leaf, fingerprint: *as_hash(fingerprint.extract()?)? }
            }
            Call::OutcomeUnknown { leaf, call, attempt } => {
                let errors = py.import("perdure._policy.workflow_errors")?;
                let (error, pause): (Any<'py>, _) =
                    method!(errors, outcome_unknown(self.object_of(&call).getattr("_spec")?, attempt))?.extract()?;
                let error = values::encode_into(&error, "the exception", Bytes::from_slice)?;
                Reply::OutcomeUnknown { leaf, error, pause }
            }
            Call::Variables { leaf, branch, suspended, recorded } => {
                let suspended: Vec<_> = suspended.into_iter().map(|branch| self.branch(branch)).collect();
                Reply::Variables {
                    leaf,
                    fields: optional(
                        &method!(program, _variables(self.branch(branch), suspended, recorded))?,
                        draft_from,
                    )?,
                }
            }
            Call::ClassifySignal { name, signal, fields, value } => Reply::SignalClassified {
                name,
                signal,
                fields,
                values: method!(program, _classify(fields, &value[..]))?.extract()?,
            },
            Call::CheckSignal { leaf, branch, signal, value } => {
                let is_readable = values::decode(py, &value).is_ok()
                    || method!(program, _can_read(&value[..], signal, self.branch(branch)))?.is_truthy()?;
                Reply::SignalChecked { leaf, signal, is_readable }
            }
            Call::Reconcile { new } => Reply::Reconciled {
                goes_on: method!(program, _reconcile(new.into_iter().map(leaf_number).collect::<Vec<_>>()))?
                    .is_truthy()?,
            },
            Call::Identify { leaf, call, branch, request, slot, is_live } => {
                let (number, step, branch) = (leaf_number(leaf), self.object_of(&call), self.branch(branch));
                let (slot, soft, turns_slot_down, needs_check) =
                    method!(program, _identify(number, step, branch, &request[..], slot, is_live))?.extract()?;
                Reply::Identified { leaf, identity: Identity { slot, soft, turns_slot_down, needs_check } }
            }
            Call::CheckClaims => method!(program, _check_claims()).map(|_| Reply::ClaimsChecked)?,
            Call::CheckKept { leaf } => {
                method!(program, _check_kept(leaf_number(leaf))).map(|_| Reply::KeptChecked { leaf })?
            }
            Call::FindPredecessor { leaf } => {
                Reply::Predecessor { leaf, slot: method!(program, _predecessor(leaf_number(leaf)))?.extract()? }
            }
            Call::Assume { leaf, call, branch } => {
                let assumption = method!(program, _assume(self.object_of(&call), self.branch(branch)))?;
                let objects = &self.host.state.objects;
                Reply::Assumed { leaf, assumption: objects.hold_with(assumption, objects.variables(py, &call)) }
            }
            Call::Judge { reading, subject, slot, branch, outcome, is_probe } => {
                let (subject, outcome) = (self.object_of(&subject), self.object_of(&outcome));
                let judged = match is_probe {
                    true => method!(program, _judge_probe(subject, slot, outcome, self.branch(branch))),
                    false => method!(program, _judge_check(subject, slot, outcome)),
                }?;
                let verdict = match judged.cast::<PyBytes>() {
                    Ok(found) => Verdict::Found(found.as_bytes().into()),
                    Err(_) if judged.cast::<PyBool>()?.is_true() => Verdict::Unchanged,
                    Err(_) => Verdict::Lost,
                };
                Reply::Judged { reading, verdict }
            }
            Call::Redo(steps) => {
                let steps: Vec<_> = steps.iter().map(|(key, slot, answer)| (&key[..], slot, answer)).collect();
                Reply::Redone(draft_from(&method!(program, _redo(steps))?)?)
            }
            Call::Conclude { outcome: Ok(value), is_final, .. } => Reply::Concluded(Ending::Completed(bytes(
                &method!(program, _completed(self.value_object(value)?, is_final))?,
            )?)),
            Call::Conclude { outcome: Err(error), position, reacted_to, gathered, .. } => {
                let objects = |errors: Vec<_>| {
                    errors
                        .into_iter()
                        .map(|error| self.error_object(Error::Exception(error)))
                        .collect::<PyResult<Vec<_>>>()
                };
                let gathered = gathered
                    .into_iter()
                    .map(|group| Ok((group.position, group.branch, objects(group.errors)?)))
                    .collect::<PyResult<Vec<_>>>()?;
                let error = self.error_object(Error::Cancel(error))?;
                let (error, since, cause, reacted, gathered): (Any<'py>, _, _, _, _) =
                    method!(program, _failed(error, position, reacted_to, gathered))?.extract()?;
                Reply::Concluded(Ending::Failed(Failed { error: bytes(&error)?, since, cause, reacted, gathered }))
            }
            Call::Resume { .. } | Call::NextItem { .. } | Call::Decode { .. } | Call::Preview { .. } => {
                return self.answer(call);
            }
        })
    }
}
