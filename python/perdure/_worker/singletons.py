"""Singleton keys: which run a start leads to, and which run may move.

The owner of a key's stream decides, and creates the run in the same commit. The run asks for the key once it could
move, and says when it has ended. Whether a run is over is always read from the run itself, so a caller who has seen it
end finds the key free, though that message is still on its way.
"""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from perdure._api.errors import Conflict
from perdure._api.starts import Start
from perdure._native import Core
from perdure._storage.lookups import start_of
from perdure._storage.protocol import ENDINGS, Entry, Store
from perdure._storage.signatures import Refused
from perdure._worker import messages
from perdure._worker.reading import Description
from perdure._worker.singleton_keys import Member, SingletonKeys, attached_stream, is_key_stream, key_stream
from perdure._worker.starting import check_same_call

REATTACH = "reattach"
"""The policy of a start that attached to a run which then ended before it got the start's signal."""


class Target(NamedTuple):
    """The run that a start leads to."""

    run_id: str
    start: Start
    """For a run that is not new, it passes as a repeat of that run's own."""
    is_new: bool
    has_just_attached: bool = False


class _Seen(NamedTuple):
    started: Entry
    is_over: bool
    length: int


def _origin_of(start: Start) -> tuple[str, bytes]:
    return start.names[0], start.fingerprint


def _as_repeat(run_id: str, started: Entry, start: Start) -> Target:
    name, fingerprint = started["origin"]
    return Target(run_id, start._replace(names=(*start.names, name), fingerprint=fingerprint), is_new=False)


class Singletons:
    def __init__(self, core: Core, store: Store, keys: SingletonKeys) -> None:
        self._core, self._store, self.keys = core, store, keys

    # Starting

    def start(self, starts: list[tuple[str, Start]], create: Callable[[str, Start], None]) -> list[Target]:
        """They share one key and one policy. All are checked before any is recorded."""
        singleton = starts[0][1].singleton
        assert singleton is not None
        key, on_conflict = singleton
        members = self._unfinished(stream := key_stream(key))
        new: dict[str, Entry] = {}
        targets: list[Target] = []
        attached: list[tuple[str, Target, Start]] = []
        cancels: list[tuple[str, messages.CancelRun]] = []
        for run_id, start in starts:
            if (target := self._by_id(key, run_id, start)) is not None:
                targets.append(target)
            elif members and on_conflict in ("attach", REATTACH):
                other = members[-1].run_id
                if (started := new.get(other) or self._started(other)) is None:
                    return self.start(starts, create)  # another worker has just purged it
                targets.append(self._attaching(key, other, started, start))
                attached.append((run_id, targets[-1], start))
            elif members and on_conflict == "raise":
                raise Conflict(
                    f"run {members[0].run_id!r} has the singleton key {key!r}, and is unfinished; "
                    "wait for it, or choose another on_conflict"
                )
            else:
                why = f"a later start with the singleton key {key!r} has taken its place"
                for each in members:
                    is_spared = on_conflict == "debounce" and each.has_key  # unless it still waits in a queue
                    cancels.append((each.run_id, messages.CancelRun(run_id, None, why, is_spared)))
                members = [*(each for each in members if each.has_key or each.is_reopened), Member(run_id)]
                new[run_id] = {"workflow": start.names[0], "origin": _origin_of(start)}
                targets.append(Target(run_id, start, is_new=True))
        level = starts[0][1].level or 0
        if new:
            self._store_members(stream, members, level)
        for target in targets:
            if target.is_new:
                create(target.run_id, target.start)
        for run_id, target, start in attached:
            if (started := self._started(target.run_id)) is not None:
                self.keys.attach(key, run_id, target.run_id, started["nonce"], _origin_of(start), level)
        for run_id, cancel in cancels:
            self._send(run_id, cancel)
        return targets

    def _by_id(self, key: str, run_id: str, start: Start) -> Target | None:
        """The run that an earlier start with this id led to."""
        if (run := self._look(run_id)) is not None:
            check_same_call(run_id, run.started, start)
            return Target(run_id, start, is_new=False)
        attached = self.keys.read(attached_stream(key, run_id))
        if attached is None or (run := self._target_of(attached)) is None:
            return None
        if run.is_over and start.singleton == (key, REATTACH):
            return None
        check_same_call(run_id, attached, start)
        return _as_repeat(attached["to"], run.started, start)

    def _attaching(self, key: str, run_id: str, started: Entry, start: Start) -> Target:
        if started["workflow"] not in start.names and started["origin"][0] not in start.names:
            raise Conflict(
                f"run {run_id!r} has the singleton key {key!r}, and is of the workflow {started['workflow']}, so "
                f"{start.names[0]} cannot attach to it; use another key, or another on_conflict"
            )
        return _as_repeat(run_id, started, start)._replace(has_just_attached=True)

    def begin(self, to: str, message: messages.BeginWithKey) -> messages.BeginRun | None:
        """For a workflow. Raises Conflict. What it gives must be delivered to `to` at once, before that can end."""
        begin = messages.BeginRun(*message.begin)
        if not is_key_stream(to):
            return self._attach_unless_over(to, message.run_id, begin)
        [target] = self.start([(message.run_id, begin.start)], lambda _, __: None)
        if target.has_just_attached:
            self._send(target.run_id, message)
        elif target.is_new:
            self._core.create_for_run(target.run_id, tuple(self._placed(begin, message.run_id, target)))
        else:
            self._send(target.run_id, self._placed(begin, message.run_id, target))
        return None

    def _attach_unless_over(self, run_id: str, asked_id: str, begin: messages.BeginRun) -> messages.BeginRun | None:
        """At the run's owner, since only that knows whether it is still there to take the start's signal."""
        assert begin.start.singleton is not None
        key = begin.start.singleton[0]
        if (run := self._look_for(key_stream(key), run_id)) is not None and not run.is_over:
            return self._placed(begin, asked_id, _as_repeat(run_id, run.started, begin.start))
        again = begin._replace(start=begin.start._replace(singleton=(key, REATTACH)))
        self._send(key_stream(key), messages.BeginWithKey(asked_id, tuple(again)))
        return None

    def _placed(self, begin: messages.BeginRun, asked_id: str, target: Target) -> messages.BeginRun:
        """Gives the start for the run that it leads to, and tells the sender. A child that exists tells it itself."""
        if begin.is_child and target.run_id == begin.sender:
            raise Conflict(f"run {begin.sender!r} cannot be its own child; give the child another id or singleton key")
        if target.is_new if begin.is_child else target.run_id != asked_id:
            self._send(begin.sender, messages.Placed(begin.slot, target.run_id, begin.is_child))
        return begin._replace(start=target.start)

    # Passing the key on

    def update(self, stream: str, message: messages.UpdateKey) -> None:
        run_id, nonce, length, is_reopened = message
        if self._look_for(stream, run_id, nonce) is None:  # it has been purged, and another may have its id
            return self._store_members(stream, self._unfinished(stream))
        members = self.keys.members(stream)
        if is_reopened and all(each.run_id != run_id for each in members):
            members.append(Member(run_id))
        # Any other that is no member has been replaced, and is about to be cancelled.
        members = [
            each._replace(asked_at=max(length, each.asked_at), is_reopened=is_reopened)
            if each.run_id == run_id
            else each
            for each in members
        ]
        self._store_members(stream, self._unfinished(stream, members), asker=run_id)

    def _store_members(self, stream: str, members: list[Member], level: int = 0, asker: str | None = None) -> None:
        """Record the members, and give the key to the first that has asked, if none has it."""
        holder = next((each for each in members if each.has_key), None)
        if holder is None and (first := next((each for each in members if each.asked_at), None)):
            asker = first.run_id
            holder = members[members.index(first)] = first._replace(has_key=True)
        if members != self.keys.members(stream):
            self.keys.set_members(stream, members, level)
        if holder is not None and holder.run_id == asker:
            self._send(holder.run_id, messages.GrantKey(holder.asked_at))

    # Runs that go on after they have ended

    def check_free(self, started: Entry, run_id: str) -> None:
        """Before that run is reopened, or is made as a fork."""
        if (key := started.get("singleton")) is None:
            return
        members = self._unfinished(key_stream(key))
        if other := next((each.run_id for each in members if each.run_id != run_id), None):
            raise Conflict(
                f"run {run_id!r} cannot go on, since run {other!r} has the singleton key {key!r}; "
                "wait for that run to end, or cancel it"
            )

    def rejoin(self, started: Entry, run_id: str, length: int) -> None:
        """A run that goes on again asks for its key now, and not only when a worker moves it."""
        if (key := started.get("singleton")) is not None:
            self._send(key_stream(key), messages.UpdateKey(run_id, started["nonce"], length, is_reopened=True))
            self._core.deliver_messages()

    # Upkeep

    def is_target_purged(self, attached: Entry) -> bool:
        """Whether the run that an id attached to has been purged."""
        return self._target_of(attached) is None

    def sweep(self, stream: str, message: messages.SweepKey) -> None:
        if message.attached is not None:
            if (attached := self.keys.read(message.attached)) and self.is_target_purged(attached):
                self.keys.remove(message.attached)
        elif self.keys.read(stream):
            self._store_members(stream, self._unfinished(stream))
            self.keys.set_members(stream, self.keys.members(stream), trims=True)

    # Reading

    def explain(self, run: Description) -> str | None:
        """Why it does not move, if that is for its key."""
        if (key := run.started.get("singleton")) is None or run.summary.status not in ("pending", "waiting"):
            return None
        if run.is_delayed:
            return None
        try:
            holder = next((each.run_id for each in self.keys.members(key_stream(key)) if each.has_key), run.run_id)
        except Refused as error:
            return str(error)
        return (
            None if holder == run.run_id else f"it waits for run {holder!r} to end, which has the singleton key {key!r}"
        )

    def read_ahead(self, key: str, run_ids: Iterable[str] = ()) -> None:
        """Read what starting those ids will."""
        self.read_members_ahead(key_stream(key))
        for run_id in run_ids:
            if self._look(run_id) is None and (attached := self.keys.read(attached_stream(key, run_id))):
                self._look(attached["to"])

    def read_attached_ahead(self, stream: str) -> None:
        if attached := self.keys.read(stream):
            self._target_of(attached)

    def read_members_ahead(self, stream: str, newcomers: Iterable[str] = ()) -> None:
        self._unfinished(stream, [*self.keys.members(stream), *map(Member, newcomers)])

    def _unfinished(self, stream: str, members: list[Member] | None = None) -> list[Member]:
        members = self.keys.members(stream) if members is None else members
        return [each for each in members if self._is_unfinished(stream, each)]

    def _is_unfinished(self, stream: str, member: Member) -> bool:
        run = self._look_for(stream, member.run_id)
        # What was read ahead of another worker's run may be from before it was reopened.
        return run is not None and (not run.is_over or run.length < member.asked_at)

    def _target_of(self, attached: Entry) -> _Seen | None:
        return self._look_for(key_stream(attached["key"]), attached["to"], attached["nonce"])

    def _look_for(self, stream: str, run_id: str, nonce: bytes | None = None) -> _Seen | None:
        """None also if it has been purged, and a run without the key or that nonce has its id."""
        try:
            run = self._look(run_id)
        except Refused:  # nothing that it says can be trusted, so it keeps its place until it is purged
            return _Seen({}, is_over=False, length=0)
        if run is None or (key := run.started.get("singleton")) is None:
            return None
        return run if key_stream(key) == stream and nonce in (None, run.started["nonce"]) else None

    def _started(self, run_id: str) -> Entry | None:
        return None if (run := self._look(run_id)) is None else run.started

    def _look(self, run_id: str) -> _Seen | None:
        if (run := self._core.find(run_id)) is not None:
            return _Seen(run.entry(0), run.status in ENDINGS, run.base + run.length)
        if (record := self._core.first_unflushed(run_id)) is not None:
            return _Seen(record, is_over=False, length=1)
        if (found := start_of(self._store, run_id)) is None:
            return None
        return _Seen(found.entry, found.summary.status in ENDINGS, found.length)

    def _send(self, to: str, message: messages.Message) -> None:
        """It is delivered later, so that no other decision about the key comes in the middle of this one."""
        self._core.send(to, *messages.to_wire(message), None, 0)
