"""`docs/examples/web_chat.py` in Chromium, with its server killed in the middle of an answer."""

import os
import shutil
import socket
import subprocess
import sys
import threading
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from mock_model import MockModel
from perdure import Engine
from servers import need

pytestmark = pytest.mark.xdist_group("browser")
EXAMPLES = Path(__file__).parent.parent / "docs" / "examples"
PATIENCE_MS = 60_000


@pytest.fixture
def page():
    chromium = need(shutil.which("chromium"), "Chromium is not installed: `apt install chromium`")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=["--disable-background-networking"])
        page = browser.new_page()
        page.set_default_timeout(PATIENCE_MS)
        yield page


@pytest.fixture
def site(tmp_path):
    """Its address, its model, and a function that kills its server, if there is one, and starts another."""
    servers = []

    def kill():
        for server in servers:
            server.kill()
            server.wait()

    with MockModel() as model, socket.create_server(("127.0.0.1", 0)) as listener:

        def restart():
            kill()
            command = ["uvicorn", "web_chat:app", "--app-dir", EXAMPLES, "--fd", str(listener.fileno())]
            variables = {"CHAT_MODEL": "openai-chat:mock", "OPENAI_BASE_URL": model.url, "OPENAI_API_KEY": "none"}
            variables = os.environ | variables | {"PERDURE_JOURNAL": str(tmp_path / "chats")}
            servers.append(
                subprocess.Popen([sys.executable, "-m", *command], env=variables, pass_fds=[listener.fileno()])
            )

        restart()
        yield "http://{}:{}".format(*listener.getsockname()), model, restart
        kill()


def test_the_page_shows_no_token_twice_and_no_finished_call_is_made_again(site, page, tmp_path):
    url, model, restart = site
    killed = threading.Event()
    model.answers += [
        ["One ", "moment.", ("refund", {"order": "42"})],
        ["Your ", "money ", killed],
        ["Your ", "refund ", "is on its way."],
    ]
    page.goto(url)
    page.get_by_label("Message").fill("Refund order 42")
    page.get_by_role("button", name="Send").click()
    expect(page.locator("fieldset")).to_contain_text('refund({"order": "42"})', timeout=PATIENCE_MS)
    page.get_by_role("button", name="Approve").click()
    expect(page.locator(".answer")).to_have_text(["One moment.", "Your money "], timeout=PATIENCE_MS)

    restart()
    killed.set()
    for _ in ("reconnected", "reloaded"):
        shown = ["Refund order 42", "One moment.", "Your refund is on its way.", ""]
        expect(page.locator("main p")).to_have_text(shown, timeout=PATIENCE_MS)
        page.reload()

    _, cut_off, repeated = model.requests
    assert cut_off == repeated and "order 42 refunded" in repeated["messages"][-1]["content"]
    with Engine(tmp_path / "chats", worker=False) as engine:
        [info] = engine.runs()
        started = [record.name for record in engine.get(info.id).history() if record.kind == "step_started"]
    assert started.count("support.tool.refund") == 1
