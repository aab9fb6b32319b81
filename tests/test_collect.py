"""`ctx.collect`: outcomes by position, with limits on how many are wanted."""

import asyncio
import itertools

import pytest

from perdure import Halted, workflow
from perdure.testing import SimEngine, crash_everywhere

effects = []


@pytest.fixture(autouse=True)
def no_effects():
    effects.clear()


async def quote(seconds, is_refused=False):
    await asyncio.sleep(10 * seconds)
    if is_refused:
        raise LookupError(seconds)
    return seconds


def release(number):
    effects.append(f"release {number}")


def shown(outcomes):
    return outcomes.results, {at: repr(error) for at, error in outcomes.errors.items()}, outcomes.cancelled


def test_every_outcome_is_kept_in_the_order_of_the_input():
    @workflow
    def flow(ctx):
        def helper():
            return (yield ctx.step(quote, 1))

        return shown((yield ctx.collect([ctx.step(quote, 3), ctx.step(quote, 2, True), helper()])))

    def check(run):
        assert run.result() == ({0: 3, 2: 1}, {1: "LookupError(2)"}, [])
        assert list(run.result()[0]) == [0, 2]

    crash_everywhere(flow(), check=check)


@pytest.mark.filterwarnings("error")
def test_with_enough_the_rest_are_cancelled_and_compensated_or_never_begun():
    @workflow
    async def flow(ctx):
        async def hold(seconds):
            await ctx.step(abs, seconds).undo(release, seconds)
            return await ctx.step(quote, seconds)

        work = [hold(9), hold(1), hold(2), hold(3), ctx.step(quote, 4), hold(5)]
        return shown(await ctx.collect(work, concurrency=2, enough=2))

    assert SimEngine().run(flow(), id="run") == ({1: 1, 2: 2}, {}, [0])
    assert effects == ["release 9"]


def test_an_endless_iterator_ends_when_too_many_have_failed_and_check_fails_the_run():
    @workflow
    def flow(ctx):
        work = (ctx.step(quote, number, number % 2 == 1) for number in itertools.count())
        outcomes = yield ctx.collect(work, concurrency=1, tolerate=1)
        effects.append(shown(outcomes))
        outcomes.check()

    with pytest.raises(ExceptionGroup, match="2 of 4 failed"):
        SimEngine().run(flow(), id="run")
    assert effects == [({0: 0, 2: 2}, {1: "LookupError(1)", 3: "LookupError(3)"}, [])]


def test_a_bug_in_a_member_still_halts():
    @workflow
    def flow(ctx):
        def helper():
            yield ctx.step(abs, 1)
            return {}["key"]

        yield ctx.collect([helper()])

    with pytest.raises(Halted, match="KeyError"):
        SimEngine().run(flow(), id="run")


@pytest.mark.parametrize("options", [{"concurrency": 0}, {"enough": 0}, {"tolerate": -1}, {"tolerate": True}])
def test_a_bad_limit_is_refused(options):
    @workflow
    def flow(ctx):
        yield ctx.collect([], **options)

    with pytest.raises(ValueError, match=next(iter(options))):
        SimEngine().run(flow(), id="run")
