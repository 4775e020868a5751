"""Python's functions and classes as players. `src/players.rs` is the other side."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import Any

from ._engine import Ants, FoxAndHens
from ._errors import BadInput
from ._identity import digest


@dataclass(frozen=True)
class Turn:
    """What a Python player is told when it is to move."""

    seat: str
    legal: list[str]
    """Its moves. It answers with one of them."""
    position: str
    opening: str
    moves: list[str]
    """Those since the opening."""
    state: FoxAndHens | Ants | None
    """The game so far, if it is one of Renard's own. In Ants, the tiles that it has not seen are in sorted order."""
    random: Random
    """Seeded for this game. A player that draws from nothing else plays games that reproduce."""


PythonPlayer = Callable[[Turn], Any] | type
"""A function from a turn to a move, or a class with such a method `choose`, and perhaps `new_game(seed)`."""


class Seated:
    """One player in one game at a time."""

    def __init__(self, name: str, player: PythonPlayer) -> None:
        self._name = name
        self._player = player() if isinstance(player, type) else player
        self._choose = getattr(self._player, "choose", self._player)
        if not callable(self._choose):
            raise BadInput(f"the player `{name}` needs a method `choose(self, turn)`")
        self._random = Random(0)

    def new_game(self, seed: int) -> None:
        self._random.seed(seed)
        if hasattr(self._player, "new_game"):
            self._player.new_game(seed)

    def choose(self, seat: str, legal: list[str], position: str, opening: str, moves: list[str], state: Any) -> str:
        chosen = self._choose(Turn(seat, list(legal), position, opening, moves, state, self._random))
        if str(chosen) not in legal:
            raise BadInput(f"the player `{self._name}` gave {chosen!r}, which is not among `turn.legal` in {position}")
        return str(chosen)


def is_player(value: object) -> bool:
    # NumPy's arrays have a `choose` too.
    return callable(value) or (hasattr(value, "choose") and not hasattr(value, "tolist"))


class Roster:
    """The Python players of one experiment, by name."""

    def __init__(self, named: Mapping[str, PythonPlayer]) -> None:
        self._named = dict(named)

    def add(self, player: PythonPlayer) -> str:
        """What an experiment calls it."""
        own = getattr(player, "__name__", type(player).__name__)
        name, count = own, 1
        while self._named.setdefault(name, player) is not player:
            count += 1
            name = f"{own}-{count}"
        return f"python:{name}"

    def registered(self) -> dict[str, tuple[str, Callable[[], Seated]]]:
        return {name: (digest(name, player), partial(Seated, name, player)) for name, player in self._named.items()}
