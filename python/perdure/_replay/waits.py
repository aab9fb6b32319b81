"""Timers, signals and promises. One record decides a wait; replay reads that record, never the clock.

Arrivals and deadlines compete by the time at which they happened, not by when a worker saw them.
"""

import heapq
import itertools
from typing import TYPE_CHECKING

from perdure._api import requests
from perdure._api.errors import DecodeError, NotFound, Timeout
from perdure._api.steps import request_tag
from perdure._policy import code_halts
from perdure._replay.history import Entry
from perdure._replay.leaf import Leaf
from perdure._replay.mailbox import PostBox
from perdure._replay.nodes import WaitTree
from perdure._values.codec import decode

if TYPE_CHECKING:
    from perdure._replay.driver import Driver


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
            self.driver.agenda.expect_deadline(self, deadline)

    def cancel(self) -> None:
        if not self.settled and self.answer is None:
            self.give_way()
            self.leave()

    def leave(self) -> None:
        """It is over, and stops waiting for an arrival."""

    def end(self, arrival: Entry | None) -> None:
        assert self.opening is not None
        entry = {"kind": "wait_ended", "answers": self.opening["index"], "name": self.name or None}
        entry["source"] = arrival and arrival["index"]
        self.driver.answered(self, self.driver.history.add(entry))
        self.leave()

    def deliver(self, answer: Entry) -> None:
        assert self.opening is not None
        self.driver.world.woke(answer)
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
        self.driver.world.woke(answer)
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
        self.driver.agenda.post_box(self.name).add_wait(self)

    def leave(self) -> None:
        self.driver.agenda.post_box(self.name).remove_wait(self)

    def end(self, arrival: Entry | None) -> None:
        if arrival is None or self._can_read(arrival):
            super().end(arrival)
        if arrival is not None:
            self.driver.agenda.post_box(self.name).remove_signal(arrival)

    def _can_read(self, signal: Entry) -> bool:
        """A signal that cannot be rebuilt halts the run, unless a person has said to set it aside."""
        try:
            decode(signal["value"])
        except DecodeError as error:
            history = self.driver.history
            if history.accepting != "accept":
                raise code_halts.undecodable_signal(history.base, signal, error, self.branch.line()) from None
            history.add({"kind": "signal_set_aside", "name": self.name, "source": signal["index"]})
            return False
        return True


class AwaitPromise(Wait):
    __slots__ = ("_promise",)
    request: requests.Await

    def start(self) -> None:
        promise = self.driver.history.promises.get(self.request.token)
        if promise is None:
            problem = "ctx.wait was given a token that ctx.promise() did not make in this generation of this run"
            self.settled, self.opening, self.answer = True, None, None
            return self.settle(None, NotFound(problem))
        self._promise = promise
        self._start("promise", "")

    def _fields(self) -> Entry:
        wait = "promise" if self._promise.opening.get("question") is None else "approval"
        return {"wait": wait, "deadline": self._after(self.request.timeout), "token": self.request.token}

    def perform(self) -> None:
        super().perform()
        assert self.opening is not None
        if (slot := self.opening["index"]) not in self._promise.waits:
            # What cancelled it has since been set aside, or edited away.
            self.driver.history.add({"kind": "wait_resumed", "about": slot, "deadline": self.opening.get("deadline")})
        if self._promise.settled is None:
            self.driver.agenda.awaiting.setdefault(self.request.token, []).append(self)
        else:
            self.driver.agenda.expect_arrival(self, self._promise.settled)

    def leave(self) -> None:
        if self.answer is None and self.opening is not None and self.opening["index"] in self._promise.waits:
            self.driver.reconciler.defer({"kind": "wait_cancelled", "about": self.opening["index"]})

    def _awaited(self) -> str:
        question = self._promise.opening.get("question")
        return "a promise" if question is None else f"the approval {question!r}"

    def waits(self, room: list[int]) -> WaitTree | None:
        if tree := super().waits(room):
            tree[1], tree[3] = self._promise.opening.get("question"), self.request.token
        return tree


class Agenda:
    """The waits that are live, in the order in which they are to end."""

    def __init__(self, driver: "Driver") -> None:
        self._driver = driver
        self._due: list[tuple[int, bool, int, int, int, Wait, Entry | None]] = []
        self._sequence = itertools.count()
        self._limit = 64
        self._boxes: dict[str, PostBox] = {}
        self.awaiting: dict[str, list[Wait]] = {}

    def post_box(self, name: str) -> PostBox:
        if name not in self._boxes:
            self._boxes[name] = PostBox(self, self._driver.history.mailbox.get(name, {}).values())
        return self._boxes[name]

    def expect_deadline(self, wait: Wait, deadline: int) -> None:
        self._expect(wait, deadline, None)

    def expect_arrival(self, wait: Wait, arrival: Entry | None) -> None:
        """This takes the place of the arrival that it expected before."""
        if arrival is not wait.arrival:
            wait.arrival = arrival
            if arrival is not None:
                self._expect(wait, arrival["time"], arrival)

    def _expect(self, wait: Wait, time: int, arrival: Entry | None) -> None:
        """At equal times an arrival comes before a deadline, the older arrival first, and then the older wait."""
        assert wait.opening is not None
        rank = (time, arrival is None, arrival["index"] if arrival else 0, wait.opening["index"])
        heapq.heappush(self._due, (*rank, next(self._sequence), wait, arrival))
        if len(self._due) > self._limit:
            self._due = [item for item in self._due if _stands(*item[-2:])]
            heapq.heapify(self._due)
            self._limit = 64 + 2 * len(self._due)

    def arrived(self, entry: Entry) -> None:
        if entry["kind"] != "signal":
            for wait in self.awaiting.pop(entry["token"], ()):
                self.expect_arrival(wait, entry)
        elif box := self._boxes.get(entry["name"]):
            box.add_signal(entry)

    @property
    def wake(self) -> int | None:
        while self._due and not _stands(*self._due[0][-2:]):
            heapq.heappop(self._due)
        return self._due[0][0] if self._due else None

    def decide(self) -> bool:
        """End the earliest wait that is due. One at a time, since ending it may retire the next."""
        wake = self.wake
        if wake is None or wake > self._driver.history.now:
            return False
        wait, arrival = heapq.heappop(self._due)[-2:]
        wait.end(arrival)
        return True


def _stands(wait: Wait, arrival: Entry | None) -> bool:
    return not wait.settled and wait.answer is None and (arrival is None or arrival is wait.arrival)
