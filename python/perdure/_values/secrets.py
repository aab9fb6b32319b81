"""Keeping secrets out of text that people read. The rules are those of previews, in the native module."""

from typing import Any, NamedTuple

from perdure import _native

MASK = "***"


class SecretArgument(NamedTuple):
    """Stores a workflow's positional argument with its parameter's name, for tools that lack the code.

    It decodes as the value alone.
    """

    name: str
    value: Any


SECRET_ARGUMENT = "secret argument"
"""The name that it is stored under."""


def is_secret_name(name: object) -> bool:
    if isinstance(name, str):
        name = name.encode(errors="surrogatepass")
    return isinstance(name, bytes) and _native.is_secret_name(name)


def without_secrets(text: str) -> str:
    """Masks the password in a URL, and the values in `password=x` and `"password": "x"`."""
    return _native.without_secrets(text.encode(errors="surrogatepass")).decode(errors="surrogatepass")
