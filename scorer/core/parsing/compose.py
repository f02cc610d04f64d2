"""From a parser's events to nodes, within the limits.

PyYAML's own composer would drop a repeated key, and its C version crashes on deep nesting.
"""

import re
from collections.abc import Iterable
from typing import Any

import yaml

from scorer.core.i18n import _
from scorer.core.parsing import messages
from scorer.core.parsing.decode import LARGEST_FILE
from scorer.core.parsing.nodes import Collection, List, Map, Node, Scalar, text_length
from scorer.core.parsing.syntax import BadSyntax, position_of
from scorer.core.problems import FatalProblem, Position
from scorer.core.text import fold, quoted

DEEPEST = 32
MOST_VALUES = 50_000

_OPENS = {yaml.MappingStartEvent: Map, yaml.SequenceStartEvent: List}
_CLOSES = {yaml.MappingEndEvent, yaml.SequenceEndEvent}
_HARMLESS_TAG = re.compile(r"!|tag:yaml.org,2002:(str|int|float|bool|null|timestamp|map|seq)")
_CURLY = re.compile("[“„”«]([^“”«»]*)[”“»]|[‘‚’](.*)[’‘]")
_HALF_CHARACTER = re.compile("[\ud800-\udfff]")

# An anchor's node, and how many values it stands for: none yet while it is still open.
_Anchors = dict[str, tuple[Node, int | None]]


def compose(events: Iterable[Any], merges: bool, question_mark: str) -> list[Node]:
    """Return each document's root.

    `merges` is false if the text has no `<<` to look for. The parser saw `question_mark` for `?`.
    """
    parent: Collection = List([], False, Position(0, 0))
    above: list[tuple[Collection, str | None, int]] = []  # with the child's anchor and first value
    anchors: _Anchors = {}
    values = 0
    node: Node
    for event in events:
        kind = type(event)
        if kind is yaml.ScalarEvent:
            node = Scalar()
            node.text, node.style = event.value, event.style or ""
            node.start, node.stop = event.start_mark, event.end_mark
            if not node.text.isascii():
                node.text = _as_meant(node, question_mark)
            if event.anchor or event.tag:
                _note_anchor_and_tag(node, event, anchors)
            parent.items.append(node)
            values += 1
        elif kind in _OPENS:
            node = _OPENS[kind]([], bool(event.flow_style), event.start_mark)
            if len(above) == DEEPEST:
                message = _("the nesting here is past the limit of {most} levels", most=DEEPEST)
                raise FatalProblem(node, message)
            if event.anchor or event.tag:
                _note_anchor_and_tag(node, event, anchors)
            _nest(node, parent)
            above.append((parent, event.anchor, values))
            parent = node
            values += 1
        elif kind in _CLOSES:
            node, (parent, anchor, first) = parent, above.pop()
            if merges and isinstance(node, Map):
                _merge(node)
            if anchor and anchors[anchor][0] is node:
                anchors[anchor] = node, values - first
        elif kind is yaml.AliasEvent:
            values += _alias(event, parent, anchors)
        if values > MOST_VALUES:
            message = _("by here the file is past the limit of {most:,} values", most=MOST_VALUES)
            raise FatalProblem(position_of(event.start_mark), message)
    return parent.items


def refuse_long_aliases(nodes: Iterable[Node]) -> None:
    """Refuse aliases that repeat too much text.

    They add nothing to a file's size, but slow reading.
    """
    length = 0
    for node in nodes:
        length += text_length(node)
        if length > LARGEST_FILE:
            message = _(
                "with its aliases written out, the file is past the limit of {most} KiB",
                most=LARGEST_FILE // 1024,
            )
            raise FatalProblem(node, message)


def _as_meant(node: Scalar, question_mark: str) -> str:
    """Take off the curly quotes that phones type, which YAML takes for a part of the text."""
    text = node.text.replace(question_mark, "?")
    if _HALF_CHARACTER.search(text):
        raise FatalProblem(node, messages.escape_is_no_character())
    if not node.style and (curly := _CURLY.fullmatch(text)):
        return curly[1] or curly[2] or ""
    return text


def _nest(node: Collection, parent: Collection) -> None:
    if type(parent) is Map:
        if len(parent.items) % 2 == 0:
            message = _(
                "a key or a name is due here, before the bracket; look for a closing "
                "bracket missing above, or put a name that holds a bracket in quotes"
            )
            raise BadSyntax(node, message)
        if not node.bracketed:  # people think of its key's line as an indented block's own
            node.start = parent.items[-1].start
    parent.items.append(node)


def _note_anchor_and_tag(node: Node, event: Any, anchors: _Anchors) -> None:
    if event.tag and not _HARMLESS_TAG.fullmatch(event.tag):
        message = _(
            "{tag} is a YAML tag, and a game file builds no objects; "
            "delete it, or put text that starts with ! in quotes",
            tag=quoted(event.tag.replace("tag:yaml.org,2002:", "!!")),
        )
        raise FatalProblem(position_of(event.start_mark), message)
    if isinstance(node, Scalar):
        if (event.anchor or event.tag == "!") and not (node.text or node.style):
            raise FatalProblem(
                node, _("this & or ! leaves this value blank; delete it, or use quotes")
            )
        if node.text == "null" and event.tag in ("!", "tag:yaml.org,2002:null"):
            node.style = ""  # a blank, as PyYAML writes it in its quoted style
    if event.anchor:
        anchors[event.anchor] = node, 1 if isinstance(node, Scalar) else None


def _alias(event: Any, parent: Collection, anchors: _Anchors) -> int:
    """Add what the alias stands for, and say how many values that is."""
    if event.anchor not in anchors:
        message = _("this alias has no anchor above it; put text that starts with * in quotes")
        raise FatalProblem(position_of(event.start_mark), message)
    node, size = anchors[event.anchor]
    if size is None:
        raise FatalProblem(
            position_of(event.start_mark),
            _("this alias stands inside itself, and would nest for ever"),
        )
    if isinstance(node, Collection):
        _nest(type(node)(node.items, True, event.start_mark), parent)
    else:
        parent.items.append(node)
    return size


def _merge(node: Map) -> None:
    """Put in place of `<<` the keys that it brings, where the mapping lacks them."""
    merges = [(key, value) for key, value in node.pairs() if key.text == "<<" and not key.style]
    if not merges:
        return
    if len(merges) > 1:
        raise FatalProblem(
            merges[1][0], _('"<<" is here twice; write one, like `<<: [*one, *other]`')
        )
    key, value = merges[0]
    written = [pair for pair in node.pairs() if pair[0] is not key]
    taken = {fold(name.text) for name, _value in written}
    brought = []
    for source in value.items if isinstance(value, List) else [value]:
        if not isinstance(source, Map):
            raise FatalProblem(key, _('"<<" takes an alias to some keys, like `<<: *name`'))
        brought += [pair for pair in source.pairs() if fold(pair[0].text) not in taken]
        taken.update(fold(name.text) for name, _value in source.pairs())
    node.items = [item for pair in brought + written for item in pair]
