import json
import random
from pathlib import Path

import numpy
import pytest
import renard


def perft(state, depth):
    return sum(perft(state.play(move), depth - 1) for move in state.moves()) if depth else 1


def test_the_rules_are_the_commands(command):
    assert perft(renard.FoxAndHens(), 3) == 172
    assert perft(renard.Ants(deal=5), 2) == command("perft --game ants --seed 5 --depth 2 --json")["nodes"]
    assert perft(renard.PegSolitaire(board="english"), 4) == 400
    for game in renard.match("nodes=20", "random", games=10).games().itertuples():
        state = renard.FoxAndHens(game.opening)
        for move in game.moves.split():
            state = state.play(move)
        assert (state.result, state.to_move, state.moves()) == (game.result, None, [])


def test_positions_are_arrays():
    planes = renard.FoxAndHens().play("c3-c4").array()
    assert planes.shape == (3, 7, 7) and list(planes.sum(axis=(1, 2))) == [13, 1, 49]
    assert (planes[0, 3, 2], planes[0, 2, 2], planes[1, 3, 3]) == (1, 0, 1)
    pegs = renard.PegSolitaire(board="english")
    assert [hole for hole, peg in zip(pegs.holes, pegs.array(), strict=True) if not peg] == ["d4"]


def test_an_array_of_ants_shows_nothing_hidden():
    one, other = (
        renard.Ants(f"000000@0,0/111111@1,1 110000/100000 {dark} l") for dark in ("111010/111110", "111110/111010")
    )
    assert str(one) != str(other) and (one.array() == other.array()).all()
    assert list(one.array()[:7, 0]) == [1, 1, 2, 2, 3, 3, 0]
    assert list(one.array()[1]) == [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0]


def test_bad_positions_and_moves_raise():
    for call in (
        lambda: renard.FoxAndHens("3/3"),
        lambda: renard.Ants().play("x"),
        lambda: renard.PegSolitaire(board="x"),
    ):
        with pytest.raises(renard.BadInput):
            call()


def test_the_solved_table_answers_for_arrays_as_the_command_does(command):
    with pytest.raises(renard.Error, match="renard solve"):
        renard.SolvedTable()
    command("solve --hens 9 --distance")
    dice, start = random.Random(1), renard.FoxAndHens("HHH/HHH/2HH1H1/7/3F3/3/3 h")
    states = [start]
    while len(states) < 200:
        states.append(states[-1].play(dice.choice(states[-1].moves())) if states[-1].moves() else start)
    Path("positions.txt").write_text("\n".join(map(str, states)))
    probed = [json.loads(line) for line in command("probe --positions positions.txt --json", whole=True).splitlines()]
    table, arrays = renard.SolvedTable(), numpy.stack([state.array() for state in states])
    assert list(table.hens_win(arrays)) == [value["hens_win"] for value in probed]
    assert set(table.hens_win(arrays)) == {True, False}
    moves = [value["moves_to_win"] if value["hens_win"] else -1 for value in probed]
    assert list(table.moves_to_win(arrays.reshape(2, 100, 3, 7, 7).astype(float)).flat) == moves
    assert table.hens_win(start.array()).shape == ()
    with pytest.raises(renard.BadInput, match="position 0: it needs exactly one fox"):
        table.hens_win(numpy.zeros((1, 3, 7, 7)))
    with pytest.raises(renard.Error, match="renard solve"):
        table.hens_win(renard.FoxAndHens().array())
