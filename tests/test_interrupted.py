"""A step started and left no result: `if_interrupted` in its four forms, and the rules of the idempotency key."""

import pytest

import deploys
from deploys import a, b, calls, keys, keys_of, new, refund, steps, transfer, trouble
from perdure import Done, OutcomeUnknown, Retry, current_step, workflow
from perdure.testing import crash_everywhere
from support import until

site = deploys.site


def interrupt(site, body, call="transfer 100"):
    trouble[call] = [KeyboardInterrupt()]
    site.start(body, until_call=call)
    site.restart()
    return site.rest()


def paying(way):
    return steps(a, (transfer, 100, {"if_interrupted": way}), b)


def test_by_default_it_runs_again_with_the_same_key_and_attempt(site):
    seen = []

    def pay():
        seen.append((current_step().attempt, current_step().interrupted))
        return transfer(100)

    interrupt(site, steps(pay))
    assert site.finish() == ["transfer 100"]
    assert seen == [(1, False), (1, True)]
    assert keys[0] == keys[1]


def test_halt_waits_for_a_person_who_may_run_it_again(site):
    interrupt(site, paying("halt"))
    assert "step transfer(100)" in site.halt("interrupted")
    assert calls == ["a", "transfer 100"]
    site.run.resume()
    assert site.finish() == ["a", "transfer 100", "b"]
    assert len(set(keys_of("transfer 100"))) == 1


def test_halt_waits_for_a_person_who_may_supply_the_result(site):
    interrupt(site, paying("halt"))
    index = site.index_of("transfer")
    assert f"`perdure set-result r {index} JSON`" in site.halt("interrupted")
    site.run.set_result(index, "found in the ledger")
    assert site.finish() == ["a", "found in the ledger", "b"]
    assert calls == ["a", "transfer 100", "b"]


def test_leave_to_run_it_again_holds_for_one_try(site):
    interrupt(site, paying("halt"))
    trouble["transfer 100"] = [KeyboardInterrupt()]
    site.run.resume()
    site.until_called("transfer 100", times=2)
    site.restart()
    site.halt("interrupted")


def test_raise_tells_the_workflow_and_owes_the_undo(site):
    def body(ctx):
        try:
            yield from ctx.step(transfer, 100).options(if_interrupted="raise", retry=Retry(3)).undo(refund, 100)
        except OutcomeUnknown as error:
            yield from ctx.step(new, "transfer" in str(error))

    assert interrupt(site, body) == "waiting"
    site.restart()
    site.run.cancel()
    assert site.rest() == "cancelled"
    assert calls == ["transfer 100", "new True", "refund 100"]


def test_raise_halts_instead_where_later_records_assume_success(site):
    site.start(steps(a, b))
    trouble["new"] = [KeyboardInterrupt()]
    site.deploy(steps(a, (new, {"backfill": True, "if_interrupted": "raise"}), b))
    site.run.pause()
    site.run.resume()
    site.until_called("new")
    site.restart()
    site.halt("interrupted")
    site.run.resume()
    assert site.finish() == ["a", "new", "b"]


async def found_later(amount):
    return Done(f"found {amount}")


@pytest.mark.parametrize("probe", [lambda amount: Done(f"found {amount}"), found_later], ids=["sync", "async"])
def test_a_probe_that_finds_the_effect_gives_the_result(site, probe):
    interrupt(site, paying(probe))
    assert site.finish() == ["a", "found 100", "b"]
    assert calls == ["a", "transfer 100", "b"]


def test_a_probe_that_finds_nothing_has_it_run_again_and_knows_its_key(site):
    interrupt(site, paying(lambda amount: new(amount) and None))
    assert site.finish() == ["a", "transfer 100", "b"]
    assert calls == ["a", "transfer 100", "new 100", "transfer 100", "b"]
    assert len(set(keys[1:4])) == 1


def test_a_probe_can_find_a_result_of_none(site):
    interrupt(site, paying(lambda amount: Done(None)))
    assert site.finish() == ["a", None, "b"]


def test_a_probe_is_not_asked_about_a_step_that_was_not_interrupted(site):
    trouble["transfer 100"] = [OSError()]
    site.start(steps((transfer, 100, {"if_interrupted": new, "retry": Retry(2, delay=0)})))
    site.until_it_waits_for_go()
    site.finish()
    assert calls == ["transfer 100"] * 2


def test_a_probe_that_raises_leaves_it_to_a_person(site):
    interrupt(site, paying(lambda amount: 1 / 0))
    assert "its probe raised ZeroDivisionError" in site.halt("interrupted")


@pytest.mark.parametrize("answer", [True, False, "receipt"])
def test_a_probe_with_an_unclear_answer_runs_nothing_and_can_be_fixed(site, answer):
    interrupt(site, paying(lambda amount: answer))
    assert "not Done(value) or None" in site.halt("misuse")
    site.deploy(paying(lambda amount: Done(answer)))
    assert site.finish() == ["a", answer, "b"]


class Bank:
    def pay(self, amount, *, memo):
        return transfer(amount)

    def find(self, amount, *, memo):
        return Done((type(self).__name__, amount, memo))


@pytest.mark.parametrize("probe", [Bank.find, Bank().find, lambda amount, memo: Done(("Bank", amount, memo))])
def test_the_probe_of_a_method_gets_its_arguments(site, probe):
    interrupt(site, lambda ctx: (yield from ctx.step(Bank().pay, 100, memo="m").options(if_interrupted=probe)))
    assert site.finish() == ("Bank", 100, "m")


def test_with_a_probe_the_effect_happens_once_wherever_the_crash_is():
    ledger = []

    def append(item):
        ledger.append(item)

    @workflow
    def book(ctx):
        probe = lambda item: Done(None) if item in ledger else None  # noqa: E731
        yield from ctx.step(append, 0).options(if_interrupted=probe)
        yield from ctx.map(lambda item: ctx.step(append, item).options(if_interrupted=probe), [1, 2, 3])

    def check(run):
        run.result()
        assert sorted(ledger) == [0, 1, 2, 3]

    assert crash_everywhere(book(), setup=ledger.clear, check=check).points > 10


# The idempotency key


def test_keys_differ_between_calls_runs_and_generations(site):
    @workflow
    def twice(ctx, again):
        yield from ctx.all([ctx.step(a), ctx.step(a), steps(a)(ctx)])
        if again:
            yield from ctx.continue_as_new(twice(False))

    site.load(twice)
    for _ in range(2):
        site.engine.run(twice(True), id="r")
        site.engine.purge("r")
    assert len(set(keys)) == len(keys) == 12


def test_the_key_is_the_same_across_attempts(site):
    trouble["a"] = [OSError(), ValueError()]
    site.start(steps((a, {"retry": Retry(3, delay=0)})))
    site.until_it_waits_for_go()
    assert len(keys) == 3 and len(set(keys)) == 1


@pytest.mark.parametrize("verb", ["retry", "rewind"])
@pytest.mark.parametrize(
    ("errors", "is_same"),
    [
        ([ValueError()], False),
        ([TimeoutError()], True),
        ([ConnectionError()], True),
        ([TimeoutError(), OSError()], True),
    ],
    ids=["refused", "timed out", "connection lost", "timed out and then refused"],
)
def test_an_operator_gets_a_new_key_only_for_a_step_that_definitely_ended(site, verb, errors, is_same):
    trouble["a"] = list(errors)
    site.start(steps((a, {"retry": Retry(len(errors), delay=0)})))
    until(site.run, "failed")
    site.run.retry() if verb == "retry" else site.run.rewind("a")
    assert site.finish() == ["a"]
    assert (keys[0] == keys[-1]) is is_same


def test_a_step_in_doubt_keeps_its_key_through_several_retries(site):
    trouble["a"] = [TimeoutError(), ValueError(), ValueError()]
    site.start(steps(a))
    while site.rest() == "failed":
        site.run.retry()
    assert len(keys) == 4 and len(set(keys)) == 1


def test_a_step_in_doubt_keeps_its_key_when_it_is_renamed_before_the_retry(site):
    trouble["a"] = [TimeoutError()]
    site.start(steps(a))
    site.deploy(steps((new, {"renamed_from": "a"})))
    site.run.retry()
    assert site.finish() == ["new"]
    assert keys[0] == keys[1]


def paying_each(*amounts):
    return lambda ctx: (yield from ctx.map(lambda amount: ctx.step(transfer, amount), amounts, concurrency=1))


def test_a_step_in_doubt_keeps_its_key_when_its_list_shifts_before_the_retry(site):
    trouble["transfer 100"] = [TimeoutError(), TimeoutError()]
    site.start(paying_each(100))
    for amounts in ((1, 100), (2, 1, 100)):
        site.deploy(paying_each(*amounts))
        site.run.retry()
        site.rest()
        site.run.resume(accept=True)
        site.rest()
    assert site.finish() == ["transfer 2", "transfer 1", "transfer 100"]
    assert len(keys_of("transfer 100")) == 3 and len(set(keys)) == 3


def test_the_key_of_a_step_in_doubt_is_handed_to_only_one_of_two_identical_calls(site):
    trouble["transfer 100"] = [TimeoutError()]
    site.start(paying_each(1, 100))
    site.deploy(paying_each(100, 100, 1))
    site.run.retry()
    site.rest()
    site.run.resume(accept=True)
    site.finish()
    first, second, third = keys_of("transfer 100")
    assert first == second != third


def test_a_step_in_doubt_that_was_undone_gets_a_new_key(site):
    trouble["transfer 100"] = [TimeoutError()]
    site.start(lambda ctx: (yield from ctx.step(transfer, 100).undo(refund, 100)))
    site.run.retry()
    site.finish()
    assert calls == ["transfer 100", "refund 100", "transfer 100"]
    assert len(set(keys)) == 3


def test_rewinding_an_interrupted_step_keeps_its_key(site):
    interrupt(site, paying("halt"))
    site.run.rewind("a")
    site.finish()
    assert len(set(keys_of("a"))) == 2 and len(set(keys_of("transfer 100"))) == 1


@pytest.mark.parametrize(
    ("on", "tries"),
    [
        ((OutcomeUnknown, OSError), 2),
        (lambda error: isinstance(error, OutcomeUnknown), 2),
        (Exception, 1),
        (lambda error: not isinstance(error, ValueError), 1),
    ],
)
def test_an_unknown_outcome_is_retried_only_if_the_retry_singles_it_out(site, on, tries):
    def body(ctx):
        try:
            return (yield from ctx.step(transfer, 100).options(if_interrupted="raise", retry=Retry(2, delay=0, on=on)))
        except OutcomeUnknown:
            return "unknown"

    interrupt(site, body)
    site.until_it_waits_for_go()
    assert site.finish() == ("transfer 100" if tries == 2 else "unknown")
    assert len(calls) == tries and len(set(keys)) == 1


def test_a_long_delay_is_not_cut_to_the_default_limit(site):
    trouble["a"] = [OSError()]
    site.start(steps((a, {"retry": Retry(3, delay=3600, jitter=False)})))
    failure = next(record for record in site.run.history() if record.kind == "step_failed")
    assert failure.fields["retry_at"] / 1e6 - failure.time.timestamp() == pytest.approx(3600)
