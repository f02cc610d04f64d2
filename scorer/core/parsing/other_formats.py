"""A file that is no YAML at all gets its name, and no advice on indentation."""

import re
from itertools import islice

from scorer.core.i18n import _
from scorer.core.parsing import links
from scorer.core.parsing.lines import has_content, split_lines
from scorer.core.problems import Position, Problem, problem_at

_XML = re.compile(r"\s*<(?:\?xml|!--|!doctype|[^\W\d][\w:.-]*[\s/>])", re.IGNORECASE)
_YAML = re.compile(r"""\s*+(?:[-\[{]|["']?[^,;\t]*?:(?:\s|$))""")  # an item, a bracket or a key
_TABLE_RULE = re.compile(r"^\|(?: ?:?-{3,}:? ?\|){2}", re.MULTILINE)
_LINES_LOOKED_AT = 3
_WORDS_IN_PROSE = 10


def name_other_format(text: str) -> Problem | None:
    """Return the error for a text that is in another format than YAML, if it is."""
    if links.has_game(text) and len(split_lines(text.strip())) <= _LINES_LOOKED_AT:
        message = _("this holds a game's link; give the link itself in place of a path, in quotes")
        return problem_at("error", Position(1, 1), message)
    if _XML.match(text):
        return _other_format("XML")
    return _other_format("Markdown") if _TABLE_RULE.search(text) else None


def name_csv(text: str) -> Problem | None:
    """Return the error for lines that look like CSV, if they do. The first may be a title."""
    lines = list(islice(filter(has_content, split_lines(text)), _LINES_LOOKED_AT))
    is_prose = any(re.search(r"\w, \w+ |\b(?:\w++ ){5}", line) for line in lines[-2:])
    if len(lines) < 2 or is_prose or any(map(_YAML.match, lines)):
        return None
    is_csv = any(all(sign in line.strip() for line in lines[-2:]) for sign in ",;\t")
    return _other_format("CSV") if is_csv else None


def _other_format(name: str) -> Problem:
    message = _(
        "this is a file in {format}, and a game file is YAML; `scorer new` writes one to fill in",
        format=name,
    )
    return problem_at("error", Position(1, 1), message)


def name_paragraphs(text: str) -> Problem | None:
    """Return the error for a text that is mostly long lines of sentences, if it is."""
    lines = list(filter(has_content, split_lines(text)))
    flowing = [line for line in lines if len(line.split()) >= _WORDS_IN_PROSE and _is_prose(line)]
    if sum(map(len, flowing)) * 2 <= sum(map(len, lines)):
        return None
    message = _(
        "this is written in paragraphs, which scorer cannot read; "
        "give each player and each district a line of its own"
    )
    return problem_at("error", Position(split_lines(text).index(flowing[0]) + 1, 1), message)


def _is_prose(line: str) -> bool:
    return line.lstrip()[0].isalnum() and not re.search(r"[\[{]|^\s*\S+(?: \S+)?: ", line)
