import _thread
import io
import shutil
import signal
import subprocess
import threading
import time
from pathlib import Path

import numpy
import pandas
import pytest
import renard

TUNING = {
    "players": {"guess": {"nodes": 50, "weights": {"hen_count": 100, "advancement": 5, "fox_area": 5}}},
    "stage": [
        {"tune": "guess", "vary": ["advancement"], "games": 60, "save_as": "tuned"},
        {"sweep": "guess", "vary": {"fox_area": numpy.array([0, 7.5])}, "against": "random", "games": 8},
        {"match": ["tuned", "guess"], "games": 20},
    ],
}


def test_a_match_is_the_commands_run(command):
    theirs = command("match nodes=200 nodes=100 --games 40 --seed 3 --data theirs --json")
    run = renard.match("nodes=200", "nodes=100", games=40, seed=3)
    assert (run.id, run.digest, run.played) == (theirs["run"], theirs["digest"], 40)
    elo = run.figures().query("metric == 'elo'").iloc[0]
    assert (elo.value, elo.low, elo.player, elo.unit) == (theirs["elo"], theirs["elo_low_95"], "nodes=200", "elo")
    assert renard.match("nodes=200", "nodes=100", games=40, seed=3).played == 0


def test_a_dict_its_file_and_its_stored_run_give_the_same_games(command):
    run = renard.run(TUNING, threads=1)
    shutil.copy(run.path, "sent.renard")
    assert command("run sent.renard --data theirs --json")["same_games"]
    assert renard.run("sent.renard", data="again").digest == run.digest
    assert renard.open(run.id[:6]).digest == renard.open("sent.renard").digest == run.digest
    Path("one.toml").write_text("[[stage]]\nmatch = ['nodes=20', 'random']\ngames = 4")
    assert (
        renard.run(Path("one.toml"), seed=2).digest == command("run one.toml --seed 2 --data theirs --json")["digest"]
    )


def test_games_have_the_csv_exports_columns_and_real_types(command):
    run = renard.run(TUNING)
    games = run.games()
    exported = pandas.read_csv(io.StringIO(command(f"export {run.id} --format csv")))
    assert list(games.columns) == list(exported.columns)
    for column in games:
        pandas.testing.assert_series_equal(games[column].astype(exported[column].dtype), exported[column])
    types = games.dtypes.astype(str)
    assert (
        list(types[["game", "seed", "pair", "result", "fox_seconds"]]) == "int64 uint64 Int64 category float64".split()
    )
    assert games.query("stage == 1")["hens.weights.advancement"].nunique() > 10
    assert set(games.query("stage == 2 and hens != 'random'")["hens.weights.fox_area"]) == {0, 7.5}


def test_every_table_and_chart_of_the_report_is_a_dataframe():
    run = renard.run(TUNING)
    report = run.write_report("report").parent
    assert len(run.tables()) == len(list(report.glob("table-*.csv")))
    assert len(run.charts()) == len(list(report.glob("figure-*.csv")))
    for number, table in enumerate(run.tables().values(), 1):
        written = pandas.read_csv(next(report.glob(f"table-{number}-*.csv")))
        assert table.shape == written.shape
        for (_, ours), (_, theirs) in zip(table.items(), written.items(), strict=True):
            if ours.dtype.kind in "if":
                assert list(ours.astype(float)) == pytest.approx(list(theirs), nan_ok=True)
    tuned = run.players()["tuned"]
    assert (
        renard.match(tuned, "random", games=4).digest
        == renard.match("report/players/tuned.toml", "random", games=4).digest
    )


def test_a_notebook_shows_findings_and_charts_and_names_stay_text():
    run = renard.match({"name": "<script>$x$", "nodes": 20}, "random", games=20)
    shown = run._repr_html_()
    assert "<script>" not in shown and "&lt;script&gt;" in shown
    assert shown.count("<img") >= len(run.charts()) > 0
    assert "Elo" in repr(run)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: renard.match("amatuer", "random"), "did you mean `Amateur`"),
        (lambda: renard.match("random", "random", games=3), "even"),
        (lambda: renard.match("random", "random", seed=-1), "`seed` must be a whole number"),
        (lambda: renard.match({"nodes": float("nan")}, "random"), "`players.player.nodes` cannot be nan"),
        (lambda: renard.run({"stage": [{"mach": ["random", "random"]}]}), "match"),
        (lambda: renard.run("absent.toml"), "absent.toml"),
        (lambda: renard.open("abcdef"), "abcdef"),
    ],
)
def test_bad_input_raises_our_message(call, message):
    with pytest.raises(renard.BadInput, match=message):
        call()


def test_a_clock_is_warned_of():
    with pytest.warns(renard.Notice, match="not reproducible"):
        renard.match("time=1ms", "random", games=2)


def test_an_interrupt_keeps_the_games_and_other_threads_run_meanwhile(capsys):
    def interrupt_once_games_are_stored():
        time.sleep(1)
        while not any(file.stat().st_size > 30_000 for file in Path("data/runs").glob("*.renard")):
            time.sleep(0.02)
        _thread.interrupt_main()

    # A job in the background ignores the signal.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Thread(target=interrupt_once_games_are_stored, daemon=True).start()
    with pytest.raises(KeyboardInterrupt):
        renard.match("nodes=500", "nodes=400", games=1_000_000)
    assert "`nodes=500` against `nodes=400`" in capsys.readouterr().err
    with pytest.warns(renard.Notice, match="unfinished"):
        begun = renard.open(next(Path("data/runs").glob("*.renard")))
    assert not begun.is_complete and len(begun.games()) > 0


def test_a_stopped_run_resumes_to_the_same_digest():
    class Fragile:
        version = 1
        turns_left = 500

        def choose(self, turn):
            Fragile.turns_left -= 1
            if Fragile.turns_left == 0:
                raise OSError("the disk is full")
            return turn.random.choice(turn.legal)

    with pytest.raises(OSError, match="the disk is full"):
        renard.match(Fragile, "nodes=20", games=100)
    with pytest.warns(renard.Notice):
        begun = renard.open(next(Path("data/runs").glob("*.renard")))
    resumed = renard.run(begun, players={"Fragile": Fragile})
    assert 0 < resumed.played < 100
    assert resumed.digest == renard.match(Fragile, "nodes=20", games=100, data="whole").digest


def test_the_command_keeps_its_exit_statuses():
    assert subprocess.run(["renard", "match", "nobody", "random"], capture_output=True).returncode == 2
    with subprocess.Popen("renard match nodes=500 random --games 1000000".split(), stderr=subprocess.PIPE) as running:
        running.stderr.readline()
        running.send_signal(signal.SIGINT)
        assert running.wait() == 130


def test_the_example_notebook_runs():
    from nbclient import NotebookClient
    from nbformat import read

    notebook = read(Path(__file__).parents[3] / "examples/notebook.ipynb", as_version=4)
    NotebookClient(notebook, timeout=600).execute()
    shown = [output.get("data", {}) for cell in notebook.cells for output in cell.get("outputs", [])]
    assert any("image/png" in data for data in shown)
    assert any("data:image/svg+xml" in data.get("text/html", "") for data in shown)
