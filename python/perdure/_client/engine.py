"""`Engine`, `Run` and `Feed`, for callers that block."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from datetime import datetime
from os import PathLike
from typing import TYPE_CHECKING, Any, Concatenate, Generic, Literal, ParamSpec, Self, TypeVar, Unpack, overload

from perdure._api.context import Context
from perdure._api.options import StartOptions
from perdure._api.statuses import Status
from perdure._api.times import SECOND, Duration, micros
from perdure._api.workflow import Call, Work
from perdure._client.asking import EntityClient
from perdure._client.engine_client import EngineClient
from perdure._client.engine_options import EngineOptions
from perdure._client.exchange import blocking, complete, items
from perdure._client.feed_client import FeedClient
from perdure._client.link import close_with, open_link
from perdure._client.overview import health
from perdure._client.run_client import RunClient
from perdure._storage.places import highest_level

if TYPE_CHECKING:
    from perdure._api.overview import Health
    from perdure._api.views import Emitted, RunInfo

T = TypeVar("T")
E = TypeVar("E")
P = ParamSpec("P")
T_co = TypeVar("T_co", covariant=True)


class Run(RunClient, Generic[T_co]):
    """A handle on one run. Each intervention is recorded with who and why, and gives False if it had nothing to do."""

    __slots__ = ()

    def result(self, timeout: Duration | None = None) -> T_co:
        """The run's value. Or it raises the workflow's own exception, Cancelled, Terminated or Halted; or, when
        `timeout` passes, StillRunning."""
        return complete(self._link, self._result(timeout))  # type: ignore[no-any-return]

    def stream(self, after: int | Literal["end"] = 0, *, timeout: Duration | None = None) -> "Iterator[Emitted]":
        """What was emitted after that index, or with "end" after this call, following the run until it ends.

        Raises Halted if it halts, and StillRunning when no item comes for `timeout`.
        """
        return items(self._link, self._stream(after, timeout, blocks=True))

    def fork(self, step: int | str, *, id: str | None = None, why: str = "") -> "Run[T_co]":
        """A new run with the results before this step, and none of the original's compensations, tokens or children."""
        return Run(self._engine, complete(self._link, self._fork(step, id, why)))

    info = blocking(RunClient._info)
    state = blocking(RunClient._state)
    history = blocking(RunClient._history)
    ask = blocking(RunClient._ask)
    signal = blocking(RunClient._signal)
    cancel = blocking(RunClient._cancel)
    terminate = blocking(RunClient._terminate)
    pause = blocking(RunClient._pause)
    hurry = blocking(RunClient._hurry)
    resume = blocking(RunClient._resume)
    retry = blocking(RunClient._retry)
    rewind = blocking(RunClient._rewind)
    set_result = blocking(RunClient._set_result)


class Entity(EntityClient, Generic[E]):
    """A handle on the entity of one class and key. Its first call makes it."""

    __slots__ = ()

    @overload
    def call(
        self, method: Callable[Concatenate[E, Context, P], Work[T]], /, *args: P.args, **kwargs: P.kwargs
    ) -> T: ...
    @overload
    def call(self, method: Callable[Concatenate[E, Context, P], T], /, *args: P.args, **kwargs: P.kwargs) -> T: ...
    def call(self, method: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
        """Run the method after the calls that came before, and give its result or raise its exception."""
        return complete(self._link, self._call(method, args, kwargs))

    def state(self) -> E:
        """As the last finished call left it. It waits for no call, and needs no worker."""
        return complete(self._link, self._state())  # type: ignore[no-any-return]


class Feed(FeedClient):
    """Every durable record of every run, in order, for a projection. One thread at a time may use it.

    What was read and not committed is read again by whoever next opens the feed.
    """

    __slots__ = ()

    read = blocking(FeedClient._read)
    commit = blocking(FeedClient._commit)
    drop = blocking(FeedClient._drop)


class Engine(EngineClient):
    """Runs workflows, and keeps their records in `journal`: a directory, made if need be, or a postgresql:// URL.

    Opening resumes the unfinished runs of its workflows. Any number of threads may use it at once.
    """

    def __init__(self, journal: str | PathLike[str], **options: Unpack[EngineOptions]) -> None:
        self._link = open_link(journal, self._configure(options, highest_level(journal)), None)
        self._finalizer = close_with(self, self._link)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exc: object) -> None:
        if isinstance(exc[1], KeyboardInterrupt):
            self.close(0)  # whoever pressed Ctrl-C does not want to wait, and a step that is cut off runs again
        else:
            self.close()

    def close(self, grace: Duration = 10) -> None:
        """Start no more steps, give the running ones `grace` to end, and sync. No run is failed by it."""
        self._link.close(micros(grace, "grace") / SECOND)
        self._drop_finalizer()

    def run(self, call: Call[T], *, id: str, **options: Unpack[StartOptions]) -> T:
        """Start, or attach, and wait. The id is required, so that running a crashed script again resumes it."""
        return complete(self._link, self._run(call, id, options))

    def start(self, call: Call[T], *, id: str | None = None, **options: Unpack[StartOptions]) -> Run[T]:
        """Start a run, without waiting for it to end.

        A used id attaches to that run if this is the call that first started it, and raises Conflict if not.
        """
        return Run(self, complete(self._link, self._start(call, id, options)))

    def start_many(
        self, calls: Iterable[Call[T]] | Mapping[str, Call[T]], **options: Unpack[StartOptions]
    ) -> list[Run[T]]:
        """Start all or none, in one write. A mapping gives their ids."""
        return [Run(self, run_id) for run_id in complete(self._link, self._start_many(calls, options))]

    def get(self, id: str) -> Run[Any]:
        """The run with this id. Raises NotFound if there is none."""
        return Run(self, complete(self._link, self._get(id)))

    def entity(self, cls: type[E], key: str) -> Entity[E]:
        """A handle on the instance of an `@entity` class that has this key. Nothing is recorded before a call."""
        return Entity(self, cls, key)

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
    ) -> "Iterator[RunInfo]":
        """The runs that fit all that is given, oldest first. `since` is compared with when they were created.

        `after` is the id of the last run of the page before.
        """
        return items(self._link, self._runs(status, workflow, parent, tags, since, newest_first, limit, after))

    def feed(self, name: str) -> Feed:
        """The feed of that name, from its committed offset. A new one begins with all that the journal holds.

        Until it is dropped, records that it has not committed stay on disk, even if their run is purged.
        """
        return Feed(self, complete(self._link, self._feed(name)))

    def health(self) -> "Health":
        """What needs a person, with each remedy. It answers within two seconds, even if the journal does not."""
        return health(self._link)

    workers = blocking(EngineClient._workers)
    queues = blocking(EngineClient._queues)
    schedules = blocking(EngineClient._schedules)
    broadcast = blocking(EngineClient._broadcast)
    resolve = blocking(EngineClient._resolve)
    reject = blocking(EngineClient._reject)
    decide = blocking(EngineClient._decide)
    schedule = blocking(EngineClient._schedule)
    unschedule = blocking(EngineClient._unschedule)
    purge = blocking(EngineClient._purge)
    compact = blocking(EngineClient._compact)
