"""Running `renard` from a script. RENARD names the command, if it is not on the PATH."""

import os
import subprocess
import sys
import tempfile

PROGRAM = os.environ.get("RENARD", "renard")


def renard(*arguments: str, program: str | None = None) -> subprocess.CompletedProcess[str]:
    """Runs it with `--json` and a store that is thrown away. Its rules in Python use this interpreter."""
    with tempfile.TemporaryDirectory() as directory:
        command = [program or PROGRAM, *arguments, "--json"]
        command += ["--data", directory, "--reports", directory]
        environment = {**os.environ, "RENARD_PYTHON": sys.executable}
        return subprocess.run(command, env=environment, capture_output=True, text=True)


def output(*arguments: str, program: str | None = None) -> str:
    """What a command that must succeed prints."""
    done = renard(*arguments, program=program)
    if done.returncode != 0:
        sys.exit(done.stderr)
    return done.stdout
