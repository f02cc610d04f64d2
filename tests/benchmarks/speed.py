"""Time and memory of whole processes, as ratios within one run. For Linux and macOS.

python tests/benchmarks/speed.py
"""

import os
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

from games import forms, game

EACH_FILE = """\
import os, sys, yaml
for name in sorted(os.listdir(sys.argv[1])):
    with open(os.path.join(sys.argv[1], name), encoding="utf-8") as file:
        text = file.read()
"""
SAFE_LOAD = EACH_FILE + "    yaml.safe_load(text)"
C_EVENTS = EACH_FILE + "    for event in iter(yaml.CBaseLoader(text).get_event, None): pass"
OPEN_FILES = """\
import pathlib, sys
from scorer.page.screens.session import Session
from scorer.storage.folder import FolderStore
files = Session(FolderStore(sys.argv[1])).files
files.offer_files([("a.zip", pathlib.Path(sys.argv[2]).read_bytes())])
"""
EMPTY_TYPER = "import tabulate, typer, yaml; typer.run(lambda: None)"
# A child's peak memory starts from its parent's, so the parent must be a small process.
LAUNCHER = """\
import os, sys, time
start = time.perf_counter()
_, status, usage = os.wait4(os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ), 0)
print(time.perf_counter() - start, usage.ru_maxrss, file=sys.stderr)
sys.exit(status != 0)
"""


def measure(arguments, cache):
    """Seconds and peak memory. Bytecode is cached, as in an installed package."""
    env = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
    done = subprocess.run(
        [sys.executable, "-S", "-c", LAUNCHER, sys.executable, *map(str, arguments)],
        env=env | {"PYTHONPYCACHEPREFIX": str(cache)},
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        check=True,
    )
    return tuple(map(float, done.stderr.splitlines()[-1].split()))


def in_turns(rounds, cache, *commands):
    """Each command's least time and memory. They take turns, so that noise hits all alike."""
    runs = [[measure(command, cache) for command in commands] for _ in range(rounds)]
    return [tuple(map(min, zip(*own, strict=True))) for own in zip(*runs, strict=True)]


def taking_in(scratch, many, cache):
    """The time of Open files for half of the games, beside the other half."""
    files = sorted(many.iterdir())
    with zipfile.ZipFile(archive := scratch / "half.zip", "w") as half:
        for file in files[::2]:
            half.write(file, file.name)
    times = []
    for number in range(3):
        (club := scratch / f"club {number}").mkdir()
        for file in files[1::2]:
            shutil.copy(file, club)
        times.append(measure(["-c", OPEN_FILES, club, archive], cache)[0])
    return min(times)


def compare_forms(scratch, cache):
    """Print the time per game of each way to write one, without that of the start."""
    folders = {name: scratch / name for name in [*forms(0), "one"]}
    for folder in folders.values():
        folder.mkdir()
    (folders["one"] / "a.yaml").write_text(forms(0)["keys"], encoding="utf-8")
    for number in range(3000):
        for name, text in forms(number).items():
            (folders[name] / f"{number:04}.yaml").write_text(text, encoding="utf-8")
    commands = [["-m", "scorer", "score", folder, "-f", "jsonl"] for folder in folders.values()]
    *ours, (load, _) = in_turns(3, cache, *commands, ["-c", SAFE_LOAD, folders["keys"]])
    times = {name: seconds for name, (seconds, _) in zip(folders, ours, strict=True)}
    for name in list(folders)[1:-1]:
        ratio = (times[name] - times["one"]) / (times["keys"] - times["one"])
        print(f"{ratio:5.2f}  time per game, {name} over keys")
    print(f"{load / times['words']:5.2f}  safe_load's time for keys over ours for words")


def main(scratch):
    few, many, cache = scratch / "few", scratch / "all", scratch / "cache"
    for folder, count in (few, 1000), (many, 10_000):
        folder.mkdir()
        for number in range(count):
            (folder / f"{number:05}.yaml").write_text(game(number), encoding="utf-8")
    score = ["-m", "scorer", "score"]
    single = [*score, Path(__file__).parents[2] / "examples/friday.yaml"], ["-c", EMPTY_TYPER]
    batches = [[*score, folder, "-f", "jsonl"] for folder in (few, many)]

    tables = [["-m", "scorer", "standings", folder] for folder in (few, many)]

    in_turns(1, cache, *single, batches[0])
    (one, _), (empty, _) = in_turns(41, cache, *single)
    (short, little), (long, much), (events, _), (load, _), (small, _), (large, _) = in_turns(
        5, cache, *batches, ["-c", C_EVENTS, many], ["-c", SAFE_LOAD, many], *tables
    )
    print(f"{load / long:5.2f}  safe_load's time over ours, 10,000 games")
    print(f"{long / events:5.2f}  our time over walking the C parser's events (1 is the limit)")
    print(f"{one / empty:5.2f}  one game's time over an empty Typer command's")
    print(f"{much / little:5.2f}  peak memory, 10,000 games over 1,000")
    print(f"{long / short:5.2f}  time, 10,000 games over 1,000")
    print(f"{large / long:5.2f}  standings' time over jsonl's, 10,000 games")
    print(f"{large / small:5.2f}  standings' time, 10,000 games over 1,000")
    intake = taking_in(scratch, many, cache)
    print(f"{intake / long:5.2f}  taking in 5,000 games beside 5,000, over scoring 10,000")
    compare_forms(scratch, cache)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
