"""What a workflow's loop cannot do, since replay could not repeat it. Each halts the run."""

import asyncio
import sys
from collections.abc import Callable
from types import FrameType
from typing import Any, NoReturn

from perdure._determinism.names import author

IN_A_STEP = "do that in a step, as in `await ctx.step(function, arguments)`"

_REFUSED = {
    "use the network": (
        *("getaddrinfo", "getnameinfo", "create_connection", "create_server", "create_unix_connection"),
        *("create_unix_server", "connect_accepted_socket", "create_datagram_endpoint", "start_tls", "sendfile"),
        *("sock_recv", "sock_recv_into", "sock_recvfrom", "sock_recvfrom_into", "sock_sendall", "sock_sendto"),
        *("sock_connect", "sock_accept", "sock_sendfile"),
    ),
    "watch a socket or a pipe": ("add_reader", "add_writer", "connect_read_pipe", "connect_write_pipe"),
    "start a subprocess": ("subprocess_exec", "subprocess_shell"),
    "handle the process's signals": ("add_signal_handler", "remove_signal_handler"),
    "run or stop its own event loop": ("run_forever", "run_until_complete", "stop", "close"),
    "change its event loop's executor or task factory": ("set_default_executor", "set_task_factory"),
}


class RefusingLoop(asyncio.AbstractEventLoop):
    def refuse(self, what: str) -> NoReturn:
        raise NotImplementedError


def _refusal(what: str) -> Callable[..., NoReturn]:
    return lambda loop, *args, **kwargs: loop.refuse(what)


for _what, _methods in _REFUSED.items():
    for _method in _methods:
        setattr(RefusingLoop, _method, _refusal(_what))


def _package_of(module: Any) -> str:
    return str(module).partition(".")[0]


def _is_users(frame: FrameType, workflow_module: str) -> bool:
    """The workflow of an installed application lies among the libraries."""
    is_of_the_application = _package_of(frame.f_globals.get("__name__")) == _package_of(workflow_module)
    return is_of_the_application or author(frame.f_code.co_filename) == "user"


def _callers() -> list[FrameType]:
    """Innermost first, without perdure's own and the standard library's, as far as the code that the engine resumed."""
    frames, frame = [], sys._getframe(1).f_back
    while frame is not None and frame.f_code.co_name not in ("resume_code", "run_callbacks"):
        if author(frame.f_code.co_filename) not in ("perdure", "python"):
            frames.append(frame)
        frame = frame.f_back
    return frames


def is_called_by_a_library(workflow_module: str) -> bool:
    return bool(callers := _callers()) and not _is_users(callers[0], workflow_module)


def line_to_blame(workflow_module: str) -> tuple[str, int] | None:
    callers = _callers()
    frame = next((each for each in callers if _is_users(each, workflow_module)), callers[-1] if callers else None)
    return frame and (frame.f_code.co_filename, frame.f_lineno)
