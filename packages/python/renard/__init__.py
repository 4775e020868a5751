"""Renard, a research and tuning workbench for board-game AI.

The manual is `docs/python.md` in Renard's sources.
"""

from ._engine import VERSION as __version__
from ._engine import Ants, FoxAndHens, PegSolitaire, SolvedTable
from ._errors import BadInput, Error, Notice
from ._experiments import match, open, run
from ._players import Turn
from ._run import Run

__all__ = [
    "Ants",
    "BadInput",
    "Error",
    "FoxAndHens",
    "Notice",
    "PegSolitaire",
    "Run",
    "SolvedTable",
    "Turn",
    "__version__",
    "match",
    "open",
    "run",
]
