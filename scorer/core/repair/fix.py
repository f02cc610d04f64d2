"""A fix as a value, and what no fix may do."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from scorer.core.parsing.lines import has_content, indent, uncommented

LONGEST_LINE = 400  # that is searched for typos

# A number with its sign, decimal mark and operators, or some cells of a board.
_FIGURE = re.compile(
    r"(?:[-+−–.]|(?<=: )[-+−–] +)?\d+(?:(?:[.,:]| *[-+−–*×/] *)\d+)*|(?<![\w.…])[.…xso]+(?![\w.…])",
    re.IGNORECASE,
)
_DASH_OF_AN_ITEM = re.compile(r"^\s*[-–](?=\d+ ?[^\W\d])")  # in `-2 candles`, it is no minus
_NUMBER_AS_KEY = re.compile(r"(?:^|[\[{,]) *\d+: *\d")
_BLANK_KEY = re.compile(r'[^\W\d] ?[:=]"?$')
_BARE_WORD = re.compile(r'[^\W\d]"?$')
_BRACKETS = ("[", "]"), ("{", "}")

Lines = tuple[str, ...]  # a line that a fix broke in two is still one item


class Fix(NamedTuple):
    """New text for some lines, by their index. It is reported at `column` of the first."""

    lines: Mapping[int, str]
    column: int  # from 0
    message: Callable[[], str]  # worded only for the few that are reported
    respells: bool = False  # such a fix is never made without asking
    hides_words: bool = False  # it turns them into a comment, and so is a last resort
    is_outline: bool = False  # it rewrites plain lines as YAML, and keeps all their words

    def applied(self, lines: Lines) -> Lines:
        fixed = list(lines)
        for number, line in self.lines.items():
            fixed[number] = line
        return tuple(fixed)


def keeps_data(lines: Sequence[str], number: int, new: str) -> bool:
    """Whether a line keeps every figure, none goes behind a #, and no key is left blank."""
    old = lines[number]
    kept, had = uncommented(new), uncommented(old)
    if _figures(new) != _figures(old):
        return False
    if len(_NUMBER_AS_KEY.findall(new)) > len(_NUMBER_AS_KEY.findall(old)):
        return False
    if sum(map(str.isdigit, kept)) < sum(map(str.isdigit, had)):
        return False
    if _BLANK_KEY.search(had) and _BARE_WORD.search(kept):  # `graveyard:` would become one
        return False
    if kept.endswith(":") and not had.endswith(":"):  # a bare `graveyard` would become none
        below = next(filter(has_content, lines[number + 1 :]), "")
        is_item = below.lstrip().startswith("-")  # which may stand level with its key
        return indent(below) >= indent(new) if is_item else indent(below) > indent(new)
    return True


def _figures(line: str) -> list[str]:
    return _FIGURE.findall(_DASH_OF_AN_ITEM.sub("", line))


def upsets_brackets(whole: str, old: str, new: str) -> bool:
    """Whether a line's brackets pair up worse than before, and the file's no better."""
    for opener, closer in _BRACKETS:
        in_file, before, after = (t.count(opener) - t.count(closer) for t in (whole, old, new))
        if abs(after) > abs(before) and abs(in_file + after - before) >= abs(in_file):
            return True
    return False
