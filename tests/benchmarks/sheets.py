"""Peak memory of `standings` for large sheets, beside a small one. For Linux.

python tests/benchmarks/sheets.py
"""

import csv
import datetime
import random
import subprocess
import sys
import tempfile
from pathlib import Path

import openpyxl
from speed import LAUNCHER

from games import NAMES


def rows(games):
    dice = random.Random(1)
    yield "Date", "Table", "Player", "Total", "Notes"
    for number in range(games):
        date = datetime.date(2000, 1, 1) + datetime.timedelta(number // 4)
        for name in dice.sample(NAMES, dice.randint(2, 5)):
            yield date, number % 4 + 1, name, dice.randint(15, 45), f"game {number}"


def as_csv(path, games):
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(rows(games))
    return path


def as_xlsx(path, games, far_cell=None):
    book = openpyxl.Workbook()
    for row in rows(games):
        book.active.append(row)
    if far_cell:
        book.active[far_cell] = "x"
    book.save(path)
    return path


def peak(path):
    """The exit code, and megabytes."""
    command = [sys.executable, "-m", "scorer", "standings", str(path)]
    done = subprocess.run([sys.executable, "-S", "-c", LAUNCHER, *command], capture_output=True)
    return done.returncode, int(done.stderr.split()[-1]) / 1024


def main(scratch):
    _, small = peak(as_csv(scratch / "small.csv", 10))
    for about, path in {
        "10,000 games, CSV": as_csv(scratch / "a.csv", 10_000),
        "10,000 games, xlsx": as_xlsx(scratch / "a.xlsx", 10_000),
        "a cell in the last row, xlsx": as_xlsx(scratch / "b.xlsx", 10, "Z1048576"),
        "past the limit, CSV": as_csv(scratch / "c.csv", 140_000),
        "past the limit, xlsx": as_xlsx(scratch / "c.xlsx", 30_000),
    }.items():
        code, size = peak(path)
        print(f"{size / small:5.2f}  {size:4.0f} MB, exit code {code}: {about}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
