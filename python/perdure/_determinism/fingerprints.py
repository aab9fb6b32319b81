"""Fingerprints of a suspended workflow: of its variables, to compare on replay, and of its code, to know when to."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from types import CodeType, CoroutineType, FrameType, GeneratorType
from typing import Any

from perdure._api.values import fingerprint, is_data


def locals_fingerprint(suspended: Any) -> dict[str, bytes]:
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
        for name, value in frame.f_locals.items():
            if name.isidentifier() and name not in code.co_freevars and is_data(value):
                found[prefix + name] = fingerprint(value)[:4]
    return found


def code_fingerprint(suspended: Any) -> bytes:
    """8 bytes for the code of a generator or coroutine and the helpers that it waits in.

    Comments, line numbers and file names do not count. Another version of Python gives another fingerprint.
    """
    return fingerprint([_of_code(frame.f_code) for frame in _frames(suspended)])[:8]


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
def _of_code(code: CodeType) -> bytes:
    names = (code.co_names, code.co_varnames, code.co_cellvars, code.co_freevars)
    return fingerprint((code.co_code, code.co_exceptiontable, names, _of_constant(code.co_consts)))


def _of_constant(constant: Any) -> Any:
    if type(constant) is CodeType:
        return _of_code(constant)
    if type(constant) in (tuple, frozenset):
        return type(constant)(map(_of_constant, constant))
    return constant if is_data(constant) else repr(constant)
