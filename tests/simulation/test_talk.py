"""Asks, entities, singleton keys, state, tags and broadcasts take effect once, and the model notices if they do not."""

import pytest

from perdure._api.entities import EntityWorkflow
from perdure._policy.voiding import Plan
from perdure._worker import messages, reading
from perdure._worker.messaging import Messaging
from perdure._worker.run_changes import RunChanges
from perdure._worker.signals import Signals
from perdure._worker.singletons import Singletons

from .talk_machine import TalkSimulation
from .test_faulty_disk import simulate
from .world import Violation

pytestmark = [pytest.mark.filterwarnings("ignore:coroutine .* was never awaited"), pytest.mark.usefixtures("quiet")]


def test_each_takes_effect_once():
    simulate(crashes=150, simulation=TalkSimulation)


@pytest.mark.parametrize("seed", [2_000_048])
def test_seeds_that_have_found_a_fault(seed):
    assert TalkSimulation(seed).run() > 0


@pytest.mark.soak
@pytest.mark.parametrize("part", range(1, 11))
def test_each_takes_effect_once_over_100_000_crashes(part):
    simulate(crashes=10_000, first_seed=part * 1_000_000, simulation=TalkSimulation)


def grant_to_all(update, singletons, stream, message):
    update(singletons, stream, message)
    singletons._send(message.run_id, messages.GrantKey(message.length))


def pass_over_one(signal_many, changes, command, request):
    return signal_many(changes, type(command)(command.run_ids[1:], command.signal), request)


def cancel_nothing(cancel, messaging, to, message):
    if message.slot is None:
        return cancel(messaging, to, message)
    messaging._reply(to, message.sender, message.slot, {"kind": "cancel_answered", "taken": True})


def forget_signal_ids(kept, signals, run, signal):
    return kept(signals, run, signal) if signal.form == "ask" else None


def mix_up_replies(kept, *arguments):
    return (entry := kept(*arguments)) and entry | {"failed": not entry.get("failed")}


@pytest.mark.parametrize(
    ("owner", "name", "sabotage", "finding"),
    [
        (Singletons, "update", grant_to_all, "had its singleton key|overlap"),
        (EntityWorkflow, "instance", lambda instance, entity, _: instance(entity, None), "saw the wrong state"),
        (Signals, "kept", mix_up_replies, "did not get the reply"),
        (RunChanges, "signal_many", pass_over_one, "did not reach"),
        (reading, "labels_in", lambda labels_in, query: [*labels_in(query), 1], "a search for|did not reach"),
        pytest.param(Messaging, "_cancel", cancel_nothing, "was told that it had cancelled", marks=pytest.mark.soak),
        pytest.param(Signals, "kept", forget_signal_ids, "reached .* 2 times", marks=pytest.mark.soak),
        pytest.param(Plan, "_published_since", lambda *_: [], "should have the (state|tags)", marks=pytest.mark.soak),
    ],
)
def test_a_broken_engine_is_noticed(owner, name, sabotage, finding, monkeypatch):
    original = getattr(owner, name)
    monkeypatch.setattr(owner, name, lambda *arguments: sabotage(original, *arguments))
    with pytest.raises(Violation, match=finding):
        simulate(crashes=2000, simulation=TalkSimulation)
