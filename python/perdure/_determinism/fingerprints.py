"""Fingerprints of a suspended workflow: of its variables, to compare on replay, and of its code, to know when to."""

import ast
import linecache
import sys
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from types import CodeType, CoroutineType, FrameType, GeneratorType
from typing import Any

from perdure._api.definitions import code_digest
from perdure._determinism.source import parse
from perdure._values.codec import fingerprint, is_data


def locals_fingerprint(suspended: Any, is_format_1: bool = False) -> dict[str, bytes]:
    """4 bytes for each local variable that is data, in a generator or coroutine and the helpers that it waits in.

    Its own variables are keyed as "total", a helper's as "pay.total", and those of a helper that has called itself as
    "pay#2.total". Variables of an enclosing function are left out: others may change them.
    """
    found = {}
    entered: Counter[str] = Counter()
    for depth, frame in enumerate(_frames(suspended)):
        code = frame.f_code
        entered[code.co_name] += 1
        times = entered[code.co_name]
        prefix = "" if depth == 0 else f"{code.co_name}." if times == 1 else f"{code.co_name}#{times}."
        for name, value in _data_in(frame).items():
            if name.isidentifier() and name not in code.co_freevars:
                found[prefix + name] = fingerprint(value, is_format_1)[:4]
    return found


def _data_in(frame: FrameType) -> dict[str, Any]:
    variables = frame.f_locals
    data = {name: value for name, value in variables.items() if is_data(value)}
    if sys.version_info < (3, 13) and len(data) < len(variables):
        import ctypes

        # Here f_locals is a copy that the frame keeps, which would keep a dropped operation alive and unnoticed. Once
        # the copy is written back, Python neither reads nor refreshes it unasked, and it is safe to take things out.
        ctypes.pythonapi.PyFrame_LocalsToFast(ctypes.py_object(frame), ctypes.c_int(0))
        for name in variables.keys() - data.keys():
            del variables[name]
    return data


def code_fingerprint(suspended: Any) -> bytes:
    """8 bytes for the code of a generator or coroutine and the helpers that it waits in, and of the files they are in.

    Comments, line numbers and file names do not count. Another version of Python gives another fingerprint.
    """
    return fingerprint([_of_function(id(frame.f_code), frame.f_code) for frame in _frames(suspended)])[:8]


def _frames(suspended: Any) -> Iterator[FrameType]:
    while True:
        if type(suspended) is GeneratorType:
            frame, suspended = suspended.gi_frame, suspended.gi_yieldfrom
        elif type(suspended) is CoroutineType:
            frame, suspended = suspended.cr_frame, suspended.cr_await
        else:
            return
        if frame is not None and frame.f_code.co_filename != "<perdure>":
            yield frame


@lru_cache(maxsize=4096)
def _of_function(_identity: int, code: CodeType) -> bytes:
    """Its file stands for the constants and plain functions there, whose edits leave `code` equal to what it was."""
    linecache.checkcache(code.co_filename)
    return code_digest(code) + _of_source("".join(linecache.getlines(code.co_filename)))


@lru_cache(maxsize=64)
def _of_source(source: str) -> bytes:
    try:
        return fingerprint(ast.dump(parse(source)))
    except (SyntaxError, ValueError, RecursionError):
        return fingerprint(source)
