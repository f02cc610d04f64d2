"""From a parser's events to nodes, within the limits.

PyYAML's own composer would drop a repeated key, and its C version crashes on deep nesting.
"""

import re
from collections.abc import Callable
from typing import Any

from yaml import (
    AliasEvent,
    MappingEndEvent,
    MappingStartEvent,
    ScalarEvent,
    SequenceEndEvent,
    SequenceStartEvent,
)

from scorer.problems import At, Refusal
from scorer.reading.nodes import Collection, List, Map, Node, Scalar
from scorer.text import fold, quoted

DEEPEST = 32
MOST_VALUES = 50_000

_OPENS = {MappingStartEvent: Map, SequenceStartEvent: List}
_CLOSES = {MappingEndEvent, SequenceEndEvent}
_HARMLESS_TAG = re.compile(r"tag:yaml.org,2002:(str|int|float|bool|null|timestamp|map|seq)")
_CURLY = re.compile("[“„”«]([^“”«»]*)[”“»]|[‘‚’](.*)[’‘]")
_HALF_CHARACTER = re.compile("[\ud800-\udfff]")

# An anchor's node, and how many values it stands for: none yet while it is still open.
_Anchors = dict[str, tuple[Node, int | None]]


def compose(next_event: Callable[[], Any], merges: bool) -> list[Node]:
    """Each document's root. `merges` is false if the text has no `<<` to look for."""
    parent: Collection = List.of([], None)
    items = parent.items
    above: list[tuple[Collection, int]] = []
    anchors: _Anchors = {}
    values = 0
    node: Node
    for event in iter(next_event, None):
        kind = type(event)
        if kind is ScalarEvent:
            node = Scalar()
            node.text = text = event.value
            node.event = event
            if not text.isascii():
                node.text = _unquoted(event)
            items.append(node)
            values += 1
            if event.anchor or event.tag:
                _label(node, 1, anchors)
        elif kind in _OPENS:
            if len(above) == DEEPEST:
                raise Refusal(_at(event), f"the nesting here is past the limit of {DEEPEST} levels")
            above.append((parent, values))
            if type(parent) is Map and (not event.flow_style or len(items) % 2 == 0):
                _hang(event, parent)
            parent = _OPENS[kind]()
            items.append(parent)
            parent.event = event
            parent.items = items = []
            values += 1
            if event.anchor or event.tag:
                _label(parent, None, anchors)
        elif kind in _CLOSES:
            node = parent
            parent, before = above.pop()
            items = parent.items
            if merges and isinstance(node, Map):
                _merge(node)
            if anchors and node.event.anchor and anchors[node.event.anchor][0] is node:
                anchors[node.event.anchor] = node, values - before
        elif kind is AliasEvent:
            node, size = _alias(event, parent, anchors)
            items.append(node)
            values += size
        if values > MOST_VALUES:
            limit = f"{MOST_VALUES:,} values, with aliases expanded"
            raise Refusal(_at(event), f"by here the file is past the limit of {limit}")
    return items


def _at(event: Any) -> At:
    return At(event.start_mark.line + 1, event.start_mark.column + 1)


def _unquoted(event: Any) -> str:
    """Phones and word processors curl quotes, which YAML then takes for part of the text."""
    text: str = event.value
    if _HALF_CHARACTER.search(text):
        raise Refusal(_at(event), "a \\u code in these quotes is no character; type the character")
    if not event.style and (curly := _CURLY.fullmatch(text)):
        return curly[1] or curly[2] or ""
    return text


def _hang(event: Any, parent: Map) -> None:
    """Place an indented block at its key, which is the line that people think of as its own."""
    if len(parent.items) % 2 == 0:
        raise Refusal(
            _at(event),
            "a key or a name is due here, before the bracket; "
            "look for a } missing above, or put a name that holds a bracket in quotes",
        )
    if not event.flow_style:
        event.start_mark = parent.items[-1].event.start_mark


def _label(node: Node, size: int | None, anchors: _Anchors) -> None:
    tag = node.event.tag
    if tag and not _HARMLESS_TAG.fullmatch(tag):
        raise Refusal(
            _at(node.event),
            f"{quoted(tag.replace('tag:yaml.org,2002:', '!!'))} is a YAML tag, and a game file "
            "builds no objects; delete it, or put text that starts with ! in quotes",
        )
    if node.event.anchor:
        if isinstance(node, Scalar) and not (node.text or node.style):
            message = "an & names an anchor, and leaves this value blank; delete it, or use quotes"
            raise Refusal(node, message)
        anchors[node.event.anchor] = node, size


def _alias(event: Any, parent: Collection, anchors: _Anchors) -> tuple[Node, int]:
    alias = quoted(f"*{event.anchor}")
    if event.anchor not in anchors:
        message = f"the alias {alias} has no anchor above it; put text that starts with * in quotes"
        raise Refusal(_at(event), message)
    node, size = anchors[event.anchor]
    if size is None:
        limit = f"the limit of {DEEPEST} levels"
        raise Refusal(_at(event), f"the alias {alias} stands inside itself, and nests past {limit}")
    if isinstance(node, Collection):
        event.flow_style = True
        if type(parent) is Map:
            _hang(event, parent)
        node = node.of(node.items, event)
    return node, size


def _merge(node: Map) -> None:
    """Put in place of `<<` the keys that it brings, where the mapping lacks them."""
    pairs = list(node.pairs())
    merges = [(key, value) for key, value in pairs if key.text == "<<" and not key.style]
    if not merges:
        return
    key, value = merges[0]
    if len(merges) > 1:
        twice = f'"<<" is here twice, on lines {key.line} and {merges[1][0].line}'
        raise Refusal(merges[1][0], f"{twice}; write one, like `<<: [*first, *second]`")
    own = [pair for pair in pairs if pair[0] is not key]
    taken = {fold(name.text) for name, _ in own}
    brought = []
    for source in value.items if isinstance(value, List) else [value]:
        if not isinstance(source, Map):
            raise Refusal(key, '"<<" takes an alias to some keys, like `<<: *name`')
        brought += [pair for pair in source.pairs() if fold(pair[0].text) not in taken]
        taken.update(fold(name.text) for name, _ in source.pairs())
    node.items = [item for pair in brought + own for item in pair]
