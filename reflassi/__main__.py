"""`python3 -m reflassi`: the command, with nothing installed."""

import sys

from .cli import main

if __name__ == "__main__":
    sys.exit(main())
