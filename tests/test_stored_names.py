"""Private names that journals and PostgreSQL's inbox hold. Other versions read them, so none may change."""

import pytest

from perdure._api.mistakes import Misuse
from perdure._api.queues import Limits, Placement
from perdure._api.starts import Signal, Start, Trace
from perdure._storage.postgres.connection import Lost
from perdure._storage.protocol import MOVING_STREAM_STATES, STATUSES, Closed
from perdure._storage.signatures import Refused
from perdure._values.codec import decode, decode_error, encode, encode_error
from perdure._worker import commands, messages

COMMANDS = {
    "start": "starts by is_new",
    "run": "run_id start by",
    "attach": "run_id start by",
    "signal": "run_id signal level",
    "signal_runs": "run_ids signal",
    "ask": "run_id signal start timeout is_new",
    "await_reply": "run_id id position timeout",
    "entity": "run_id",
    "settle": "token value failed is_decision",
    "cancel": "run_id by why",
    "terminate": "run_id by why undo",
    "pause": "run_id by why",
    "hurry": "run_id by why",
    "resume": "run_id by why mode",
    "retry": "run_id by why",
    "rewind": "run_id by why step arguments undo",
    "set_result": "run_id by why step value",
    "fork": "run_id by why step new_id",
    "exists": "run_id",
    "is_refused": "run_id",
    "owed": "run_id",
    "info": "run_id",
    "state": "run_id",
    "search": "query cursor limit",
    "counts": "",
    "workflows": "",
    "workers": "",
    "queues": "",
    "survey": "",
    "records": "run_id first limit",
    "outcome": "run_id timeout warned",
    "follow": "run_id length timeout warned",
    "schedule": "name start cron tz catch_up overlap",
    "create_schedule": "name start cron tz catch_up overlap",
    "backfill_schedule": "name ticks",
    "unschedule": "name",
    "pause_schedule": "name paused",
    "trigger_schedule": "name new_id",
    "schedules": "",
    "open_feed": "name",
    "open_tail": "",
    "read_feed": "position limit timeout",
    "commit_feed": "position",
    "drop_feed": "position",
    "deliver_row": "run_id name receipt start signal",
    "expire_receipts": "name",
    "report_outbox": "name count rows",
    "outboxes": "",
    "purge": "run_id",
    "check_purge": "run_id",
    "compact": "",
    "stats": "",
    "await_room": "",
}
MESSAGES = {
    "look": "",
    "answer": "slot sender entry",
    "begin": "start sender slot is_child lenders",
    "deliver": "signal sender slot",
    "recall": "parent_id slot retrier",
    "cancel_for_parent": "parent_id",
    "terminate_with_parent": "by why undo parent_id",
    "admit": "queue holder queued_at starts period key_starts key_period",
    "begin_tick": "start tick reply_to",
    "limit_queue": "limits",
    "join_queue": "member limits",
    "leave_queue": "item",
    "keep_slot": "item key lasts",
    "expel": "run_id",
    "cancel_run": "sender slot why unless_begun",
    "grant_key": "asked_at",
    "placed": "slot run_id is_child",
    "begin_with_key": "run_id begin",
    "update_key": "run_id nonce length is_reopened",
    "sweep_key": "attached",
    "tick_arrived": "run_id",
    "keep_letter": "to value",
}


@pytest.mark.parametrize(("module", "stored"), [(commands, COMMANDS), (messages, MESSAGES)], ids=["command", "message"])
def test_each_has_its_name_and_the_order_of_its_fields(module, stored):
    assert sorted(module.NAMES.values()) == sorted(stored)
    for name, text in stored.items():
        fields = tuple(text.split())
        made = module.from_wire(name, fields)
        assert tuple(getattr(made, field) for field in fields) == fields
        wire = made.to_wire() if module is commands else messages.to_wire(made)
        assert encode(wire) == encode((name, (*fields[:2], True) if name == "start" else fields))


def test_a_forwarded_start_has_two_arguments():
    assert commands.StartRuns([], "me").to_wire() == ("start", ([], "me"))


@pytest.mark.parametrize(
    ("cls", "name", "fields"),
    [
        (Signal, "perdure._api.starts:Signal", "name value id form sent_by"),
        (Trace, "perdure._api.starts:Trace", "trace_id span_id sampled state"),
        (
            Start,
            "perdure._api.starts:Start",
            "names version arguments fingerprint level delay timeout tags signal retry_failed queue trace source "
            "singleton",
        ),
        (Limits, "perdure._api.queues:Limits", "concurrency per_key starts period key_starts key_period fair"),
        (Placement, "perdure._api.queues:Placement", "queue limits key rank"),
    ],
)
def test_a_private_class_keeps_its_name_and_fields(cls, name, fields):
    value = cls(*fields.split())
    assert list(cls._fields) == fields.split()
    assert name.encode() in encode(value)
    assert type(decode(encode(value))) is cls


@pytest.mark.parametrize(
    ("cls", "name"),
    [
        (Closed, "perdure._store.seam:Closed"),
        (Lost, "perdure._store.postgres.line:Lost"),
        (Refused, "perdure._store.seals:Refused"),
        (Misuse, "perdure._api.slips:Misuse"),
    ],
)
def test_a_private_exception_keeps_its_name(cls, name):
    data = encode_error(cls("why"))
    assert name.encode() in data
    assert type(decode_error(data)) is cls


def test_states_keep_their_numbers():
    assert STATUSES == (
        "pending",
        "running",
        "waiting",
        "paused",
        "halted",
        "completed",
        "failed",
        "cancelled",
        "terminated",
    )
    assert MOVING_STREAM_STATES == (253, 252, 250)
