"""One generation of a run: what its records add up to, and the only way to add one.

Loading and adding go through the same `fold`, so a run in memory and one read back agree. No workflow code runs here.
A record that opens a *slot* (a step, a wait) is known by its index; later ones are `about` it, and one `answers` it.
docs/records.md lists the kinds.
"""

from collections import OrderedDict
from collections.abc import Callable
from dataclasses import dataclass, field
from types import FunctionType
from typing import Any

from perdure._api.requests import Undo
from perdure._api.views import Status
from perdure._native import Ledger, Records, pack_entry
from perdure._policy.voiding import LeftForSuccessor
from perdure._storage.protocol import ENDINGS as ENDINGS
from perdure._storage.protocol import Entry as Entry

MAX_RECORDS = 10_000_000
MAX_MAILBOX = 100_000
CARRIED_IDS = 1000
"""How many of the latest ids of signals, and of commands, pass to the next generation."""


@dataclass(slots=True)
class Tries:
    """How the attempts at one step, or at one compensation, have gone."""

    attempt: int = 1
    unfinished: int = 0
    """Tries in a row that started and left no outcome."""
    cut_off: bool = False
    """Some earlier try may have had its effect."""
    retry_at: int | None = None
    stuck: Entry | None = None
    """The failure that keeps it from going on."""

    @property
    def in_doubt(self) -> bool:
        return self.cut_off or self.unfinished > 0

    def begin(self, entry: Entry) -> None:
        self.attempt = entry.get("attempt") or 1
        self.unfinished += 1
        self.retry_at = self.stuck = None

    def fail(self, entry: Entry) -> None:
        self.cut_off = self.cut_off or self.unfinished > 1 or bool(entry.get("cut_off"))
        self.unfinished = 0
        self.retry_at = entry.get("retry_at")
        if self.retry_at is None:
            self.stuck = entry
        else:
            self.attempt += 1

    def clear(self) -> None:
        """A person has said to try once more."""
        self.cut_off = self.in_doubt
        self.unfinished, self.stuck = 0, None


@dataclass(slots=True)
class Compensation:
    opening: Entry
    tries: Tries
    owed: bool
    """Its step succeeded or may have. This stays True once it is done."""
    done: bool = False
    request: Undo | None = None
    """Known only once this process has replayed that far."""


@dataclass(slots=True)
class Promise:
    opening: Entry
    settled: Entry | None = None
    waits: dict[int, int | None] = field(default_factory=dict)
    """The deadline of each wait for it that has not ended, by slot."""
    awaited: bool = False

    def is_open(self, now: int) -> bool:
        """Whether it can still be settled: nobody has waited for it yet, or someone still does."""
        wanted = not self.awaited or any(deadline is None or deadline >= now for deadline in self.waits.values())
        return wanted and self.settled is None


@dataclass(slots=True)
class Ticket:
    """A place in a queue."""

    queue: str
    index: int
    """Of its "queued" record, counted from the run's first record ever."""
    admitted: bool = False


THE_RUN = b""
"""A ticket's holder is this, or a step's key."""


Ghost = LeftForSuccessor


class History:
    def __init__(self, run_id: str, base: int, status: Status, records: Records) -> None:
        self.run_id = run_id
        self.base = base
        """The index in the run's stream of this generation's first record."""
        self.status: Status = status
        self.length = len(records)
        self.ledger = Ledger(records)
        entries = list(map(self.ledger.entry, self.ledger.irregular()))
        self.now: int = (entries[0] if self.length == len(entries) == 1 else self.ledger.entry(self.length - 1))["time"]
        self.pristine = True
        """The ledger is unused and lacks no slot, so a driver can start from it."""
        self.unflushed: list[bytes] = []
        self.level_due = 0
        """The highest level that an unflushed record must reach."""
        self.news: list[Entry] = []
        """Added from outside, and not yet seen by whoever moves the run."""

        self.start: Entry = {}
        self.mark = 0
        """The last record that explains the status."""
        self.tree: list[Any] | None = None
        """What it last said that it waits for."""
        self.halt: Entry | None = None
        self.deadline: int | None = None
        """When it is to be cancelled, unless it is stopping already."""
        self.cancel: Entry | None = None
        self.forced = False
        """It was cancelled while halted, so halting again does not keep it from ending."""
        self.unwinding: Entry | None = None
        self.ending: Entry | None = None
        self.accepting: str | None = None
        """"accept" or "keep", from a person's resume until the run has gone on."""
        self.revivals = 0
        """How often a person has made it go back."""
        self.edited = False
        """Someone has changed what the workflow is answered, so its recorded locals no longer hold."""

        self.steps: dict[int, Tries] = {}
        """The steps without an answer."""
        self.compensations: dict[int, Compensation] = {}
        self.children: dict[int, str] = {}
        """The ids of the children that have not ended."""
        self.errands: set[int] = set()
        """The starts and the sent signals that have no answer yet."""
        self.watchers: list[list[Any]] = []
        self.mailbox: dict[str, OrderedDict[int, Entry]] = {}
        self.mail_count = 0
        self.signal_ids: dict[bytes | None, None] = {}
        self.commands: dict[bytes | None, None] = {}
        self.promises: dict[str, Promise] = {}
        self.tickets: dict[bytes, Ticket] = {}
        self.emitted = 0
        self.patches: dict[tuple[str, str], bool] = {}
        self.ghosts: dict[bytes, Ghost] = {}
        self.kept: dict[bytes, int] = {}
        """Slots that answer for another request, by their own key."""
        self.aliases: dict[int, bytes] = {}
        """The key that a slot is found by, where that is not its own."""
        self.observed: dict[int, bytes] = {}
        self.void: set[int] = set()
        self._promise_waits: dict[int, Promise] = {}
        self._load(entries)

    @property
    def level(self) -> int:
        level: int = self.start["level"]
        return level

    @property
    def generation(self) -> int:
        return self.start.get("generation") or 0

    def tick(self, now: int) -> None:
        self.now = max(self.now, now)

    def add(self, entry: Entry, level: int | None = None) -> Entry:
        """Record the entry, which must reach `level`, or else the run's own."""
        entry["time"] = self.now
        self.unflushed.append(pack_entry(entry))
        entry["index"] = self.length
        self.length += 1
        self.fold(entry)
        self.level_due = max(self.level_due, self.start["level"] if level is None else level)
        return entry

    def report(self, entry: Entry, level: int | None = None) -> Entry:
        """Add an entry that the driver did not write, and has to hear of."""
        self.news.append(self.add(entry, level))
        if entry.get("answers") is not None:
            self.pristine = False
        return entry

    def owed(self, since: int = 0) -> list[int]:
        return [slot for slot, each in self.compensations.items() if slot >= since and each.owed and not each.done]

    def share_undo_functions(self) -> None:
        """Replay never comes to an excused step, so its compensation takes the same function from another's.

        A method or a closure is not shared, since the other may belong to another object.
        """
        met = {
            (each.opening["undo"]["name"], each.opening["undo"].get("module")): each.request
            for each in self.compensations.values()
            if each.request
            and isinstance(each.request.function, FunctionType)
            and not each.request.function.__closure__
        }
        for each in self.compensations.values():
            each.request = each.request or met.get((each.opening["undo"]["name"], each.opening["undo"].get("module")))

    def is_void(self, entry: Entry) -> bool:
        """Voiding a slot voids all that follows it up."""
        void = self.void
        return bool(void) and any(entry.get(name) in void for name in ("index", "answers", "about"))

    def _load(self, entries: list[Entry]) -> None:
        for entry in entries:
            if entry["kind"] == "voided":
                self.void.update(entry["records"])
        for index in sorted(self.void):
            self.ledger.void(index)
        for entry in entries:
            if not self.is_void(entry):
                self.fold(entry)
            else:
                # Whoever follows the stream has seen a voided item, so its number stays taken.
                self.emitted = entry.get("number") or self.emitted

    def fold(self, entry: Entry) -> None:
        # A kind that this version does not know is passed over.
        if fold := _FOLDS.get(entry["kind"]):
            fold(self, entry)
        if command := entry.get("command"):
            self.commands[command] = None

    # The run as a whole

    def _on_started(self, entry: Entry) -> None:
        self.start = entry
        self.emitted = entry.get("emitted") or 0
        self.signal_ids = dict.fromkeys(entry.get("signal_ids") or ())
        self.commands = dict.fromkeys(entry.get("commands") or ())
        self.deadline = entry.get("deadline")
        if ticket := entry.get("ticket"):
            self.tickets[THE_RUN] = Ticket(*ticket)
        self.edited = bool(entry.get("forks"))
        self.watchers = list(entry.get("watchers") or ())

    def _on_watched(self, entry: Entry) -> None:
        self.watchers.append(entry["watcher"])

    def _on_waiting(self, entry: Entry) -> None:
        self.mark, self.tree = entry["index"], entry.get("tree")

    def _on_halted(self, entry: Entry) -> None:
        self.mark, self.halt, self.accepting = entry["index"], entry, None

    def _on_cancel_requested(self, entry: Entry) -> None:
        self.cancel, self.deadline = entry, None

    def _on_unwinding(self, entry: Entry) -> None:
        self.mark, self.unwinding, self.ending = entry["index"], entry, None
        self.deadline = None

    def _on_completed(self, entry: Entry) -> None:
        self.mark, self.ending, self.unwinding = entry["index"], entry, None

    _on_failed = _on_cancelled = _on_terminated = _on_completed

    def _on_operator(self, entry: Entry) -> None:
        self.forced |= bool(entry.get("forced"))
        if entry["verb"] != "resume":
            return
        self.accepting = entry.get("mode")
        self.edited |= self.accepting is not None
        slot = entry.get("slot")
        # A step that was cut off has no answer, yet once the run unwinds, what halts it is that step's compensation.
        if slot in self.steps and self.unwinding is None:
            self.steps[slot].clear()
        elif slot in self.compensations:
            compensation = self.compensations[slot]
            compensation.tries.clear()
            compensation.tries.attempt = 1
            compensation.done = self.accepting == "accept"
            self.accepting = None

    def _on_voided(self, entry: Entry) -> None:
        self.edited, self.halt, self.unwinding, self.ending = True, None, None, None
        if entry["why"] != "verify":
            self.forced = False
            self.revivals += 1
            if self.deadline is not None and self.deadline <= entry["time"]:
                self.deadline = None  # a person wants it to go on, though its time is up
        self.ghosts.update((key, Ghost(*ghost)) for key, *ghost in entry.get("ghosts") or ())

    # Steps and compensations

    def _on_step_started(self, entry: Entry) -> None:
        slot = entry.get("about")
        if slot is None:
            slot = entry["index"]
            self.steps[slot] = Tries(cut_off=bool(entry.get("cut_off")))
            if entry.get("undo"):
                self.compensations[slot] = Compensation(entry, Tries(), owed=True)
        else:
            self.ledger.excuse(slot, False)
        self.steps[slot].begin(entry)
        if slot in self.compensations:
            self.compensations[slot].owed = True

    def _on_step_completed(self, entry: Entry) -> None:
        slot = entry["answers"]
        self.steps.pop(slot, None)
        if slot in self.compensations:
            self.compensations[slot].owed = True

    def _on_step_failed(self, entry: Entry) -> None:
        final = entry.get("answers") is not None
        slot = entry["answers" if final else "about"]
        tries = self.steps.pop(slot) if final else self.steps[slot]
        tries.fail(entry)
        self._note_doubt(slot, tries)
        if not final and tries.stuck and not tries.cut_off:
            self.ledger.excuse(slot, True)  # it had no effect, so reverting the edit that brought it is enough

    _on_step_cancelled = _on_step_unstorable = _on_step_failed

    def _on_step_withdrawn(self, entry: Entry) -> None:
        slot = entry["about"]
        tries = self.steps[slot]
        tries.unfinished -= 1
        self._note_doubt(slot, tries)
        self.ledger.excuse(slot, tries.attempt == 1 and not tries.in_doubt)

    def _note_doubt(self, slot: int, tries: Tries) -> None:
        if slot in self.compensations:
            self.compensations[slot].owed = tries.in_doubt

    def _on_undo_owed(self, entry: Entry) -> None:
        if entry.get("undo"):
            self.compensations[entry["index"]] = Compensation(entry, Tries(), owed=True)

    def _on_undo_started(self, entry: Entry) -> None:
        self.compensations[entry["about"]].tries.begin(entry)

    def _on_undo_failed(self, entry: Entry) -> None:
        self.compensations[entry["about"]].tries.fail(entry)

    def _on_undo_withdrawn(self, entry: Entry) -> None:
        self.compensations[entry["about"]].tries.unfinished -= 1

    def _on_undo_completed(self, entry: Entry) -> None:
        self.compensations[entry["about"]].done = True

    # Waiting

    def _on_signal(self, entry: Entry) -> None:
        self.mailbox.setdefault(entry["name"], OrderedDict())[entry["index"]] = entry
        self.mail_count += 1
        if entry.get("id"):
            self.signal_ids[entry["id"]] = None

    def _on_signal_set_aside(self, entry: Entry) -> None:
        queue = self.mailbox[entry["name"]]
        del queue[entry["source"]]
        self.mail_count -= 1
        if not queue:
            del self.mailbox[entry["name"]]

    def _on_promise(self, entry: Entry) -> None:
        self.promises[entry["token"]] = Promise(entry)
        self.ledger.excuse(entry["index"], True)

    def _on_promise_settled(self, entry: Entry) -> None:
        if promise := self.promises.get(entry["token"]):
            promise.settled = entry

    def _on_wait_started(self, entry: Entry) -> None:
        self.ledger.excuse(entry["index"], True)
        if promise := self.promises.get(entry.get("token") or ""):
            promise.waits[entry["index"]], promise.awaited = entry.get("deadline"), True
            self._promise_waits[entry["index"]] = promise

    def _on_wait_ended(self, entry: Entry) -> None:
        if promise := self._promise_waits.pop(entry["answers"], None):
            promise.waits.pop(entry["answers"], None)
        elif entry.get("source") is not None:
            self._on_signal_set_aside(entry)
        if entry.get("source") is not None:
            self.ledger.excuse(entry["answers"], False)

    def _on_wait_cancelled(self, entry: Entry) -> None:
        if promise := self._promise_waits.get(entry["about"]):
            promise.waits.pop(entry["about"], None)

    def _on_wait_resumed(self, entry: Entry) -> None:
        if promise := self._promise_waits.get(entry["about"]):
            promise.waits[entry["about"]] = entry.get("deadline")

    def _on_barrier(self, entry: Entry) -> None:
        self.ledger.excuse(entry["index"], True)

    _on_compensating = _on_barrier

    def _on_emitted(self, entry: Entry) -> None:
        self.emitted = entry["number"]
        self.ledger.excuse(entry["index"], True)

    def _on_queued(self, entry: Entry) -> None:
        self.tickets[entry["holder"]] = Ticket(entry["name"], self.base + entry["index"])

    def _on_admitted(self, entry: Entry) -> None:
        self.tickets[entry["holder"]].admitted = True

    def _on_dequeued(self, entry: Entry) -> None:
        del self.tickets[entry["holder"]]

    def _on_child_started(self, entry: Entry) -> None:
        self.children[entry["index"]] = entry["id"]

    def _on_child_ended(self, entry: Entry) -> None:
        self.children.pop(entry["answers"], None)

    def _on_run_started(self, entry: Entry) -> None:
        self.errands.add(entry["index"])

    def _on_start_answered(self, entry: Entry) -> None:
        self.errands.discard(entry["answers"])

    _on_signal_sent, _on_signal_answered = _on_run_started, _on_start_answered

    # Changing code, and a changing world

    def _on_patched(self, entry: Entry) -> None:
        self.patches[entry.get("branch") or "", entry["name"]] = entry["answer"]

    def _on_excused(self, entry: Entry) -> None:
        self.edited = True
        for slot in entry["slots"]:
            self.ledger.excuse(slot, True)

    def _on_alias(self, entry: Entry) -> None:
        self.edited = True
        if entry["slot"] in self.void:
            return
        self.aliases[entry["slot"]] = entry["step_key"]
        self.ledger.rekey(entry["slot"], entry["step_key"])
        self.kept.pop(entry["step_key"], None)
        if entry.get("kept"):
            self.kept[entry["kept"]] = entry["slot"]

    def _on_accepted(self, entry: Entry) -> None:
        self.accepting = None

    def _on_observed(self, entry: Entry) -> None:
        self.observed[entry["slot"]] = entry["value"]


_FOLDS: dict[str, Callable[[History, Entry], None]] = {
    name.removeprefix("_on_"): fold for name, fold in vars(History).items() if name.startswith("_on_")
}
