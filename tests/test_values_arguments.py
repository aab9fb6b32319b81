"""A step's arguments: copied if they are data, passed by reference if not, and fingerprinted either way."""

import gc
import weakref
from dataclasses import dataclass, field

import pytest

from perdure._api.errors import EncodeError
from perdure._api.steps import StepSpec
from perdure._native import BaseContext


class Context(BaseContext):
    def _describe(self, fn, args, kwargs):
        return StepSpec("step", is_async=False), fn, args, kwargs

    def _dropped(self, label):
        pass


class Client:
    def __repr__(self):
        raise AssertionError("an opaque object's repr must not run")


@dataclass
class Job:
    client: object
    lines: list = field(default_factory=list)


def step(*args, **kwargs):
    return Context().step(print, *args, **kwargs)


def test_data_is_copied_as_it_was_and_other_objects_are_shared():
    client = Client()
    job = Job(client, [1])
    made = step(job, via={"clients": [client]})
    job.lines.append("after the step was made")
    for _ in range(2):
        assert made._arguments() == ((Job(client, [1]),), {"via": {"clients": [client]}})
        made._arguments()[0][0].lines.append("in an earlier attempt")


def test_the_fingerprint_counts_data_by_value_and_other_objects_by_type():
    same = [step(Job(Client()), a=1, b={8, 0}), step(Job(Client(), []), b={0, 8}, a=1)]
    assert len({each._fingerprint for each in same}) == 1
    different = [step(), step(1), step(1, 2), step([1, 2]), step(a=1), step({"a": 1}), step(Client()), step(object())]
    assert len({each._fingerprint for each in different}) == len(different)


def test_the_fingerprint_does_not_change():
    assert [step(1, k="a")._fingerprint.hex(), step(Job(Client()), {2: 1, 1: 2})._fingerprint.hex()] == [
        "271560a7888e748a0501f14bfb77b5b3",
        "905e1aa75c53b0aa15347cddc3828d64",
    ]


def test_the_preview_reads_like_the_call():
    assert step(1, "a", Client(), k=2)._preview() == "1, 'a', <Client>, k=2"
    assert step(**{"a\nb": 1})._preview() == r"'a\nb'=1"
    assert len(step(*range(1000))._preview()) == 120


def test_a_cyclic_argument_is_refused():
    loop = []
    loop.append(loop)
    with pytest.raises(EncodeError, match=r"an argument .* contains itself.* at \['items'\]\[0\]"):
        step(items=loop)


def test_a_cycle_through_an_argument_is_collected():
    client = Client()
    client.pending = step([client])
    alive = weakref.ref(client)
    del client
    gc.collect()
    assert alive() is None
