"""What a Python player is, as a digest. A run never reuses the games of a player whose code or weights have changed."""

import hashlib
import inspect
import pickle
import sys
import sysconfig
from pathlib import Path
from types import CodeType, FunctionType, ModuleType, SimpleNamespace
from typing import Any

from ._errors import BadInput

_DIGITS = 16


def digest(name: str, player: object) -> str:
    """Of its name and `version` if it has one, and otherwise of its code and all the data that the code refers to."""
    hashed = hashlib.sha256()
    version = getattr(player, "version", None)
    try:
        _Pickler(SimpleNamespace(write=hashed.update)).dump(player if version is None else (name, str(version)))
    except (pickle.PicklingError, TypeError, ValueError, RecursionError) as error:
        advice = "give it an attribute `version`, and change that whenever it would play differently"
        raise BadInput(f"cannot tell what the player `{name}` holds: {error}\n  {advice}") from error
    return hashed.hexdigest()[:_DIGITS]


class _Pickler(pickle.Pickler):
    """Writes the user's own functions and classes whole, where a pickle would only name them. Nothing reads it."""

    def __init__(self, file: Any) -> None:
        super().__init__(file, protocol=4)
        # Without a memo, equal values give equal bytes whether or not they are one object.
        self.fast = True
        self._seen: set[object] = set()

    def persistent_id(self, value: Any) -> Any:
        """A set of strings has another order in each process. This is the only hook that a pickler calls for sets."""
        return sorted(value, key=repr) if isinstance(value, set | frozenset) else None

    def reducer_override(self, value: Any) -> Any:
        if isinstance(value, ModuleType | FunctionType | type) and value is not tuple:
            is_new = value not in self._seen
            self._seen.add(value)
            return tuple, ([value.__name__, _contents(value) if is_new and _is_own(value) else None],)
        if isinstance(value, CodeType):
            return tuple, ([value.co_code, value.co_consts, value.co_names],)
        if isinstance(value, staticmethod | classmethod | property):
            return tuple, ([value.fget if isinstance(value, property) else value.__func__],)
        # A tensor's own pickle holds its address.
        if hasattr(value, "detach") and hasattr(value, "numpy"):
            return tuple, ([value.detach().cpu().double().numpy()],)
        return NotImplemented


def _is_own(value: ModuleType | FunctionType | type) -> bool:
    """Whether it is neither Python's nor an installed package's."""
    module = value if isinstance(value, ModuleType) else sys.modules.get(value.__module__)
    file = getattr(module, "__file__", None)
    if module is None or module.__name__ == "__main__":
        return True
    is_installed = file is None or {"site-packages", "dist-packages"} & set(Path(file).parts)
    return not (is_installed or Path(str(file)).is_relative_to(sysconfig.get_path("stdlib")))


def _contents(value: ModuleType | FunctionType | type) -> object:
    if isinstance(value, FunctionType):
        named = {name: value.__globals__[name] for name in sorted(_names(value.__code__) & value.__globals__.keys())}
        enclosed = [cell.cell_contents for cell in value.__closure__ or ()]
        return [value.__code__, value.__defaults__, value.__kwdefaults__, vars(value), enclosed, named]
    if isinstance(value, ModuleType):
        return {name: item for name, item in vars(value).items() if not name.startswith("__")}
    return [value.__bases__, {name: item for name, item in vars(value).items() if not _is_generated(name, item)}]


def _is_generated(name: str, member: object) -> bool:
    """Whether Python put it in a class, as it does a dataclass's fields or the descriptor of a slot."""
    is_descriptor = inspect.isdatadescriptor(member) and not isinstance(member, property)
    return is_descriptor or (name.startswith(("__", "_abc_")) and not inspect.isfunction(member))


def _names(code: CodeType) -> set[str]:
    inner = (_names(constant) for constant in code.co_consts if isinstance(constant, CodeType))
    return set(code.co_names).union(*inner)
