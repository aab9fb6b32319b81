"""The syntax tree of one function, read without parsing the rest of its file."""

import ast
import linecache
from types import CodeType
from typing import Any, TypeAlias

from perdure._determinism.inputs import LOGGING_METHODS

Definition: TypeAlias = ast.FunctionDef | ast.AsyncFunctionDef


def definition_of(code: CodeType, module_globals: dict[str, Any]) -> Definition | None:
    """None if the source is missing, or is no longer this code's."""
    first = code.co_firstlineno - 1
    lines = linecache.getlines(code.co_filename, module_globals)
    if first >= len(lines):
        return None
    indent = _indent(lines[first])
    # The bytecode knows the last line that does something. The body may go on with a bracket, or with dead code.
    end = max((line for _, line, _, _ in code.co_positions() if line), default=first + 1)
    while end < len(lines) and (_indent(lines[end]) > indent or lines[end].lstrip()[:1] in ("", "#", ")", "]", "}")):
        end += 1
    # The padding keeps the line numbers, and lets the function keep its indentation.
    padding = "if 1:" + "\n" * first if indent else "\n" * first
    try:
        [node, *_] = parse(padding + "".join(lines[first:end])).body
    except (SyntaxError, ValueError, RecursionError):
        return None
    node = node.body[0] if isinstance(node, ast.If) else node
    return node if isinstance(node, Definition) and node.name == code.co_name else None


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def is_logging(call: ast.Call) -> bool:
    """Whether this is `print(...)`, `ctx.log.info(...)`, `logger.debug(...)` or the like."""
    if isinstance(call.func, ast.Name):
        return call.func.id == "print"
    if not isinstance(call.func, ast.Attribute) or call.func.attr not in LOGGING_METHODS:
        return False
    owner = call.func.value.func if isinstance(call.func.value, ast.Call) else call.func.value
    name = owner.id if isinstance(owner, ast.Name) else owner.attr if isinstance(owner, ast.Attribute) else ""
    return name.lower().rpartition("_")[2] == "log" or name.lower().endswith(("logger", "logging"))


def parse(source: str) -> ast.Module:
    try:
        return ast.parse(source)
    except SystemError:  # Python 3.11 miscounts its depth when another thread parses at the same moment
        return ast.parse(source)
