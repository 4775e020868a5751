import subprocess
import sys
import threading
from dataclasses import dataclass
from pathlib import Path

import numpy
import pytest
import renard

EXAMPLES = Path(__file__).parents[3] / "examples/rules-files"


def greedy(turn):
    """Leaves the most hens, or the fewest, after any reply."""
    sign = 1 if turn.seat == "hens" else -1

    def worst(move):
        after = turn.state.play(move)
        return min(sign * int(end.array()[0].sum()) for end in [after, *map(after.play, after.moves())])

    return max(turn.random.sample(turn.legal, len(turn.legal)), key=worst)


def anything(turn):
    return turn.random.choice(turn.legal)


def test_a_function_beats_random_moves_alike_on_any_threads(command):
    run = renard.match(greedy, "random", games=60, openings="start", threads=1)
    assert run.figures().query("metric == 'elo'").low.item() > 0
    assert renard.match(greedy, "random", games=60, openings="start", threads=3, data="other").digest == run.digest
    assert command(f"verify {run.id} --json")["ok"]
    assert command(f"report {run.id} --json")["figures"][0]["player"] == "python:greedy"


def test_a_class_is_told_of_each_game_and_built_once_for_each_thread():
    class Counting:
        version = "1"
        built, seeds = 0, set()

        def __init__(self):
            Counting.built += 1

        def new_game(self, seed):
            self.seeds.add(seed)

        def choose(self, turn):
            return turn.legal[0]

    renard.match(Counting, "random", games=20, threads=1, game="ants")
    assert Counting.built == 1 and len(Counting.seeds) >= 20


def test_new_weights_are_a_new_player():
    @dataclass
    class Policy:
        weights: numpy.ndarray

        def __call__(self, turn):
            return max(turn.legal, key=lambda move: (turn.state.play(move).array() * self.weights).sum())

    policy = Policy(numpy.arange(147.0).reshape(3, 7, 7))

    def wrapped(turn):
        return policy(turn)

    for player in (policy, wrapped):
        assert [renard.match(player, "random", games=2).played for _ in range(2)] == [2, 0]
        policy.weights[0, 0, 0] += 1e-9
        assert renard.match(player, "random", games=2).played == 2


def test_a_script_plays_the_same_games_each_time_that_it_is_run():
    Path("script.py").write_text(
        "import renard\nBEST = {'c3-c4', 'd3-d4', 'e3-e4'}\n"
        "def player(turn): return turn.random.choice([m for m in turn.legal if m in BEST] or turn.legal)\n"
        "run = renard.match(player, 'random', games=4)\nprint(run.digest, run.played)"
    )
    first, second = (subprocess.check_output([sys.executable, "script.py"], text=True).split() for _ in range(2))
    assert second == [first[0], "0"]


def test_a_player_that_cannot_be_hashed_needs_a_version():
    lock = threading.Lock()

    def guarded(turn):
        with lock:
            return turn.legal[0]

    with pytest.raises(renard.BadInput, match="attribute `version`"):
        renard.match(guarded, "random", games=2)
    guarded.version = 1
    assert renard.match(guarded, "random", games=2).played == 2


def test_an_illegal_move_stops_the_run():
    with pytest.raises(renard.BadInput, match="gave None, which is not among `turn.legal`"):
        renard.match(lambda turn: None, "random", games=2)


def test_an_experiment_names_one_anywhere():
    run = renard.run({"players": {"mine": anything}, "stage": [{"rate": ["mine", "nodes=20", greedy], "games": 12}]})
    assert set(run.games().hens) == {"mine", "nodes=20", "python:greedy"}
    Path("one.toml").write_text("[[stage]]\nmatch = ['python:mine', 'random']\ngames = 2")
    assert renard.run("one.toml", players={"mine": anything}).played == 2
    with pytest.raises(renard.BadInput, match="no Python player is called `mine`"):
        renard.run("one.toml")


@pytest.mark.parametrize("game", [EXAMPLES / "pig.py", "openspiel:tic_tac_toe"])
def test_one_plays_a_game_whose_rules_are_in_python(game):
    figures = renard.match("nodes=2000", anything, games=40, game=game, openings="start").figures()
    assert figures.query("metric == 'elo'").low.item() > 0
