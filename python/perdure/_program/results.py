"""Rebuilding what a record holds for the workflow. What cannot be rebuilt halts the run."""

from typing import Any

from perdure._api.errors import DecodeError
from perdure._api.steps import StepSpec
from perdure._native import LoadedRun
from perdure._policy import code_halts
from perdure._policy.halts import Line
from perdure._values.codec import decode, decode_error


def decoded(run: LoadedRun, slot: int, data: bytes, line: Line | None, *, is_error: bool = False) -> Any:
    try:
        return decode_error(data) if is_error else decode(data)
    except DecodeError as problem:
        raise code_halts.undecodable_answer(run.base, run.entry(slot), problem, line, failed=is_error) from None


def upcast(run: LoadedRun, slot: int, value: Any, version: int, spec: StepSpec, line: Line | None) -> Any:
    """A step's result of that version, as its code now expects it."""
    about = run.base, run.entry(slot), spec.name, (version, spec.version)
    if version > spec.version:
        raise code_halts.result_is_newer(*about, line)
    for old in range(version, spec.version):
        if spec.upcast is None or old not in spec.upcast:
            raise code_halts.upcast_is_missing(*about, old, line)
        try:
            value = spec.upcast[old](value)
        except Exception as error:
            raise code_halts.upcast_raised(*about, old, error, line) from None
    return value


def rebuilt_again(data: bytes, version: int, spec: StepSpec) -> Any:
    """A result that the workflow has been given before. Any thread may ask."""
    value = decode(data)
    for old in range(version, spec.version):
        value = (spec.upcast or {})[old](value)
    return value
