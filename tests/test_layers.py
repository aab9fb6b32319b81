"""Imports point one way, as CONTRIBUTING.md says."""

import ast
from pathlib import Path

PACKAGE = Path(__file__).parent.parent / "python/perdure"
LAYERS = [
    "_native",
    "_api _values _determinism",
    "_storage",
    "_policy",
    "_replay",
    "_worker _services _ipc _cluster _client",
    "testing",
    "_tooling",
    "_ui",
    "_cli",
]
HEIGHT = {name: height for height, layer in enumerate(LAYERS) for name in layer.split()}


def imported_by(file):
    for node in ast.walk(ast.parse(file.read_text())):
        if isinstance(node, ast.Import | ast.ImportFrom):
            prefix = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            yield from ((prefix + alias.name).split(".") for alias in node.names)


def test_no_module_imports_from_a_higher_layer():
    upward = [
        f"{file.relative_to(PACKAGE)} imports {'.'.join(parts)}"
        for file in PACKAGE.glob("*/**/*.py")
        for parts in imported_by(file)
        if parts[0] == "perdure" and len(parts) > 1
        if HEIGHT.get(parts[1], 0) > HEIGHT[file.relative_to(PACKAGE).parts[0]]
    ]
    assert upward == []
