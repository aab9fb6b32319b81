"""The whole engine on a faulty disk, with one seed deciding what happens next: a turn, a sync, a command or a crash."""

import contextlib
import re
from random import Random
from typing import Any, NamedTuple
from unittest import mock

from perdure import Conflict, JournalCorrupt, JournalError, NotFound, Queue, Run
from perdure._api.durability import DISK, OS, level_of
from perdure._api.times import SECOND
from perdure._native import Journal, unpack_entry
from perdure._storage.encryption import unlock
from perdure._storage.protocol import ENDINGS, STATUSES
from perdure._storage.tokens import run_of_token
from perdure._worker import commands
from perdure._worker.catalog import Catalog
from perdure._worker.reopening import Reopening
from perdure.testing import SimEngine
from perdure.testing._host import SimHost
from perdure.testing._sources import ids_in

from . import outside
from .programs import LEVELS, Generator, generated
from .world import History, Violation, World

SEGMENT_BYTES = 8192
MOST_UNFINISHED = 4


class SmallSegments(SimHost):
    def _open_store(self):
        return unlock(Journal(self.disk, segment_bytes=SEGMENT_BYTES), self._cipher)


class Engine(SimEngine):
    _host_class = SmallSegments


class Command(NamedTuple):
    ask: Any
    id: bytes
    run_id: str
    is_its_record: Any
    """Tells the record that an acknowledgement vouches for."""
    durability: str | None


def intervening_without_code():
    """As the command line does while no worker is up. It has no workflow to try a change on."""

    def without_code(verb):
        def intervene(reopening, *arguments):
            with mock.patch.object(reopening._previews, "_catalog", Catalog()):
                return verb(reopening, *arguments)

        return intervene

    verbs = {name: without_code(getattr(Reopening, name)) for name in ("fork", "resume", "retry", "rewind")}
    return mock.patch.multiple(Reopening, **verbs)


class Simulation:
    workflows, world_class = (generated,), World

    def __init__(self, seed):
        self.seed = seed
        self.random = random = Random(seed)
        self.world = self.world_class(decays=lambda: self.faulty and random.random() < 0.1)
        self.levels = random.choice([("disk",), LEVELS])
        self.meddles = random.random() < 0.5
        self.engine = Engine(
            seed=seed,
            workflows=self.workflows,
            strict=random.random() < 0.2,
            threads=random.choice([1, 2, 32]),
            max_interruptions=random.choice([2, 10]),
            **self.engine_options(),
        )
        self.host = self.engine._host
        self.faulty = True
        self.crashes = 0
        self.started = 0
        self.unanswered = {}
        self.returning = []
        """Sync steps that have had their effect, and have yet to return."""
        self.purged = set()
        self.weights = {
            self.turn: 40,
            self.sync: random.choice([6, 20]),
            self.begin_step: 20,
            self.end_step: random.choice([4, 20]),
            self.run_loop: 10,
            self.pass_time: 3,
            self.start: 3,
            self.answer: 4,
            self.watch: 1,
            self.intervene: random.choice([0.3, 2]),
            self.compact: 0.3,
            self.break_disk: 0.15,
            self.crash: random.choice([0.3, 1.5]),
        }

    def engine_options(self):
        return {}

    def next_config(self):
        """That of the engine which opens after a crash."""
        return self.worker.config

    @property
    def worker(self):
        return self.host.worker

    def run(self, events=1500):
        """Gives the number of crashes."""
        try:
            with intervening_without_code() if self.seed % 4 == 1 else contextlib.nullcontext():
                self._run(events)
        except Exception as error:
            error.add_note(f"To see it again: {type(self).__name__}({self.seed}).run()")
            with contextlib.suppress(JournalError):
                for history in self.histories():
                    if re.search(rf"{history.id}\b", str(error)):
                        error.add_note(str(history))
            raise
        finally:
            self.host.power_off()
        return self.crashes

    def histories(self):
        store = self.worker.store
        return [History(store, run_id) for run_id in ids_in(store, list(STATUSES))]

    def _run(self, events):
        for action in self.random.choices(list(self.weights), list(self.weights.values()), k=events):
            calls = self.world.calls
            action()
            acknowledged = self.collect_answers()
            # The moment after a promise is the one at which a false one shows.
            tempting = (acknowledged or self.world.calls > calls) and self.random.random() < 0.08
            if tempting or self.has_stopped():
                self.crash()
            self.world.raise_violations()
        self.faulty = False
        self.mend_disk()
        for step in self.returning:
            step._report()
        self.engine.settle()
        self.collect_answers()
        self.finish()
        self.world.audit(self.worker.store, *self.workflows)

    def finish(self):
        outside.finish(self.engine)

    def has_stopped(self):
        """A compaction can stop the journal before the engine has noticed."""
        try:
            self.worker.store.scan(limit=1)
        except JournalError:
            return True
        return self.worker.failure is not None

    # What the engine's threads do

    def turn(self):
        self.host._turn()
        if self.worker.failure is not None and "simulated" not in str(self.worker.failure).lower():
            self.world.require("space" in str(self.worker.failure).lower(), f"the engine failed: {self.worker.failure}")

    def sync(self):
        if due := self.host.scheduler.unsynced_levels():
            try:
                self.host.scheduler.sync(self.random.choice(due))
            except JournalError as error:
                self.worker.fail(error)

    def begin_step(self):
        if step := self.host.scheduler.take_step():
            step._run_here()
            self.returning.append(step)

    def end_step(self):
        if self.returning:
            self.returning.pop(self.random.randrange(len(self.returning)))._report()

    def run_loop(self):
        self.host._run_loop()

    def pass_time(self):
        self.host._set_clock(self.host.now + self.random.choice([1, SECOND // 2, SECOND, 2 * SECOND]))

    def compact(self):
        try:
            self.worker.store.compact(self.random.random() < 0.5)
        except JournalCorrupt:
            raise
        except JournalError as error:
            self.worker.fail(error)

    # What people and other programs do

    def send(self, exchange, run_id, is_its_record=None, durability=None):
        """`is_its_record(entry, answer)` is needed for a command whose record does not bear its id."""
        command_id = self.random.randbytes(16)
        is_its_record = is_its_record or (lambda entry, _: entry.get("command") == command_id)
        self.resend(Command(next(exchange), command_id, run_id, is_its_record, durability))

    def resend(self, command):
        self.unanswered[self.worker.ask(command.ask, command.id)] = command

    def collect_answers(self):
        acknowledged = False
        for future in [future for future in self.unanswered if future.done()]:
            if isinstance(error := future.outcome()[1], JournalError):
                continue
            command = self.unanswered.pop(future)
            if error is not None and not isinstance(error, Conflict | NotFound):
                raise Violation(f"{command.ask} raised {error!r}") from error
            if named := re.search(r"use run\.(rewind|fork)\((\d+)\)$", str(error)):
                self.do_as_advised(command, named[1], int(named[2]))
            if error is None and future.result() is not False and command.run_id not in self.purged:
                self.vouch_for(command, future.result())
                acknowledged = True
        return acknowledged

    def do_as_advised(self, refused, verb, step):
        self.world.require(step != getattr(refused.ask, "step", None), f"{refused.ask} was refused, and then advised")
        run = Run(self.engine, refused.run_id)
        if self.faulty and isinstance(refused.ask, commands.Rewind | commands.Fork):
            self.send(run._rewind(step) if verb == "rewind" else run._fork(step, None, ""), run.id)

    def vouch_for(self, command, answer):
        store, run_id = self.worker.store, command.run_id
        with contextlib.suppress(JournalError):  # the disk has failed since
            records = store.read(run_id)
            entries = [unpack_entry(records[at], records.first + at) for at in range(len(records))]
            level = entries[0].get("level") if command.durability is None else level_of(command.durability)
            found = [entry["index"] for entry in entries if command.is_its_record(entry, answer)]
            self.world.require(found or records.first, f"{command.ask} was acknowledged, and has no record")
            if found:
                self.world.promise(store, run_id, found[0], level, f"{command.ask.to_wire()[0]} was acknowledged")

    def some_run(self, *statuses):
        store = self.worker.store
        run_ids = list(ids_in(store, list(statuses or STATUSES)))
        if not run_ids:
            return None
        self.world.check_fits_its_code(history := History(store, self.random.choice(run_ids[-8:])))
        return history

    def start(self):
        if len(list(ids_in(self.worker.store, ["pending", "running", "waiting"]))) < MOST_UNFINISHED:
            self.started += 1
            random, run_id = self.random, f"run-{self.started}"
            program = Generator(random, levels=self.levels, size=random.choice([4, 8, 16])).program()
            call = generated(program, not self.meddles or random.random() < 0.3)
            options = {"durability": random.choice(self.levels), "timeout": random.choice([None] * 5 + [6])}
            if random.random() < 0.2:
                options["queue"] = Queue("runs", concurrency=2)
            self.send(self.engine._start(call, run_id, options), run_id, lambda entry, _: entry["kind"] == "started")

    def answer(self):
        if (history := self.some_run("running", "waiting", "paused", "pending")) is None:
            return
        random, engine = self.random, self.engine
        if (promises := history.of("promise")) and random.random() < 0.5:
            promise = random.choice(promises)
            token = promise["token"]
            exchange = engine._decide(token, True, by="someone") if "question" in promise else engine._resolve(token)
            self.send(exchange, run_of_token(token))  # which is not the fork that has copied it
        else:
            durability = random.choice([None, None, *self.levels])
            exchange = Run(engine, history.id)._signal(random.choice(["a", "b", "stop"]), "sent", durability=durability)
            self.send(exchange, history.id, durability=durability)

    def watch(self):
        if history := self.some_run("running", "waiting"):
            exchange = Run(self.engine, history.id)._result(None)
            self.send(
                exchange, history.id, lambda entry, end: (entry["kind"], entry["time"]) == (end["kind"], end["time"])
            )

    def intervene(self):
        random = self.random
        verbs = ["cancel", "cancel", "pause", "resume", "resume", "terminate", "purge"]
        verb = random.choice(verbs + ["retry", "retry", "rewind", "rewind", "set_result", "fork"] * self.meddles)
        statuses = {"resume": ["paused", "halted"], "retry": ["failed"], "purge": ENDINGS}.get(verb, [])
        if (history := self.some_run(*statuses)) is None:
            return
        run, steps = Run(self.engine, history.id), history.of("step_started")
        step = history.stored.base + random.choice(steps or [history.start])["index"]
        match verb:
            case "purge":
                self.purged.add(run.id)
                self.world.release(run.id)
                exchange = self.engine._purge(run.id)
            case "terminate":
                exchange = run._terminate(undo=random.random() < 0.5)
            case "rewind":
                exchange = run._rewind(step, undo=random.random() < 0.5)
            case "set_result":
                exchange = run._set_result(step, "supplied")
            case "fork":
                exchange = run._fork(step, None, "")
            case _:
                exchange = getattr(run, f"_{verb}")()
        self.send(exchange, run.id)

    # What the machine does

    def break_disk(self):
        random, disk = self.random, self.host.disk
        match random.choice(["syncs", "space", "all"]):
            case "syncs":
                disk.fail_syncs(True)
            case "space":
                disk.limit_space(random.randrange(2000))
            case "all":
                disk.fail_after(random.randrange(6))

    def mend_disk(self):
        self.host.disk.fail_syncs(False)
        self.host.disk.limit_space(None)
        self.host.disk.fail_after(2**60)

    def crash(self):
        random, disk, config = self.random, self.host.disk, self.next_config()
        self.host.power_off()
        self.returning.clear()
        surviving_level = OS
        while True:
            self.crashes += 1
            if random.random() < 0.35:
                disk.kill()
            else:
                disk.lose_power(tear=random.random() < 0.7)
                surviving_level = DISK
            self.mend_disk()
            if broken := random.random() < 0.2:
                self.break_disk()
            self.host.now += random.choice([0, 0, SECOND, 5 * SECOND])
            try:
                self.host._open(config)
                break
            except JournalError as error:
                if isinstance(error, JournalCorrupt) or not broken:
                    raise Violation(f"the journal does not open: {error}") from error
        self.world.recovered(self.worker.store, surviving_level)
        commands, self.unanswered = self.unanswered.values(), {}
        for command in commands:
            if random.random() < 0.7:
                self.resend(command)
