"""The `renard` command."""

import sys

from . import _engine
from ._experiments import host_rules_here


def main() -> None:
    host_rules_here()
    sys.exit(_engine.command([sys.executable, "-m", "renard"], sys.argv[1:]))


if __name__ == "__main__":
    main()
