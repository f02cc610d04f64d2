"""The `scorer` command, and `python -m scorer`."""

import gc
import sys


def main() -> None:
    # At its usual rate, the collector spends a tenth of a short run on modules that stay.
    gc.set_threshold(20_000)
    try:
        from scorer.cli import run

        run()
    except KeyboardInterrupt:  # while Typer is still loading
        sys.exit(130)
    finally:
        gc.freeze()  # or Python would go through them all again as it ends


if __name__ == "__main__":
    main()
