"""Halts for the run as a whole: an exception that left its code, or a limit that it has reached."""

import traceback

from perdure._api.errors import DecodeError
from perdure._policy import code_halts, misuse_halts
from perdure._policy.diagnosis import mistake_behind, raised_at, summary
from perdure._policy.entries import Entry
from perdure._policy.halts import Halt, Line
from perdure._policy.remedies import FIX_THE_CODE, Intervention, Remedy

_BUGS = (NameError, AttributeError, TypeError, LookupError, ImportError)


def for_exception(error: BaseException) -> Halt | None:
    """The halt for an exception from a branch's own code, if it looks like a bug and not like a failure."""
    line = raised_at(error)
    if mistake := mistake_behind(error):
        return misuse_halts.misuse(mistake, line)
    if isinstance(error, DecodeError):
        return code_halts.undecodable_value(error, line)
    if isinstance(error, _BUGS):
        return Halt("error", f"the workflow's own code raised {summary(error)}", line, remedies=[FIX_THE_CODE])
    return None


def in_place_of_failing(error: BaseException, failure: Entry) -> Halt:
    """For a workflow that halts on errors. `failure` has the fields that its "failed" record would have had."""
    remedies = [
        Remedy("remove the cause, then try again from what failed", Intervention.RESUME),
        Remedy("give up and compensate", Intervention.CANCEL),
    ]
    return Halt("error", f"the workflow raised {summary(error)}", raised_at(error), remedies=remedies, failure=failure)


def cancelled_by_nobody(error: BaseException) -> Halt:
    problem = "CancelledError left the workflow, though nobody cancelled the run; it may have awaited a cancelled task"
    return Halt("error", problem, raised_at(error), remedies=[FIX_THE_CODE])


def promise_of_original(record: int, line: Line | None) -> Halt:
    problem = "it is a fork, and waits again for a promise whose token leads to the run that it was copied from"
    return Halt("error", problem, line, remedies=[Remedy("make the promise afresh", Intervention.REWIND, record)])


def replay_raised(error: Exception, *, with_traceback: bool = True) -> Halt:
    trace = "".join(traceback.format_exception(error)) if with_traceback else None
    return Halt("error", f"replaying it raised {error!r}", traceback=trace)


def too_many_records(limit: int) -> Halt:
    advice = "; a long loop should call ctx.continue_as_new now and then"
    remedy = Remedy(f"end it{advice}", Intervention.TERMINATE, lead="end it with", tail=advice, python_only=True)
    return Halt("limit", f"it has {limit:,} records, the most that a run may have", remedies=[remedy])


def nested_too_deep(limit: int, line: Line | None) -> Halt:
    problem = f"all, race, map, saga and spawn are nested more than {limit} deep"
    return Halt("limit", problem, line, remedies=[Remedy("write a loop in place of the recursion")])
