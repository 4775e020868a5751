"""Simulations a second of CPU time on Connect Four from its start, for rules in each language, beside a peer.

Run it after `.ci/packages`, and after `cargo build --release -p renard-own-game --example connect_four`.
"""

import json
import resource
import shutil
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import numpy
import pyspiel
from command import output
from open_spiel.python.algorithms import mcts
from openspiel_bot import bot

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
ROUNDS = 5
SIMULATIONS = 1_000
"""In each search, for every contestant."""
EXPLORATION = 2.0


def children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def ours(directory: Path, searches: int, *game: str, program: str | None = None) -> float:
    """Times the command and its host together. A shorter run is taken off, for starting up and warming up."""

    def seconds(count: int) -> float:
        positions = directory / "positions.txt"
        positions.write_text("start\n" * count)
        player = f"kind=mcts,simulations={SIMULATIONS}"
        before = children_seconds()
        lines = output("analyse", "--player", player, "--positions", str(positions), *game, program=program)
        spent = children_seconds() - before
        # A simulation from the start visits at least seven positions.
        if sum(json.loads(line)["nodes"] >= 7 * SIMULATIONS for line in lines.splitlines()) != count:
            raise RuntimeError("a search ended early")
        return spent

    warm_up = searches // 4
    return SIMULATIONS * searches / (seconds(warm_up + searches) - seconds(warm_up))


def openspiel(searches: int, *, in_python: bool) -> float:
    game = pyspiel.load_game("connect_four")
    random = numpy.random.RandomState(1)
    if in_python:
        evaluator = mcts.RandomRolloutEvaluator(1, random)
        peer = mcts.MCTSBot(game, EXPLORATION, SIMULATIONS, evaluator, random_state=random)
    else:
        peer = bot(game, SIMULATIONS, EXPLORATION, 1)
    before = time.process_time()
    simulations = sum(peer.mcts_search(game.new_initial_state()).explore_count for _ in range(searches))
    return float(simulations / (time.process_time() - before))


def in_node(peer: str, searches: int) -> float:
    command = ["node", "--no-warnings", str(HERE / "peers.js"), peer, str(SIMULATIONS), str(searches)]
    return float(subprocess.check_output(["env", "NODE_ENV=production", *command]))


def race(name: str, own: Callable[[], float], peers: dict[str, Callable[[], float]]) -> None:
    """Each round takes the contestants in turn, so that a slow spell hits them alike."""
    rounds = [(own(), {peer: measure() for peer, measure in peers.items()}) for _ in range(ROUNDS)]
    print(f"rules in {name}: {statistics.median(speed for speed, _ in rounds):,.0f} simulations a second")
    for peer in peers:
        ratios = sorted(speed / theirs[peer] for speed, theirs in rounds)
        speed = statistics.median(theirs[peer] for _, theirs in rounds)
        spread = f"{statistics.median(ratios):.2f} times that ({ratios[0]:.2f} to {ratios[-1]:.2f})"
        print(f"  {peer}: {speed:,.0f}; ours is {spread}", flush=True)


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        directory = Path(name)
        rules = str(shutil.copy(ROOT / "examples/rules-files/connect-four.js", directory))
        (directory / "node_modules").symlink_to(ROOT / "target/installed/node_modules")
        native = str(ROOT / "target/release/examples/connect_four")
        race(
            "Rust",
            lambda: ours(directory, 2_000, program=native),
            {"OpenSpiel's C++ MCTSBot": lambda: openspiel(100, in_python=False)},
        )
        race(
            "JavaScript",
            lambda: ours(directory, 400, "--game", rules),
            {
                "boardgame.io's MCTSBot": lambda: in_node("boardgame.io", 2),
                "bare playouts": lambda: in_node("playouts", 400),
            },
        )
        race(
            "OpenSpiel",
            lambda: ours(directory, 40, "--game", "openspiel:connect_four"),
            {"OpenSpiel's Python MCTSBot": lambda: openspiel(5, in_python=True)},
        )


if __name__ == "__main__":
    main()
