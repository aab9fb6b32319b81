"""Python's part in delivering messages: finding who owns the receiver, and those that need policy or an error's text.

No turn waits for a server to deliver one. A run is put off until the receivers that its code names have been read. Any
other message that needs a read is stored as if for another worker, and the inbox reads ahead for it.
"""

import contextlib
import logging
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from perdure._api.errors import Conflict, NotFound, Unanswered
from perdure._api.starts import Start
from perdure._native import Core, LoadedRun
from perdure._storage.protocol import Entry
from perdure._storage.signatures import Refused
from perdure._values.codec import encode_error
from perdure._worker import messages
from perdure._worker.hooks import Hooks
from perdure._worker.loading import Loader, is_queue
from perdure._worker.messages import Message, Receiver
from perdure._worker.reading import no_such_run
from perdure._worker.reads import Reads
from perdure._worker.reopening import Order, Reopening
from perdure._worker.signals import Signals, refusal_of_ask
from perdure._worker.singleton_keys import attached_stream, key_stream
from perdure._worker.singletons import Singletons
from perdure._worker.starting import check_same_call, group_of_start

_logger = logging.getLogger("perdure")

_FOR_SERVICES = (messages.BeginTick, messages.TickArrived, messages.KeepUndelivered, messages.SweepKey)


class Messaging:
    def __init__(
        self,
        core: Core,
        loader: Loader,
        reopening: Reopening,
        singletons: Singletons,
        signals: Signals,
        hooks: Hooks,
        reads: Reads | None,
    ) -> None:
        """`reads` is None for a directory, which is read at once."""
        self._core, self._loader, self._reopening, self._hooks = core, loader, reopening, hooks
        self._singletons = singletons
        self._signals, self._reads = signals, reads
        self._with_pending: set[str] = set()
        """The streams that may have messages in the inbox."""
        self._arrived: str | None = None
        """The receiver of a message from the inbox, which is this worker's even if it does not exist."""
        self._is_first = False
        """Whether that message has yet to be located. Only it may overtake the receiver's others in the inbox."""

    # For the rest of the worker

    def send(self, to: str, message: Message, group: str | None) -> None:
        if self._hooks.owns(to, group) and (to not in self._with_pending or isinstance(message, _FOR_SERVICES)):
            self.deliver(to, message, 0)
        else:
            self._hooks.forward(to, group, message, None)

    def deliver(self, to: str, message: Message, unconfirmed_level: int) -> None:
        if isinstance(message, _FOR_SERVICES):
            self._receive(to, message)
            return self._core.deliver_messages()
        try:
            self._core.send(to, *messages.to_wire(message), None, unconfirmed_level)
        except (TypeError, ValueError, OverflowError, LookupError) as error:  # the core has done nothing but read it
            return _logger.error("a damaged message for %r is dropped: %r", to, error, extra={"run_id": to})
        self._arrived, self._is_first = to, True
        try:
            self._core.deliver_messages()
        finally:
            self._arrived = None

    def set_has_pending(self, stream: str, has_pending: bool) -> None:
        self._with_pending.add(stream) if has_pending else self._with_pending.discard(stream)
        self._core.set_has_stored_messages(stream, has_pending)

    def read_ahead(self, to: str, message: Message) -> None:
        """What `_receive` reads for it, besides the receiver's history. It records nothing."""
        match message:
            case messages.BeginRun(start):
                if start.signal is not None:
                    self._signals.read_ahead(to, self._core.find(to), start.signal)
                if start.retry_failed:
                    self._read_for_retry(to)
            case messages.RecallChild(retrier=retrier) if retrier is not None:
                self._read_for_retry(to)
            case messages.BeginWithKey(run_id, begin) if singleton := messages.BeginRun(*begin).start.singleton:
                self._singletons.read_ahead(singleton[0], [run_id])
            case messages.UpdateKey(run_id):
                self._singletons.read_members_ahead(to, [run_id])
            case messages.SweepKey(attached) if attached is not None:
                self._singletons.read_attached_ahead(attached)

    def _read_for_retry(self, run_id: str) -> None:
        if self._loader.status_of(run_id) == "failed":
            self._reopening.read_ahead(run_id, None)

    # For the core

    def read_receivers(self, run: LoadedRun, receivers: list[tuple[str, Start | None]]) -> bool:
        """False if the run is put off until they have been read."""
        wanted = [each for to, start in receivers for each in _receivers_of(to, start)]
        return not self._hooks.reads_receivers_later(run.id, wanted)

    def locate(self, to: str, group: str | None) -> Refused | bool | None:
        """None once the receiver is in memory, if it exists. False if the message has to go through the inbox."""
        try:
            if self._reads is None or (to == self._arrived and (self._is_first or to not in self._with_pending)):
                self._is_first = False
                self._load(to)
                return None
            owns, load = partial(self._hooks.owns, to, group), partial(self._load, to)
            if to in self._with_pending or self._would_wait(owns) or not owns() or self._would_wait(load):
                return False
            load()
        except Refused as error:
            return error
        return None

    def _load(self, stream: str) -> None:
        if stream[0] != "\0":
            self._loader.find(stream)
        elif is_queue(stream) and self._core.view_queue(stream) is None:
            self._loader.load_queue(stream)

    def _would_wait(self, read: Callable[[], object]) -> bool:
        """An engine that moves no runs may wait, since it holds none up and may be gone before it reads the inbox."""
        if self._reads is None or not self._core.moves_runs or self._core.is_closing:
            return False
        with contextlib.suppress(Refused):  # the real read raises it again
            return not self._reads.try_without_waiting(read)
        return False

    def divert(self, to: str, name: str, fields: tuple[Any, ...], sender: str | None, obstacle: Refused | bool) -> None:
        message = messages.from_wire(name, fields)
        if isinstance(obstacle, Refused):
            self._hooks.undeliverable(to, message, obstacle)
        elif isinstance(message, messages.BeginRun):
            self._hooks.forward(to, group_of_start(message.start), message, sender)
        else:
            self._hooks.forward(to, "" if to[0] == "\0" else None, message, sender)

    def receive(self, to: str, name: str, fields: tuple[Any, ...], sender: str | None) -> None:
        message = messages.from_wire(name, fields)
        if self._reads and to != self._arrived and self._would_wait(partial(self.read_ahead, to, message)):
            return self.divert(to, name, fields, sender, False)
        self._receive(to, message)

    def _receive(self, to: str, message: Message) -> None:
        try:
            match message:
                case messages.BeginRun():
                    self._begin_again(self._loader.get(to), message)
                case messages.DeliverSignal():
                    self._signal(to, message)
                case messages.RecallChild():
                    self._recall(to, message)
                case messages.CancelRun():
                    self._cancel(to, message)
                case messages.BeginWithKey():
                    self._begin_with_key(to, message)
                case messages.UpdateKey():
                    self._singletons.update(to, message)
                case messages.SweepKey():
                    self._singletons.sweep(to, message)
                case _:
                    self._hooks.receive(to, message)
        except Refused as error:
            self._hooks.undeliverable(to, message, error)

    def tell_askers(self, run: LoadedRun, signals: Iterable[Entry]) -> None:
        """The run has ended without taking these."""
        for signal in signals:
            if signal.get("in_backlog") and "asker" in signal:
                answer = {"kind": "signal_answered", "ask": signal["ask"], "status": "unanswered"}
                self._reply(run.id, signal["asker"][0], signal["asker"][1], answer)

    def _reply(self, sender: str, to: str, slot: int, entry: Entry) -> None:
        self._core.send(to, *messages.to_wire(messages.Reply(slot, sender, entry)), sender, 0)

    def _begin_again(self, run: LoadedRun, message: messages.BeginRun) -> None:
        start, starter, slot, is_child, _ = message
        if is_child and start.singleton is not None:
            # From here, and not from the key, so that no cancellation in answer to it comes before the start.
            self._core.send(starter, *messages.to_wire(messages.Placed(slot, run.id, True)), run.id, 0)
        if start.signal is not None and start.signal.form != "signal":
            refused = {"kind": "signal_answered", **_failure(refusal_of_ask(run, start))}
            return self._reply(run.id, starter, slot, refused)
        try:
            check_same_call(run.id, run.entry(0), start)
            if is_child and run.id == starter:
                raise Conflict(f"run {run.id!r} cannot be its own child; give the child another id")
            if start.retry_failed:
                self._reopening.retry(run, Order(f"run {starter}", "started again with retry_failed"))
            if start.signal is not None:
                self._signals.take(run, start.signal, None, None)
        except Conflict as error:
            return self._reply(run.id, starter, slot, _refused_start(error, is_child))
        if is_child:
            run.report_to(starter, slot, True)
        else:
            self._reply(run.id, starter, slot, {"kind": "start_answered"})

    def _begin_with_key(self, to: str, message: messages.BeginWithKey) -> None:
        try:
            if (begin := self._singletons.begin(to, message)) is not None:
                self._begin_again(self._loader.get(to), begin)
        except Conflict as error:
            _, starter, slot, is_child, _ = message.begin
            self._reply(message.run_id, starter, slot, _refused_start(error, is_child))

    def _cancel(self, to: str, message: messages.CancelRun) -> None:
        answer: Entry = {"taken": False}
        if (run := self._loader.find(to)) is None:
            answer = _failure(no_such_run(to))
        elif not message.unless_begun or run.status == "pending":
            answer["taken"] = run.cancel(Order(f"run {message.sender}", message.why))
        if message.slot is not None:
            self._reply(to, message.sender, message.slot, {"kind": "cancel_answered", **answer})

    def _signal(self, to: str, message: messages.DeliverSignal) -> None:
        try:
            if message.signal.form == "ask":
                raise refusal_of_ask(self._loader.get(to), None)
            answer: Entry = {"taken": self._signals.take(self._loader.get(to), message.signal, None, None)}
        except (NotFound, Conflict, Unanswered) as error:
            answer = _failure(error)
        self._reply(to, message.sender, message.slot, {"kind": "signal_answered", **answer})

    def _recall(self, to: str, message: messages.RecallChild) -> None:
        parent, slot, retrier = message
        if (run := self._loader.find(to)) is None or not run.is_child_of(parent):
            gone = NotFound(f"the child {to!r} has been purged, or never began; retry its parent to start another")
            return self._reply(to, parent, slot, _refused_child(gone))
        if retrier is not None:
            with contextlib.suppress(Conflict):
                self._reopening.retry(run, Order(*retrier))
        run.report_to(parent, slot, False)


def _receivers_of(to: str, start: Start | None) -> list[Receiver]:
    if start is None:
        return [(to, None)]
    begin = messages.BeginRun(start, "", 0, False, {})
    if start.singleton is None:
        return [(to, begin)]
    return [(to, begin), (key_stream(start.singleton[0]), messages.BeginWithKey(to, tuple(begin)))]


def looked_up_for(message: Message | None) -> list[str]:
    """Streams that `read_ahead` asks about, so that those of many messages can be fetched together."""
    match message:
        case messages.BeginWithKey(run_id, begin) if singleton := messages.BeginRun(*begin).start.singleton:
            return [run_id, attached_stream(singleton[0], run_id)]
        case messages.UpdateKey(run_id):
            return [run_id]
    return []


def _failure(error: Exception) -> Entry:
    return {"failed": True, "value": encode_error(error.with_traceback(None))}


def _refused_start(error: Exception, is_child: bool) -> Entry:
    return _refused_child(error) if is_child else {"kind": "start_answered", **_failure(error)}


def _refused_child(error: Exception) -> Entry:
    return {"kind": "child_ended", "status": "failed", "refused": True, **_failure(error)}
