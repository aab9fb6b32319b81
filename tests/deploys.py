"""One run that lives through deploys of edited code, and a log of what its steps really did."""

import pytest

from perdure import Halted, current_step, step, workflow
from perdure.testing import SimEngine
from support import eventually, until

calls = []
"""Each call of a step in order, such as "transfer 100"."""
keys = []
"""The idempotency key of each."""
trouble = {}
"""For a call, the exceptions that it raises the next times. A KeyboardInterrupt there stands for a crash."""


def effect(name):
    def function(*args):
        call = " ".join(map(str, (name, *args)))
        keys.append(current_step().idempotency_key)
        calls.append(call)
        if trouble.get(call):
            raise trouble[call].pop(0)
        return call

    function.__qualname__ = name
    return function


a, b, c, new, transfer, refund = map(effect, ("a", "b", "c", "new", "transfer", "refund"))
take_back = step(effect("take_back"))
"""A compensation that is known by name, so it is found even when the code no longer asks for it."""


def keys_of(call):
    return [key for each, key in zip(calls, keys, strict=True) if each == call]


def token_of(run):
    wait = until(run, "waiting").waiting_on
    return (wait.children[0] if wait.children else wait).token


def inline(ctx, body):
    return (yield from body(ctx))


def in_a_branch(ctx, body):
    def work():
        return (yield from body(ctx))

    return (yield from ctx.all([work()]))[0]


class Site:
    """Its workflow runs a body, and then waits for the signal "go", so that the run is in flight at each deploy."""

    def __init__(self, open_engine, shape):
        self._open_engine, self._shape = open_engine, shape
        self._engine = None if open_engine else SimEngine()
        for each in (calls, keys, trouble):
            each.clear()

    @property
    def engine(self):
        return self._engine

    @property
    def run(self):
        return self._engine.get("r")

    def load(self, *workflows):
        """Restart with just these workflows."""
        self._workflows = workflows
        if self._open_engine is None:
            self._engine.restart(workflows=workflows)
        else:
            if self._engine is not None:
                self._engine.close()
            self._engine = self._open_engine(workflows=workflows)

    def restart(self):
        self.load(*self._workflows)

    def deploy(self, body, **options):
        shape = self._shape

        @workflow(**options)
        def flow(ctx):
            return ((yield from shape(ctx, body)), (yield from ctx.receive("go", timeout=None)))[0]

        self.load(flow)

    def start(self, body, *, until_call=None, **options):
        """Go on until the run is at rest, or has made that call."""
        self.deploy(body, **options)
        self._engine.start(self._workflows[0](), id="r")
        return self.rest() if until_call is None else self.until_called(until_call)

    def until_called(self, call, times=1):
        eventually(lambda: self.run.info() and calls.count(call) >= times, 10)

    def rest(self):
        """The run's status, once it can do no more."""
        return eventually(lambda: (status := self.run.info().status) not in ("pending", "running") and status, 10)

    def until_it_waits_for_go(self):
        """Or halts. A run that waits for a child or a retry is at rest only for a moment."""
        eventually(lambda: (info := self.run.info()).reason or (info.waiting_on and info.waiting_on.name == "go"), 10)

    def index_of(self, name):
        return next(record.index for record in self.run.history() if record.name == name)

    def wake(self):
        """Have it replayed under the present code, which a waiting run is not until it has to move."""
        self.run.pause()
        self.run.resume()
        return self.rest()

    def send(self, name, value=None):
        self.run.signal(name, value)
        return self.rest()

    def finish(self):
        """The result. First it shows that whatever was settled about an edit holds after another restart."""
        self.rest()
        assert self.wake() == "waiting", self.run.info().detail
        before = list(calls)
        self.restart()
        self.run.signal("go")
        result = self.run.result(10)
        assert calls == before
        return result

    def halt(self, reason):
        """The message of its halt, which is the same after a restart."""
        self.wake() if self.rest() == "waiting" else None
        before, messages = list(calls), []
        for _ in range(2):
            with pytest.raises(Halted) as halted:
                self.run.result(10)
            assert halted.value.reason == reason, halted.value
            messages.append(str(halted.value))
            self.restart()
        assert self.rest() == "halted" and calls == before
        assert messages == [self.run.info().detail] * 2
        return messages[0]


@pytest.fixture(params=["real", "strict", "branch"])
def site(request, open_engine):
    """On a real engine; on a simulated, strict one; and with the body in a branch."""
    return Site(open_engine if request.param == "real" else None, in_a_branch if request.param == "branch" else inline)


def steps(*requests):
    """A body that asks for these in turn: each a function, or (function, *arguments, options)."""

    def body(ctx):
        # It has no variables: strict mode would rightly see other requests under the same code as an unrecorded input.
        return [(yield from _step(ctx, requests[0])), *(yield from steps(*requests[1:])(ctx))] if requests else []

    return body


def _step(ctx, request):
    call = list(request) if isinstance(request, tuple) else [request]
    options = call.pop() if isinstance(call[-1], dict) else {}
    return ctx.step(*call).options(**options)
