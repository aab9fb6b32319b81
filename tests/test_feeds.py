"""A feed gives every durable record once it is opened, as a history would show it, whatever is removed meanwhile."""

import asyncio
import random
import threading
from dataclasses import replace
from datetime import timedelta

import pytest

from perdure import AsyncEngine, Conflict, Engine, Feed, NotFound, workflow
from perdure._client.exchange import answer
from perdure._native import Journal, backup, salvage
from perdure._storage.bookmarks import drop_feeds
from perdure._storage.local.log import JournalLog
from perdure._worker import commands
from perdure.testing import SimEngine
from support import until


def reserve(item):
    return f"reserved {item}"


def release(item):
    pass


def charge(item):
    if item == "declined":
        raise ValueError("no")
    return 5


@workflow
def order(ctx, item):
    yield from ctx.step(reserve, item).undo(release, item)
    return (yield from ctx.step(charge, item))


@workflow
def shift(ctx, left):
    item = yield from ctx.receive("item", timeout=None)
    yield from ctx.all([ctx.step(reserve, item), ctx.step(charge, item)])
    if left:
        yield from ctx.continue_as_new(shift(left - 1))


def drain(feed, limit=1000):
    records = []
    while batch := feed.read(limit):
        records += batch
    return records


def comparable(records):
    """Exceptions are not equal to their copies."""
    return [replace(record, value=repr(record.value)) for record in records]


def stats(engine):
    return answer(engine._link, commands.ReadStats())


def test_it_gives_what_histories_show_in_the_order_of_writing(engine):
    engine.run(order("book"), id="first")
    feed = engine.feed("view")
    with pytest.raises(ValueError, match="no"):
        engine.run(order("declined"), id="second")
    records = feed.read()
    assert comparable(records) == comparable([*engine.get("first").history(), *engine.get("second").history()])
    assert [record.name for record in records if record.kind == "step_completed"] == ["reserve", "charge", "reserve"]
    assert feed.read() == []


def test_a_read_gives_as_many_as_were_asked_for(engine):
    runs = engine.start_many(order(str(number)) for number in range(250))
    assert [run.result() for run in runs] == [5] * 250
    feed = engine.feed("view")
    assert [len(feed.read(limit)) for limit in (1, 2, 1200, 1200, 1)] == [1, 2, 1200, 297, 0]


def test_it_goes_on_from_its_own_last_commit(open_engine):
    engine = open_engine()
    engine.run(order("book"), id="order")
    history, feed = engine.get("order").history(), engine.feed("view")
    assert feed.read(2) == history[:2]
    feed.commit()
    assert feed.read(3) == history[2:5]
    assert engine.feed("other").read() == history
    engine.close()
    assert open_engine().feed("view").read() == history[2:]


def test_a_reader_that_is_behind_the_commit_neither_repeats_nor_undoes_it(engine):
    engine.run(order("book"), id="order")
    slow, quick = engine.feed("view"), engine.feed("view")
    slow.read(1)
    quick.read(4)
    quick.commit()
    slow.commit()
    assert [record.index for record in engine.feed("view").read()] == [4, 5]
    assert [record.index for record in slow.read()] == [4, 5]


def test_a_purged_run_keeps_its_names_though_its_id_is_used_again(open_engine):
    engine = open_engine()
    feed = engine.feed("view")
    engine.run(order("book"), id="reused")
    first = engine.get("reused").history()
    assert feed.read(2)[-1].kind == "step_started"
    feed.commit()
    engine.purge("reused")
    until(engine.start(shift(0), id="reused"), "waiting")
    second = engine.get("reused").history()
    engine.compact()
    engine.close()
    assert open_engine().feed("view").read() == [*first[2:], *second]


def test_a_new_feed_has_nothing_of_runs_purged_before_it(engine):
    older = engine.feed("older")
    for item in ("book", "pen"):
        engine.purge("reused")
        engine.run(order(item), id="reused")
    assert engine.feed("newer").read() == engine.get("reused").history()
    assert len(older.read()) == 12


def test_a_read_waits_for_the_next_record_even_of_a_run_in_memory(engine):
    feed = engine.feed("view")
    assert feed.read(timeout=0.01) == []
    threading.Timer(0.05, lambda: engine.start(order("book"), id="late", durability="memory")).start()
    assert feed.read(1, timeout=60)[0].run_id == "late"


def test_a_waiting_read_costs_no_turns_and_an_idle_reader_writes_nothing():
    engine = SimEngine()
    feed = engine.feed("view")
    engine.run(order("book"), id="order")
    feed.read(), feed.commit(), feed.read(timeout=5)
    began, syncs = engine._host.now, engine._host.disk.syncs
    for _ in range(3):
        assert feed.read(timeout=timedelta(days=365)) == []
        feed.commit()
    assert (engine._host.now - began, engine._host.disk.syncs) == (3 * 365 * 86_400 * 10**6, syncs)


def test_what_was_read_survives_power_loss():
    engine = SimEngine(durability="memory")
    run, feed = engine.start(order("book")), engine.feed("view")
    records = feed.read()
    assert records[-1].kind == "completed"
    engine.restart(workflows=[])
    assert run.history() == records


def test_stats_show_what_it_holds_back_until_it_commits_or_is_dropped(tmp_path):
    with Engine(tmp_path) as engine:
        read, dropped = engine.feed("read"), engine.feed("dropped")
        engine.run(order("x" * 100_000), id="large")
        engine.purge("large")
        drain(read), read.commit(), engine.compact()
        held = {feed["name"]: feed["held_bytes"] for feed in stats(engine)["feeds"]}
        assert held["read"] < 1000 and held["dropped"] > 200_000
        assert stats(engine)["space"]["held_bytes"] == held["dropped"]
        dropped.drop(), engine.compact()
        assert [feed["name"] for feed in stats(engine)["feeds"]] == ["read"]
        assert not any(b"x" * 100 in file.read_bytes() for file in tmp_path.iterdir() if file.is_file())


def test_commits_and_purges_leave_nothing_that_grows():
    engine = SimEngine()
    feed, sizes = engine.feed("view"), []
    for _ in range(2):
        for _ in range(50):
            engine.run(order("book"), id="reused")
            engine.purge("reused")
            drain(feed), feed.commit()
        engine.advance(2)
        sizes.append(stats(engine)["space"]["live_bytes"])
    assert sizes[1] <= sizes[0] + 10 < 1000


def test_a_dropped_feed_says_so_and_starts_afresh(engine):
    engine.run(order("book"), id="order")
    feed = engine.feed("view")
    records = feed.read()
    feed.commit(), feed.drop()
    fresh = engine.feed("view")
    feed.drop()
    for use in (feed.read, feed.commit):
        with pytest.raises(NotFound, match="was dropped"):
            use()
    assert fresh.read() == records


def test_opening_waits_for_a_compaction_that_does_not_know_of_it(tmp_path, monkeypatch):
    began, go_on, compact = threading.Event(), threading.Event(), JournalLog.compact

    def slowly(*args, **kwargs):
        began.set()
        assert go_on.wait(30)
        return compact(*args, **kwargs)

    monkeypatch.setattr(JournalLog, "compact", slowly)
    with Engine(tmp_path) as engine:
        compacted = engine._link.ask(commands.Compact())
        assert began.wait(30)
        opened = engine._link.ask(commands.OpenFeed("view"))
        assert engine.run(order("book"), id="meanwhile") == 5
        assert not (compacted.done() or opened.done())
        go_on.set()
        assert opened.result(30).name == "view"


def test_another_engine_reads_it_and_goes_on_when_the_owner_leaves(open_engine):
    owner = open_engine(workflows=[order])
    feed = open_engine(worker=False).feed("view")
    owner.run(order("declined twice"), id="order")
    history = owner.get("order").history()
    assert feed.read(2) == history[:2]
    owner.close()
    assert feed.read() == history[2:]
    feed.commit()


def test_async_engines_have_it_and_a_cancelled_read_loses_nothing(journal):
    async def main():
        async with AsyncEngine(journal) as engine:
            feed = await engine.feed("view")
            with pytest.raises(TimeoutError):
                await asyncio.wait_for(feed.read(timeout=60), 0.02)
            await engine.run(order("book"), id="order")
            history = await (await engine.get("order")).history()
            assert await engine.purge("order")
            await engine.compact()
            assert await feed.read() == history
            await feed.commit()
            assert await (await engine.feed("view")).read() == []
            await feed.drop()

    asyncio.run(main())


def test_a_tail_begins_at_the_end_and_stores_nothing(engine):
    engine.run(order("book"), id="before")
    tail = Feed(engine, answer(engine._link, commands.OpenTail()))
    engine.run(order("book"), id="after")
    assert tail.read() == engine.get("after").history()
    assert tail.read() == stats(engine)["feeds"] == []


def test_it_goes_on_in_a_backup_and_starts_afresh_in_a_salvaged_copy(tmp_path):
    with Engine(tmp_path / "journal") as engine:
        feed = engine.feed("view")
        for run_id in ("purged", "kept"):
            engine.run(order("book"), id=run_id)
        records = feed.read(2)
        feed.commit(), engine.purge("purged")
        records += feed.read()
        backup(tmp_path / "journal", tmp_path / "backup")
    with Engine(tmp_path / "backup") as engine:
        assert engine.feed("view").read() == records[2:]

    salvage(tmp_path / "journal", tmp_path / "salvaged")
    copy = Journal(tmp_path / "salvaged")
    drop_feeds(copy), copy.close()
    with Engine(tmp_path / "salvaged") as engine:
        assert engine.feed("view").read() == engine.get("kept").history()


def test_bad_input_is_refused():
    engine = SimEngine()
    with pytest.raises(ValueError, match="a feed's name"):
        engine.feed("")
    feed = engine.feed("n" * 1024)
    with pytest.raises(ValueError, match="limit must be at least 1"):
        feed.read(0)
    with pytest.raises(TypeError, match="timeout must be a number"):
        feed.read(timeout="5s")
    for number in range(99):
        engine.feed(str(number))
    with pytest.raises(Conflict, match="100 feeds"):
        engine.feed("one more")


def projections_agree(seed, moves):
    """One feed reads everything at once. The others lag, and lose their place at each power cut."""
    chance, engine = random.Random(seed), SimEngine(seed=seed, workflows=[order, shift], retention=100)
    prompt, truth = engine.feed("prompt"), []
    feeds = {name: engine.feed(name) for name in "ab"}
    committed, pending = {name: [] for name in feeds}, {name: [] for name in feeds}
    for _ in range(moves):
        move, run_id, name = chance.randrange(12), chance.choice("xyz"), chance.choice("ab")
        try:
            if move < 2:
                engine.start(chance.choice([shift(3), order("book"), order("declined")]), id=run_id)
            elif move < 5:
                engine.get(run_id).signal("item", "pen")
            elif move == 5:
                engine.purge(run_id)
        except (Conflict, NotFound):
            pass
        latest = prompt.read()
        truth += latest
        prompt.commit()
        for run_id in {record.run_id for record in latest}:
            history = engine.get(run_id).history()
            shown = [record for record in latest if record.run_id == run_id and record.index >= history[0].index]
            assert comparable(shown) == comparable(history[-len(shown) :])
        if move == 6:
            engine.advance(chance.choice([1, 60, 150]))
        elif move == 7:
            engine.compact()
        elif move == 8:
            engine.restart()
            feeds, pending = {name: engine.feed(name) for name in feeds}, {name: [] for name in feeds}
        elif move > 8:
            pending[name] += feeds[name].read(chance.randrange(1, 9))
            if chance.random() < 0.7:
                feeds[name].commit()
                committed[name] += pending[name]
                pending[name] = []
    for name, feed in feeds.items():
        assert comparable(committed[name] + pending[name] + drain(feed, 7)) == comparable(truth)
    assert any(record.generation for record in truth)


@pytest.mark.parametrize("seed", range(8))
def test_lagging_feeds_miss_nothing_through_purges_expiry_compaction_and_power_cuts(seed):
    projections_agree(seed, 250)


@pytest.mark.soak
@pytest.mark.parametrize("seed", range(8, 300))
def test_lagging_feeds_at_length(seed):
    projections_agree(seed, 600)
