"""The shapes of numpy's arrays and scalars. This is imported only once one is met."""

from importlib import import_module
from typing import Any

from perdure._native import Held, digest_buffer
from perdure._values.library_shape import HELD, LibraryShape

np: Any = import_module("numpy")
_npy: Any = import_module("numpy.lib.format")

_HOLDS_POINTERS = "OT"  # objects, and text of any length
_SHOWN_ITEMS = 6


def shapes() -> list[LibraryShape]:
    array = LibraryShape(
        np.ndarray, "numpy.ndarray", _flatten, _build, essence=_essence, as_argument=(_copy, _build_copy)
    )
    # Of two classes with one name, such as int64 and longlong, the usual one comes last and is the one rebuilt.
    classes = sorted(set(np.sctypeDict.values()) - {np.object_}, key=lambda cls: cls.__name__ == np.dtype(cls).name)
    return [array, *map(_scalar_shape, classes)]


def _scalar_shape(cls: Any) -> LibraryShape:
    dtype = np.dtype(cls)
    name = "numpy." + (cls.__name__ if dtype.char in "gG" else dtype.name)
    if dtype.kind in "biufcSU" and dtype.char not in "gG":
        return LibraryShape(cls, name, cls.item, cls)
    return LibraryShape(cls, name, np.asarray, lambda array: array[()])


def _describe(array: Any) -> dict[str, Any]:
    dtype = array.dtype
    if dtype.kind == "T" and dtype == np.dtype("T"):
        return {"shape": array.shape, "dtype": "T"}
    if dtype.kind not in "biufcmMSUVO" or dtype.isbuiltin == 2 or (dtype.hasobject and dtype.kind != "O"):
        raise ValueError(f"an array of dtype {dtype} cannot be stored; convert it with astype or tolist")
    return {"shape": array.shape, "dtype": _npy.dtype_to_descr(dtype) if dtype.names else dtype.str}


def _flatten(array: Any) -> dict[str, Any]:
    state = _describe(array)
    if array.dtype.kind in _HOLDS_POINTERS:
        return state | {"items": array.ravel().tolist()}
    return state | {"bytes": array.tobytes()}


def _build(state: dict[str, Any]) -> Any:
    dtype = _npy.descr_to_dtype(state["dtype"])
    if "items" in state:
        flat = np.fromiter(state["items"], object, len(state["items"])).astype(dtype, copy=False)
    else:
        flat = np.frombuffer(state["bytes"], dtype)
    return flat.reshape(state["shape"]).copy()


def _copy(array: Any) -> dict[str, Any]:
    if array.dtype.kind in _HOLDS_POINTERS:
        return _flatten(array)
    shown = {"start": array.flat[:_SHOWN_ITEMS].tolist()} if array.dtype.char in "?bBhHiIlLqQefd" else {}
    return shown | _describe(array) | {HELD: Held(array.copy(order="K"))}


def _build_copy(state: dict[str, Any]) -> Any:
    return state[HELD].copy(order="K") if HELD in state else _build(state)


def _essence(array: Any) -> dict[str, Any]:
    """Nothing here depends on the order of the items in memory, or on padding, which holds whatever was there."""
    dtype = array.dtype
    if dtype.kind in _HOLDS_POINTERS:
        return _flatten(array)
    if dtype.names:
        return _describe(array) | {"items": [array[name] for name in dtype.names]}
    if dtype.char in "gG":
        return _describe(array) | {"items": array.astype(str).ravel().tolist()}
    flat = np.ascontiguousarray(array, dtype.newbyteorder("<")).reshape(-1)
    float_bytes = {"f": dtype.itemsize, "c": dtype.itemsize // 2}.get(dtype.kind, 0)
    return _describe(array) | {"digest": digest_buffer(flat.view(np.uint8), float_bytes)}
