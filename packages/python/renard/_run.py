"""A stored run, as DataFrames and as a notebook shows it."""

from __future__ import annotations

import json
import os
from pathlib import Path
from typing import TYPE_CHECKING, Any

from . import _engine, _notebook

if TYPE_CHECKING:
    import pandas


class Run:
    """An experiment's games and findings. `renard.run`, `renard.match` and `renard.open` give one."""

    def __init__(self, stored: _engine.Stored, played: int) -> None:
        self._stored = stored
        self._about = json.loads(stored.about())
        self.id: str = self._about["id"]
        self.name: str = self._about["name"]
        self.seed: int = self._about["seed"]
        self.digest: str = self._about["digest"]
        """Of the games that count. It is equal for equal games, on any machine."""
        self.path: Path = stored.path
        self.is_complete: bool = self._about["is_complete"]
        self.played: int = played
        """How many of its games this call had to play."""
        self.notices: list[str] = self._about["notices"]
        """What to know about the whole run, such as that it is unfinished or damaged."""

    def games(self) -> pandas.DataFrame:
        """A game a row, with the columns of `renard export --format csv`."""
        from . import _frames

        return _frames.games(self._stored.games())

    def figures(self) -> pandas.DataFrame:
        """Each stage's main numbers, a figure a row, with their 95% intervals."""
        from . import _frames

        return _frames.figures(self._about["figures"])

    def tables(self) -> dict[tuple[int, str], pandas.DataFrame]:
        """Every table of the report, by its stage's number and its title."""
        from . import _frames

        return {key: _frames.table(table) for key, table in self._blocks("table").items()}

    def charts(self) -> dict[tuple[int, str], pandas.DataFrame]:
        """The numbers behind every chart of the report, by its stage's number and its title."""
        from . import _frames

        return {key: _frames.chart(chart) for key, chart in self._blocks("chart").items()}

    def players(self) -> dict[str, dict[str, Any]]:
        """The players that its stages made, by name. Each can be given to `match` or `run` as it is."""
        made = (player for stage in self._about["stages"] for player in stage["players"])
        return {player["name"]: json.loads(player["settings"]) for player in made}

    def write_report(self, directory: str | os.PathLike[str]) -> Path:
        """Writes its report, with its players' files under `players`, and gives the path of the page."""
        self._stored.write_players(Path(directory, "players"))
        return self._stored.write_report(Path(directory))

    def _blocks(self, kind: str) -> dict[tuple[int, str], Any]:
        found: dict[tuple[int, str], Any] = {}
        for number, stage in enumerate(self._about["stages"], 1):
            for block in (block[kind] for block in stage["blocks"] if kind in block):
                title, count = block["title"], 1
                while (number, title) in found:
                    count += 1
                    title = f"{block['title']} ({count})"
                found[number, title] = block
        return found

    def __repr__(self) -> str:
        return _notebook.text(self._about)

    def _repr_html_(self) -> str:
        return _notebook.html(self._about, self._stored)
