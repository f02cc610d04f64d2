"""The `scorer` command, and `python -m scorer`."""

import sys


def main() -> None:
    try:
        from scorer.cli import run

        run()
    except KeyboardInterrupt:  # while Typer is still loading
        sys.exit(130)


if __name__ == "__main__":
    main()
