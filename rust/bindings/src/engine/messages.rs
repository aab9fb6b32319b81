//! Starts, signals and messages, between the core's types and the tuples of `perdure._worker.messages`.

use std::rc::Rc;

use perdure_core::StreamName;
use perdure_core::request::{Form, Holder, Intervention, LimitParts, Placement, Rate, RecordRef, Signal, Start};
use perdure_core::scheduler::{Message, NewRun, QueueMember};
use pyo3::IntoPyObjectExt;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::pybacked::{PyBackedBytes, PyBackedStr};
use pyo3::types::{IntoPyDict, PyBytes, PyDict, PyTuple};

use crate::entry::{draft_from, recorded_text, unpack_entry};

type Any<'py> = Bound<'py, PyAny>;

/// As it is recorded.
pub fn string(value: &Any<'_>) -> PyResult<String> {
    Ok(recorded_text(value.cast()?)?.into_owned())
}

pub fn optional<T>(value: &Any<'_>, read: impl FnOnce(&Any<'_>) -> PyResult<T>) -> PyResult<Option<T>> {
    if value.is_none() { Ok(None) } else { read(value).map(Some) }
}

pub fn signal_from(signal: &Any<'_>) -> PyResult<Signal> {
    let (name, value, id, form, sent_by): (_, Bound<'_, PyBytes>, _, PyBackedStr, Any<'_>) = signal.extract()?;
    let sent_by = optional(&sent_by, |pair| Ok((string(&pair.get_item(0)?)?, string(&pair.get_item(1)?)?)))?;
    let form = [Form::Ask, Form::Send].into_iter().find(|each| each.name() == &*form).unwrap_or(Form::Signal);
    Ok(Signal { name, value: value.as_bytes().into(), id, form, sent_by })
}

pub fn start_from(start: &Any<'_>) -> PyResult<Start> {
    let start = start.cast::<PyTuple>()?;
    let field = |at| start.get_item(at);
    let placement = |place: &Any<'_>| {
        let (queue, limits, key, rank): (String, LimitParts, Option<String>, _) = place.extract()?;
        Ok(Placement { queue: queue.into(), limits: limits.into(), key: key.map(Into::into), rank })
    };
    let tags = |tags: &Any<'_>| tags.cast::<PyDict>()?.items().extract();
    Ok(Start {
        names: field(0)?.extract()?,
        version: field(1)?.extract()?,
        arguments: field(2)?.extract::<&[u8]>()?.into(),
        fingerprint: field(3)?.extract::<&[u8]>()?.into(),
        level: field(4)?.extract()?,
        delay: field(5)?.extract()?,
        timeout: field(6)?.extract()?,
        tags: optional(&field(7)?, tags)?.unwrap_or_default(),
        signal: optional(&field(8)?, signal_from)?,
        retry_failed: field(9)?.extract()?,
        queue: optional(&field(10)?, placement)?,
        trace: field(11)?.extract()?,
        source: field(12)?.extract()?,
        singleton: field(13)?.extract()?,
        reply: None,
    })
}

fn record_ref((run_id, index): (String, u64)) -> RecordRef {
    RecordRef { run_id: run_id.into(), index }
}

fn stream(name: String) -> StreamName {
    name.into()
}

/// From a message's stored name and its fields.
pub fn message_from(name: &str, fields: &Bound<'_, PyTuple>) -> PyResult<Message> {
    let field = |at| fields.get_item(at);
    let sender = |at| Ok::<_, PyErr>(record_ref((field(at)?.extract()?, field(at + 1)?.extract()?)));
    let limits = |limits: &Any<'_>| Ok(limits.extract::<LimitParts>()?.into());
    Ok(match name {
        "look" => Message::Wake,
        "answer" => Message::Reply {
            slot: field(0)?.extract()?,
            sender: stream(field(1)?.extract()?),
            record: draft_from(&field(2)?)?,
        },
        "begin" => {
            let lenders: Vec<(String, _)> = field(4)?.cast::<PyDict>()?.items().extract()?;
            let lenders = lenders.into_iter().map(|(queue, item)| (queue, record_ref(item))).collect();
            Message::BeginRun {
                start: Rc::new(start_from(&field(0)?)?),
                sender: sender(1)?,
                is_child: field(3)?.extract()?,
                lenders,
            }
        }
        "deliver" => Message::Signal { signal: signal_from(&field(0)?)?, sender: sender(1)? },
        "recall" => {
            let intervention = |retrier: &Any<'_>| {
                Ok(Intervention {
                    by: string(&retrier.get_item(0)?)?,
                    why: string(&retrier.get_item(1)?)?,
                    command: None,
                })
            };
            Message::RecallChild { parent: sender(0)?, retrier: optional(&field(2)?, intervention)? }
        }
        "cancel_for_parent" => Message::CancelForParent(stream(field(0)?.extract()?)),
        "terminate_with_parent" => Message::TerminateWithParent {
            by: string(&field(0)?)?,
            why: string(&field(1)?)?,
            undo: field(2)?.extract()?,
            parent: field(3)?.extract::<Option<_>>()?.map(stream),
        },
        "admit" => {
            let (queue, holder, queued_at, starts, period, key_starts, key_period): (
                String,
                PyBackedBytes,
                _,
                _,
                _,
                _,
                _,
            ) = fields.extract()?;
            Message::Admit {
                queue: queue.into(),
                holder: Holder::from_bytes(&holder),
                queued_at,
                rates: (Rate::from_parts(starts, period), Rate::from_parts(key_starts, key_period)),
            }
        }
        "cancel_run" => {
            let (sender, slot, why, unless_begun) = fields.extract()?;
            Message::CancelRun { sender: stream(sender), slot, why, unless_begun }
        }
        "grant_key" => Message::GrantKey { asked_at: field(0)?.extract()? },
        "placed" => {
            let (slot, run_id, is_child) = fields.extract()?;
            Message::Placed { slot, run_id: stream(run_id), is_child }
        }
        "begin_with_key" => {
            Message::BeginWithKey(stream(field(0)?.extract()?), Box::new(message_from("begin", field(1)?.cast()?)?))
        }
        "update_key" => {
            let (run_id, nonce, length, is_reopened) = fields.extract()?;
            Message::UpdateKey { run_id: stream(run_id), nonce, length, is_reopened }
        }
        "limit_queue" => Message::LimitQueue(limits(&field(0)?)?),
        "join_queue" => {
            let member = field(0)?;
            let member = QueueMember {
                item: record_ref(member.get_item("item")?.extract()?),
                holder: Holder::from_bytes(member.get_item("holder")?.extract()?),
                key: member.get_item("key")?.extract::<Option<&str>>()?.map(Into::into),
                rank: member.get_item("rank")?.extract()?,
                lender: member.get_item("lender")?.extract::<Option<String>>()?.map(stream),
            };
            Message::JoinQueue(member, optional(&field(1)?, limits)?)
        }
        "leave_queue" => Message::LeaveQueue(record_ref(field(0)?.extract()?)),
        "keep_slot" => Message::KeepSlot {
            item: record_ref(field(0)?.extract()?),
            key: field(1)?.extract::<Option<&str>>()?.map(Into::into),
            lasts: field(2)?.extract()?,
        },
        "expel" => Message::Expel(stream(field(0)?.extract()?)),
        _ => return Err(PyValueError::new_err(format!("the core takes no message {name:?}"))),
    })
}

/// From the fields of a `BeginRun`.
pub fn new_run_from(run_id: &str, begin: &Bound<'_, PyTuple>) -> PyResult<NewRun> {
    let Message::BeginRun { start, sender, is_child, lenders } = message_from("begin", begin)? else {
        unreachable!("that is the message of this name")
    };
    Ok(NewRun::started_by(sender, run_id.into(), start, is_child, lenders))
}

/// An instance of a class of `perdure._api`.
fn instance<'py>(
    py: Python<'py>,
    module: &str,
    class: &str,
    fields: impl pyo3::call::PyCallArgs<'py>,
) -> PyResult<Any<'py>> {
    py.import(format!("perdure._api.{module}"))?.call_method1(class, fields)
}

fn signal_object<'py>(py: Python<'py>, signal: &Signal) -> PyResult<Any<'py>> {
    instance(
        py,
        "starts",
        "Signal",
        (&signal.name, &signal.value[..], &signal.id, signal.form.name(), signal.sent_by.clone()),
    )
}

fn limits_object<'py>(py: Python<'py>, limits: impl Into<LimitParts>) -> PyResult<Any<'py>> {
    instance(py, "queues", "Limits", limits.into())
}

pub(super) fn start_object<'py>(py: Python<'py>, start: &Start) -> PyResult<Any<'py>> {
    let place = |it: &Placement| {
        instance(py, "queues", "Placement", (&*it.queue, limits_object(py, it.limits)?, it.key.as_deref(), it.rank))
    };
    let fields = (
        PyTuple::new(py, &start.names)?,
        start.version,
        &start.arguments[..],
        &start.fingerprint[..],
        start.level,
        start.delay,
        start.timeout,
        (!start.tags.is_empty()).then(|| start.tags.clone().into_py_dict(py)).transpose()?,
        start.signal.as_ref().map(|signal| signal_object(py, signal)).transpose()?,
        start.retry_failed,
        start.queue.as_ref().map(place).transpose()?,
        start.trace.clone().map(|trace| instance(py, "starts", "Trace", trace)).transpose()?,
    );
    let fields =
        fields.into_pyobject(py)?.add((start.source.as_deref(), start.singleton.clone()))?.cast_into::<PyTuple>()?;
    instance(py, "starts", "Start", fields)
}

/// Its stored name and its fields.
pub fn message_object<'py>(py: Python<'py>, message: &Message) -> PyResult<(&'static str, Any<'py>)> {
    let (name, fields) = match message {
        Message::Wake => ("look", PyTuple::empty(py).into_bound_py_any(py)),
        Message::Reply { slot, sender, record } => {
            let entry = unpack_entry(py, &record.encode(), 0)?;
            entry.del_item("index")?;
            ("answer", (slot, &**sender, entry).into_bound_py_any(py))
        }
        Message::BeginRun { start, sender, is_child, lenders } => {
            let lenders = lenders.iter().map(|(queue, item)| (queue, item.stored())).into_py_dict(py)?;
            (
                "begin",
                (start_object(py, start)?, &*sender.run_id, sender.index, is_child, lenders).into_bound_py_any(py),
            )
        }
        Message::Signal { signal, sender } => {
            ("deliver", (signal_object(py, signal)?, &*sender.run_id, sender.index).into_bound_py_any(py))
        }
        Message::RecallChild { parent, retrier } => (
            "recall",
            (&*parent.run_id, parent.index, retrier.as_ref().map(|retrier| (&retrier.by, &retrier.why)))
                .into_bound_py_any(py),
        ),
        Message::CancelForParent(parent) => ("cancel_for_parent", (&**parent,).into_bound_py_any(py)),
        Message::TerminateWithParent { by, why, undo, parent } => {
            ("terminate_with_parent", (by, why, undo, parent.as_deref()).into_bound_py_any(py))
        }
        Message::Admit { queue, holder, queued_at, rates } => {
            let ((starts, period), (key_starts, key_period)) = (Rate::to_parts(rates.0), Rate::to_parts(rates.1));
            (
                "admit",
                (&**queue, holder.as_bytes(), queued_at, starts, period, key_starts, key_period).into_bound_py_any(py),
            )
        }
        Message::CancelRun { sender, slot, why, unless_begun } => {
            ("cancel_run", (&**sender, slot, why, unless_begun).into_bound_py_any(py))
        }
        Message::GrantKey { asked_at } => ("grant_key", (asked_at,).into_bound_py_any(py)),
        Message::Placed { slot, run_id, is_child } => ("placed", (slot, &**run_id, is_child).into_bound_py_any(py)),
        Message::BeginWithKey(run_id, begin) => {
            ("begin_with_key", (&**run_id, message_object(py, begin)?.1).into_bound_py_any(py))
        }
        Message::UpdateKey { run_id, nonce, length, is_reopened } => {
            ("update_key", (&**run_id, PyBytes::new(py, nonce), length, is_reopened).into_bound_py_any(py))
        }
        Message::LimitQueue(limits) => ("limit_queue", (limits_object(py, *limits)?,).into_bound_py_any(py)),
        Message::JoinQueue(member, limits) => {
            let entry = PyDict::new(py);
            entry.set_item("item", member.item.stored())?;
            entry.set_item("holder", member.holder.as_bytes())?;
            entry.set_item("key", member.key.as_deref())?;
            entry.set_item("rank", member.rank)?;
            entry.set_item("lender", member.lender.as_deref())?;
            ("join_queue", (entry, limits.map(|limits| limits_object(py, limits)).transpose()?).into_bound_py_any(py))
        }
        Message::LeaveQueue(item) => ("leave_queue", (item.stored(),).into_bound_py_any(py)),
        Message::KeepSlot { item, key, lasts } => {
            ("keep_slot", (item.stored(), key.as_deref(), lasts).into_bound_py_any(py))
        }
        Message::Expel(run_id) => ("expel", (&**run_id,).into_bound_py_any(py)),
    };
    Ok((name, fields?))
}
