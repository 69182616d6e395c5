"""`python3 -m reflassi`: the command, with nothing installed."""

from .cli import start

if __name__ == "__main__":
    start()
