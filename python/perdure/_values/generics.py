"""pydantic makes a class such as `Page[Item]` on first use, so a process that reads one may have to make it."""

from functools import cache
from types import GenericAlias, NoneType, UnionType
from typing import Any, Union, get_args, get_origin

from perdure._values import class_names

_METADATA = "__pydantic_generic_metadata__"


def recipe_of(cls: type) -> list[Any] | None:
    """The name of the generic model, then its parameters. None if the class was not made that way."""
    if (metadata := vars(cls).get(_METADATA)) is None or metadata["origin"] is None:
        return None
    return [class_names.name_of(metadata["origin"]), *map(_describe, metadata["args"])]


def _describe(hint: Any) -> Any:
    """None for a hint that is not made of classes."""
    origin, parameters = get_origin(hint), get_args(hint)
    if origin in (Union, UnionType):
        return ["|", *map(_describe, parameters)]
    if isinstance(hint, GenericAlias):
        return [_describe(origin), *map(_describe, parameters)]
    return (recipe_of(hint) or class_names.name_of(hint)) if isinstance(hint, type) else None


def made_from(recipe: Any, name: str) -> type | None:
    """The class that was stored under this name, if all that it was made of is loaded."""
    try:
        made: type = _make(recipe)
        return made if recipe_of(made) and made.__name__ == class_names.short_name(name) else None
    except Exception:  # a parameter is not loaded, or no longer fits
        return None


def stand_in_for(name: str, recipe: Any) -> type | None:
    """For a class such as `Page[Item]` that cannot be made, if `Page` is loaded."""
    if "[" not in name:
        return None
    origin = _find(str(recipe[0]) if recipe and isinstance(recipe, list) else name.partition("[")[0])
    return _stand_in(origin, class_names.short_name(name)) if origin and _METADATA in vars(origin) else None


def _make(recipe: Any) -> Any:
    if isinstance(recipe, str):
        if (cls := _find(recipe)) is None:
            raise LookupError(recipe)
        return cls
    head, *rest = recipe
    parameters = tuple(map(_make, rest))
    if head == "|":
        union = parameters[0]
        for member in parameters[1:]:
            union |= member
        return union
    origin = _make(head)
    return origin[parameters] if _METADATA in vars(origin) else GenericAlias(origin, parameters)


def _find(name: str) -> type | None:
    if name == class_names.name_of(NoneType):
        return NoneType
    return class_names.find_in_use(name) or class_names.find_anywhere(name)


@cache
def _stand_in(origin: Any, name: str) -> type:
    """Its instances equal those of the real class, and have their fingerprints. Only validation is laxer."""
    cls: type = type(origin)(name, (origin,), {"__module__": origin.__module__})
    setattr(cls, _METADATA, {"origin": origin, "args": (), "parameters": ()})
    return cls
