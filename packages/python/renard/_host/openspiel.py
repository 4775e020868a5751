"""One of OpenSpiel's games as rules. A move is the number of an action."""

import difflib
import importlib
import importlib.metadata
import sys
from typing import Any

from .mistakes import Refusal
from .rules import Rules

_SEATS = ("player0", "player1")


def load(name: str) -> Rules:
    """`name` may have parameters, as in `pig(winscore=50)`."""
    try:
        import pyspiel
    except ModuleNotFoundError as error:
        install = f"install it with `{sys.executable} -m pip install open_spiel`"
        raise Refusal(f"openspiel:{name} needs the Python package open_spiel\n  {install}") from error

    short_name = name.partition("(")[0]
    if short_name.startswith("python_"):
        importlib.import_module("open_spiel.python.games")
    if short_name not in pyspiel.registered_names():
        near = difflib.get_close_matches(short_name, pyspiel.registered_names(), n=1)
        advice = f"did you mean `{near[0]}`?" if near else "`pyspiel.registered_names()` lists its games"
        raise Refusal(f"OpenSpiel has no game `{short_name}`\n  {advice}")
    try:
        game = pyspiel.load_game(name)
    except Exception as error:
        raise Refusal(f"OpenSpiel cannot load `{name}`: {error}") from error
    if why := obstacle(game):
        raise Refusal(f"openspiel:{name} cannot be played: {why}")

    # Its own methods cost less than functions that call them.
    kind = type(game.new_initial_state())
    has_chance = game.get_type().chance_mode != pyspiel.GameType.ChanceMode.DETERMINISTIC
    return Rules(
        seats=_SEATS,
        start=game.new_initial_state,
        to_move=kind.current_player,
        moves=kind.legal_actions,
        play=kind.child,
        play_in_place=kind.apply_action,
        result=_result,
        snapshot=lambda state: str(state.move_number()),
        chances=_chances if has_chance else None,
        variants=[],
        files=_version_files(),
    )


def obstacle(game: Any) -> str | None:
    """Why a loaded game cannot be played, if it cannot."""
    traits = game.get_type()
    if game.num_players() != 2:
        return f"it needs two seats, and has {game.num_players()}"
    if traits.dynamics != traits.Dynamics.SEQUENTIAL:
        return "its seats do not move in turn"
    if traits.information != traits.Information.PERFECT_INFORMATION:
        return "it hides something from a seat, which the engines would see"
    if traits.chance_mode == traits.ChanceMode.SAMPLED_STOCHASTIC:
        return "it draws random numbers of its own, so its games could not be replayed"
    if traits.utility == traits.Utility.IDENTICAL:
        return "its seats cooperate, so neither wins"
    return None


def _result(state: Any) -> str | None:
    if not state.is_terminal():
        return None
    first, second = state.returns()
    return "draw" if first == second else _SEATS[second > first]


def _chances(state: Any) -> Any:
    return state.chance_outcomes() if state.is_chance_node() else None


def _version_files() -> list[str]:
    """The file that names OpenSpiel's version, so that another version makes another run."""
    try:
        files = importlib.metadata.files("open_spiel") or []
    except importlib.metadata.PackageNotFoundError:
        return []
    return [str(file.locate()) for file in files if file.name == "METADATA"]
