"""How the time to read a file grows with its size, for files that are hard on the reader.

python tests/benchmarks/growth.py
"""

from contextlib import suppress
from timeit import repeat

from typer.testing import CliRunner

import scorer
from scorer.cli import app

PLAYERS = "players: {Anna: 1, Bruno: 2}\n"
SIDES = "sides:\n  north: [{}, {}, {}]\n  south:\n  - {}\n"
# A file's start, and the line that fills the rest of it.
FILES = {
    "notes": (f"{PLAYERS}{SIDES}notes:\n", "- note number {}\n"),
    "unknown keys": (PLAYERS + SIDES, "colour_{}: red\n"),
    "unknown players": (f"{PLAYERS}{SIDES}  - merchants:\n", "    - Ann{} tower 1\n"),
    "players, not indented": (f"{SIDES}players:\n", "Player {}: 1\n"),
    "districts": (PLAYERS + SIDES, "  - {{name: Borgo {}}}\n"),
    "long lines": (PLAYERS + SIDES, f"  - a t {{}} {'b t 4 ' * 320}zz\n"),
    "long lines with commas": (PLAYERS + SIDES, f"  - a t {{}}, {'b t 4, ' * 280}zz\n"),
    "turns": (f"{PLAYERS}{SIDES}turns:\n", "- {{player: Anna, tile: office, takes_back: {}}}\n"),
    "rows of a board": ("game: helsinki\nplayers:\n  Aino:\n    board: |\n", "      xx{}\n"),
}


def seconds(start, line, size):
    text = start + "".join(map(line.format, range(size // len(line.format(10_000)))))

    def score():
        with suppress(scorer.InvalidGame):
            scorer.score_text(text)

    return min(repeat(score, number=1, repeat=7))


def title_seconds(form, size):
    text = f"{PLAYERS}{SIDES}title: {'W' * size}\n"
    return min(
        repeat(
            lambda: CliRunner().invoke(app, ["score", "-", "-f", form], text), number=1, repeat=3
        )
    )


if __name__ == "__main__":
    print("Time for 240 KiB over that for 60 KiB: 4 is in proportion, and 16 is its square.")
    print("In brackets: its time for 240 KiB over that for a file of districts.")
    large = {name: seconds(*file, 240 * 1024) for name, file in FILES.items()}
    for name, file in FILES.items():
        growth, against = large[name] / seconds(*file, 60 * 1024), large[name] / large["districts"]
        print(f"{growth:5.1f}  {name} ({against:.1f})")
    for form in "table", "markdown", "json", "csv", "html", "bgstats":
        ratio = title_seconds(form, 240 * 1024) / title_seconds(form, 60 * 1024)
        print(f"{ratio:5.1f}  a title of one word, as {form}")
