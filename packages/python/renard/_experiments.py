"""Running and opening experiments."""

import json
import operator
import os
import sys
import warnings
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from . import _engine
from ._errors import BadInput, Notice
from ._players import PythonPlayer, Roster, is_player
from ._run import Run

StrPath = str | os.PathLike[str]
Player = StrPath | Mapping[str, Any] | PythonPlayer
"""What the command takes for a player, the keys of a player file, or a Python function or class."""

_MOST_THREADS = 1024


def match(
    player: Player,
    opponent: Player,
    *,
    games: int = 1000,
    seed: int = 1,
    game: StrPath = "fox",
    variants: Sequence[str] = (),
    openings: StrPath = "balanced",
    data: StrPath = "data",
    threads: int | None = None,
    progress: bool = True,
) -> Run:
    """Plays one player against another, as `renard match` does."""
    both = {"player": player, "opponent": opponent}
    defined = {role: keys for role, keys in both.items() if isinstance(keys, Mapping)}
    named = [role if role in defined else given for role, given in both.items()]
    stage = {"match": named, "games": games, "openings": openings}
    keys = {"name": "match", "game": game, "variants": variants or None, "players": defined or None, "stage": [stage]}
    return run(keys, seed=seed, data=data, threads=threads, progress=progress)


def run(
    experiment: StrPath | Mapping[str, Any] | Run,
    *,
    seed: int | None = None,
    players: Mapping[str, PythonPlayer] | None = None,
    data: StrPath = "data",
    threads: int | None = None,
    progress: bool = True,
    allow_programs: bool = False,
) -> Run:
    """Runs an experiment, or resumes it, as `renard run` does.

    `experiment` is a file, the same keys as a dict, or a stored run. In a dict, a Python function or class can stand
    wherever a player does. A file names one as `python:NAME`, and `players` says what each name stands for.
    `allow_programs` lets a stored run start the engines and the rules that it names.
    """
    host_rules_here()
    if not isinstance(experiment, Mapping | Run) and Path(experiment).suffix == ".renard":
        experiment = open(experiment, data=data)
    roster = Roster(players or {})
    keys = _plain(experiment, roster) if isinstance(experiment, Mapping) else None
    seed = None if seed is None else _whole("seed", seed, 0, 2**64 - 1)
    threads = 0 if threads is None else _whole("threads", threads, 1, _MOST_THREADS)
    with _progress_bar(progress) as show:
        bench = _engine.Bench(Path(data), seed, threads, roster.registered(), show)
        if isinstance(experiment, Run):
            stored, played, notes = bench.run_stored(experiment._stored, allow_programs)
        elif isinstance(experiment, Mapping):
            stored, played, notes = bench.run_json(str(experiment.get("name", "experiment")), json.dumps(keys))
        else:
            stored, played, notes = bench.run_file(Path(experiment))
    for note in notes:
        warnings.warn(note, Notice, stacklevel=2)
    return Run(stored, played)


def open(run: StrPath, *, data: StrPath = "data") -> Run:
    """Opens a stored run, by its path or by its id in `data`. It plays nothing, and starts no program."""
    opened = Run(_engine.Stored(Path(run), Path(data)), played=0)
    for notice in opened.notices:
        warnings.warn(notice, Notice, stacklevel=2)
    return opened


def host_rules_here() -> None:
    """Has rules in Python run in the interpreter that this package is installed in."""
    os.environ.setdefault("RENARD_PYTHON", sys.executable)


def _whole(name: str, given: int, least: int, most: int) -> int:
    if not hasattr(given, "__index__") or not least <= operator.index(given) <= most:
        raise BadInput(f"`{name}` must be a whole number from {least} to {most}, not {given!r}")
    return operator.index(given)


def _plain(value: Any, roster: Roster, key: str = "") -> Any:
    """A value as JSON can hold it. A key whose value is None is left out."""
    if isinstance(value, Mapping):
        # `[players]` holds tables, so a Python player there becomes a base.
        based = {name: {"base": item} if key == "players" and is_player(item) else item for name, item in value.items()}
        return {
            str(name): _plain(item, roster, f"{key}.{name}".lstrip("."))
            for name, item in based.items()
            if item is not None
        }
    if isinstance(value, os.PathLike):
        return os.fspath(value)
    if is_player(value):
        return roster.add(value)
    if hasattr(value, "tolist"):
        return _plain(value.tolist(), roster, key)
    if isinstance(value, list | tuple | range):
        return [_plain(item, roster, key) for item in value]
    if isinstance(value, str) or (isinstance(value, int | float) and abs(value) < 2**63):
        return value
    raise BadInput(f"`{key}` cannot be {value!r}")


@contextmanager
def _progress_bar(is_shown: bool) -> Iterator[Callable[[str, float], None]]:
    from tqdm import tqdm

    layout = "{percentage:3.0f}% |{bar:20}| {elapsed} {desc}"
    with tqdm(total=1, bar_format=layout, delay=0.5, leave=False, miniters=0, disable=not is_shown) as bar:

        def show(step: str, done: float) -> None:
            if is_shown:
                bar.set_description_str(step, refresh=False)
                bar.update(min(done, 1) - bar.n)

        yield show
