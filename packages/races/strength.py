"""Our Monte Carlo tree search against OpenSpiel's C++ MCTSBot, at equal simulations, on three of its games.

python strength.py [GAMES]
"""

import json
import shlex
import sys
from pathlib import Path

from command import output

GAMES = ["connect_four", "breakthrough(rows=6,columns=6)", "hex(board_size=7)"]
SIMULATIONS = 200
# That of OpenSpiel's own examples, for returns from -1 to 1.
EXPLORATION = 2.0


def score(elo: float) -> float:
    return float(1 / (1 + 10 ** (-elo / 400)))


def main() -> None:
    count = sys.argv[1] if len(sys.argv) > 1 else "400"
    for game in GAMES:
        bot = [sys.executable, str(Path(__file__).with_name("openspiel_bot.py")), game, SIMULATIONS, EXPLORATION]
        players = [f"kind=mcts,simulations={SIMULATIONS}", f"ugi:{shlex.join(map(str, bot))}"]
        match = json.loads(
            output("match", *players, "--games", count, "--openings", "start", "--game", f"openspiel:{game}")
        )
        if match["forfeits"]:
            sys.exit(f"{game}: {match['forfeits']} games were forfeited")
        middle, low, high = (score(match[key]) for key in ["elo", "elo_low_95", "elo_high_95"])
        print(f"{game}: we score {middle:.1%} ({low:.1%} to {high:.1%}) in {match['games']} games", flush=True)


if __name__ == "__main__":
    main()
