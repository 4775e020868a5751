"""Text that changes when anything in a state does."""

from collections import deque
from collections.abc import Mapping
from enum import Enum
from types import ModuleType
from typing import Any

# A state may link to all those before it, and older ones have had their turn.
_DEEPEST = 12


def snapshot(state: Any) -> str:
    return _text(state, {}, 0)


def _text(value: Any, seen: dict[int, object], depth: int) -> str:
    if value is None or isinstance(value, str | bytes | bytearray | int | float | Enum):
        return repr(value)
    if id(value) in seen or depth == _DEEPEST or callable(value) or isinstance(value, ModuleType):
        return "…"
    # Holding it keeps its id from being used again.
    seen[id(value)] = value
    if hasattr(value, "tobytes"):
        return repr(value.tobytes())
    return f"[{','.join(_text(part, seen, depth + 1) for part in _parts(value))}]"


def _parts(value: Any) -> list[Any]:
    """Its items, and then its attributes."""
    items = list(value) if isinstance(value, Mapping | list | tuple | set | frozenset | deque) else []
    if isinstance(value, Mapping):
        items += value.values()
    slots = [name for kind in type(value).__mro__ for name in vars(kind).get("__slots__", ()) if name[:2] != "__"]
    return [*items, *getattr(value, "__dict__", {}).values(), *(getattr(value, name, None) for name in slots)]
