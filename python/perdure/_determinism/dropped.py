"""Finds `helper(ctx)` alone on a line, which makes a generator and runs none of it.

A run halts on what is found here, so this reads the bytecode that will really run, and reports only what is certain.
"""

from collections.abc import Iterator
from itertools import pairwise
from types import CodeType, FunctionType, MethodType, ModuleType
from typing import TYPE_CHECKING, Any, NamedTuple

from perdure._determinism.names import CO_COROUTINE, CO_GENERATOR, attribute, author, has_type, unwrap, variable

if TYPE_CHECKING:
    from dis import Instruction

_CALLS = ("CALL", "CALL_KW", "CALL_FUNCTION_EX")
_VARIABLES = ("LOAD_GLOBAL", "LOAD_DEREF", "LOAD_FAST")
_ATTRIBUTES = ("LOAD_ATTR", "LOAD_METHOD")


class _Body(NamedTuple):
    """Code to read. Nested code has no function of its own yet, and looks names up in the enclosing one."""

    code: CodeType
    function: Any
    context: str
    """What the code calls its context."""
    nested: tuple[CodeType, ...] = ()
    """The functions defined in the scopes around it."""


def dropped_calls(function: Any) -> dict[tuple[str, int], str]:
    """(filename, line) -> helper name, for each statement that calls a helper with the context and drops the result.

    It covers the workflow function and the helpers that it reaches.
    """
    function = unwrap(function)
    if type(function) is not FunctionType or not function.__code__.co_argcount:
        return {}
    found: dict[tuple[str, int], str] = {}
    bodies = [_Body(function.__code__, function, function.__code__.co_varnames[0])]
    seen = {id(function.__code__)}

    def reach(helper: _Body) -> None:
        if id(helper.code) not in seen:
            seen.add(id(helper.code))
            bodies.append(helper)

    for body in bodies:
        own = tuple(constant for constant in body.code.co_consts if type(constant) is CodeType)
        body = body._replace(nested=own + body.nested)
        for code in own:
            if body.context in code.co_freevars:
                reach(body._replace(code=code))
        if not _may_name_a_helper(body):
            continue
        for helper, call, gets_context, is_dropped in _mentions(body):
            if gets_context or body.context in (*helper.code.co_freevars, helper.context):
                reach(helper)
                if is_dropped and call.positions and call.positions.lineno:
                    found[body.code.co_filename, call.positions.lineno] = helper.code.co_name
    return found


def _is_resumable(code: CodeType) -> bool:
    return bool(code.co_flags & (CO_GENERATOR | CO_COROUTINE)) and not code.co_name.startswith("<")


def _as_helper(value: Any, body: _Body) -> _Body | None:
    is_bound = type(value) is MethodType
    function = value.__func__ if is_bound else value
    if type(value) is CodeType:
        code, function, nested = value, body.function, body.nested
    elif type(function) is FunctionType and author(function.__code__.co_filename) not in ("perdure", "python"):
        code, nested = function.__code__, ()
    else:
        return None
    if not _is_resumable(code):
        return None
    parameters = code.co_varnames[is_bound : code.co_argcount]
    keeps_name = body.context in (*parameters, *code.co_freevars)
    return _Body(code, function, body.context if keeps_name else parameters[0] if parameters else "", nested)


def _may_name_a_helper(body: _Body) -> bool:
    """Most workflows name none, and then need no disassembling."""
    names = body.code.co_names
    values = [*body.nested, *(variable(body.function, name) for name in names + body.code.co_freevars)]
    for _ in range(3):
        if any(_as_helper(value, body) for value in values):
            return True
        owners = {id(value): value for value in values if _may_hold_helpers(value)}
        values = [attribute(owner, name) for owner in owners.values() for name in names]
    return any(_as_helper(value, body) for value in values)


def _may_hold_helpers(value: Any) -> bool:
    if has_type(value, ModuleType):
        file = attribute(value, "__file__")
        return author(file) not in ("perdure", "python") if type(file) is str else bool(attribute(value, "__path__"))
    return (value if has_type(value, type) else type(value)).__module__ != "builtins"


def _mentions(body: _Body) -> Iterator[tuple[_Body, "Instruction", bool, bool]]:
    """Each helper that the code names, its call, whether that gets the context, and whether it is dropped."""
    import dis

    instructions = [
        each for each in dis.get_instructions(body.code) if each.opname not in ("EXTENDED_ARG", "PUSH_NULL")
    ]
    for first, instruction in enumerate(instructions):
        if not instruction.opname.startswith(_VARIABLES):
            continue
        value, after = _load(body, instruction), first + 1
        while instructions[after].opname in _ATTRIBUTES:
            value, after = attribute(value, instructions[after].argval), after + 1
        if helper := _as_helper(value, body):
            yield (helper, *_use_of(instruction, instructions[after:], body.context))


def _load(body: _Body, instruction: "Instruction") -> Any:
    name = instruction.argval
    if instruction.opname != "LOAD_GLOBAL":
        code = body.code
        if name in code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]:
            return None
        if nested := next((each for each in body.nested if each.co_name == name), None):
            return nested
        if name not in code.co_freevars or name not in body.function.__code__.co_freevars:
            return None
    return variable(body.function, name)


def _use_of(name: "Instruction", rest: list["Instruction"], context: str) -> tuple["Instruction", bool, bool]:
    """A call starts in the source where its function's name does, and no argument starts there."""
    gets_context = False
    for instruction, following in pairwise(rest):
        if instruction.opname in _CALLS and _start(instruction) == _start(name):
            return instruction, gets_context, following.opname == "POP_TOP"
        if _start(instruction) < _start(name):
            break
        loaded = instruction.argval if type(instruction.argval) is tuple else (instruction.argval,)
        if instruction.opname.startswith(_VARIABLES) and context in loaded and following.opname not in _ATTRIBUTES:
            gets_context = True
    return name, False, False


def _start(instruction: "Instruction") -> tuple[int, int]:
    """Without columns, as under `-X no_debug_ranges`, no two instructions are known to start together."""
    at = instruction.positions
    if at is None or at.lineno is None or at.col_offset is None:
        return -1, -instruction.offset
    return at.lineno, at.col_offset
