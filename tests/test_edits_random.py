"""Random programs meet random edits, crashes and interventions, and a model of the world keeps count."""

import itertools
from collections import Counter
from dataclasses import dataclass, field
from random import Random

import pytest

from perdure import current_step, step, workflow
from perdure.testing import SimEngine


class World:
    def __init__(self):
        self.effects = {}
        """What was done under each idempotency key."""
        self.undone = set()
        self.trouble = {}
        self.missing = set()

    def standing(self):
        return {item for key, item in self.effects.items() if key not in self.undone}


world = World()


def act(item):
    if world.trouble.get(item) is ValueError:
        raise world.trouble.pop(item)
    if current_step().run_id != "run":
        return item  # a fork
    assert world.effects.setdefault(current_step().idempotency_key, item) == item
    world.missing.discard(item)
    if item in world.trouble:
        raise world.trouble.pop(item)
    return item


@step(name="random_edits.unact")
def unact():
    world.undone.add(current_step().undoing)


@dataclass
class Act:
    item: int
    options: dict = field(default_factory=dict)
    undo_apart: bool = False


def perform(ctx, program):
    """A program is a list of acts, waits, and tuples of programs that run side by side."""
    results = []
    for part in program:
        if isinstance(part, tuple):
            results.append((yield from ctx.all([perform(ctx, member) for member in part])))
        elif isinstance(part, Act):
            options = {"verify": lambda item: item not in world.missing} if part.item % 4 == 0 else {}
            request = ctx.step(act, part.item).options(**options, **part.options)
            results.append((yield from request if part.undo_apart else request.undo(unact)))
            if part.undo_apart:
                yield from ctx.undo(unact)
        else:
            yield from ctx.receive(part, timeout=None)
    return results


def result_of(program):
    parts = (part for part in program if not isinstance(part, str))
    return [part.item if isinstance(part, Act) else list(map(result_of, part)) for part in parts]


def lists_in(program):
    yield program
    for part in program:
        for member in part if isinstance(part, tuple) else ():
            yield from lists_in(member)


class Trial:
    def __init__(self, seed):
        world.__init__()
        self.random, self.items = Random(seed), itertools.count(1)
        self.program, self.is_edited = self.make_program(0), False
        self.engine = SimEngine(strict=False)
        self.deploy()
        if self.acts() and self.random.random() < 0.4:
            world.trouble[self.random.choice(self.acts()).item] = KeyboardInterrupt
        self.run = self.engine.start(self.flow(), id="run")
        self.engine.settle()
        world.trouble.clear()

    def make_act(self, **options):
        return Act(next(self.items), options, self.random.random() < 0.3)

    def make_program(self, depth):
        program = []
        for _ in range(self.random.randint(1, 4)):
            chance = self.random.random()
            if chance < 0.25 and depth < 2:
                program.append(tuple(self.make_program(depth + 1) for _ in range(self.random.randint(1, 3))))
            else:
                program.append(f"wait{next(self.items)}" if chance > 0.85 else self.make_act())
        return program

    def parts(self, kind):
        return [part for each in lists_in(self.program) for part in each if isinstance(part, kind)]

    def acts(self):
        return self.parts(Act)

    def deploy(self):
        @workflow
        def flow(ctx):
            return (yield from perform(ctx, self.program)), (yield from ctx.receive("end", timeout=None))

        self.flow = flow
        self.engine.restart(workflows=[flow])

    def wake(self):
        self.engine.settle()
        self.deploy()
        self.run.pause()
        self.run.resume()
        if self.run.info().status == "running":  # a step was interrupted
            self.deploy()
        world.trouble.clear()
        return self.run.info()

    def insert(self, **options):
        where = self.random.choice(list(lists_in(self.program)))
        where.insert(self.random.randint(0, len(where)), self.make_act(**options))

    def send(self):
        if (waits := self.parts(str)) and self.run.info().status != "failed":
            self.run.signal(self.random.choice(waits))

    def pick_step(self):
        steps = [r.index for r in self.run.history() if r.kind == "step_started" and not (r.void or r.about)]
        return self.random.choice(steps) if steps else None

    def finish(self, run):
        run.signal("end")
        for name in self.parts(str):
            if self.accept(run).status != "completed":
                run.signal(name)
        self.accept(run)
        return run.result()[0]

    def accept(self, run):
        """A step that was moved behind a wait is unclaimed until then, so a halt may come at any wake."""
        for answer in self.random.choice([[], ["keep"]]) + ["accept"] * 10:
            if (info := run.info()).status != "halted":
                break
            assert self.is_edited and info.reason in ("drift", "diverged"), info.detail
            run.resume(**{answer: True})
        return info

    def check_ending(self):
        """The run is settled: replaying it does nothing, it ends as the program says, or else is wholly undone."""
        before = dict(world.effects)
        info = self.wake()
        assert info.status == "waiting" and world.effects == before, info.detail
        if self.random.random() < 0.5:
            assert self.finish(self.run) == result_of(self.program)
            assert world.standing() == {each.item for each in self.acts()}
        else:
            self.run.cancel()
            assert self.accept(self.run).status == "cancelled", self.run.info().detail


def edited(trial):
    """Whatever the policy, and whatever the operator answers, no act is done twice and none is left out."""
    random, trial.is_edited = trial.random, True
    for _ in range(random.randint(1, 4)):
        trial.engine.restart(workflows=[])
        where = random.choice(list(lists_in(trial.program)))
        groups = [at for at, part in enumerate(where) if isinstance(part, tuple)]
        edit = random.choice(["insert", "insert", "shuffle", "shift", "rename"])
        if edit == "insert":
            trial.insert(**random.choice([{}, {"backfill": True}, {"on_drift": "rerun"}, {"on_drift": "keep"}]))
        elif edit == "shuffle":
            random.shuffle(where)
        elif edit == "shift" and groups:
            where[groups[0]] = ([trial.make_act()], *where[groups[0]])
        elif edit == "rename":
            for each in trial.acts():
                each.options |= {"name": "renamed", "renamed_from": "act"}
        if trial.acts() and random.random() < 0.3:
            world.trouble[trial.acts()[0].item] = KeyboardInterrupt
        trial.wake()
        assert trial.accept(trial.run).status == "waiting", trial.run.info().detail
        trial.send()
        trial.accept(trial.run)
    trial.check_ending()
    assert set(Counter(world.effects.values()).values()) <= {1}
    assert trial.run.info().status == "completed" or not world.standing()


def intervened(trial):
    """With no edit but a backfill, nothing that an operator or the world does makes the run halt."""
    random = trial.random
    trial.wake()
    for _ in range(random.randint(1, 5)):
        verb = random.choice(["rewind", "rewind", "fail", "lose", "backfill", "send", "correct", "fork"])
        target = trial.pick_step()
        if verb == "send" or target is None:
            trial.send()
        elif verb == "backfill":
            trial.engine.restart(workflows=[])
            trial.insert(backfill=True, name=f"new{next(trial.items)}")
        elif verb == "lose":
            world.missing.update(item for item in sorted(world.standing()) if item % 4 == 0)
        elif verb == "correct":
            trial.run.set_result(target, int(trial.run.history()[target].fields["preview"]))
        elif verb == "fork":
            assert trial.finish(trial.run.fork(target)) == result_of(trial.program)
        else:
            if verb == "fail" and trial.acts():
                world.trouble[random.choice(trial.acts()).item] = random.choice([ValueError, TimeoutError])
            trial.run.rewind(target, undo=random.random() < 0.7)
            trial.engine.settle()
            world.trouble.clear()
            trial.run.retry()
        if trial.acts() and random.random() < 0.3:
            world.trouble[random.choice(trial.acts()).item] = KeyboardInterrupt
        info = trial.wake()
        assert info.status == "waiting", info.detail
    world.missing.clear()
    trial.check_ending()


def play(scenario, seed):
    trial = Trial(seed)
    try:
        scenario(trial)
    except BaseException as error:
        error.add_note(f"Run it again with play({scenario.__name__}, {seed})")
        raise
    del trial.engine, trial.run  # an engine that its own workflow refers to is never collected


@pytest.mark.parametrize(("scenario", "seed"), [(edited, 6914), (intervened, 3032), (intervened, 6414)])
def test_seeds_that_have_found_a_fault(scenario, seed):
    play(scenario, seed)


LONG = [pytest.param(range(max(first, 60), first + 2000), marks=pytest.mark.soak) for first in range(0, 10_000, 2000)]


@pytest.mark.parametrize("scenario", [edited, intervened])
@pytest.mark.parametrize("seeds", [range(60), *LONG])
def test_random(scenario, seeds):
    for seed in seeds:
        play(scenario, seed)
