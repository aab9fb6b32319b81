"""`AsyncEngine`, `AsyncRun` and `AsyncFeed`: the methods of `Engine`, `Run` and `Feed`, awaitable."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterable, Mapping
from datetime import datetime
from os import PathLike
from typing import Any, Concatenate, Generic, Literal, ParamSpec, Self, TypeVar, Unpack, overload

from perdure._api.context import Context
from perdure._api.options import StartOptions
from perdure._api.overview import Health
from perdure._api.statuses import Status
from perdure._api.times import SECOND, Duration, micros
from perdure._api.views import Emitted, RunInfo
from perdure._api.workflow import Call, Work
from perdure._client.asking import EntityClient
from perdure._client.engine_client import EngineClient
from perdure._client.engine_options import EngineOptions
from perdure._client.exchange import awaitable, complete_async, items_async
from perdure._client.feed_client import FeedClient
from perdure._client.link import Link, close_with
from perdure._client.opening import OpeningLink
from perdure._client.overview import health_async
from perdure._client.run_client import RunClient
from perdure._storage.places import highest_level

T = TypeVar("T")
E = TypeVar("E")
P = ParamSpec("P")
T_co = TypeVar("T_co", covariant=True)


class AsyncRun(RunClient, Generic[T_co]):
    """The methods of `Run`, awaitable."""

    __slots__ = ()

    async def result(self, timeout: Duration | None = None) -> T_co:
        """See `Run.result`. Cancelling the wait leaves the run alone."""
        return await complete_async(self._link, self._result(timeout))  # type: ignore[no-any-return]

    def stream(self, after: int | Literal["end"] = 0, *, timeout: Duration | None = None) -> AsyncIterator[Emitted]:
        """See `Run.stream`."""
        return items_async(self._link, self._stream(after, timeout, blocks=False))

    async def fork(self, step: int | str, *, id: str | None = None, why: str = "") -> "AsyncRun[T_co]":
        """See `Run.fork`."""
        return AsyncRun(self._engine, await complete_async(self._link, self._fork(step, id, why)))

    info = awaitable(RunClient._info)
    state = awaitable(RunClient._state)
    history = awaitable(RunClient._history)
    ask = awaitable(RunClient._ask)
    signal = awaitable(RunClient._signal)
    cancel = awaitable(RunClient._cancel)
    terminate = awaitable(RunClient._terminate)
    pause = awaitable(RunClient._pause)
    hurry = awaitable(RunClient._hurry)
    resume = awaitable(RunClient._resume)
    retry = awaitable(RunClient._retry)
    rewind = awaitable(RunClient._rewind)
    set_result = awaitable(RunClient._set_result)


class AsyncEntity(EntityClient, Generic[E]):
    """The methods of `Entity`, awaitable. Cancelling a call's wait leaves the call running."""

    __slots__ = ()

    @overload
    async def call(
        self, method: Callable[Concatenate[E, Context, P], Work[T]], /, *args: P.args, **kwargs: P.kwargs
    ) -> T: ...
    @overload
    async def call(
        self, method: Callable[Concatenate[E, Context, P], T], /, *args: P.args, **kwargs: P.kwargs
    ) -> T: ...
    async def call(self, method: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
        """See `Entity.call`."""
        return await complete_async(self._link, self._call(method, args, kwargs))

    async def state(self) -> E:
        """See `Entity.state`."""
        return await complete_async(self._link, self._state())  # type: ignore[no-any-return]


class AsyncFeed(FeedClient):
    """The methods of `Feed`, awaitable. A read that is cancelled has read nothing."""

    __slots__ = ()

    read = awaitable(FeedClient._read)
    commit = awaitable(FeedClient._commit)
    drop = awaitable(FeedClient._drop)


class AsyncEngine(EngineClient):
    """The methods of `Engine`, awaitable. Async steps run on the loop that opened it, which is never blocked.

    It can be made before there is a loop. It opens its journal on entering `async with`, or else at its first call.
    """

    def __init__(self, journal: str | PathLike[str], **options: Unpack[EngineOptions]) -> None:
        self._link: Link = OpeningLink(journal, self._configure(options, highest_level(journal)))
        self._finalizer = close_with(self, self._link)

    async def __aenter__(self) -> Self:
        assert isinstance(self._link, OpeningLink)
        await asyncio.wrap_future(self._link.enter())
        return self

    async def __aexit__(self, *exc: object) -> None:
        await self.close(0 if isinstance(exc[1], KeyboardInterrupt | asyncio.CancelledError) else 10)

    async def close(self, grace: Duration = 10) -> None:
        """See `Engine.close`."""
        try:
            await asyncio.to_thread(self._link.close, micros(grace, "grace") / SECOND)
        except asyncio.CancelledError:  # as by Ctrl-C, after which the loop would wait for that thread
            await asyncio.to_thread(self._link.close, 0)
            self._drop_finalizer()
            raise
        self._drop_finalizer()

    async def run(self, call: Call[T], *, id: str, **options: Unpack[StartOptions]) -> T:
        """See `Engine.run`."""
        return await complete_async(self._link, self._run(call, id, options))

    async def start(self, call: Call[T], *, id: str | None = None, **options: Unpack[StartOptions]) -> AsyncRun[T]:
        """See `Engine.start`."""
        return AsyncRun(self, await complete_async(self._link, self._start(call, id, options)))

    async def start_many(
        self, calls: Iterable[Call[T]] | Mapping[str, Call[T]], **options: Unpack[StartOptions]
    ) -> list[AsyncRun[T]]:
        """See `Engine.start_many`."""
        return [AsyncRun(self, run_id) for run_id in await complete_async(self._link, self._start_many(calls, options))]

    async def get(self, id: str) -> AsyncRun[Any]:
        """See `Engine.get`."""
        return AsyncRun(self, await complete_async(self._link, self._get(id)))

    def entity(self, cls: type[E], key: str) -> AsyncEntity[E]:
        """See `Engine.entity`."""
        return AsyncEntity(self, cls, key)

    def runs(
        self,
        *,
        status: Status | None = None,
        workflow: str | None = None,
        parent: str | None = None,
        tags: Mapping[str, str] | None = None,
        since: datetime | None = None,
        newest_first: bool = False,
        limit: int | None = None,
        after: str | None = None,
    ) -> AsyncIterator[RunInfo]:
        """See `Engine.runs`."""
        return items_async(self._link, self._runs(status, workflow, parent, tags, since, newest_first, limit, after))

    async def feed(self, name: str) -> AsyncFeed:
        """See `Engine.feed`."""
        return AsyncFeed(self, await complete_async(self._link, self._feed(name)))

    async def health(self) -> Health:
        """See `Engine.health`."""
        return await health_async(self._link)

    workers = awaitable(EngineClient._workers)
    queues = awaitable(EngineClient._queues)
    schedules = awaitable(EngineClient._schedules)
    broadcast = awaitable(EngineClient._broadcast)
    resolve = awaitable(EngineClient._resolve)
    reject = awaitable(EngineClient._reject)
    decide = awaitable(EngineClient._decide)
    schedule = awaitable(EngineClient._schedule)
    unschedule = awaitable(EngineClient._unschedule)
    purge = awaitable(EngineClient._purge)
    compact = awaitable(EngineClient._compact)
