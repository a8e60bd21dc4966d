"""Starts Scale Zero from a checkout; the same program as the `scalezero` command."""

import sys

from game.cli import main

if __name__ == "__main__":
    try:
        sys.exit(main())
    except ModuleNotFoundError as missing:
        sys.exit(f"Scale Zero needs {missing.name}. Run `pip install .` here first, or use the command in README.md.")
