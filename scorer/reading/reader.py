"""Read one value as what its key calls for. A wrong value is reported, and comes back as None."""

import re
from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

from scorer.problems import At, Problems
from scorer.reading.nodes import UNREAD, List, Map, Node, Piece, Scalar
from scorer.reading.quoting import in_quotes
from scorer.reading.words import Keys, Words
from scorer.text import LONGEST_NAME, fold, quoted

if TYPE_CHECKING:
    from scorer.reading.roster import Roster

LARGEST_NUMBER = 9999

YES_NO = Words("answer", {"yes": ("true", "y", "on"), "no": ("false", "n", "off")})

# Not `1.000`, which is a thousand in much of Europe.
_NUMBER = re.compile(r"\s*\+?(\d+)(?:\.00?)?\s*")
_SEVERAL_NUMBERS = re.compile(r"\d+(?:(?:, *| +)\d+)+")
_OPENING = re.compile(r"^(?:[&!]\S* *)*['\"]?")
_TIGHT_HASH = re.compile(r"#\S")
_CUT_SHORT = re.compile(r" *#[^\s#].{0,80}")


@lru_cache(maxsize=128)
def whole_number(text: str) -> int | None:
    """The number that `text` spells, if it does and is within the limit."""
    match = _NUMBER.fullmatch(text) if len(text) <= LONGEST_NAME else None
    return int(match[1]) if match and int(match[1]) <= LARGEST_NUMBER else None


class Reader:
    """One file while it is read: its values, its text, its names and its problems."""

    def __init__(self, root: Map, text: str, problems: Problems) -> None:
        self.root = root
        self.problems = problems
        self.vocabulary: Sequence[Keys] = ()  # to say where a misplaced key belongs
        self.rosters: dict[str, Roster] = {}
        self._text = text
        self._tight_hash = _TIGHT_HASH.search(text)

    @cached_property
    def _lines(self) -> list[str]:
        return self._text.split("\n")

    def wrong(self, node: Node, message: str) -> None:
        """Report a value that is not what was due, by the slip behind it if there is one."""
        if node is not UNREAD and not self.slipped(node):
            self.problems.error(node, message)

    def slipped(self, node: Node) -> bool:
        """Report the typing slips that bare text shows, and say whether it shows any."""
        from scorer.reading.slips import slip_in

        if not isinstance(node, Scalar) or node.style or self.problems.crowded:
            return False
        slips = [(row, slip) for row in self.rows(node) if (slip := slip_in(row.text))]
        for row, (offset, message) in slips:
            self.problems.error(At(row.line, row.column + offset), message)
        return bool(slips)

    def number(self, node: Node, what: str) -> int | None:
        text = node.text if isinstance(node, Scalar) else ""
        if (number := whole_number(text)) is not None:
            return number
        start = text[: LONGEST_NAME + 1]
        if _NUMBER.fullmatch(start):
            self.wrong(node, f"{what} is past the limit of {LARGEST_NUMBER:,} for a number")
        elif _SEVERAL_NUMBERS.fullmatch(start):
            several = "write one, or where a list is allowed, put commas in it and [ ] around it"
            self.wrong(node, f"{what} must be one whole number, not {shown(node)}; {several}")
        else:
            self.wrong(
                node, f"{what} must be a whole number in digits, 0 or more, not {shown(node)}"
            )
        return None

    def flag(self, node: Node, what: str) -> bool | None:
        if isinstance(node, Scalar) and (answer := YES_NO.get(node.text)):
            return answer == "yes"
        self.wrong(node, f"{what} is yes or no, not {shown(node)}")
        return None

    def choice(self, node: Node, words: Words) -> str | None:
        text = node.text if isinstance(node, Scalar) else ""
        if word := words.get(text):
            return word
        guess = None if self.problems.crowded else words.nearest(text)
        mend = f'did you mean "{guess}"?' if guess else f"write {words.choices()}"
        self.wrong(node, f"{shown(node)} is not a {words.kind}; {mend}")
        return None

    def text(self, node: Node, what: str) -> str | None:
        if not isinstance(node, Scalar):
            self.wrong(
                node, f"{what} must be text; put it in quotes if it holds a colon or bracket"
            )
            return None
        self.warn_if_cut_short(node)
        return node.text.rstrip() or None

    def name(self, node: Node, kind: str) -> str | None:
        if isinstance(node, Scalar) and len(node.text) > LONGEST_NAME:
            limit = f"the limit of {LONGEST_NAME} characters"
            self.wrong(node, f"this {kind}'s name is longer than {limit}")
        elif isinstance(node, Scalar) and fold(node.text):
            return node.text.rstrip().lstrip(" ")
        else:
            self.wrong(
                node, f"a {kind}'s name is due here; put it in quotes if it holds punctuation"
            )
        return None

    def warn_if_cut_short(self, node: Scalar) -> None:
        """`Game #3` loses its end as a comment, where `Game # 3` is surely meant as one."""
        if self._tight_hash and not node.style and (lost := self.after(node, _CUT_SHORT)):
            whole = in_quotes((node.text[-LONGEST_NAME:] + lost).strip())
            self.problems.warning(
                At(node.end.line, node.end.column + lost.index("#")),
                f"from the # on, this is a comment; to keep it, use quotes: `{whole}`",
            )

    def after(self, node: Scalar, pattern: re.Pattern[str]) -> str:
        """What matches right after `node`, on its last line."""
        line, column = node.end
        match = pattern.match(self._lines[line - 1], column - 1)
        return match[0] if match else ""

    def words(self, node: Scalar, start: int, stop: int | None = None) -> Scalar:
        """A slice of the words of a short text, at its own place."""
        places = [
            At(row.line, row.column + word.start() + (row.style != "" and row.line == node.line))
            for row in self.rows(node)
            for word in re.finditer(r"\S+", row.text)
        ]
        place = next(iter(places[start:]), At(node.line, node.column))
        return Piece(" ".join(node.text.split()[start:stop]), *place, node.style)

    def rows(self, node: Scalar) -> list[Piece]:
        """Each line of a text as it stands in the file, though YAML may have joined them."""
        first, (last, end), style = node.line, node.end, node.style
        if first == last or (style in ("'", '"') and "\n" in node.text):
            texts = filter(str.strip, node.text.split("\n"))
            return [Piece(text, first, node.column, style) for text in texts]
        lines = self._lines[first - 1 : last]
        lines[-1] = lines[-1][: end - 1].removesuffix(style)
        # On the first line, a key, an anchor, a `|` or a quote comes before the text.
        start = "" if style in ("|", ">") else _OPENING.sub("", lines[0][node.column - 1 :])
        lines[0] = start.rjust(len(lines[0]))
        rows = []
        for number, line in enumerate(lines, first):
            if row := f" {line}".partition(" #")[0].strip():
                rows.append(Piece(row, number, line.index(row) + 1, style))
        return rows


def shown(node: Node) -> str:
    """What was found, for a message."""
    if isinstance(node, Scalar):
        return quoted(node.text) if node.text else "a blank"
    return "a list" if isinstance(node, List) else "a set of keys"
