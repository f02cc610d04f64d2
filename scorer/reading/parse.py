"""From text to the one game in it, with the same outcome from either of PyYAML's parsers."""

import re
from typing import TYPE_CHECKING, Any

import yaml

from scorer.problems import At, Refusal
from scorer.reading.compose import compose
from scorer.reading.nodes import Map, Node, Scalar, is_blank

if TYPE_CHECKING:
    from scorer.reading.cascade import Judge

FAST_PARSER: Any = getattr(yaml, "CBaseLoader", None)
# Where the C parser is the laxer one: a tag, a `?` key, and a `#` straight after a `|`.
_DISPUTED = re.compile(r"[!?|>](?:(?<!\w.)(?<=[!?])|(?<=[|>])[-+\d]{0,2}#)")


class _PureParser(yaml.BaseLoader):
    def __init__(self, text: str) -> None:
        super().__init__(text)
        self._has_question_mark = "?" in text

    def scan_plain(self) -> Any:
        """Let `?` stand in a word between brackets, as the C parser does."""
        if not self._has_question_mark:
            return super().scan_plain()
        peek = self.peek
        setattr(self, "peek", lambda index=0: peek(index).replace("?", "_"))  # noqa: B010
        try:
            return super().scan_plain()
        finally:
            del self.peek

    def scan_flow_scalar(self, style: str) -> Any:
        """Report an escape such as `\\UFFFFFFFF` as the C parser does."""
        start = self.get_mark()
        try:
            return super().scan_flow_scalar(style)
        except (ValueError, OverflowError):
            raise yaml.MarkedYAMLError(problem="bad escape", problem_mark=start) from None


def parse(text: str, judge: "Judge | None" = None) -> Map:
    """Only with a `judge` is the slip behind a syntax error looked for."""
    roots = [root for root in _documents(text, judge) if not is_blank(root)]
    if not roots:
        raise Refusal(At(1, 1), "the file is empty, comments aside; `scorer new` writes a start")
    first = roots[0]
    if isinstance(first, Scalar) and len(roots) > 1:
        raise Refusal(first, "this line is no part of the game; if it is a title, start it with #")
    if len(roots) > 1:
        raise Refusal(
            roots[1], "a second game starts here; give each of the two games its own file"
        )
    if not isinstance(first, Map):
        raise Refusal(
            first,
            "this is not a game file, which has keys such as `players:` at the left edge, "
            "with no dash before them and a space after the colon; `scorer new` writes a start",
        )
    return first


def _documents(text: str, judge: "Judge | None") -> list[Node]:
    # The pure parser has the last word on what the C one rejects, such as `{candles:}`.
    disputed = ("!" in text or "?" in text or "|" in text or ">" in text) and _DISPUTED.search(text)
    if FAST_PARSER and not disputed:
        try:
            return compose(FAST_PARSER(text).get_event, "<<" in text)
        except (yaml.YAMLError, UnicodeError):
            pass
    try:
        return _pure(text)
    except yaml.MarkedYAMLError as error:
        if not judge:
            raise Refusal(None, "this is not YAML") from None
        from scorer.reading.syntax import explain

        raise explain(text, error, _pure, judge) from None


def _pure(text: str) -> list[Node]:
    return compose(_PureParser(text).get_event, "<<" in text)
