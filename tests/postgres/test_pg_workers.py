"""Several workers on one journal: sharing, handing over, dying, and what passes between them."""

import contextlib
import os
import random
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from cluster_app import count, effects, family, gated, listen, note

from perdure import Conflict, NotFound, Queue, StillRunning, workflow
from processes import freeze, thaw
from support import eventually, kinds, until


def writers(run):
    return list(dict.fromkeys(record.writer for record in run.history()))


def test_workers_share_evenly_as_they_come_and_go(cluster, folder):
    first = cluster.worker()
    cluster.settle(16)
    second = cluster.worker()
    cluster.settle(8, 8)
    cluster.worker()
    cluster.settle(85 / 16, 85 / 16, 86 / 16)
    runs = first.start_many({f"run-{n}": count(folder, 2) for n in range(64)})
    assert [run.result() for run in runs] == [2] * 64
    assert len({writer for run in runs for writer in writers(run)}) == 3
    second.close()
    cluster.settle(8, 8)  # long before its lease would have run out


@pytest.mark.soak
def test_one_workflow_keeps_more_than_sixteen_workers_busy(cluster, folder):
    together = threading.Barrier(17)

    def meet():
        if not together.broken:
            with contextlib.suppress(threading.BrokenBarrierError):
                together.wait(40)
                met.append(together.abort())

    @workflow
    def meeting(ctx):
        yield from ctx.step(meet)

    met, engines = [], [cluster.engine(workflows=[meeting], threads=1) for _ in range(17)]
    cluster.settle(*[15 / 16] * 16, 1, group="1 meeting")
    runs = engines[0].start_many({f"run-{n}": meeting() for n in range(200)})
    assert [run.result() for run in runs] == [None] * 200
    assert met


def test_handing_over_under_load_repeats_no_step(cluster, folder):
    @workflow
    def until_told(ctx):
        number = 0
        while (yield from ctx.step(note, folder, number)) == number and not (yield from ctx.step(is_told, number)):
            number += 1
        return number + 1

    def is_told(_):
        time.sleep(0.02)
        return Path(folder, "open").exists()

    first = cluster.engine(workflows=[until_told])
    cluster.settle(16, group="1 until_told")  # or the client might take the leases, and be a third writer
    runs = cluster.client().start_many({f"run-{n}": until_told() for n in range(16)})
    eventually(lambda: len({run_id for run_id, *_ in effects(folder)}) == 16)
    cluster.engine(workflows=[until_told])
    cluster.settle(8, 8, group="1 until_told")
    first.close()
    cluster.settle(16, group="1 until_told")
    Path(folder, "open").touch()
    expected = [(run.id, str(number)) for run in runs for number in range(run.result())]
    assert sorted(effect[:2] for effect in effects(folder)) == sorted(expected)
    assert [len(writers(run)) for run in runs] == [2] * 16


def test_a_long_step_keeps_only_its_own_partition_and_only_while_it_runs(cluster, folder):
    Path(folder, "ignore closing").touch()
    first = cluster.worker()
    run = cluster.client().start(gated(folder))
    eventually(lambda: len(effects(folder)) == 2)
    cluster.worker()
    closing = threading.Thread(target=first.close, args=(100,))
    closing.start()
    cluster.settle(1 / 16, 255 / 16, group="1 gated")
    assert run.signal("unheard")
    Path(folder, "open").touch()
    closing.join()
    run.result()
    assert [word for _, word, *_ in effects(folder)] == ["before", "gate", "after"]


def test_a_killed_workers_runs_and_calls_move_on(cluster, folder, monkeypatch):
    [doomed] = cluster.processes(1, lease=2)
    monkeypatch.setattr("socket.gethostname", lambda: "another machine")  # which has to wait for the lease
    client = cluster.client()
    run, listener = client.start(gated(folder)), client.start(listen())
    eventually(lambda: len(effects(folder)) >= 2)
    doomed.kill()
    cluster.worker()
    assert listener.signal("item", 1) and listener.signal("item", None)
    Path(folder, "open").touch()
    assert (run.result(), listener.result()) == (os.getpid(), [1])
    assert [pid for _, word, pid, _ in effects(folder) if word != "gate"] == [doomed.pid, os.getpid()]


def test_a_worker_frozen_past_its_lease_writes_nothing_and_starts_no_step(cluster, folder):
    [frozen] = cluster.processes(1, lease=2)
    client = cluster.client()
    runs = [client.start(gated(folder), durability=level) for level in ("disk", "os", "memory")]
    eventually(lambda: sum(word == "gate" for _, word, *_ in effects(folder)) >= 3)
    eventually(lambda: cluster.sql("SELECT count(*) FROM {s}.runs WHERE status = 'running'") == [(3,)])
    freeze(frozen)
    cluster.worker()
    Path(folder, "open").touch()
    assert [run.result() for run in runs] == [os.getpid()] * 3
    histories, done = [run.history() for run in runs], effects(folder)
    thaw(frozen)
    cluster.settle(8, 8)  # it has found out, and has joined afresh
    assert [run.history() for run in runs] == histories
    assert effects(folder) == done


def test_a_worker_that_cannot_renew_its_lease_starts_no_step(cluster, folder):
    proxy = cluster.proxy()
    run = cluster.worker(lease=1, through=proxy.url).start(gated(folder), durability="memory")
    eventually(lambda: len(effects(folder)) == 2)
    [writer] = [passage for passage in proxy.passages if passage.is_writer]
    writer.is_silent = True
    time.sleep(1)
    Path(folder, "open").touch()
    time.sleep(0.5)
    assert len(effects(folder)) == 2
    writer.cut()
    run.result()
    assert [word for _, word, *_ in effects(folder)] == ["before", "gate", "after"]


def families_survive(cluster, folder, seed, families, kills):
    rng, size = random.Random(seed), 6
    workers, client = cluster.processes(kills + 1, lease=2), cluster.client()
    rng.shuffle(workers)

    def raise_family(run_id):
        run = client.start(family(folder, run_id, size), id=run_id)
        [token] = eventually(lambda: {word for owner, word, *_ in effects(folder) if owner == run_id}, 100)
        assert client.resolve(token, run_id)
        assert run.result() == (list(range(size)), list(range(size)), run_id)
        return run

    with ThreadPoolExecutor(8) as pool:
        raising = pool.map(raise_family, [f"family-{n}" for n in range(families)])
        for number in range(kills):
            eventually(lambda: len(effects(folder)) > families * number // kills, 100)  # noqa: B023
            time.sleep(rng.uniform(0, 0.05))
            workers[number].kill()
        runs = list(raising)
    once_each = {"child_started": size, "child_ended": size, "signal": size, "promise_settled": 1, "completed": 1}
    for run in runs:
        seen = Counter(kinds(run))
        assert {kind: seen[kind] for kind in once_each} == once_each
    assert cluster.sql("SELECT status, count(*) FROM {s}.runs GROUP BY 1") == [("completed", families * (size + 1))]
    eventually(lambda: cluster.sql("SELECT count(*) FROM {s}.inbox") == [(0,)])


def test_children_signals_and_promises_cross_once_under_kills(cluster, folder):
    families_survive(cluster, folder, seed=0, families=16, kills=2)


@pytest.mark.soak
@pytest.mark.parametrize("seed", range(1, 11))
def test_many_families_under_many_kills(cluster, folder, seed):
    families_survive(cluster, folder, seed, families=150, kills=6)


def test_in_a_rolling_deploy_each_run_moves_on_its_own_version(cluster):
    def release(version):
        @workflow(name="order", version=version)
        def order(ctx):
            yield from ctx.receive("go", timeout=None)
            return (yield from ctx.step(abs, version))

        return order

    old, new = release(1), release(2)
    old_worker, new_worker = cluster.engine(workflows=[old]), cluster.engine(workflows=[new])
    early, late, fresh = old_worker.start(old()), old_worker.start(old()), new_worker.start(new())
    new_worker.get(early.id).signal("go")
    old_worker.get(fresh.id).signal("go")
    assert (early.result(), fresh.result()) == (1, 2)
    assert len(writers(early)) == 1 and writers(early) != writers(fresh)
    old_worker.close()
    stranded = new_worker.get(late.id)
    stranded.signal("go")
    eventually(lambda: "version 1 of the workflow 'order'" in (stranded.info().detail or ""))
    cluster.engine(workflows=[old])
    assert stranded.result() == 1


def test_a_run_continues_into_another_workers_workflow(cluster):
    @workflow
    def first(ctx):
        yield from ctx.receive("go", timeout=None)
        yield from ctx.continue_as_new(listen())

    cluster.worker()
    engine = cluster.engine(workflows=[first])
    runs = engine.start_many({f"run-{n}": first() for n in range(8)})
    for run in runs:
        for name, value in [("item", 1), ("go", None), ("item", 2), ("item", None)]:
            run.signal(name, value)
    assert [run.result() for run in runs] == [[1, 2]] * 8


def test_a_childs_code_is_learned_even_while_a_client_keeps_its_partition(cluster):
    @workflow
    def child(ctx):
        return (yield from ctx.receive("item", timeout=None))

    @workflow
    def parent(ctx):
        return (yield from ctx.child(child(), id="child"))

    with cluster.engine() as engine:
        until(engine.start(parent(), id="parent"), "waiting")
        until(engine.get("child"), "waiting")
    client = cluster.client()
    client.get("child").signal("item", "first")
    cluster.engine(workflows=[parent])
    with pytest.raises(Conflict, match="is over"):
        eventually(lambda: not client.get("child").signal("noise"))
    assert client.get("parent").result() == "first"


def test_with_no_worker_up_commands_are_recorded_and_wait(cluster):
    one, other = cluster.client(), cluster.client()
    run = one.start(listen(), id="run")
    assert other.get("run").signal("item", 1, id="once") and not run.signal("item", 1, id="once")
    with pytest.raises(Conflict):
        other.start(count("elsewhere", 1), id="run")
    with pytest.raises(StillRunning):
        run.result(timeout=0)
    assert "no engine on this journal has version 1" in run.info().detail
    cluster.worker()
    run.signal("item", None)
    assert run.result() == [1]


def test_errors_and_interventions_cross_to_the_owner(cluster, folder):
    cluster.worker()
    cluster.settle(16, group="1 listen")
    client = cluster.client()
    run = client.start(listen(), id="run")
    assert (run.pause(), run.pause(), run.resume()) == (True, False, True)
    with pytest.raises(Conflict, match="terminate it first"):
        client.purge("run")
    assert run.terminate() and client.purge("run")
    with pytest.raises(NotFound):
        run.signal("item")


def test_start_many_starts_none_if_one_conflicts_elsewhere(cluster, folder):
    engines = [cluster.worker(), cluster.worker()]
    cluster.settle(8, 8)
    engines[0].run(count(folder, 0), id="taken")
    for engine in engines:
        with pytest.raises(Conflict):
            engine.start_many({f"run-{n}": count(folder, 1) for n in range(32)} | {"taken": count(folder, 1)})
    assert [info.id for info in engines[0].runs()] == ["taken"]


def test_one_id_raced_for_by_two_workflows_goes_to_one(cluster, folder):
    engines = [cluster.engine(workflows=[count]), cluster.engine(workflows=[listen])]

    def start(engine, call, run_id):
        try:
            return bool(engine.start(call, id=run_id))
        except Conflict:
            return False

    with ThreadPoolExecutor(2) as pool:
        for run_id in map(str, range(5)):
            assert sorted(pool.map(start, engines, [count(folder, 0), listen()], [run_id] * 2)) == [False, True]


def test_a_queues_limit_holds_across_workers(cluster):
    line, alone = Queue("line", concurrency=1), threading.Lock()

    def work():
        if was_alone := alone.acquire(blocking=False):
            time.sleep(0.005)
            alone.release()
        return was_alone

    @workflow
    def job(ctx):
        return (yield from ctx.step(work))

    engines = [cluster.engine(workflows=[job]) for _ in range(2)]
    cluster.settle(8, 8, group="1 job")
    runs = engines[0].start_many({f"run-{n}": job() for n in range(12)}, queue=line)
    assert all(run.result() for run in runs)
    assert len({writer for run in runs for writer in writers(run)}) == 2


def test_a_schedule_is_declared_through_its_owner_and_outlives_it(cluster, folder):
    @workflow
    def tick(ctx):
        yield from ()

    first = cluster.engine(workflows=[tick])
    cluster.settle(16, group="")
    cluster.client().schedule("often", tick(), cron="* * * * * *")
    second = cluster.engine(workflows=[tick])
    first.close()
    before = len(list(second.runs(status="completed")))
    eventually(lambda: len(list(second.runs(status="completed"))) > before)
