"""The journal's binding: threads, processes and errors. The log itself is tested in rust/journal."""

import itertools
import os
import resource
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from perdure._native import Journal, JournalCorrupt, JournalError, JournalLocked, SimDisk, backup, fsck, salvage

SUMMARY = (1, None, "orders", 10, 20, 0, 0)
WRITTEN, SYNCED = 1, 2


def commit(journal, stream, index, record=b"x"):
    journal.reach(journal.append([(stream, index, [record], None if index else SUMMARY)]), SYNCED)


def watch(scenario, path):
    """Runs a function of this file in another process, since a deadlock that holds the GIL would stop this one too."""
    command = [sys.executable, __file__, scenario.__name__, path]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert done.returncode == 0, done.stderr


def until_closed(action):
    """Calls `action` with 0, 1, 2 and so on, and says how many calls succeeded."""
    for count in itertools.count():
        try:
            action(count)
        except JournalError as error:
            assert str(error) == "the journal is closed"
            return count


def close_among_threads(path):
    journal = Journal(path, segment_bytes=20_000)

    def write(stream):
        return until_closed(lambda index: commit(journal, stream, index, b"%d" % index))

    def read(_):
        records = list(journal.read("a"))
        assert records == [b"%d" % index for index in range(len(records))]
        journal.scan(), journal.follow(0, 10), journal.stats()

    def litter(_):
        journal.append([("litter", 0, [bytes(2000)], SUMMARY)])
        journal.remove(["litter"])
        journal.compact()

    with ThreadPoolExecutor(20) as pool:
        writers = {stream: pool.submit(write, stream) for stream in "abcdefgh"}
        others = [pool.submit(until_closed, action) for action in (read, read, litter)]
        while journal.reached(SYNCED) < 50_000:
            time.sleep(0.001)
        others += [pool.submit(journal.close) for _ in range(3)]
    for other in others:
        other.result()
    # Closing syncs all that was appended, so each commit was either refused at its start or acknowledged.
    reopened = Journal(path)
    assert all(len(reopened.read(stream)) == writer.result() for stream, writer in writers.items())


def close_among_threads_repeatedly(path):
    sys.setswitchinterval(1e-6)
    for number in range(10):
        close_among_threads(path / str(number))


def test_closing_among_threads_that_commit_read_and_compact_answers_them_all(tmp_path):
    watch(close_among_threads_repeatedly, tmp_path)


def fork_during_writes(path):
    journal = Journal(path / "parent")
    with ThreadPoolExecutor() as pool:
        writer = pool.submit(until_closed, lambda index: commit(journal, "a", index))
        try:
            for number in range(20):
                if (child := os.fork()) == 0:
                    signal.alarm(20)
                    try:
                        use_inherited(journal, path, number)
                        os._exit(0)
                    finally:
                        sys.excepthook(*sys.exc_info())
                        os._exit(1)
                assert os.waitpid(child, 0)[1] == 0
                with pytest.raises(JournalLocked):
                    Journal(path / "parent")
        finally:
            journal.close()
    assert len(Journal(path / "parent").read("a")) == writer.result()


def use_inherited(journal, path, number):
    journal.abandon()
    for call in (lambda: commit(journal, "b", 0), lambda: journal.reach(1, SYNCED), journal.scan, journal.compact):
        with pytest.raises(JournalError, match=r"forked.*open a new one"):
            call()
    journal.close()
    commit(Journal(path / "child"), "a", number)


def test_a_forked_child_is_refused_at_once_and_leaves_the_lock_alone(tmp_path):
    watch(fork_during_writes, tmp_path)


def die_before_a_forked_child(path):
    journal = Journal(path)
    commit(journal, "a", 0)
    if os.fork() == 0:
        journal.abandon()
    print("ready", flush=True)
    sys.stdin.read()


def test_a_killed_writer_frees_the_lock_though_its_child_lives(tmp_path):
    command = [sys.executable, __file__, die_before_a_forked_child.__name__, tmp_path]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as owner:
        assert owner.stdout.readline() and owner.stdout.readline()
        with pytest.raises(JournalLocked):
            Journal(tmp_path)
        owner.kill()
        owner.wait()
        assert list(Journal(tmp_path).read("a")) == [b"x"]


def exit_with_threads_at_work(path):
    journal = Journal(path)

    def keep_committing(stream):
        for index in itertools.count(1):
            commit(journal, stream, index)

    for stream in "abc":
        commit(journal, stream, 0)
        threading.Thread(target=keep_committing, args=[stream], daemon=True).start()


def test_an_unclosed_journal_does_not_disturb_the_exit(tmp_path):
    watch(exit_with_threads_at_work, tmp_path)
    assert len(Journal(tmp_path).scan()) == 3


def test_dropping_a_journal_syncs_it_and_frees_the_lock(tmp_path):
    position = Journal(tmp_path).append([("a", 0, [b"x"], SUMMARY)])
    assert Journal(tmp_path, read_only=True).reached(SYNCED) == position
    assert Journal(tmp_path).epoch == 2


def test_appends_that_outrun_the_disk_wait_for_it():
    journal = Journal(SimDisk(0))  # which writes nothing in the background
    positions = [journal.append([(str(n), 0, [bytes(1 << 20)], SUMMARY)]) for n in range(20)]
    assert journal.reached(WRITTEN) == positions[15]


def test_a_second_opener_is_locked_out_but_may_read(tmp_path):
    first = Journal(tmp_path)
    commit(first, "a", 0)
    with pytest.raises(JournalLocked, match=r"already has a writer.*read-only"):
        Journal(tmp_path / ".." / tmp_path.name)
    reader = Journal(str(tmp_path), read_only=True)
    assert reader.describe("a") == (1, SUMMARY)
    with pytest.raises(JournalError, match="read-only"):
        commit(reader, "a", 1)
    first.close()
    assert Journal(tmp_path).epoch == first.epoch + 1


def test_a_wrong_path_is_explained(tmp_path):
    (tmp_path / "thesis.tex").touch()
    with pytest.raises(JournalError, match=r"thesis\.tex.*a directory of its own"):
        Journal(tmp_path)
    with pytest.raises(JournalError, match=r"thesis\.tex.*a journal is a directory"):
        Journal(tmp_path / "thesis.tex")
    with pytest.raises(JournalError, match=r"no journal at .*absent.*check the path"):
        Journal(tmp_path / "absent", read_only=True)
    assert os.listdir(tmp_path) == ["thesis.tex"]


def run_out_of_descriptors(path):
    journal = Journal(path, segment_bytes=100)
    resource.setrlimit(resource.RLIMIT_NOFILE, (30, 30))
    with pytest.raises(JournalError, match=r"must be reopened.*Too many open files.*ulimit -n"):
        for index in range(30):
            commit(journal, "a", index)


def test_running_out_of_descriptors_is_explained_and_harms_nothing(tmp_path):
    watch(run_out_of_descriptors, tmp_path)
    assert len(Journal(tmp_path).read("a")) > 10


def test_a_bad_append_is_explained_and_changes_nothing():
    journal = Journal(SimDisk())
    with pytest.raises(JournalError, match="has 0 records, not the expected 3; nothing was appended"):
        journal.append([("a", 0, [b"x"], SUMMARY), ("b", 3, [b"x"], SUMMARY)])
    with pytest.raises(JournalError, match="1025 bytes, and the limit is 1024"):
        commit(journal, "n" * 1025, 0)
    with pytest.raises(ValueError, match=r"1 \(written\) or 2 \(synced\)"):
        journal.reach(0, 3)
    assert journal.scan() == []


def test_damage_names_its_place_and_salvage_keeps_the_rest(tmp_path):
    path = tmp_path / "journal"
    journal = Journal(path)
    commit(journal, "hurt", 0, b"payload")
    commit(journal, "whole", 0)
    journal.close()
    [segment] = path.glob("*.segment")
    segment.write_bytes(segment.read_bytes().replace(b"payload", b"pAyload"))

    report = fsck(path)
    [(file, offset, _)] = report["damage"]
    assert (report["ok"], report["damaged"], file) == (False, ["hurt"], str(segment))
    for use in (Journal, lambda path: backup(path, tmp_path / "copy")):
        with pytest.raises(JournalCorrupt, match=rf"{segment.name}.* offset {offset}:.*fsck --salvage"):
            use(path)
    assert salvage(path, tmp_path / "copy") == report
    assert [stream for _, stream, _ in Journal(tmp_path / "copy").scan()] == ["whole"]


def test_the_simulated_disk_keeps_what_each_level_promises():
    for crash, survivors in [(SimDisk.kill, [b"synced", b"written"]), (SimDisk.lose_power, [b"synced"])]:
        disk = SimDisk()
        journal = Journal(disk)
        commit(journal, "a", 0, b"synced")
        journal.reach(journal.append([("a", 1, [b"written"], None)]), WRITTEN)
        journal.append([("a", 2, [b"in memory"], None)])
        crash(disk)
        assert list(Journal(disk).read("a")) == survivors


if __name__ == "__main__":
    globals()[sys.argv[1]](Path(sys.argv[2]))
