"""Our SPSA against Optuna's samplers, on 22 settings from a poor start. It needs optuna, cmaes, scipy and torch.

python tuners.py [SAMPLER…]
"""

import json
import statistics
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

import optuna
from command import output

SEEDS = range(1, 6)
NODES = 200
TRIALS, GAMES_A_TRIAL = 150, 60
CHECK_GAMES = 2_000
# Student's 97.5% point for five seeds.
STUDENT = 2.776
FEATURES = {
    "hen_count": 200,
    "advancement": 20,
    "coop": 32,
    "threats": 160,
    "fox_mobility": 32,
    "fox_area": 24,
    "fox_behind": 24,
    "stragglers": 32,
    "loners": 24,
}
# Each runs from 0 to this, for both tuners. The start is a tenth of the way up.
UPPER_BOUNDS = {f"{seat}.weights.{name}": most for seat in ["hens", "fox"] for name, most in FEATURES.items()} | {
    "search.aspiration_window": 80,
    "search.lmr_base": 3,
    "search.reverse_futility_margin": 40,
    "search.late_moves": 4,
}
START = {key: most / 10 for key, most in UPPER_BOUNDS.items()}
SAMPLERS: dict[str, Callable[[int], optuna.samplers.BaseSampler]] = {
    "tpe": lambda seed: optuna.samplers.TPESampler(seed=seed, multivariate=True),
    "cma-es": lambda seed: optuna.samplers.CmaEsSampler(seed=seed),
    "gp": lambda seed: optuna.samplers.GPSampler(seed=seed),
}


def write_player(path: Path, values: dict[str, float]) -> str:
    keys = "".join(f"{key} = {value}\n" for key, value in values.items())
    path.write_text(f"nodes = {NODES}\nweights.hen_count = 0\n{keys}")
    return str(path)


def match(player: str, opponent: str, games: int, seed: int) -> Any:
    return json.loads(output("match", player, opponent, "--games", str(games), "--seed", str(seed)))


def by_optuna(folder: Path, start: str, sampler: str, seed: int) -> str:
    def score(trial: optuna.Trial) -> float:
        values = {key: trial.suggest_float(key, 0, most) for key, most in UPPER_BOUNDS.items()}
        played = match(write_player(folder / "trial.toml", values), start, GAMES_A_TRIAL, 1000 * seed + trial.number)
        sides = [played["as_hens"], played["as_fox"]]
        return float(sum(side["wins"] + side["draws"] / 2 for side in sides))

    study = optuna.create_study(direction="maximize", sampler=SAMPLERS[sampler](seed))
    study.optimize(score, n_trials=TRIALS)
    # The one best trial is mostly a lucky one, so Optuna gets the mean of its best tenth.
    best = sorted(study.trials, key=lambda trial: trial.value or 0.0)[-TRIALS // 10 :]
    return write_player(folder / "tuned.toml", {key: statistics.mean(t.params[key] for t in best) for key in START})


def by_spsa(folder: Path, start: str, games: int, seed: int) -> str:
    vary = "".join(f'vary."{key}" = [0, {most}]\n' for key, most in UPPER_BOUNDS.items())
    (folder / "tune.toml").write_text(f"[[stage]]\ntune = {json.dumps(start)}\ngames = {games}\n{vary}")
    output("run", str(folder / "tune.toml"), "--seed", str(seed), "--out", str(folder))
    return str(folder / "tuned.toml")


def main() -> None:
    optuna.logging.set_verbosity(optuna.logging.ERROR)
    games = TRIALS * GAMES_A_TRIAL
    with tempfile.TemporaryDirectory() as directory:
        folder = Path(directory)
        start = write_player(folder / "start.toml", START)
        (folder / "rival.toml").write_text(f'base = "readable"\nnodes = {NODES}')

        def lead(player: str, seed: int) -> float:
            return float(match(player, str(folder / "rival.toml"), CHECK_GAMES, seed)["elo"])

        before = lead(start, 0)
        print(f"The start is {before:+.0f} Elo beside `readable`, which no tuner meets. Gains on that:", flush=True)
        for name in sys.argv[1:] or ["spsa", *SAMPLERS]:
            for budget in [games // 3, games] if name == "spsa" else [games]:
                gains = []
                for seed in SEEDS:
                    tuned = (
                        by_spsa(folder, start, budget, seed) if name == "spsa" else by_optuna(folder, start, name, seed)
                    )
                    gains.append(lead(tuned, seed) - before)
                error = STUDENT * statistics.stdev(gains) / len(gains) ** 0.5
                print(f"{name}, {budget} games: {statistics.mean(gains):+.0f} ± {error:.0f}", flush=True)


if __name__ == "__main__":
    main()
