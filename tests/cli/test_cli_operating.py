"""For whoever is on call: the commands that show a journal as a whole, and a worker's probes, metrics and log."""

import contextlib
import json
import re
import shutil
import socket
import subprocess
import sys
from pathlib import Path

import httpx
import pytest
import shop_app
from prometheus_client.parser import text_string_to_metric_families
from shop_app import cannot_pay, fulfil
from test_cli_processes import read_until

from perdure import Engine, Queue, workflow
from servers import Server, need
from support import eventually, until

DOCS = Path(__file__).parents[2] / "docs"
RULES, CASES = DOCS / "examples/alerts.yml", Path(__file__).with_name("alert_cases.yml")
ODD_NAME = 'say "hi"\\ \x1b[31m\nperdure_workers 9'

APP = """
import logging, sqlalchemy, warnings
from shop_app import cannot_pay, fulfil, slow
from perdure import workflow
from perdure.integrations.sqlalchemy import Database

logging.basicConfig(level="INFO")
(db := Database(sql := sqlalchemy.create_engine("sqlite:///app.db"))).create_tables()
with sql.begin() as connection:
    db.signal(connection, "absent", "go")

def talk():
    warnings.warn("careful")
    try:
        1 / 0
    except ZeroDivisionError:
        logging.getLogger("shop").exception("two\\nlines", extra={"cents": 5, "ratio": float("nan")})

@workflow
def talker(ctx):
    yield from ctx.step(talk)

@workflow
def artist(ctx):
    yield from ctx.step(talk).options(runs_on="gpu")
"""

STUCK_APP = """
import shop_app
from perdure import workflow

@workflow
def blocked(ctx):
    yield from ctx.sleep(1)
    shop_app.block("stuck")
"""


@workflow
def forgotten(ctx):
    yield from ctx.sleep(0)


def promtool(*arguments, input=None):
    program = need(shutil.which("promtool"), "promtool is not on PATH; CONTRIBUTING.md says where it comes from")
    done = subprocess.run([program, *arguments], input=input, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


class Served:
    """A worker process, and what it serves."""

    def __init__(self, process):
        self.process, self.log = process, read_until(process.stderr, "is ready")
        self.url = re.search(r"http://127\.0\.0\.1:\d+", self.log)[0]

    def get(self, path):
        return httpx.get(self.url + path, trust_env=False, timeout=30, verify=False)

    def samples(self):
        return [each for family in text_string_to_metric_families(self.get("/metrics").text) for each in family.samples]

    def value(self, name, **labels):
        return next((each.value for each in self.samples() if (each.name, each.labels) == (name, labels)), None)


@pytest.fixture
def serve(spawn, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parent))
    return lambda app, *options: Served(spawn("worker", app, "--listen", " 0 ", "--metrics", *options))


@pytest.mark.parametrize("journal", ["directory"], indirect=True)
def test_the_commands_show_the_journal_as_text_and_as_json(cli, worker):
    assert (cli.out("health"), cli.json("health")) == ("Healthy\n", {"ok": True, "problems": []})
    assert (cli.out("queues"), cli.json("queues")) == ("The journal has no queues\n", [])
    first, second = (worker.start(fulfil(order), queue=Queue(ODD_NAME, concurrency=1)) for order in "ab")
    until(first, "waiting")
    until(worker.start(cannot_pay("c")), "halted")
    worker.schedule("yearly", fulfil("d"), cron="0 0 1 1 *")

    joined = second.info().created.isoformat()
    assert cli.json("queues") == [{"name": ODD_NAME, "waiting": 1, "running": 1, "oldest": joined}]
    assert len(cli.out("queues").splitlines()) == 2 and "\x1b" not in cli.out("queues")
    [found] = cli.json("workers")
    assert ["review", 3] in found["workflows"] and found["steps_running"] == 0
    assert found["name"] in cli.out("workers") and "review v3" in cli.out("workers")
    [found] = cli.json("schedules")
    assert (found["name"], found["paused"], found["detail"]) == ("yearly", False, None)
    assert "0 0 1 1 *" in cli.out("schedules")
    assert cli.out("health", code=1).startswith("- 1 run is halted")
    worker.close()
    assert cli.out("workers") == "No worker is running\n"
    assert "no worker is running, so 2 runs and 1 schedule" in cli.json("health", code=1)["problems"][0]


def test_health_reports_a_journal_that_cannot_be_opened(cli):
    found = cli.json("health", code=5)
    assert not found["ok"] and "journal" in found["problems"][0]


def test_a_worker_refuses_what_it_cannot_serve_before_it_makes_a_journal(cli):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        for options, remedy in {
            ("--listen", taken.getsockname()[1]): "give --listen another",
            ("--listen", "70000"): "PORT or HOST:PORT",
            ("--metrics",): "add --listen",
            ("--log-format", "xml"): "json",
        }.items():
            assert remedy in cli.error("worker", shop_app.__file__, *options, code=2)
    assert not Path("journal").exists()


def test_the_alert_rules_pass_promtool_and_each_is_tested_and_explained():
    promtool("check", "rules", RULES)
    promtool("test", "rules", CASES)
    alerts = set(re.findall(r"alert: (\w+)", RULES.read_text()))
    assert alerts == set(re.findall(r"alertname: (\w+)\n +exp_alerts", CASES.read_text()))
    assert alerts == set(re.findall(r"^\| `(Perdure\w+)`", (DOCS / "guides/operating.md").read_text(), re.MULTILINE))


def test_a_worker_serves_all_that_the_rules_use_and_logs_only_json(cli, serve):
    Path("app.py").write_text(APP)
    served = serve("app.py", "--log-format", "JSON", "--grace", "1m")
    assert [served.get(path).status_code for path in ("/livez", "/readyz/?x", "/other")] == [200, 200, 404]
    with Engine("journal", worker=False) as client:
        client.start_many([fulfil("a"), fulfil("b")], queue=Queue(ODD_NAME, concurrency=1))
        client.schedule("yearly", forgotten(), cron="0 0 1 1 *")
        client.start(forgotten())
        until(client.start(cannot_pay("c"), id="halting"), "halted")
        until(client.start(fulfil("d", -1)), "failed")
        client.start(shop_app.slow("e"))
    cli("start", "talker", "--wait")
    cli("start", "artist")
    eventually(lambda: served.value("perdure_problems") == 5 and Path("e.began").exists())
    assert served.value("perdure_unfinished_runs", workflow="cannot_pay", version="1", status="halted") == 1
    assert served.value("perdure_runs_without_worker", workflow="forgotten", version="1") == 1
    assert served.value("perdure_runs_ended_total", workflow="fulfil", status="failed") == 1
    assert served.value("perdure_runs_ended_total", workflow="fulfil", status="completed") == 0
    assert served.value("perdure_steps_without_worker", label="gpu", step="talk") == 1
    assert served.value("perdure_schedule_blocked", schedule="yearly") == 1
    assert served.value("perdure_queue_waiting", queue=ODD_NAME) == 1
    assert 0 < served.value("perdure_queue_oldest_wait_seconds", queue=ODD_NAME) < 120
    assert [served.value(f"perdure_{name}") for name in ("journal_up", "workers", "steps_running")] == [1, 1, 1]

    labels = {each.name: {*each.labels, "job", "instance"} for each in served.samples()}
    for rule in RULES.read_text().split("- alert:")[1:]:
        used = {word for words in re.findall(r"by \((.*?)\)", rule) for word in words.split(", ")}
        used |= {*re.findall(r"\$labels\.(\w+)", rule), *re.findall(r'(\w+)="', rule)}
        assert all(used <= labels[name] for name in re.findall(r"perdure_\w+", rule)), rule
    documented = set(re.findall(r"`(perdure_\w+)`", (DOCS / "guides/operating.md").read_text()))
    assert documented == {name for name in labels if name.startswith("perdure_") and not name.endswith("_created")}
    promtool("check", "metrics", input=served.get("/metrics").text)

    served.process.terminate()
    served.log += read_until(served.process.stderr, "Stopping")
    assert (served.get("/livez").status_code, served.get("/readyz").text) == (200, "the worker is stopping\n")
    Path("e.go").touch()
    lines = (served.log + served.process.stderr.read()).splitlines()
    entries = [json.loads(line, parse_constant=pytest.fail) for line in lines]
    assert served.process.wait() == 0 and entries[-1]["message"].startswith("Stopped")
    assert [each["level"] for each in entries if each.get("run_id") == "halting"] == ["error"]
    [own] = (each for each in entries if each["logger"] == "shop")
    assert (own["message"], own["cents"]) == ("two\nlines", 5) and "ZeroDivisionError" in own["exception"]


@pytest.mark.soak
def test_while_postgres_is_down_djangos_worker_is_live_but_not_ready_and_health_says_why(cli, request):
    request.addfinalizer((server := Server(fsync="off")).remove)
    project = {"JOURNAL": server.url, "WORKFLOWS": ["shop_app"], "DATABASES": [], "call_timeout": 0.5}
    Path("settings.py").write_text(f"INSTALLED_APPS = ['perdure.integrations.django']\nPERDURE = {project}")
    command = [sys.executable, "-m", "django", "perdure_worker", "--settings", "settings", "--listen", "0"]
    with contextlib.ExitStack() as stack:
        process = stack.enter_context(
            subprocess.Popen([*command, "--pythonpath", Path(__file__).parent], stderr=subprocess.PIPE, text=True)
        )
        stack.callback(process.kill)
        served, client = Served(process), stack.enter_context(Engine(server.url, worker=False))
        assert client.health().ok
        server.stop()
        [problem] = client.health().problems
        assert f"{server.port}" in problem and "check the server" in problem
        eventually(lambda: served.get("/readyz").status_code == 503)
        assert "check the server" in served.get("/readyz").text and served.get("/livez").status_code == 200
        server.start()
        eventually(lambda: served.get("/readyz").status_code == 200 and client.health().ok)
        client.close()
        server.stop()
        process.terminate()
        assert process.wait(30) >= 0  # it has ended by itself, and not of the signal


@pytest.mark.soak  # it takes ten seconds for a worker to count as stuck
def test_a_worker_that_is_stuck_in_workflow_code_is_not_live_until_it_moves(cli, journal, serve):
    Path("app.py").write_text(STUCK_APP)
    served = serve("app.py")
    cli("start", "blocked", "--id", "culprit")
    eventually(lambda: served.get("/livez").status_code == 503)
    assert "run 'culprit'" in served.get("/livez").text and served.get("/readyz").status_code == 503
    assert served.value("perdure_worker_stuck") == 1
    [problem] = cli.json("health", code=1)["problems"]
    assert "stuck in" in problem and ("run 'culprit'" in problem or "postgresql" not in journal)
    Path("stuck.go").touch()
    eventually(lambda: served.get("/livez").status_code == served.get("/readyz").status_code == 200)
