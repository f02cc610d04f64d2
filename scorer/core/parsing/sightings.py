"""What was come across while a file was read, for the warnings and the search for fixes."""

from dataclasses import dataclass, field
from typing import NamedTuple

from scorer.core.parsing.nodes import Node, Scalar
from scorer.core.problems import Location


class NearMiss(NamedTuple):
    """An unknown word with just one known word near it. A name is one that the file chose."""

    location: Location
    typed: str
    meant: str
    is_name: bool


@dataclass
class Sightings:
    """Which nodes were taken for names, texts or lines. A fix must leave the users' words alone."""

    names: list[Scalar] = field(default_factory=list)
    texts: list[Scalar] = field(default_factory=list)  # titles and notes
    passed_over: list[Node] = field(default_factory=list)  # labels, and names with nothing below
    lines_in_words: list[Scalar] = field(default_factory=list)  # texts that hold several facts
    headings: list[Scalar] = field(default_factory=list)  # names before a colon and such a line
    near_misses: list[NearMiss] = field(default_factory=list)
