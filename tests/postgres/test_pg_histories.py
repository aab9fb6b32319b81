"""A long history is read outside the turn."""

import threading

import pytest
from cluster_app import count

from perdure import Engine, workflow
from perdure._storage.postgres.store import PostgresStore
from support import eventually


def pad(number):
    return bytes([number % 256]) * 10_000


@workflow(durability="memory")
def long(ctx):
    total = 0
    for number in range(600):
        total += (yield from ctx.step(pad, number))[0]
    yield from ctx.sleep(1)
    return total


@pytest.mark.parametrize("keys", [[], [bytes(16)]])
def test_other_runs_go_on_while_it_is_read_and_it_is_read_once(cluster, folder, keys, monkeypatch):
    with Engine(cluster.url(), signing_keys=keys) as first:
        run = first.start(long(), id="long")
        eventually(lambda: run.info().status == "waiting")
    reading, may_end, again = threading.Event(), threading.Event(), []
    read_ahead, read = PostgresStore.read_ahead, PostgresStore.read

    def slowly(*arguments):
        reading.set()
        assert may_end.wait(30)
        return read_ahead(*arguments)

    def noted(store, stream, start=0, stop=None, *, max_bytes=None):
        if stream == "long" and max_bytes and (stream, start, stop, max_bytes) not in store._ahead:
            again.append(start)
        return read(store, stream, start, stop, max_bytes=max_bytes)

    monkeypatch.setattr(PostgresStore, "read_ahead", slowly)
    monkeypatch.setattr(PostgresStore, "read", noted)
    second = cluster.engine(workflows=[long, count], signing_keys=keys)
    assert reading.wait(30)
    assert second.run(count(folder, 2), id="short") == 2
    may_end.set()
    eventually(lambda: cluster.sql("SELECT status FROM {s}.runs") == [("completed",)] * 2)
    assert not again
    assert second.get("long").result() == sum(number % 256 for number in range(600))
