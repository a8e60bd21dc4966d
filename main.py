"""Starts Scale Zero from a checkout; the same program as the `scalezero` command."""

import sys

from game.cli import main

if __name__ == "__main__":
    sys.exit(main())
