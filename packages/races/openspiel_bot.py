"""OpenSpiel's C++ MCTSBot as a UGI engine, for `strength.py`.

python openspiel_bot.py GAME SIMULATIONS EXPLORATION
"""

import sys

import pyspiel

MOST_MEGABYTES = 1_000


def bot(game: pyspiel.Game, simulations: int, exploration: float, seed: int) -> pyspiel.MCTSBot:
    """One random playout for each simulation, and proved wins, as ours has."""
    evaluator = pyspiel.RandomRolloutEvaluator(1, seed)
    return pyspiel.MCTSBot(game, evaluator, exploration, simulations, MOST_MEGABYTES, True, seed, False)


def main() -> None:
    game, simulations, exploration = pyspiel.load_game(sys.argv[1]), int(sys.argv[2]), float(sys.argv[3])
    state, seed = game.new_initial_state(), 0
    for line in sys.stdin:
        match line.split():
            case ["ugi"]:
                print("option name Seed type spin default 0 min 0 max 1000000000\nugiok", flush=True)
            case ["setoption", "name", "Seed", "value", value]:
                seed = int(value)
            case ["isready"]:
                print("readyok", flush=True)
            case ["position", "startpos", *rest]:
                state = game.new_initial_state()
                for action in rest[1:]:
                    state.apply_action(int(action))
            case ["go", *_]:
                chosen = bot(game, simulations, exploration, seed + state.move_number()).step(state)
                print(f"bestmove {chosen}", flush=True)
            case ["quit"]:
                return


if __name__ == "__main__":
    main()
