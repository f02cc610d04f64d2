"""Nodes for a game that a program has built. Each value gets a line of its own, for its path."""

import datetime
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from numbers import Number
from typing import Any

import yaml

from scorer.core.i18n import _
from scorer.core.parsing.compose import compose
from scorer.core.parsing.decode import LARGEST_FILE, past_the_size_limit
from scorer.core.parsing.nodes import Map
from scorer.core.parsing.numbers import LARGEST_NUMBER
from scorer.core.problems import FatalProblem, Position, Problem
from scorer.core.text import LONGEST_NAME, printable


class Data:
    """A game that a program has built. It is composed as a file is, and so has the same limits."""

    def __init__(self, mapping: Mapping[str, object]) -> None:
        self._mapping = mapping
        self._paths: list[str] = []  # by line, from 0
        self._characters = 0

    def parse(self) -> Map:
        [root] = compose(self._events(self._mapping, ""), merges=False, question_mark="?")
        assert isinstance(root, Map)
        return root

    def with_path(self, problem: Problem) -> Problem:
        """Return the problem with a path, like `sides.north[0]`, in place of its line."""
        path = self._paths[problem.line - 1].removeprefix(".") if problem.line else ""
        message = f"{printable(path)}: {problem.message}" if path else problem.message
        return replace(problem, line=None, column=None, message=message)

    def _events(self, value: object, path: str) -> Iterator[yaml.Event]:
        mark: Any = Position(len(self._paths), 0)
        self._paths.append(path)
        if isinstance(value, Mapping):
            yield yaml.MappingStartEvent(None, None, True, mark, mark, flow_style=True)
            for key, item in value.items():
                inner = f"{path}.{self._text(key)[:LONGEST_NAME]}"
                yield from self._events(key, inner)
                yield from self._events(item, inner)
            yield yaml.MappingEndEvent(mark, mark)
        elif isinstance(value, Sequence) and not isinstance(value, str | bytes):
            yield yaml.SequenceStartEvent(None, None, True, mark, mark, flow_style=True)
            for number, item in enumerate(value):
                yield from self._events(item, f"{path}[{number}]")
            yield yaml.SequenceEndEvent(mark, mark)
        else:
            text = self._text(value)
            self._characters += len(text)
            if self._characters > LARGEST_FILE:
                raise FatalProblem(None, past_the_size_limit())
            style = '"' if isinstance(value, str) and value else ""
            yield yaml.ScalarEvent(None, None, (True, True), text or "~", mark, mark, style)

    def _text(self, value: object) -> str:
        if value is None:
            return ""
        if isinstance(value, bool):
            return "yes" if value else "no"
        if isinstance(value, int):  # Python refuses to spell out a huge one
            return str(max(-LARGEST_NUMBER * 10**9, min(value, LARGEST_NUMBER * 10**9)))
        if isinstance(value, str):
            return str.__str__(value)  # an enumeration's value, and not its name
        if isinstance(value, Number | datetime.date):
            return str(value)
        message = _("a game holds no value of the type {type}", type=type(value).__name__)
        raise FatalProblem(Position(len(self._paths), 1), message)
