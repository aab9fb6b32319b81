"""Telling a forgotten `yield` from an operation that was let go for a good reason."""

import dis
import sys
from pathlib import Path
from types import FrameType

_PACKAGE = str(Path(__file__).parent.parent / "_")
_POP_EXCEPT = dis.opmap["POP_EXCEPT"]


class Misuse(TypeError):
    """Workflow code used the API wrongly. The run halts even if this is caught."""


def is_ours(filename: str) -> bool:
    return filename == "<perdure>" or filename.startswith(_PACKAGE)


def was_forgotten(frame: FrameType) -> bool:
    """Whether this frame, which is freeing an operation, threw it away by a statement of its own.

    Operations also die when a frame ends, when an exception has been handled, and in the garbage collector. None of
    those is a slip, and the last comes at no fixed point.
    """
    if is_ours(frame.f_code.co_filename) or sys.exception() is not None:
        return False
    # `except E as e` ends with POP_EXCEPT and three instructions that clear e.
    recent = frame.f_code.co_code[max(0, frame.f_lasti - 6) : frame.f_lasti + 1 : 2]
    return _POP_EXCEPT not in recent and dis.opname[recent[-1]].startswith(("POP_TOP", "STORE_", "DELETE_"))


def caller_line() -> tuple[str, int]:
    """The innermost place on the stack that is not perdure's own."""
    frame = sys._getframe(1)
    while frame.f_back and is_ours(frame.f_code.co_filename):
        frame = frame.f_back
    return frame.f_code.co_filename, frame.f_lineno
