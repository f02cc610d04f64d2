"""How many typos `scorer fix` restores, and how long it takes.

python tests/benchmarks/fixes.py
"""

import random
import statistics
import sys
import time
from collections import Counter
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

import typos


def single_typos(dice):
    """One typo of each kind in each line."""
    for text in typos.TEXTS:
        for number, line in enumerate(text.split("\n")):
            for made in typos.typos_of(line).values():
                yield text, typos.with_lines(text, {number: dice.choice(made)})


def report(name, files):
    outcomes, seconds = Counter(), []
    for text, mistyped in files:
        start = time.perf_counter()
        outcomes[outcome := typos.outcome(text, mistyped)] += 1
        if outcome != "not refused":
            seconds.append(time.perf_counter() - start)
    print(f"{name}: {typos.share_restored(outcomes):.1%} restored; {dict(outcomes)}")
    print(f"  {statistics.median(seconds):.2f} s at the median, and {max(seconds):.2f} s at most")


if __name__ == "__main__":
    dice = random.Random(2)
    report("one typo", single_typos(dice))
    report("three typos", ((t, typos.three_typos(dice, t)) for t in typos.TEXTS * 25))
