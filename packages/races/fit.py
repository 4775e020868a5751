"""The whole loop on simulated visitors of other kinds than `fit` tries: log 1,000 of their games, fit the log,
calibrate three levels for the fitted people, and let the true visitors meet those.

python fit.py [AUDIENCE…]
"""

import csv
import json
import random
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path
from typing import Any

from command import PROGRAM

LEVELS = ["beginner", "amateur", "intermediate", "expert", "master"]
SIDES = ["hens", "fox"]
ASKED = [70, 50, 30]
GAMES_A_VISITOR = 10
CHECK_GAMES = 400
# For each true player, how many of the 100 visitors it is, and how readily they choose each level.
AUDIENCES: dict[str, dict[str, tuple[int, list[int]]]] = {
    "one-ply": {"held-out-1": (100, [5, 5, 5, 3, 2])},
    "two-plies": {"held-out-2": (100, [5, 5, 5, 3, 2])},
    "mixed": {
        "held-out-1": (40, [12, 5, 2, 1, 0]),
        "held-out-2": (45, [3, 7, 7, 2, 1]),
        "held-out-4": (15, [0, 1, 4, 9, 6]),
    },
}


def renard(folder: Path, *arguments: str) -> Any:
    done = subprocess.run([PROGRAM, *arguments, "--json"], cwd=folder, capture_output=True, text=True)
    # A calibration that is out of reach says so by its status, and still writes its levels.
    if not done.stdout:
        sys.exit(done.stderr)
    return json.loads(done.stdout)


def write_log(folder: Path, audience: dict[str, tuple[int, list[int]]]) -> None:
    chance = random.Random(1)
    rows = [
        (f"{person} {number}", person, chance.choices(LEVELS, weights)[0], chance.choice(SIDES))
        for person, (count, weights) in audience.items()
        for number in range(count)
        for _ in range(GAMES_A_VISITOR)
    ]
    needed = Counter(row[1:] for row in rows)
    games: dict[tuple[str, ...], list[dict[str, str]]] = {}
    for person, level in sorted({key[:2] for key in needed}):
        count = 2 * max(needed[person, level, side] for side in SIDES)
        run = renard(folder, "match", person, level, "--games", str(count), "--openings", "start", "--seed", "99")[
            "run"
        ]
        table = subprocess.check_output([PROGRAM, "export", run, "--format", "csv"], cwd=folder, text=True)
        played = list(csv.DictReader(table.lstrip("\ufeff").splitlines()))
        games[person, level, "hens"], games[person, level, "fox"] = played[::2], played[1::2]
    with (folder / "log.csv").open("w", newline="") as file:
        log = csv.writer(file)
        log.writerow(["visitor", "level", "side", "result", "moves"])
        for visitor, person, level, side in rows:
            game = games[person, level, side].pop()
            result = {side: "win", "draw": "draw"}.get(game["result"], "loss")
            log.writerow([visitor if len(audience) > 1 else "", level, side, result, game["moves"]])


def trial(folder: Path, name: str) -> None:
    audience = AUDIENCES[name]
    write_log(folder, audience)
    references = [word for path in renard(folder, "fit", "log.csv")["players"] for word in ["--reference", path]]
    request = ["--win-rates", ",".join(map(str, ASKED)), "--per-seat", "--budget", "1000", "--within", "6"]
    levels = renard(folder, "calibrate", *request, *references)["players"]
    for asked, level in zip(ASKED, levels, strict=True):
        rates = {side: [0.0, 0.0] for side in SIDES}
        for person, (count, _) in audience.items():
            games = CHECK_GAMES * count // 100
            match = renard(folder, "match", person, level, "--games", str(2 * games), "--openings", "start")
            for side, sums in rates.items():
                rate = match[f"as_{side}"]["wins"] / games
                sums[0] += count * rate
                sums[1] += count**2 * rate * (1 - rate) / games
        won = ", ".join(
            f"{rate:.0f}% ± {1.96 * variance**0.5:.0f} as {side}" for side, (rate, variance) in rates.items()
        )
        print(f"{name}: asked {asked}%, won {won}", flush=True)


if __name__ == "__main__":
    for audience_name in sys.argv[1:] or AUDIENCES:
        with tempfile.TemporaryDirectory() as directory:
            trial(Path(directory), audience_name)
