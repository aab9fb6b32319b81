"""Made `in-flight-1.tar.xz`. It reaches into the engine of commit 1a2da31, and runs only with that installed.

Beside the journals it stores what that engine reads in them, and how it ends their runs.
"""

import contextlib
import json
import lzma
import platform
import re
import shutil
import sys
import tempfile
import threading
import time
from pathlib import Path
from typing import get_args
from unittest import mock

TESTS = Path(__file__).resolve().parents[2]
sys.path[0] = str(TESTS)

from golden import make  # noqa: E402


class Mail:
    """Leaves rows in the inbox, as a worker does whose peers have stopped."""

    def __init__(self, server):
        from perdure._runtime.books.schedules import ScheduleBook
        from perdure._runtime.cluster.member import Member
        from perdure._runtime.cluster.post import Post
        from perdure._runtime.runs.letters import Letters

        self._server, self._held, self._collects = server, None, lambda post: True
        carry_to, collect, start = Letters.carry_to, Post.collect, ScheduleBook.start

        def carry_or_hold(letters, sender, run_id, action, arguments, group=None):
            if action == self._held:
                letters._core.territory.mail(run_id, group, action, arguments, sender)
            elif self._held == "tick_arrived":
                letters.carry_out(sender, run_id, action, arguments)
            else:
                carry_to(letters, sender, run_id, action, arguments, group)

        def start_elsewhere(book, *arguments):
            with mock.patch.object(Member, "owns", return_value=False) if self._held else contextlib.nullcontext():
                start(book, *arguments)

        Letters.carry_to, ScheduleBook.start = carry_or_hold, start_elsewhere
        Post.collect = lambda post: self._collects(post) and collect(post)

    def begin(self, schema):
        self._schema, self._collects = schema, lambda post: True

    def bodies(self, where="true"):
        return [body for (body,) in self._server.sql(f"SELECT body FROM {self._schema}.inbox WHERE {where}")]

    @contextlib.contextmanager
    def _adding(self, where):
        from support import eventually

        before = len(self.bodies(where))
        yield
        eventually(lambda: len(self.bodies(where)) > before)
        time.sleep(0.3)

    @contextlib.contextmanager
    def holding(self, action):
        self._held = action
        with self._adding("call IS NULL"):
            yield
        self._held = None

    def leave_a_reply(self, call):
        """From here on no engine takes anything from the inbox."""
        self._collects = lambda post: post._core.config.worker
        self.leave_a_call(call, "reply IS NOT NULL")
        self._collects = lambda post: False

    def leave_a_call(self, call, where="call IS NOT NULL"):
        from perdure import JournalError

        def unanswered():
            with contextlib.suppress(JournalError):
                call()

        with self._adding(where):
            threading.Thread(target=unanswered, daemon=True).start()

    def in_a_span(self, call):
        from perdure._api.starts import Trace

        trace = Trace(bytes(range(16)), bytes(range(8)), True)
        with mock.patch("perdure._runtime.client.engine_client.callers_trace", return_value=trace):
            call()

    def check_coverage(self, signed):
        from perdure._api.values import decode
        from perdure._runtime.runs.letters import _ACTIONS
        from perdure._runtime.verbs import BOOK_VERBS, RUN_VERBS

        wanted = {*_ACTIONS, *BOOK_VERBS, *RUN_VERBS, "start", "settle"} - (
            set() if signed else {"expel", "keep_letter"}
        )
        assert {decode(body)[0] for body in self.bodies("reply IS NULL")} == wanted


def every_state(journal, keys, mail):
    """The scenes that the first signed journals lack."""
    from golden import scenes, workflows
    from perdure import Engine

    workflows.EDITION = 1
    with Engine(journal, workflows=[workflows], signing_keys=keys) as engine:
        scenes.basics(engine)
        scenes.before_the_edit(engine)
    workflows.EDITION = 2
    engine = Engine(journal, workflows=[workflows], signing_keys=keys, threads=1)
    scenes.after_the_edit(engine)
    engine.close(grace=0)


def record(folder, server):
    from golden.flight import scenes, workflows
    from golden.scenes import histories
    from perdure import Engine, Status

    mail, expected = Mail(server), {}
    workflows.IS_RECORDING = True
    for scene, play in {
        "states": every_state,
        "flight": scenes.flight,
        "strict": scenes.strict,
        "inbox": scenes.inbox,
    }.items():
        for store in ["postgres"] if scene == "inbox" else ["directory", "postgres"]:
            for signed in [True] if scene == "states" else [False, True]:
                name = f"{scene}_{'signed' if signed else 'plain'}"
                journal = folder / name if store == "directory" else f"{server.url}?schema=golden_{name}"
                mail.begin(f"golden_{name}")
                workflows.effects.clear()
                play(journal, [workflows.KEY] * signed, mail)
                with Engine(
                    journal, worker=False, signing_keys=[workflows.KEY, workflows.LATER_KEY] * signed
                ) as engine:
                    expected[f"{store} {name}"] = {"histories": histories(engine), "effects": sorted(workflows.effects)}
                if scene == "states":
                    statuses = {status for status, *_ in expected[f"{store} {name}"]["histories"].values()}
                    assert statuses == set(get_args(Status))
                if scene == "inbox":
                    mail.check_coverage(signed)
    workflows.IS_RECORDING = False
    mail.begin(None)
    return expected


def add_endings(expected, folder, server):
    from golden.flight import endings, workflows

    for key, stored in expected.items():
        store, name = key.split()
        scene, _, kind = name.partition("_")
        if scene != "states":
            journal = folder / name if store == "directory" else f"{server.url}?schema=golden_{name}"
            keys = [workflows.KEY, workflows.LATER_KEY] * (kind == "signed")
            delivered = endings.delivery_check(server, journal)
            stored["ending"] = endings.finish(scene, journal, keys, delivered)


def main():
    private = [str(TESTS.parent), str(Path.home()), sys.prefix, sys.base_prefix, f"{platform.node()}:", "/tmp"]
    private.append(f"@{platform.node()}")
    real_time = time.time_ns
    make.disguise()
    from servers import Server

    with tempfile.TemporaryDirectory() as scratch, contextlib.ExitStack() as stack:
        stack.callback((server := Server(fsync="off")).remove)
        folder, copy = Path(scratch, "stored"), Path(scratch, "copy")
        folder.mkdir()
        expected = record(folder, server)
        for name in {key.split()[1] for key in expected}:
            dump = server.tool("pg_dump", "--no-owner", "--no-privileges", f"--schema=golden_{name}", server.url)
            dump = re.sub(r"^(--.*|\\(un)?restrict .*|SET transaction_timeout.*|)\n", "", dump, flags=re.MULTILINE)
            (folder / f"{name}.sql").write_text(dump)
        shutil.copytree(folder, copy)
        time.time_ns = real_time
        add_endings(expected, copy, server)
        (folder / "expected.json").write_text(json.dumps(expected, indent=1))
        archive = make.pack(folder)
    for word in private:
        assert word.encode() not in archive and word.encode().hex().encode() not in archive, word
    (TESTS / "golden/in-flight-1.tar.xz").write_bytes(lzma.compress(archive))


if __name__ == "__main__":
    main()
