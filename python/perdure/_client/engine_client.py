"""What can be asked of an engine, written once for `Engine` and `AsyncEngine`."""

import sys
import time
import weakref
from collections.abc import Callable, Iterable, Mapping
from datetime import datetime
from typing import TYPE_CHECKING, Any, Literal, TypeVar

from perdure._api.approval import Decision
from perdure._api.current import running_step
from perdure._api.durability import DISK
from perdure._api.errors import NotFound
from perdure._api.names import (
    MAX_NAME_BYTES,
    check_choice,
    check_flag,
    check_limit,
    check_name,
    check_schedule_name,
    check_text,
)
from perdure._api.options import StartOptions
from perdure._api.starts import Start, check_batch, check_tags, signal_request, start_request
from perdure._api.statuses import Status
from perdure._api.times import moment
from perdure._api.workflow import Call, Workflow
from perdure._client import presenting
from perdure._client.engine_options import EngineOptions, config_of
from perdure._client.exchange import Exchange, Listing
from perdure._client.link import Link
from perdure._client.overview import OverviewClient
from perdure._client.run_client import outcome_of, this_person, with_sender
from perdure._services.tracing import callers_trace
from perdure._storage.log import FeedPosition
from perdure._storage.protocol import STATUSES
from perdure._values.codec import encode, encode_error
from perdure._worker import commands
from perdure._worker.config import Config
from perdure._worker.reading import Description, no_such_run

if TYPE_CHECKING:
    from perdure._api.entities import EntityWorkflow
    from perdure._api.views import RunInfo

T = TypeVar("T")

_Info = TypeVar("_Info", bound="RunInfo")
_PAGE = 200


def _send(starts: commands.StartRuns) -> Exchange[list[str]]:
    """Gives the runs' ids. A step never waits for room, since it holds a thread that the backlog needs."""
    answer = yield starts
    if starts.singleton_key is not None:
        return list(answer)
    if answer and running_step.get(None) is None:
        yield commands.AwaitRoom()
    return [run_id for run_id, _ in starts.starts]


class EngineClient(OverviewClient):
    _link: Link
    _finalizer: "weakref.finalize[..., Any] | None" = None

    def _drop_finalizer(self) -> None:
        """It holds the link, and so would keep for ever an engine that its own workflows or resources refer to."""
        if self._finalizer is not None:
            self._finalizer.detach()

    def _configure(self, options: EngineOptions, highest_level: int = DISK) -> Config:
        config = config_of(options, highest_level)
        self._catalog, self._level = config.catalog, config.level
        return config

    def _monotonic(self) -> int:
        return time.monotonic_ns() // 1000

    def _person(self) -> str:
        """Who is recorded as having acted."""
        return this_person()

    def _new_id(self) -> str:
        from uuid import UUID

        return str(UUID(bytes=self._link.entropy(16), version=4))

    def _request(self, call: Call[Any], options: StartOptions) -> Start:
        request = start_request(call, options, self._level)
        if self._catalog.add(call._workflow):
            self._link.learned()
        return request._replace(trace=trace) if (trace := callers_trace()) else request

    def _start_of_entity(self, workflow: "EntityWorkflow") -> Start:
        if self._catalog.add(workflow):
            self._link.learned()
        return workflow.start_at(self._level)

    def _run(self, call: Call[T], id: str, options: StartOptions) -> Exchange[T]:
        run_id, start = check_name(id, "a run's id"), self._request(call, options)
        if start.singleton is None:
            answer = yield commands.StartAndAwait(run_id, start, self._person())
        else:
            [run_id] = yield from _send(commands.StartRuns([(run_id, start)], self._person()))
            answer = yield commands.AwaitOutcome(run_id, None, False)
        return (yield from outcome_of(run_id, answer, None))  # type: ignore[no-any-return]

    def _start(self, call: Call[Any], id: str | None, options: StartOptions) -> Exchange[str]:
        run_id = self._new_id() if id is None else check_name(id, "a run's id")
        start = self._request(call, options)
        is_new = id is None and start.singleton is None
        [run_id] = yield from _send(commands.StartRuns([(run_id, start)], self._person(), is_new))
        return run_id

    def _start_many(
        self, calls: Iterable[Call[Any]] | Mapping[str, Call[Any]], options: StartOptions
    ) -> Exchange[list[str]]:
        if isinstance(calls, Call | Workflow):
            raise TypeError("start_many takes a list of calls, or a mapping from ids to calls; for one, use start")
        named = calls.items() if isinstance(calls, Mapping) else ((self._new_id(), call) for call in calls)
        starts = check_batch((check_name(run_id, "a run's id"), self._request(call, options)) for run_id, call in named)
        are_new = not isinstance(calls, Mapping) and all(start.singleton is None for _, start in starts)
        return (yield from _send(commands.StartRuns(starts, self._person(), are_new)))

    def _get(self, id: str) -> Exchange[str]:
        if not (yield commands.RunExists(check_name(id, "a run's id"))):
            raise no_such_run(id)
        return id

    def _runs(
        self,
        status: Status | None,
        workflow: str | None,
        parent: str | None,
        tags: Mapping[str, str] | None,
        since: datetime | None,
        newest_first: bool,
        limit: int | None,
        after: str | None,
    ) -> "Listing[RunInfo]":
        check_limit(limit, "limit")
        query = {
            "statuses": None if status is None else [check_choice(status, STATUSES, "status")],
            "workflow": None if workflow is None else check_name(workflow, "a workflow's name"),
            "parent": None if parent is None else check_name(parent, "a run's id"),
            "tags": check_tags(tags or {}),
            "since": None if since is None else moment(since, "since"),
            "newest_first": check_flag(newest_first, "newest_first"),
            "after": None if after is None else check_name(after, "after, which is a run's id,"),
        }
        return self._search(query, presenting.info_of, limit)

    def _search(
        self, query: dict[str, Any], present: Callable[[Description], _Info], limit: int | None = None
    ) -> Listing[_Info]:
        cursor, left, page = 0, sys.maxsize if limit is None else limit, min(limit or _PAGE, _PAGE)
        while cursor is not None and left:
            found, cursor = yield commands.SearchRuns(query, cursor, page)
            for run in found[:left]:
                yield present(run)
            left, page = max(left - len(found), 0), _PAGE

    def _broadcast(
        self, name: str, value: Any = None, *, tags: Mapping[str, str], id: str | None = None, why: str | None = None
    ) -> Exchange[int]:
        """Signal each unfinished run that has these tags, in few commits, and give how many it reached.

        Repeated with one id, it reaches none twice, and counts only those that it had not reached before. With
        `why`, it is recorded with who sent it and why.
        """
        from perdure._client import broadcasting

        return broadcasting.broadcast(with_sender(signal_request(name, value, id), self, why), tags)

    def _settle(self, token: str, value: bytes, *, failed: bool = False, is_decision: bool = False) -> Exchange[bool]:
        if not isinstance(token, str):
            raise TypeError(f"a token is a str, not {type(token).__name__}")
        if not token.isascii():
            raise NotFound("no run in this journal made that token; check that it was copied whole")
        return bool((yield commands.SettlePromise(token.strip(), value, failed, is_decision)))

    def _resolve(self, token: str, value: Any = None) -> Exchange[bool]:
        """Settle a promise with a value. False if it was already settled, or its wait is over."""
        return self._settle(token, encode(value, "the promise's value"), is_decision=isinstance(value, Decision))

    def _reject(self, token: str, error: Exception) -> Exchange[bool]:
        """Settle a promise with an exception, which its wait raises. False as for `resolve`."""
        if not isinstance(error, Exception):
            raise TypeError(f'a promise is rejected with an exception, such as ValueError("why"), not {error!r}')
        return self._settle(token, encode_error(error), failed=True)

    def _decide(self, token: str, approved: bool, *, by: str | None = None, comment: str = "") -> Exchange[bool]:
        """Answer an approval; `by` defaults to this user. False if it was already answered, or its wait is over."""
        if not isinstance(approved, bool):
            raise TypeError(f"approved must be True or False, not {approved!r}")
        by = self._person() if by is None else check_text(by, "by", MAX_NAME_BYTES)
        return self._resolve(token, Decision(approved, by, check_text(comment, "a comment")))

    def _schedule(
        self,
        name: str,
        call: Call[Any],
        *,
        cron: str,
        tz: str = "UTC",
        catch_up: Literal["none", "last", "all"] = "last",
        overlap: Literal["skip", "allow"] = "skip",
    ) -> Exchange[None]:
        """Start `call` at each tick of `cron` in the time zone `tz`. A bad expression or zone raises ValueError.

        The schedule is recorded, and ticks count from its first declaration, so any number of processes may declare
        it. `catch_up` says which of the ticks that were missed are made up. With overlap="skip", a tick starts nothing
        while the last run is unfinished.
        """
        yield commands.DeclareSchedule(*self._declaration(name, call, cron, tz, catch_up, overlap))

    def _declaration(
        self, name: str, call: Call[Any], cron: str, tz: str, catch_up: str, overlap: str
    ) -> tuple[str, Start, str, str, str, str]:
        from perdure._api.cron import check_cron, check_zone

        when = (check_cron(cron), check_zone(tz), check_choice(catch_up, ("none", "last", "all"), "catch_up"))
        on_overlap = check_choice(overlap, ("skip", "allow"), "overlap")
        name, start = check_schedule_name(name), self._request(call, {})._replace(trace=None)
        return name, start, *when, on_overlap

    def _unschedule(self, name: str) -> Exchange[bool]:
        """Forget a schedule, leaving its runs alone. False if there is none."""
        return bool((yield commands.RemoveSchedule(check_schedule_name(name))))

    def _purge(self, id: str, *, children: bool = False) -> Exchange[bool]:
        """Delete a run that is over, and free its id. False if there is none; Conflict if it is unfinished.

        With `children`, all its descendants go too; or, if one is unfinished, nothing does and Conflict names it.
        """
        run_id = check_name(id, "a run's id")
        if check_flag(children, "children"):
            from perdure._client import purging

            return (yield from purging.purge_with_children(self._link, run_id))
        return bool((yield commands.Purge(run_id)))

    def _compact(self) -> Exchange[None]:
        """Rewrite the journal's files now without what was purged or has expired, unless a feed has yet to read it."""
        yield commands.Compact()

    def _feed(self, name: str) -> Exchange[FeedPosition]:
        position: FeedPosition = yield commands.OpenFeed(check_name(name, "a feed's name"))
        return position
