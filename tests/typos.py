"""Typos of the finger in the example games, and what `fix` makes of them."""

import re
from collections import Counter

from helpers import EXAMPLES, element
from scorer.pipeline import attempt, build_report

TEXTS = [path.read_text(encoding="utf-8") for path in sorted(EXAMPLES.glob("*.yaml"))]
WRONG = {":": ";,.", ",": ";.:", "-": "–*_", "[": "({", "]": ")}", "{": "([", "}": ")]"}


def typos_of(line):
    """Each kind of typo that a line can have, with the lines that it can make."""
    content = re.sub(r" +#.*", "", line)
    if content.lstrip()[:1] in ("", "#"):
        return {}
    margin = len(line) - len(line.lstrip())
    marks = [m.start() for m in re.finditer(r"[:,\[\]{}]|-(?= )", content)]
    words = r"\b[a-z]\w{3,}" if not content.startswith("title") else "title"  # never a name
    letters = [n for m in re.finditer(words, content) for n in range(*m.span())]
    spaces = [n for n in range(margin, len(content)) if line[n] == " "]

    def put(locations, texts):
        return [line[:n] + text + line[n + 1 :] for n in locations for text in texts(line[n])]

    kinds = {
        "lost mark": put(marks, lambda mark: [""]),
        "doubled mark": put(marks, lambda mark: [mark * 2]),
        "wrong mark": put(marks, WRONG.get),
        "lost space": put(spaces, lambda space: [""]),
        "indentation": [
            " " * (margin + step) + line.lstrip()
            for step in (-4, -2, -1, 1, 2, 4)
            if margin >= -step
        ],
        "tab": ["\t" + line.lstrip(), "\t" + line[2:] if margin else "\t" + line],
        "lost letter": put([n for n in letters if line[n].isalpha()], lambda letter: [""]),
    }
    return {kind: made for kind, made in kinds.items() if made}


def with_lines(text, changed):
    return "\n".join(changed.get(n, line) for n, line in enumerate(text.split("\n")))


def one_typo(dice, line):
    return dice.choice(dice.choice(list(typos_of(line).values())))


def refused_typo(dice, text, number):
    """A typo in this line that makes the file invalid, if one turns up."""
    tries = (one_typo(dice, text.split("\n")[number]) for _ in range(20))
    return next((new for new in tries if not attempt(with_lines(text, {number: new})).scored), None)


def content_lines(text):
    return [n for n, line in enumerate(text.split("\n")) if typos_of(line)]


def three_typos(dice, text):
    numbers = dice.sample(content_lines(text), 3)
    changed = {n: refused_typo(dice, text, n) for n in numbers}
    return with_lines(text, {n: new for n, new in changed.items() if new is not None})


def outcome(text, mistyped):
    report = build_report("game.yaml", mistyped.encode, is_check=True)
    if report.scored:
        return "not refused"
    if not report.is_fixable:
        return "left"
    return "restored" if element(report.fixed) == element(text) else "another game"


def share_restored(outcomes):
    counts = Counter(outcomes)
    return counts["restored"] / (counts.total() - counts["not refused"])
