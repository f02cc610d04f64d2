"""Read one value as what its key calls for. A wrong value is reported, and comes back as None."""

import re
from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import islice

from scorer.core.i18n import _, either
from scorer.core.parsing import messages
from scorer.core.parsing.nodes import UNREAD, List, Map, Node, Scalar, is_blank
from scorer.core.parsing.numbers import LARGEST_NUMBER, is_past_the_limit, number_in
from scorer.core.parsing.quoting import in_quotes
from scorer.core.parsing.sightings import NearMiss, Sightings
from scorer.core.parsing.words import Keys, Words
from scorer.core.problems import InvalidInput, Position, Problems
from scorer.core.text import LONGEST_NAME, clipped, fold, near_matches, quoted

YES_NO = Words(("yes", "no"), {"yes": ("true", "y", "on"), "no": ("false", "n", "off")})

_SEVERAL_NUMBERS = re.compile(r"\d+(?:(?:, *| +)\d+)+")
_VERY_LIKE = 0.8
_BETWEEN_COMMAS = re.compile(r"(?=[^\s,;])(?:[^,;(]|\([^)]*\)?)+(?<=\S)")
_BEFORE_TEXT = re.compile(r"^(?:[&!]\S* *)*['\"]?")
VALUE_AS_COMMENT = re.compile(r"#(?:[^\s#]| *\d+ *$)", re.MULTILINE)
_CUT_SHORT = re.compile(rf" *#[^\s#].{{0,{LONGEST_NAME}}}")


def parse_yes_or_no(text: str, key: str) -> bool:
    """Read the yes or no that someone typed for `key`. Raises InvalidInput."""
    if not (word := YES_NO.meaning_of(text)):
        raise InvalidInput(messages.not_yes_or_no(key, quoted(text)))
    return word == "yes"


class Reader:
    """Reads the values of one file, and reports their faults."""

    def __init__(self, root: Map, source: str, problems: Problems) -> None:
        self.root, self.source, self.problems = root, source, problems
        self.hides_values = bool(VALUE_AS_COMMENT.search(source))  # few files do
        self.all_keys: Sequence[Keys] = ()  # to say where a misplaced key belongs
        self.seen = Sightings()

    @cached_property
    def lines(self) -> list[str]:
        return self.source.split("\n")

    @cached_property
    def _is_json(self) -> bool:
        return all(key.style == '"' for key, _value in self.root.pairs())

    def is_quoted(self, node: Scalar) -> bool:
        """Whether quotes mark a text as a mere name. Not so in JSON, where all texts have them."""
        return node.style == "'" or (node.style == '"' and not self._is_json)

    def advice_to_quote(self, name: Scalar) -> str:
        """Return the advice for a name that may be a part of the game."""
        mark = "'" if self._is_json else '"'
        return _(
            "look for a missing comma or colon, delete what is no part of the game, "
            "or for a name write `{name}`",
            name=f"{mark}{name.text}{mark}",
        )

    def checkpoint(self) -> int:
        """Return a mark for `go_back_to`. Take it before the game's keys are read."""
        return len(self.problems.all)

    def go_back_to(self, checkpoint: int) -> None:
        """Forget what was read since, so that the file can be read in another way."""
        self.problems.truncate(checkpoint)
        self.seen = Sightings()

    def error(self, node: Node, message: str) -> None:
        if node is not UNREAD:
            self.problems.error(node, message)

    def conflict(self, first: Node, second: Node) -> None:
        """Report two values for one fact."""
        params = {"one": shown(first), "line": first.line, "other": shown(second)}
        message = _(
            "this is given as {other} here, but as {one} on line {line}; keep one", **params
        )
        self.error(second, message)

    def guess(self, node: Node, spellings: Mapping[str, str], is_name: bool = False) -> str | None:
        """Return what an unknown word may stand for.

        `spellings` gives the meaning of each known one.
        """
        text = text_of(node)
        # A name has few rivals, and any of them counts. Of words, only the nearest do.
        nearest = [] if is_name else near_matches(clipped(text), tuple(spellings), _VERY_LIKE)
        if not (near := nearest or near_matches(clipped(text), tuple(spellings))):
            return None
        if len({spellings[spelling] for spelling in near}) == 1:
            self.seen.near_misses.append(NearMiss(node, text, near[0], is_name))
        return spellings[near[0]]

    def number(self, node: Node, key: str) -> int | None:
        text = text_of(node)
        if (number := number_in(text)) is not None and not is_blank(node):  # `null` is no zero
            return number
        params = {"key": quoted(key), "found": shown(node)}
        if is_past_the_limit(text):
            message = _("{key} is past the limit of {most:,}", **params, most=LARGEST_NUMBER)
        elif _SEVERAL_NUMBERS.fullmatch(clipped(text)):
            message = _("{key} must be one whole number, not {found}", **params)
        else:
            message = _("{key} must be a whole number in digits, 0 or more, not {found}", **params)
        self.error(node, message)
        return None

    def flag(self, node: Node, key: str) -> bool:
        if not (answer := YES_NO.meaning_of(text_of(node))):
            self.error(node, messages.not_yes_or_no(key, shown(node)))
        return answer == "yes"

    def choice(self, node: Node, words: Words) -> str | None:
        if not (word := words.meaning_of(text_of(node))):
            self.error(node, self.unknown(node, words))
        return word

    def unknown(self, node: Node, words: Words) -> str:
        found, choices = shown(node), either(words.words)
        if guess := self.guess(node, words.english) or self.guess(node, words.spellings):
            return messages.near_miss(found, guess)
        return _("{found} is not known here; write {choices}", found=found, choices=choices)

    def text(self, node: Node) -> str | None:
        if not isinstance(node, Scalar):
            self.error(
                node, _("this must be text; put it in quotes if it holds a colon or bracket")
            )
            return None
        self.seen.texts.append(node)
        self.warn_if_cut_short(node)
        return node.text.rstrip() or None

    def name(self, node: Node) -> str | None:
        if len(text_of(node)) > LONGEST_NAME:
            self.error(node, messages.name_too_long())
        elif isinstance(node, Scalar) and fold(node.text):
            self.seen.names.append(node)
            return node.text.rstrip().lstrip(" ")
        else:
            self.error(node, _("a name is due here; put it in quotes if it holds punctuation"))
        return None

    def warn_if_cut_short(self, node: Scalar) -> None:
        """Warn that a text like `Game #3` loses its end as a comment.

        `Game # 3` is surely meant as one.
        """
        if (
            self.hides_values
            and node.text
            and not node.style
            and (lost := self.after(node, _CUT_SHORT))
        ):
            whole = in_quotes((node.text[-LONGEST_NAME:] + lost).strip())
            self.problems.warning(
                Position(node.stop.line + 1, node.stop.column + 1 + lost.index("#")),
                _("from the # on, this is a comment; to keep it, use quotes: `{text}`", text=whole),
            )

    def after(self, node: Scalar, pattern: re.Pattern[str]) -> str:
        """Return what matches right after `node`, on its last line."""
        match = pattern.match(self._line(node.stop.line), node.stop.column)
        return match[0] if match else ""

    def piece(self, node: Scalar, start: int, stop: int) -> Scalar:
        """Return a slice of a text, at its own place in the file."""
        line, column = node.line, node.column + len(node.style) + start
        if node.start.line < node.stop.line:
            before = len(node.text[: start + 1].split()) - 1
            rows = (
                (row, word) for row in self.rows(node) for word in re.finditer(r"\S+", row.text)
            )
            for row, word in islice(rows, max(before, 0), before + 1):
                is_first = row.style != "" and row.line == node.line
                line, column = row.line, row.column + word.start() + is_first
        return node.piece(node.text[start:stop], line, column)

    def split(self, node: Scalar) -> list[Scalar]:
        """Split a text at the commas and semicolons that are not in brackets."""
        return [self.piece(node, *match.span()) for match in _BETWEEN_COMMAS.finditer(node.text)]

    def rows(self, node: Scalar) -> list[Scalar]:
        """Return each line of a text as it stands in the file, though YAML may have joined them."""
        first, last, style = node.start.line, node.stop.line, node.style
        if first == last or (style in ("'", '"') and "\n" in node.text):
            texts = filter(str.strip, node.text.split("\n"))
            return [node.piece(text, node.line, node.column) for text in texts]
        lines = [*self.lines[first:last], self._line(last)[: node.stop.column].removesuffix(style)]
        # On the first line, a key, an anchor, a `|` or a quote comes before the text.
        start = "" if style in ("|", ">") else _BEFORE_TEXT.sub("", lines[0][node.start.column :])
        lines[0] = start.rjust(len(lines[0]))
        return [
            node.piece(row, number, line.index(row) + 1)
            for number, line in enumerate(lines, node.line)
            if (row := f" {line}".partition(" #")[0].strip())
        ]

    def _line(self, index: int) -> str:
        return self.lines[index] if index < len(self.lines) else ""


def text_of(node: Node | None) -> str:
    """Return a scalar's text, and an empty one for any other node."""
    return node.text if type(node) is Scalar else ""


def shown(node: Node) -> str:
    """Write a node as a message shows it."""
    return (
        "[...]" if type(node) is List else "{...}" if type(node) is Map else quoted(text_of(node))
    )
