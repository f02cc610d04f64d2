"""Peak memory and time of `standings` for large spreadsheets, beside 10,000 games. For Linux.

python tests/benchmarks/spreadsheets.py
"""

import csv
import datetime
import random
import subprocess
import sys
import tempfile
import time
import zipfile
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


def stuffed(path, old, new):
    """An xlsx of a few games, with one piece of its XML replaced."""
    with zipfile.ZipFile(as_xlsx(path, 10)) as book:
        parts = {name: book.read(name) for name in book.namelist()}
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as book:
        for name, data in parts.items():
            book.writestr(name, data.replace(old, new + old, 1))
    return path


def written(path, data):
    path.write_bytes(data)
    return path


def measured(path):
    """The exit code, megabytes and seconds."""
    command = [sys.executable, "-m", "scorer", "standings", str(path)]
    start = time.perf_counter()
    done = subprocess.run([sys.executable, "-S", "-c", LAUNCHER, *command], capture_output=True)
    return done.returncode, int(done.stderr.split()[-1]) / 1024, time.perf_counter() - start


def main(scratch):
    *_, usual = measured(as_csv(scratch / "usual.csv", 10_000))
    empty_rows = b'<row ht="20" customHeight="1"><c s="1"/></row>' * 10**6
    for about, path in {
        "10 games, CSV": as_csv(scratch / "small.csv", 10),
        "10,000 games, CSV": scratch / "usual.csv",
        "10,000 games, xlsx": as_xlsx(scratch / "a.xlsx", 10_000),
        "a cell in the last row, xlsx": as_xlsx(scratch / "b.xlsx", 10, "Z1048576"),
        "a million empty rows, xlsx": stuffed(scratch / "d.xlsx", b"</sheetData>", empty_rows),
        "one huge row, xlsx": stuffed(scratch / "e.xlsx", b"</row>", b"<c><v>1</v></c>" * 10**6),
        "19 MiB of blank lines, CSV": written(scratch / "d.csv", b"\n" * 19 * 2**20),
        "19 MiB of blank cells, CSV": written(scratch / "e.csv", (b"," * 18 + b"\n") * 2**20),
        "past the limit, CSV": as_csv(scratch / "c.csv", 140_000),
        "past the limit, xlsx": as_xlsx(scratch / "c.xlsx", 30_000),
    }.items():
        code, size, seconds = measured(path)
        print(f"{seconds / usual:5.2f} times as long, {size:4.0f} MB, exit code {code}: {about}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
