import json
import subprocess

import pytest


@pytest.fixture(autouse=True)
def empty_directory(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def command():
    """Runs the installed `renard`, and gives what it printed: the last object, if it was asked for JSON."""

    def run(line, whole=False):
        printed = subprocess.run(["renard", *line.split()], capture_output=True, text=True, check=True).stdout
        return json.loads(printed.splitlines()[-1]) if "--json" in line and not whole else printed

    return run
