"""How many slips `scorer fix` restores, and how long it takes.

python tests/benchmarks/mends.py
"""

import random
import statistics
import sys
import time
from collections import Counter
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

import slipping


def single_slips(dice):
    """One slip of each kind in each line."""
    for text in slipping.TEXTS:
        for number, line in enumerate(text.split("\n")):
            for made in slipping.slips(line).values():
                yield text, slipping.with_lines(text, {number: dice.choice(made)})


def report(name, files):
    outcomes, seconds = Counter(), []
    for text, slipped in files:
        start = time.perf_counter()
        outcomes[outcome := slipping.outcome(text, slipped)] += 1
        if outcome != "not refused":
            seconds.append(time.perf_counter() - start)
    print(f"{name}: {slipping.share_restored(outcomes):.1%} restored; {dict(outcomes)}")
    print(f"  {statistics.median(seconds):.2f} s at the median, and {max(seconds):.2f} s at most")


if __name__ == "__main__":
    dice = random.Random(2)
    report("one slip", single_slips(dice))
    report("three slips", ((t, slipping.three_slips(dice, t)) for t in slipping.TEXTS * 25))
