"""Runs that an earlier perdure left in flight, and rows that it left in the inbox. They must end as it ended them."""

import functools
import json
import subprocess
import tarfile
import uuid
from collections import Counter
from pathlib import Path

import pytest

import test_golden
from golden import scenes
from golden import workflows as every_state
from golden.flight import endings, workflows
from perdure import Engine
from perdure.testing import verify
from servers import binaries


@functools.cache
def stored_files():
    with tarfile.open(Path(__file__).parent / "golden/in-flight-1.tar.xz") as archive:
        return {member.name: archive.extractfile(member).read() for member in archive}


EXPECTED = json.loads(stored_files()["expected.json"])


@pytest.fixture
def restore(request, tmp_path):
    """Gives the journal, and the server that it is in or None."""

    def directory(name):
        for path, data in stored_files().items():
            if path.startswith(f"{name}/"):
                (tmp_path / Path(path).name).write_bytes(data)
        return tmp_path, None

    def schema(name):
        server = request.getfixturevalue("postgres")
        server.sql(f"CREATE DATABASE {(database := f'golden_{uuid.uuid4().hex}')}")
        url = f"{server.url.rpartition('/')[0]}/{database}"
        command = [binaries() / "psql", "-Xq", "-v", "ON_ERROR_STOP=1", url]
        subprocess.run(command, input=stored_files()[f"{name}.sql"], check=True, stdout=subprocess.DEVNULL)
        return f"{url}?schema=golden_{name}", server

    return lambda store, name: directory(name) if store == "directory" else schema(name)


@pytest.mark.parametrize("key", EXPECTED)
def test_it_opens_whole_and_its_runs_end_with_no_effect_repeated(key, restore, monkeypatch):
    (store, name), stored = key.split(), EXPECTED[key]
    scene, _, kind = name.partition("_")
    journal, server = restore(store, name)
    keys = [workflows.KEY, workflows.LATER_KEY] * (kind == "signed")
    monkeypatch.setenv("PERDURE_SIGNING_KEYS", ",".join(each.hex() for each in keys))
    with Engine(journal, worker=False, signing_keys=keys) as engine:
        assert scenes.histories(engine) == stored["histories"]
    verdicts = verify(journal, workflows=[every_state if scene == "states" else workflows], finished=True)
    assert len(verdicts) == len(stored["histories"]) and [verdict for verdict in verdicts if not verdict.ok] == []
    if scene == "states":
        with Engine(journal, workflows=[every_state], signing_keys=keys) as engine:
            test_golden.finish_the_basics(engine)
            test_golden.finish_the_rest(engine)
        return
    assert endings.finish(scene, journal, keys, endings.delivery_check(server, journal)) == stored["ending"]
    repeated = {effect for effect, times in Counter(stored["effects"] + workflows.effects).items() if times > 1}
    assert repeated == set()
