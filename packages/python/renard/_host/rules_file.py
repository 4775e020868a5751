"""Runs the text of a rules file as if it lay at its path. The harness sends the text, so a stored run has its own."""

import linecache
import sys
from collections.abc import Callable
from pathlib import Path
from random import Random
from types import ModuleType
from typing import Any

from .mistakes import Refusal, describe
from .rules import OPTIONAL, Rules
from .snapshot import snapshot

_REQUIRED = ("start", "to_move", "moves", "play", "result")
# The file's own name could hide a module that it imports, as `chess.py` would.
_MODULE = "__rules__"


def load(path: str, text: str, variants: list[str]) -> Rules:
    known = set(sys.modules)
    names = vars(_run(path, text))
    seats = _strings(names.get("seats"))
    if seats is None or len(seats) != 2:
        given = describe(names.get("seats"))
        raise Refusal(f"{path}: `seats` must be two names, as in ['south', 'north'], not {given}")
    for name in [*_REQUIRED, *(name for name in OPTIONAL if names.get(name) is not None)]:
        if not callable(names.get(name)):
            raise Refusal(f"{path}: the rules need a function `{name}`, and it is {describe(names.get(name))}")
    return Rules(
        seats=(seats[0], seats[1]),
        start=lambda: names["start"](list(variants)),
        to_move=names["to_move"],
        moves=names["moves"],
        play=names["play"],
        result=names["result"],
        snapshot=snapshot,
        chances=names.get("chances"),
        features=names.get("features"),
        key=names.get("key"),
        sample=_sampler(names.get("sample")),
        title=names["title"] if isinstance(names.get("title"), str) else None,
        variants=_strings(names.get("variants")),
        files=_own_files(set(sys.modules) - known - {_MODULE}),
    )


def _run(path: str, text: str) -> ModuleType:
    try:
        code = compile(text, path, "exec", dont_inherit=True)
    except SyntaxError as error:
        raise Refusal(f"{path}, line {error.lineno}: {type(error).__name__}: {error.msg}") from error
    linecache.cache[path] = (len(text), None, text.splitlines(keepends=True), path)
    module = sys.modules[_MODULE] = ModuleType(_MODULE)
    module.__file__ = path
    sys.dont_write_bytecode = True
    # Last, so that installed modules win over the file itself and its neighbours.
    sys.path.append(str(Path(path).parent))
    exec(code, vars(module))
    return module


def _strings(value: object) -> list[str] | None:
    return list(value) if isinstance(value, list | tuple) and all(isinstance(item, str) for item in value) else None


def _sampler(sample: Callable[[Any, int, Callable[[], float]], Any] | None) -> Callable[[Any, int, int], Any] | None:
    if sample is None:
        return None
    # As in `from random import sample`, which would make the game one of hidden hands.
    if isinstance(getattr(sample, "__self__", None), Random):
        raise Refusal("`sample` is the name of one of the rules' functions: write `random.sample` for Python's")
    # Of a `Random`, only `random` gives the same numbers in every version of Python.
    return lambda state, seat, seed: sample(state, seat, Random(seed).random)


def _own_files(modules: set[str]) -> list[str]:
    """The source of those that are neither Python's own nor installed packages."""
    library = Path(linecache.__file__).parent
    files = (getattr(sys.modules[name], "__dict__", {}).get("__file__") for name in modules)
    paths = {Path(file) for file in files if isinstance(file, str) and file.endswith(".py")}
    return [
        str(path)
        for path in paths
        if path.is_file() and library not in path.parents and not {"site-packages", "dist-packages"} & set(path.parts)
    ]
