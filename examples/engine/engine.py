#!/usr/bin/env python3
"""A small Fox and Hens engine that speaks as much UGI as Renard needs.

    renard match examples/engine/player.toml beginner --games 20

To plug in an engine of your own, keep `main` and replace the rest.
"""

from __future__ import annotations

import math
import random
import sys
import time
from collections.abc import Iterator
from typing import NamedTuple

# Each option's default, least and greatest value. Renard can tune any of them.
OPTIONS = {
    "Advance": (5, 0, 50),  # the worth of one step up the board, where a hen is worth 100
    "Area": (0, 0, 40),  # the cost of each point that the fox can walk to
    "Noise": (2, 0, 500),  # the most by which a move's score is misjudged
    "Seed": (0, 0, 2**31 - 1),  # Renard sets this before each game, so that games reproduce
}
START = "3/3/7/3F3/HHHHHHH/HHH/HHH h"
WIN = 1_000_000

# A point is 8 * rank + file. The eighth file is off the board, so steps never wrap around.
UP, RIGHT = 8, 1
RANKS = [[UP * rank + file for file in (range(7) if 2 <= rank <= 4 else (2, 3, 4))] for rank in range(7)]
BOARD = frozenset(point for rank in RANKS for point in rank)
COOP = frozenset(UP * rank + file for rank in (4, 5, 6) for file in (2, 3, 4))
DIRECTIONS = (UP, RIGHT, -RIGHT, -UP)
NAMES = {point: "abcdefg"[point % UP] + str(point // UP + 1) for point in BOARD}
POINTS = {name: point for point, name in NAMES.items()}


class Position(NamedTuple):
    hens: frozenset[int]
    fox: int
    hens_to_move: bool


def read_position(fields: list[str]) -> Position:
    pieces: dict[int, str] = {}
    for points, row in zip(reversed(RANKS), fields[0].split("/")):
        pieces.update(zip(points, "".join("." * int(c) if c.isdigit() else c for c in row)))
    hens = frozenset(point for point, piece in pieces.items() if piece == "H")
    fox = next(point for point, piece in pieces.items() if piece == "F")
    return Position(hens, fox, fields[1] == "h")


def play(position: Position, move: str) -> Position:
    path = [POINTS[name] for name in move.replace("x", "-").split("-")]
    if position.hens_to_move:
        return Position(position.hens - {path[0]} | {path[1]}, position.fox, False)
    taken = {(here + there) // 2 for here, there in zip(path, path[1:]) if "x" in move}
    return Position(position.hens - taken, path[-1], True)


def jumps(hens: frozenset[int], fox: int, so_far: str) -> Iterator[str]:
    for direction in DIRECTIONS:
        over, landing = fox + direction, fox + 2 * direction
        if over in hens and landing in BOARD and landing not in hens:
            chain = f"{so_far}x{NAMES[landing]}"
            yield from jumps(hens - {over}, landing, chain)
            yield chain


def legal_moves(position: Position) -> list[str]:
    hens, fox, hens_to_move = position
    free = BOARD - hens - {fox}
    pieces, directions = (sorted(hens), DIRECTIONS[:3]) if hens_to_move else ([fox], DIRECTIONS)
    steps = [f"{NAMES[at]}-{NAMES[at + step]}" for at in pieces for step in directions if at + step in free]
    return steps if hens_to_move else [*jumps(hens, fox, NAMES[fox]), *steps]


def fox_area(position: Position) -> int:
    unseen, reached = set(BOARD - position.hens - {position.fox}), [position.fox]
    for point in reached:
        for direction in DIRECTIONS:
            if point + direction in unseen:
                unseen.remove(point + direction)
                reached.append(point + direction)
    return len(reached)


class Search:
    """Alpha-beta, one ply deeper each time until a limit of `go` is reached."""

    def __init__(self, options: dict[str, int], history: list[Position], limits: dict[str, int]) -> None:
        self.options, self.history, self.seen, self.nodes = options, history, set(history), 0
        self.most_depth = limits.get("depth", 64)
        self.most_nodes = limits.get("nodes", math.inf)
        self.deadline = time.monotonic() + limits.get("movetime", math.inf) / 1000

    def worth_to_the_hens(self, position: Position) -> int:
        advancement = sum(hen // UP for hen in position.hens)
        area = self.options["Area"] * fox_area(position)
        return 100 * len(position.hens) + self.options["Advance"] * advancement - area

    def score(self, position: Position, depth: int, alpha: int, beta: int) -> int:
        """The value for the side to move."""
        self.nodes += 1
        sign = 1 if position.hens_to_move else -1
        if len(position.hens) <= 8 or position in self.seen:  # repetition wins for the fox
            return -sign * (WIN + depth)
        if position.hens >= COOP:
            return sign * (WIN + depth)
        if depth <= 0 and position.hens_to_move:  # the fox always gets to take what hangs
            return self.worth_to_the_hens(position)
        moves = legal_moves(position)
        best = -(WIN + depth)
        if depth <= 0 and moves:
            best, moves = -self.worth_to_the_hens(position), [move for move in moves if "x" in move]
        for move in moves:
            if best >= beta or (depth > 0 and self.is_spent()):
                break
            best = max(best, -self.score(play(position, move), depth - 1, -beta, -max(alpha, best)))
        return best

    def is_spent(self) -> bool:
        return self.nodes >= self.most_nodes or time.monotonic() >= self.deadline

    def best_move(self) -> str:
        position, best = self.history[-1], ""
        # Seeded by the game and the ply, so that nothing carries over from other games.
        dice = random.Random(f"{self.options['Seed']} {len(self.history)}")
        errors = {move: round(self.options["Noise"] * dice.random()) for move in legal_moves(position)}
        for depth in range(1, self.most_depth + 1):
            scores = {
                move: error - self.score(play(position, move), depth - 1, -2 * WIN, 2 * WIN)
                for move, error in errors.items()
            }
            if best and self.is_spent():
                break
            best = max(scores, key=scores.__getitem__)
            print(f"info depth {depth} score cp {scores[best]} nodes {self.nodes} pv {best}")
        return best


def main() -> None:
    options = {name: default for name, (default, _, _) in OPTIONS.items()}
    history = [read_position(START.split())]
    for line in sys.stdin:
        command, *words = line.split() or [""]
        if command == "ugi":
            print("id name Example")
            for name, (default, least, most) in OPTIONS.items():
                print(f"option name {name} type spin default {default} min {least} max {most}")
            print("ugiok")
        elif command == "isready":
            print("readyok")
        elif command == "setoption":  # name NAME value VALUE
            options[words[1]] = int(words[3])
        elif command == "position":  # startpos or fen TEXT, then perhaps moves MOVE ...
            history = [read_position(START.split() if words[0] == "startpos" else words[1:])]
            for move in words[words.index("moves") + 1 :] if "moves" in words else []:
                history.append(play(history[-1], move))
        elif command == "go":  # any of depth N, nodes N and movetime MS
            limits = dict(zip(words[::2], map(int, words[1::2])))
            print("bestmove", Search(options, history, limits).best_move())
        elif command == "quit":
            return
        sys.stdout.flush()  # or the answer stays in a buffer, and Renard waits in vain


if __name__ == "__main__":
    main()
