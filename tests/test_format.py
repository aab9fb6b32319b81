"""docs/format.md is enough to read a journal."""

import random
import shutil
import struct

import pytest
from crc32c import crc32c

from format_reader import Corrupt, Stream, decode_record, read_streams
from perdure._native import Journal, JournalCorrupt, JournalError, backup, fsck, pack_entry

SUMMARY = (1, None, "orders", 1_800_000_000_000_000, 1_800_000_000_000_001, 0, 0)


def streams_by_perdure(path):
    journal = Journal(path, read_only=True)
    streams = []
    for _, name, summary in journal.scan():
        found = journal.read(name)
        records = {found.first + at: (found.epoch(at), found[at]) for at in range(len(found))}
        streams.append(Stream(name, journal.describe(name)[0], summary, records))
    return streams


def change_at_random(journal, rng):
    name = rng.choice(["a", "b", "c", "é", "\0", "long" * 99])
    length, old = journal.describe(name) or (0, None)
    match rng.randrange(20):
        case 0:
            journal.remove([name])
        case 1:
            journal.trim(name, rng.randint(0, length))
        case 2:
            journal.compact(force=rng.random() < 0.3)
        case _:
            wake, *numbers = (rng.choice([0, -1, 300, 2**63 - 1, -(2**63)]) for _ in range(5))
            summary = (rng.randrange(256), rng.choice([None, wake]), name, *numbers)
            records = [rng.randbytes(rng.choice([0, 5, 200])) for _ in range(rng.randrange(4))]
            journal.append([(name, length, records, rng.choice([None, summary]) if old else summary)])


@pytest.mark.parametrize("seed", range(3))
def test_the_reader_agrees_with_perdure(tmp_path, seed):
    rng, path = random.Random(seed), tmp_path / "journal"
    for _ in range(3):
        journal = Journal(path, segment_bytes=2000)
        for _ in range(150):
            change_at_random(journal, rng)
        journal.close()
        assert read_streams(path) == streams_by_perdure(path) != []
    backup(path, tmp_path / "copy")
    assert read_streams(tmp_path / "copy") == streams_by_perdure(path)


def test_the_reader_decodes_records(tmp_path):
    entries = [
        {"kind": "step_started", "time": 1, "request": bytes(16), "name": "charge", "preview": "42"},
        {"kind": "step_completed", "time": 2, "answers": 0, "value": b"\x2a"},
        {"kind": "note", "time": 3, "tags": ["a", {"b": 1.5}]},
    ]
    journal = Journal(tmp_path)
    journal.append([("run", 0, [pack_entry(entry) for entry in entries], SUMMARY)])
    journal.close()
    [stream] = read_streams(tmp_path)
    assert [decode_record(record) for _, record in stream.records.values()] == entries


def test_the_reader_tells_a_torn_tail_from_corruption_as_perdure_does(tmp_path):
    journal = Journal(tmp_path / "live", segment_bytes=1000)
    journal.reach(journal.append([("a", 0, [b"synced"], SUMMARY)]), 2)
    journal.reach(journal.append([("a", 1, [b"torn"], None), ("b", 0, [b"sound"], SUMMARY)]), 1)
    for text in ("synced", "torn"):
        [segment] = shutil.copytree(tmp_path / "live", tmp_path / text).glob("*.segment")
        segment.write_bytes(segment.read_bytes().replace(text.encode(), text.upper().encode()))
    journal.close()

    survivors = [Stream("a", 1, SUMMARY, {0: (1, b"synced")})]
    assert read_streams(tmp_path / "torn") == streams_by_perdure(tmp_path / "torn") == survivors
    with pytest.raises(Corrupt):
        read_streams(tmp_path / "synced")
    with pytest.raises(JournalCorrupt):
        streams_by_perdure(tmp_path / "synced")


@pytest.mark.parametrize("use", [Journal, streams_by_perdure, fsck])
def test_a_newer_format_is_refused_untouched(tmp_path, use):
    newer = b"perdureM" + struct.pack("<I", 3) + b"a body that this version cannot know"
    files = {"perdure.manifest": newer + struct.pack("<I", crc32c(newer)), f"{0:016x}-0.segment": b"unknown"}
    for name, data in files.items():
        (tmp_path / name).write_bytes(data)
    with pytest.raises(JournalError, match=r"format version 3.*upgrade perdure") as caught:
        use(tmp_path)
    assert not isinstance(caught.value, JournalCorrupt)
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == files
