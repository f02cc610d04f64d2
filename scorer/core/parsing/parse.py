"""From text to the one game in it, with the same outcome from either of PyYAML's parsers."""

import re
from collections.abc import Iterator
from typing import Any

import yaml

from scorer.core.i18n import _
from scorer.core.parsing import messages
from scorer.core.parsing.compose import compose
from scorer.core.parsing.nodes import Map, Node, Scalar, is_blank
from scorer.core.parsing.syntax import BadSyntax, explain, refuse_tab
from scorer.core.problems import FatalProblem, Position

FAST_PARSER: Any = getattr(yaml, "CBaseLoader", None)
# Where the C parser is the laxer one: a tag, a `?` key, and a `#` straight after a `|`.
_DISPUTED = re.compile(r"[!?|>](?:(?<!\w.)(?<=[!?])|(?<=[|>])[-+\d]{0,2}#)")
# The first form is a `?` where a value starts, which means something to YAML.
_QUESTION = re.compile(r"((?:^|[\[{,]|[:-] ) *)\?|\?", re.MULTILINE)
_NONCHARACTERS = range(0xFDD0, 0xFDF0)  # Unicode leaves these for a program's own use


def parse(text: str, c_parser_only: bool = False) -> Map:
    """Parse YAML into nodes. With `c_parser_only`, a rejection is final, which suits a search."""
    roots = [root for root in _documents(text, c_parser_only) if not is_blank(root)]
    if not roots:
        raise FatalProblem(
            Position(1, 1), _("the file is empty, comments aside; `scorer new` writes a start")
        )
    if len(roots) > 1 and not isinstance(roots[0], Scalar):
        raise FatalProblem(roots[1], _("a second game starts here; give each game its own file"))
    if not isinstance(roots[0], Map):
        message = _(
            "this is not a game file, which has keys such as `players:` at the left edge, "
            "with no dash before them and a space after the colon; `scorer new` writes a start"
        )
        raise BadSyntax(roots[0], message)
    return roots[0]


def _documents(text: str, c_parser_only: bool) -> list[Node]:
    spaced = text.replace("\t", " ")
    if FAST_PARSER and (c_parser_only or not _parsers_may_disagree(spaced)):
        try:
            return _composed(FAST_PARSER(spaced), text)
        except yaml.MarkedYAMLError as error:
            # The pure parser has the last word, since only it accepts `{candles:}`.
            if c_parser_only and error.problem != "found unexpected ':'":
                raise explain(text, error) from None
        except (yaml.YAMLError, UnicodeError):
            pass
    # Between brackets the pure parser would end a word at a `?`, so it gets a stand-in.
    stand_in = _unused_character(text)
    parser = yaml.BaseLoader(_QUESTION.sub(lambda m: m[0] if m.lastindex else stand_in, spaced))
    try:
        return _composed(parser, text, stand_in)
    except yaml.MarkedYAMLError as error:
        raise explain(text, error) from None
    except (ValueError, OverflowError):  # from an escape such as \UFFFFFFFF
        location = Position(parser.line + 1, parser.column + 1)
        message = messages.escape_is_no_character()
        raise FatalProblem(location, message) from None


def _parsers_may_disagree(text: str) -> bool:
    return any(sign in text for sign in "!?|>") and bool(_DISPUTED.search(text))


def _unused_character(text: str) -> str:
    r"""Return a character that the text holds neither as itself nor as a `\u` code."""
    unused = (n for n in _NONCHARACTERS if chr(n) not in text and f"{n:x}" not in text.lower())
    return chr(next(unused, ord("?")))


def _composed(parser: Any, text: str, question_mark: str = "?") -> list[Node]:
    events = iter(parser.get_event, None)
    checked = _no_tabbed_keys(events, text) if "\t" in text else events
    return compose(checked, "<<" in text, question_mark)


def _no_tabbed_keys(events: Iterator[Any], text: str) -> Iterator[Any]:
    """Pass events on, but refuse a key after a tab, whose width would matter."""
    lines, brackets = text.split("\n"), 0
    is_json = text.lstrip().startswith("{")
    for event in events:
        if not (brackets or is_json) and isinstance(event, yaml.NodeEvent) and event.start_mark:
            refuse_tab(lines, event.start_mark.line + 1)
            if (
                isinstance(event, yaml.ScalarEvent)
                and event.style not in ("'", '"')
                and event.end_mark
            ):
                last = event.end_mark.line + bool(event.end_mark.column)
                for number in range(event.start_mark.line + 1, last):
                    if lines[number].startswith("\t"):  # after spaces, it is part of the text
                        refuse_tab(lines, number + 1)
        if isinstance(event, yaml.CollectionStartEvent):
            brackets += bool(event.flow_style)
        elif isinstance(event, yaml.CollectionEndEvent):
            brackets = max(0, brackets - 1)
        yield event
