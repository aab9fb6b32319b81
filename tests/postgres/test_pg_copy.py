"""`perdure copy`."""

import itertools
import os

import cluster_app
import pytest
from cluster_app import count, effects, family, listen
from typer.testing import CliRunner

from perdure import Engine, Queue, Replicas, workflow
from perdure._cli import application
from perdure._storage import copying
from perdure._worker import commands
from support import eventually, until


def copy(source, destination, code=0):
    done = CliRunner().invoke(application(), ["copy", str(source), str(destination)], catch_exceptions=False)
    assert done.exit_code == code, done.output
    return done.output


def contents(engine):
    return [
        (
            info.id,
            info.status,
            info.generation,
            info.created,
            info.updated,
            info.tags,
            *tuple((record.index, record.time, record.kind, record.value) for record in engine.get(info.id).history()),
        )
        for info in engine.runs()
    ]


def heard(records):
    return [(record.run_id, record.value) for record in records if record.kind == "signal"]


@workflow
def relay(ctx, left):
    yield from (ctx.continue_as_new(relay(left - 1)) if left else ctx.receive("go", timeout=None))
    return "arrived"


def test_there_and_back_with_unfinished_runs_resuming(cluster, folder, tmp_path):
    places, line = [tmp_path / "first", cluster.url(), tmp_path / "last"], Queue("line", concurrency=1)
    with Engine(places[0], retention=0) as engine:
        feed = engine.feed("audit")
        until(engine.start(relay(3), id="trimmed"), "waiting")
        eventually(lambda: not engine._link.ask(commands.ReadRecords("trimmed", 0, 1)).result().records)
        assert feed.read(timeout=0)
        feed.commit()
    with Engine(places[0]) as engine:
        engine.run(count(folder, 3), id="done", tags={"kind": "it's\tdone\\"})
        until(engine.start(listen(), id="ahead", queue=line), "waiting")
        engine.start(count(folder, 1), id="behind", queue=line)
        run = engine.start(family(folder, "family", 2), id="family")
        eventually(lambda: (wait := run.info().waiting_on) and wait.kind == "promise")
        engine.schedule("yearly", listen(), cron="0 0 1 1 *")
        writer = run.history()[0].writer
    [token] = [word for owner, word, *_ in effects(folder) if owner == "family"]

    for number, (source, destination) in enumerate(itertools.pairwise(places)):
        with Engine(source, worker=False) as engine:
            before = contents(engine)
        assert "Copied 7 runs" in copy(source, destination)
        with Engine(destination, workflows=[cluster_app, relay]) as engine:
            assert contents(engine) == before
            assert number or engine.get("family").history()[0].writer == writer
            feed, read = engine.feed("audit"), []
            engine.get("ahead").signal("item", number)
            eventually(lambda: read.extend(feed.read(timeout=0.1)) or ("ahead", number) in heard(read))  # noqa: B023
            assert {record.run_id for record in read} == {run[0] for run in before}
            assert {record.generation for record in read if record.run_id == "trimmed"} == {3}
            until(engine.get("ahead"), "waiting")

    with Engine(places[2], workflows=[cluster_app, relay]) as engine:
        assert engine.get("behind").info().status == "pending"
        engine.get("ahead").signal("item", None), engine.get("trimmed").signal("go"), engine.resolve(token, "kept")
        results = [engine.get(run_id).result() for run_id in ("ahead", "behind", "trimmed", "family")]
        assert results == [[0, 1], 1, "arrived", ([0, 1], [0, 1], "kept")]
        assert engine.unschedule("yearly")
    assert len(effects(folder)) == 5


def test_messages_are_delivered_first(cluster, tmp_path):
    @workflow
    def teller(ctx):
        return (yield from ctx.signal("listener", "item", "posted"))

    with cluster.worker() as engine:
        until(engine.start(listen(), id="listener"), "waiting")
    # A worker that holds the listener's partition, and never looks in the inbox.
    cluster.sql("INSERT INTO {s}.workers VALUES (gen_random_uuid(), 1, 0, 0, 'infinity', DEFAULT, NULL, 2)")
    cluster.sql("UPDATE {s}.holders SET epochs = array_fill(0, '{256}', '{0}')")
    cluster.sql("UPDATE {s}.holders h SET epochs[slot] = 1 FROM {s}.streams s WHERE id = 'listener' AND s.grp = h.grp")
    with cluster.engine() as engine:
        until(engine.start(teller(), id="teller"), "waiting")
    cluster.sql("UPDATE {s}.workers SET expires = now()")
    assert cluster.sql("SELECT target FROM {s}.inbox") == [("listener",)]
    copy(cluster.url(), tmp_path / "copy")
    with Engine(tmp_path / "copy", workflows=[listen, teller]) as engine:
        engine.get("listener").signal("item", None)
        assert (engine.get("listener").result(), engine.get("teller").result()) == (["posted"], True)


def test_a_signed_journal_stays_signed(cluster, tmp_path):
    keys = [b"k" * 32]
    with Engine(tmp_path / "first", signing_keys=keys) as engine:
        until(engine.start(listen(), id="listener"), "waiting")
    copy(tmp_path / "first", cluster.url())
    with cluster.engine(signing_keys=keys, worker=False) as engine:
        engine.get("listener").signal("item", 1)
    copy(cluster.url(), tmp_path / "last")
    with Engine(tmp_path / "last", signing_keys=keys, workflows=[listen]) as engine:
        engine.get("listener").signal("item", None)
        assert engine.get("listener").result() == [1]


@pytest.mark.soak
def test_a_message_that_cannot_be_delivered_is_refused(cluster, tmp_path):
    cluster.client().close()
    cluster.sql("INSERT INTO {s}.inbox (target, slot, body) VALUES ('run', 0, 'damaged')")
    assert "could not be delivered" in copy(cluster.url(), tmp_path / "copy", 4)
    assert not os.listdir(tmp_path)


def test_a_live_source_and_a_used_destination_are_refused(cluster, folder, tmp_path):
    directory, url = tmp_path / "journal", cluster.url()
    assert "no journal" in copy(directory, url, 5) and "no journal" in copy(url, directory, 5)
    with Engine(directory) as engine:
        engine.run(count(folder, 1), id="here")
        assert "is in use" in copy(directory, url, 4)
    with cluster.worker() as engine:
        engine.run(count(folder, 1), id="there")
        assert "is in use" in copy(url, tmp_path / "copy", 4) and "is in use" in copy(directory, url, 4)
    assert "not empty" in copy(directory, url, 4) and "not empty" in copy(url, directory, 4)
    assert cluster.sql("SELECT id FROM {s}.runs") == [("there",)] and not (tmp_path / "copy").exists()


def test_a_directory_is_not_given_a_run_that_asks_for_replicas(cluster, tmp_path):
    with cluster.client() as client, pytest.raises(Exception, match="not confirmed"):
        client.start(listen(), id="replicated", durability=Replicas(1, timeout=0.01))
    assert "run 'replicated' asks for Replicas" in copy(cluster.url(), tmp_path / "copy", 4)


def test_a_copy_that_fails_leaves_nothing(cluster, folder, tmp_path, monkeypatch):
    with Engine(tmp_path / "journal") as engine:
        engine.run(count(folder, 1), id="done")
    whole = copying.streams_of

    def cut_short(*arguments):
        yield from whole(*arguments)
        raise OSError("the disk is gone")

    with monkeypatch.context() as patch:
        patch.setattr(copying, "streams_of", cut_short)
        for destination in (cluster.url(), tmp_path / "copy"):
            assert "the disk is gone" in copy(tmp_path / "journal", destination, 1)
    assert sorted(os.listdir(tmp_path)) == ["effects", "journal"]
    assert "Copied 1 run." in copy(tmp_path / "journal", cluster.url())
