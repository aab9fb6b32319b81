"""The operations on other runs: starting a child or a detached run, and sending a signal.

The store commits the slot and its effect on the other run together, so a recorded one is never sent again.
"""

from perdure._api import requests
from perdure._api.errors import Cancelled, CancelRequested, DecodeError, Terminated
from perdure._api.steps import request_tag
from perdure._policy import misuse_halts
from perdure._replay import identity
from perdure._replay.history import Entry
from perdure._replay.leaf import Leaf
from perdure._replay.nodes import WaitTree
from perdure._replay.outbox import BeginRun, Deliver, StopRun
from perdure._values.codec import decode, preview


class StartRun(Leaf):
    __slots__ = ()
    request: requests.StartRun
    kind = "run_started"
    verb = "start"
    is_effect = True

    def start(self) -> None:
        request = self.request
        self.driver.learn(request.workflow, self.branch)
        name = request.workflow.name
        self.ask(name, request_tag(self.verb, name, request.id), request.start.fingerprint)

    def names(self) -> tuple[str, ...]:
        return self.request.start.names

    def earlier_slot(self) -> int | None:
        return self.slot_under(self.verb, self.names()[1:], self.request.id, self.request.start.fingerprint)

    def describe(self) -> Entry:
        entry = super().describe() | {"key": self.request.id}
        try:
            args, kwargs = decode(self.request.start.arguments)
        except DecodeError:
            return entry
        shown = [*map(preview, args), *(f"{name}={preview(value)}" for name, value in kwargs.items())]
        return entry | {"preview": ", ".join(shown)[:200]}

    def perform(self) -> None:
        driver, request = self.driver, self.request
        if self.opening is not None:
            return
        if (request.start.level or 0) > driver.settings.highest_level:
            raise misuse_halts.run_needs_replicas(self.name, self.branch.line())
        entry = self.describe()
        entry["id"] = identity.child_id(driver.history, entry)
        if request.id is not None:
            # A voided child keeps its id, so the one that replaces it needs another.
            entry["id"] = f"{request.id}~{entry['redo']}" if entry.get("redo") and request.child else request.id
            if request.child and driver.history.start.get("forks"):
                entry["id"] += f"~{driver.history.run_id}"  # and a fork has none of its original's children
        driver.outbox.append(BeginRun(self.open(entry), entry["id"], request.start, request.child, request.id is None))

    def deliver(self, answer: Entry) -> None:
        assert self.opening is not None
        if answer.get("failed"):
            self.fail(self.decoded(answer["value"], error=True), answer)
        else:
            self.settle(self.opening["id"])


class Child(StartRun):
    __slots__ = ()
    kind = "child_started"
    verb = "child"

    def perform(self) -> None:
        if self.opening is not None and self.cancelling:
            self.driver.outbox.append(StopRun(self.opening["id"]))
        super().perform()

    def deliver(self, answer: Entry) -> None:
        assert self.opening is not None
        self.driver.world.woke(answer)
        status, child = answer["status"], f"the child run {self.opening['id']!r}"
        if status == "completed":
            self.sources = [self.opening]
            self.settle(self.decoded(answer["value"]))
        elif status == "failed":
            self.fail(self.decoded(answer["value"], error=True), answer)
        elif self.cancelling:
            self.settle(None, CancelRequested())
        else:
            self.fail((Cancelled if status == "cancelled" else Terminated)(f"{child} was {status}"), answer)

    def waits(self, room: list[int]) -> WaitTree | None:
        room[0] -= 1
        return self.opening and ["child", self.opening["id"], None, None, []]  # type: ignore[return-value]


class SendSignal(Leaf):
    __slots__ = ()
    request: requests.SendSignal
    kind = "signal_sent"
    is_effect = True

    def start(self) -> None:
        name = self.request.signal.name
        self.ask(name, request_tag("signal", name), self.request.fingerprint)

    def describe(self) -> Entry:
        return super().describe() | {"preview": self.request.preview}

    def perform(self) -> None:
        if self.opening is None:
            self.driver.outbox.append(Deliver(self.open(self.describe()), self.request.run_id, self.request.signal))

    def deliver(self, answer: Entry) -> None:
        if answer.get("failed"):
            self.fail(self.decoded(answer["value"], error=True), answer)
        else:
            self.settle(answer["taken"])
