"""Pig, a dice game. Roll as often as you dare: a 1 loses the turn's points, and holding banks them. 50 wins."""

from typing import NamedTuple

title = "Pig"
seats = ["south", "north"]

GOAL = 50
MOST_TURNS = 200
DIE = [(face, 1 / 6) for face in range(1, 7)]


class State(NamedTuple):
    banked: tuple[int, int] = (0, 0)
    at_stake: int = 0
    turns: int = 0
    is_rolling: bool = False


def start(variants: list[str]) -> State:
    return State()


def to_move(state: State) -> int:
    return state.turns % 2


def chances(state: State) -> list[tuple[int, float]] | None:
    return DIE if state.is_rolling else None


def moves(state: State) -> list[str]:
    return ["roll", "hold"] if state.at_stake else ["roll"]


def play(state: State, move: str | int) -> State:
    (south, north), at_stake, turns, _ = state
    if isinstance(move, int):
        return State(state.banked, 0, turns + 1) if move == 1 else State(state.banked, at_stake + move, turns)
    if move == "roll":
        return State(state.banked, at_stake, turns, is_rolling=True)
    return State((south, north + at_stake) if turns % 2 else (south + at_stake, north), 0, turns + 1)


def result(state: State) -> str | None:
    seat = state.turns % 2
    if state.banked[seat] + state.at_stake >= GOAL:
        return seats[seat]
    return "draw" if state.turns == MOST_TURNS else None
