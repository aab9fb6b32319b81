"""A branch: one generator or coroutine of workflow code, with the helpers it has delegated to."""

from collections.abc import Iterator
from random import Random
from types import CoroutineType, FrameType, GeneratorType
from typing import TYPE_CHECKING, Any
from urllib.parse import quote

from perdure._api import requests
from perdure._api.errors import CancelRequested
from perdure._native import Op, Step
from perdure._policy import misuse_halts, run_halts
from perdure._policy.diagnosis import is_workflow_code
from perdure._policy.halts import Halt, Line
from perdure._replay.dropping import HELPERS as HELPERS
from perdure._replay.dropping import abandon, delegates, drop_stack
from perdure._replay.history import Entry
from perdure._replay.nodes import Node, Origin, Place, WaitTree, mark_origin, origin_of

if TYPE_CHECKING:
    from perdure._replay.driver import Driver

APPROVAL = "ctx.approval"
"""The name of an approval's branch. No helper can have it."""

_NOT_CANCELLATION_POINTS = (requests.Emit, requests.Undo, requests.Promise, requests.Barrier)


class Branch(Node):
    __slots__ = (
        "_cancelled",
        "_cancelling",
        "_taken_back",
        "child",
        "counts",
        "patches",
        "path",
        "random",
        "recent",
        "stack",
        "thrown_at",
        "up",
    )

    def __init__(
        self, driver: "Driver", parent: Node, up: "Branch | None", place: Place, clock: int, name: str, generator: Any
    ) -> None:
        super().__init__(driver, parent, self, place, clock)
        self.up = up
        self.path: str = f"{up.path}/{name}" if up and up.path else name
        self.stack = [generator]
        self.child: Node | None = None
        self.counts: dict[Any, int] = {}
        self.random: Random | None = None
        self.patches: dict[str, bool] | None = None
        self.recent: list[Entry] = []
        """The steps whose results it last received: what a `ctx.undo` here undoes."""
        self.thrown_at: int = up.thrown_at if up else -1
        """The position at which it last met an exception. What it asks for after that may be a reaction."""
        self._cancelled = self._cancelling = False
        self._taken_back: tuple[Any, BaseException | None] | None = None
        driver.branches[self] = None

    def count(self, what: Any) -> int:
        """How often this was counted before."""
        before = self.counts.get(what, 0)
        self.counts[what] = before + 1
        return before

    def name_for(self, helper: str) -> str:
        return f"{escape(helper)}#{self.count(helper)}"

    def start(self) -> None:
        self.driver.ready.append((self._resume, (None, None)))

    def cancel(self) -> None:
        if not self._cancelled:
            self._cancelled = self._cancelling = True
            if self.child is not None:
                self.child.cancel()

    def child_settled(self, child: Node, value: Any, error: BaseException | None) -> None:
        if slip := self.driver.context._slip_in_a_step:
            raise misuse_halts.misuse(*slip)
        self.child = None
        self.clock = max(self.clock, child.clock)
        if error is None and child.sources:
            self.recent = list(child.sources)
        if isinstance(error, CancelRequested):
            self._cancelling = False
        self._resume(value, error)

    def take_back(self, asked: Any, raised: BaseException | None) -> None:
        """A stretch has resumed its generator, and met this."""
        self._taken_back = (asked, raised)
        self.start()

    def waits(self, room: list[int]) -> WaitTree | None:
        tree = self.child.waits(room) if self.child else None
        if tree and tree[0] == "race" and is_approval(self.path):
            return tree[4][0]  # type: ignore[no-any-return]  # its escalation is no wait of its own
        return tree

    def _resume(self, value: Any, error: BaseException | None) -> None:
        """Run workflow code until it asks for something that has to be waited for, or ends."""
        driver = self.driver
        while True:
            try:
                asked = self._send(value, error)
            except StopIteration as stop:
                value, error = stop.value, None
            except (Halt, KeyboardInterrupt):
                raise
            except BaseException as raised:
                value, error = None, raised
            else:
                driver.inside.raise_halt()
                value, error = None, None
                if isinstance(asked, HELPERS):
                    self.stack.append(asked)  # `yield helper(ctx)` means `yield from`
                elif self._cancelling and self._is_cancellation_point(asked):
                    self._cancelling, error = False, CancelRequested()
                    abandon(asked)
                else:
                    self._ask(asked)
                    return
                continue
            driver.inside.raise_halt()
            self.stack.pop()
            if not self.stack:
                return self._end(value, error)

    def _send(self, value: Any, error: BaseException | None) -> Any:
        if self._taken_back is not None:
            (asked, raised), self._taken_back = self._taken_back, None
            if raised is None:
                return asked
            try:
                raise raised
            finally:
                del raised  # or this frame and its traceback would keep each other, and the whole run
        driver, generator = self.driver, self.stack[-1]
        context, ledger = driver.context, driver.ledger
        driver.inside.branch = self
        context._clock = self.clock
        with driver.nets.watch:
            if error is not None:
                self.thrown_at = driver.position
                return generator.throw(error)
            if driver.ready or self._cancelling or not ledger.ahead:
                return generator.send(value)
            reached = ledger.reached
            try:
                return ledger.replay(context, self.path, generator.send, value, driver.next_turn())
            finally:
                if ledger.reached != reached:
                    self.clock = context._clock
                    self.recent = [ledger.entry(ledger.entry(ledger.reached)["answers"])]
                    driver.position = max(driver.position, ledger.reached)
                    driver.acted(self)

    def _is_cancellation_point(self, asked: Any) -> bool:
        return isinstance(asked, Op) and not isinstance(asked._take(), _NOT_CANCELLATION_POINTS)

    def _ask(self, asked: Any) -> None:
        if asked is None and isinstance(self.stack[-1], CoroutineType):
            raise misuse_halts.used_asyncio(self.line())
        if not isinstance(asked, Op):
            raise misuse_halts.yielded_no_operation(asked, self.line())
        if isinstance(asked, Step) or isinstance(asked._take(), requests.All | requests.Map | requests.Race):
            self.recent = []
        if isinstance(asked, Step) and not self._cancelled and self.driver.begin_stretch(self, asked):
            return
        self.child = self.driver.begin(asked, self, self, self.place, self.clock)

    def _end(self, value: Any, error: BaseException | None) -> None:
        del self.driver.branches[self]
        if error is not None and origin_of(error) is None and not isinstance(error, CancelRequested):
            error = self._raised_here(error)
        if not is_approval(self.path):
            self.sources = self.recent
        self.settle(value, error)

    def _raised_here(self, error: BaseException) -> BaseException:
        """Halt for what looks like a bug, before anything is cancelled or compensated for it."""
        if (halt := run_halts.for_exception(error)) is not None:
            raise halt
        if not isinstance(error, Exception):
            cause, error = error, RuntimeError(f"the workflow raised {error!r}")
            error.__cause__ = cause
        return mark_origin(error, _inherited_origin(error) or Origin(self.driver.position, None))

    def frames(self) -> Iterator[FrameType]:
        """The frames of workflow code that it is suspended in, outermost first."""
        for outer in self.stack:
            for generator in delegates(outer):
                frame = generator.gi_frame if isinstance(generator, GeneratorType) else generator.cr_frame
                if frame is not None and is_workflow_code(frame):
                    yield frame

    def line(self) -> Line | None:
        if frames := list(self.frames()):
            return frames[-1].f_code.co_filename, frames[-1].f_lineno
        return self.up.line() if self.up else None

    def drop(self) -> None:
        drop_stack(self.stack, self.driver.context)


def escape(name: str) -> str:
    return name if name.isidentifier() or name.isdigit() else quote(name, safe="")


def is_approval(path: str) -> bool:
    return path.rpartition("/")[2].startswith(f"{APPROVAL}#")


def _inherited_origin(error: BaseException) -> Origin | None:
    """The origin of the exception that this one was raised in answer to."""
    seen: set[int] = set()
    cause: BaseException | None = error
    while cause is not None and id(cause) not in seen:
        if origin := origin_of(cause):
            return origin
        seen.add(id(cause))
        cause = cause.__cause__ or cause.__context__
    return None
