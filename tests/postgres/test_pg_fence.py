"""The server refuses a worker that has been replaced, even one whose own clock says that its lease is good."""

from pathlib import Path

from cluster_app import effects, gated

from support import eventually


def test_a_worker_that_was_fenced_unawares_records_nothing(cluster, folder):
    worker = cluster.worker()
    run = worker.start(gated(folder))
    eventually(lambda: any(word == "gate" for _, word, *_ in effects(folder)))
    records_of_the_worker = "SELECT count(*) FROM {s}.records WHERE epoch = 1"
    before = cluster.sql(records_of_the_worker)
    assert cluster.sql("DELETE FROM {s}.workers RETURNING epoch") == [(1,)]
    Path(folder, "open").touch()
    run.result()  # it finds out, and joins afresh
    assert cluster.sql(records_of_the_worker) == before != [(0,)], "a fenced worker wrote"
