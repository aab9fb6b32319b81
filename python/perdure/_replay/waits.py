"""Timers, signals and promises. One record decides a wait; replay reads that record, never the clock.

Arrivals and deadlines compete by the time at which they happened, not by when a worker saw them.
"""

import heapq
import itertools
from collections import OrderedDict
from collections.abc import Mapping
from functools import partial
from typing import TYPE_CHECKING, Any

from perdure._api import requests
from perdure._api.errors import DecodeError, NotFound, Timeout
from perdure._api.steps import request_tag
from perdure._api.values import decode
from perdure._replay import halts
from perdure._replay.history import Entry
from perdure._replay.leaf import Leaf
from perdure._replay.nodes import WaitTree

if TYPE_CHECKING:
    from perdure._replay.driver import Driver

_ABSENT = object()


class Wait(Leaf):
    __slots__ = ("arrival",)
    kind = "wait_started"

    def _start(self, wait: str, name: str) -> None:
        self.arrival: Entry | None = None
        """What will end it, unless something earlier does."""
        self.ask(name, request_tag(wait, name))

    def _fields(self) -> Entry:
        raise NotImplementedError

    def _after(self, duration: int | None) -> int | None:
        return None if duration is None else self.driver.history.now + duration

    def describe(self) -> Entry:
        return super().describe() | self._fields()

    def perform(self) -> None:
        if self.opening is None:
            self.open(self.describe())
        assert self.opening is not None
        if (deadline := self.opening.get("deadline")) is not None:
            self.driver.agenda.expect(self, deadline, None)

    def cancel(self) -> None:
        if not self.settled and self.answer is None:
            self.give_way()
            self.leave()

    def leave(self) -> None:
        """Let go of what was set aside for it."""

    def end(self, arrival: Entry | None) -> None:
        assert self.opening is not None
        entry = {"kind": "wait_ended", "answers": self.opening["index"], "name": self.name or None}
        entry["source"] = arrival and arrival["index"]
        self.driver.answered(self, self.driver.history.add(entry))
        if arrival is not self.arrival:
            self.leave()

    def deliver(self, answer: Entry) -> None:
        assert self.opening is not None
        self.driver.world.woke()
        if answer.get("source") is None:
            return self.fail(Timeout(f"the wait for {self._awaited()} timed out"), answer)
        arrival = self.arrival or self.driver.ledger.entry(answer["source"])
        if arrival.get("failed"):
            self.fail(self.decoded(arrival["value"], error=True), answer)
        else:
            self.settle(self.decoded(arrival["value"]))

    def _awaited(self) -> str:
        return f"the signal {self.name!r}"

    def waits(self, room: list[int]) -> WaitTree | None:
        if (opening := self.opening) is None:
            return None
        room[0] -= 1
        return [opening["wait"], self.name or None, opening.get("deadline"), None, []]


class Timer(Wait):
    __slots__ = ()
    request: requests.Sleep

    def start(self) -> None:
        self._start("timer", self.request.name)

    def _fields(self) -> Entry:
        until = self.request.until
        return {"wait": "timer", "deadline": self._after(self.request.duration) if until is None else until}

    def deliver(self, answer: Entry) -> None:
        self.driver.world.woke()
        self.settle()


class Receive(Wait):
    __slots__ = ()
    request: requests.Receive

    def start(self) -> None:
        self._start("signal", self.request.name)

    def _fields(self) -> Entry:
        return {"wait": "signal", "deadline": self._after(self.request.timeout)}

    def perform(self) -> None:
        super().perform()
        self.driver.agenda.post_box(self.name).seek(self)

    def leave(self) -> None:
        self.driver.agenda.post_box(self.name).leave(self)

    def end(self, arrival: Entry | None) -> None:
        box = self.driver.agenda.post_box(self.name)
        if arrival is not None and box.read(arrival, self) is _ABSENT:
            return box.leave(self, seek_again=True)
        if arrival is None:
            box.leave(self)
        else:
            box.consumed(self)
        super().end(arrival)


class AwaitPromise(Wait):
    __slots__ = ("_promise",)
    request: requests.Await

    def start(self) -> None:
        promise = self.driver.history.promises.get(self.request.token)
        if promise is None:
            problem = "ctx.wait was given a token that ctx.promise() did not make in this generation of this run"
            self.settled, self.answer = True, None
            return self.settle(None, NotFound(problem))
        self._promise = promise
        self._start("promise", "")

    def _fields(self) -> Entry:
        wait = "promise" if self._promise.opening.get("question") is None else "approval"
        return {"wait": wait, "deadline": self._after(self.request.timeout), "token": self.request.token}

    def perform(self) -> None:
        super().perform()
        if self._promise.settled is None:
            self.driver.agenda.awaiting.setdefault(self.request.token, []).append(self)
        else:
            self.driver.agenda.expect(self, self._promise.settled["time"], self._promise.settled)

    def leave(self) -> None:
        if self.answer is None and self.opening is not None and not self._promise.over:
            self.driver.reconciler.defer({"kind": "wait_cancelled", "about": self.opening["index"]})

    def _awaited(self) -> str:
        question = self._promise.opening.get("question")
        return "a promise" if question is None else f"the approval {question!r}"

    def waits(self, room: list[int]) -> WaitTree | None:
        if tree := super().waits(room):
            tree[1], tree[3] = self._promise.opening.get("question"), self.request.token
        return tree


class PostBox:
    """Pairs the unconsumed signals of one name with the waits for them, oldest with oldest."""

    def __init__(self, driver: "Driver", name: str) -> None:
        self._driver, self._name = driver, name
        self._free = OrderedDict(driver.history.mailbox.get(name, ()))
        self._idle: OrderedDict[Receive, None] = OrderedDict()
        self._paired: dict[Receive, None] = {}
        self._values: dict[int, Any] = {}
        self._shaken = False

    def seek(self, wait: Receive) -> None:
        signal = next((signal for signal in self._free.values() if self._fits(signal, wait)), None)
        if signal is None:
            self._idle[wait] = None
        else:
            del self._free[signal["index"]]
            self._pair(wait, signal)

    def offer(self, signal: Entry) -> None:
        wait = next((wait for wait in self._idle if self._fits(signal, wait)), None)
        if wait is None:
            self._free[signal["index"]] = signal
        else:
            del self._idle[wait]
            self._pair(wait, signal)

    def _pair(self, wait: Receive, signal: Entry) -> None:
        self._paired[wait] = None
        self._driver.agenda.expect(wait, signal["time"], signal)

    def consumed(self, wait: Receive) -> None:
        assert wait.arrival is not None
        del self._paired[wait]
        self._values.pop(wait.arrival["index"], None)

    def leave(self, wait: Receive, *, seek_again: bool = False) -> None:
        self._idle.pop(wait, None)
        if wait not in self._paired:
            return
        signal, wait.arrival = wait.arrival, None
        assert signal is not None
        del self._paired[wait]
        if seek_again:
            self._idle[wait] = None
        if not (seek_again or self._idle or self._paired or self._shaken) and not wait.request.where:
            self._free[signal["index"]] = signal
            self._free.move_to_end(signal["index"], last=False)
            if len(self._free) == 1 or signal["index"] < next(itertools.islice(self._free, 1, None)):
                return
        self._shaken = True
        self._driver.agenda.shaken.add(self)

    def pair_again(self) -> None:
        """A signal has come back, and may be older than those that other waits were given."""
        waits = sorted([*self._paired, *self._idle], key=lambda wait: (wait.opening or {})["index"])
        self._free = OrderedDict(self._driver.history.mailbox.get(self._name, ()))
        self._paired, self._idle, self._shaken = {}, OrderedDict(), False
        for wait in waits:
            wait.arrival = None
            self.seek(wait)

    def _fits(self, signal: Entry, wait: Receive) -> bool:
        if not (where := wait.request.where):
            return True
        try:
            value = self._value(signal)
        except DecodeError:
            return True  # `read` halts for it, when its turn has come
        get: Any = value.get if isinstance(value, Mapping) else partial(getattr, value)
        return all(get(field, _ABSENT) == wanted for field, wanted in where.items())

    def _value(self, signal: Entry) -> Any:
        if signal["index"] not in self._values:
            self._values[signal["index"]] = decode(signal["value"])
        return self._values[signal["index"]]

    def read(self, signal: Entry, wait: Receive) -> Any:
        """Its value; or _ABSENT, if it cannot be rebuilt and a person has said to set it aside."""
        try:
            return self._value(signal)
        except DecodeError as error:
            history = self._driver.history
            if history.accepting != "accept":
                what = f"the signal {self._name!r}, record {signal['index']},"
                way = "set it aside, with run.resume(accept=True) or `perdure resume RUN --accept`"
                raise halts.undecodable(what, error, wait.branch.line(), way) from None
            history.add({"kind": "signal_set_aside", "name": self._name, "source": signal["index"]})
            return _ABSENT


class Agenda:
    """The waits that are live, in the order in which they are to end."""

    def __init__(self, driver: "Driver") -> None:
        self._driver = driver
        self._due: list[tuple[int, bool, int, int, Wait, Entry | None]] = []
        self._sequence = itertools.count()
        self._limit = 64
        self._boxes: dict[str, PostBox] = {}
        self.shaken: set[PostBox] = set()
        self.awaiting: dict[str, list[Wait]] = {}

    def post_box(self, name: str) -> PostBox:
        if name not in self._boxes:
            self._boxes[name] = PostBox(self._driver, name)
        return self._boxes[name]

    def expect(self, wait: Wait, time: int, arrival: Entry | None) -> None:
        """At equal times an arrival comes before a deadline."""
        if arrival is not None:
            wait.arrival = arrival
        index = arrival["index"] if arrival else 0
        heapq.heappush(self._due, (time, arrival is None, index, next(self._sequence), wait, arrival))
        if len(self._due) > self._limit:
            self._due = [item for item in self._due if _stands(*item[4:])]
            heapq.heapify(self._due)
            self._limit = 64 + 2 * len(self._due)

    def arrived(self, entry: Entry) -> None:
        if entry["kind"] != "signal":
            for wait in self.awaiting.pop(entry["token"], ()):
                self.expect(wait, entry["time"], entry)
        elif box := self._boxes.get(entry["name"]):
            box.offer(entry)

    @property
    def wake(self) -> int | None:
        while self.shaken:
            self.shaken.pop().pair_again()
        while self._due and not _stands(*self._due[0][4:]):
            heapq.heappop(self._due)
        return self._due[0][0] if self._due else None

    def decide(self) -> bool:
        """End the earliest wait that is due. One at a time, since ending it may retire the next."""
        wake = self.wake
        if wake is None or wake > self._driver.history.now:
            return False
        wait, arrival = heapq.heappop(self._due)[4:]
        wait.end(arrival)
        return True


def _stands(wait: Wait, arrival: Entry | None) -> bool:
    return not wait.settled and wait.answer is None and (arrival is None or arrival is wait.arrival)
