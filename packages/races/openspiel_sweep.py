"""Plays a short match in each of OpenSpiel's games that has two seats and hides nothing, and lists those that fail.

Run it with the Python that has renard-workbench and open_spiel.
"""

import json

import open_spiel.python.games  # noqa: F401 (it registers the games that are written in Python)
import pyspiel
from command import renard

MATCH = "match nodes=200 random --games 4 --openings start --threads 1"


def is_eligible(traits: pyspiel.GameType) -> bool:
    return bool(
        traits.min_num_players <= 2 <= traits.max_num_players
        and traits.dynamics == traits.Dynamics.SEQUENTIAL
        and traits.information == traits.Information.PERFECT_INFORMATION
    )


def failure(traits: pyspiel.GameType) -> str | None:
    """Why the game's match did not finish, if it did not."""
    seats = "(players=2)" if traits.parameter_specification.get("players", 2) != 2 else ""
    done = renard(*MATCH.split(), "--game", f"openspiel:{traits.short_name}{seats}")
    if done.returncode == 0 and json.loads(done.stdout)["games"] == 4:
        return None
    return next((line for line in done.stderr.splitlines() if line.startswith("error")), done.stderr)


def main() -> None:
    games = sorted(filter(is_eligible, pyspiel.registered_games()), key=lambda traits: traits.short_name)
    played = 0
    for traits in games:
        why = failure(traits)
        played += why is None
        print(f"{traits.short_name}: {why or 'played'}", flush=True)
    print(f"{played} of {len(games)} games played")


if __name__ == "__main__":
    main()
