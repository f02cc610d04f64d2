"""A file that is no YAML at all gets its name, and no advice on indentation."""

import re
from itertools import islice

from scorer.i18n import _
from scorer.parsing.lines import has_content, split_lines
from scorer.problems import Position, Problem, problem_at

_XML = re.compile(r"\s*<(?:\?xml|!--|!doctype|[^\W\d][\w:.-]*[\s/>])", re.IGNORECASE)
_YAML = re.compile(r"""\s*(?:[-\[{]|["']?[^,;\t]*?:(?:\s|$))""")  # an item, a bracket or a key
_LINES_LOOKED_AT = 3


def name_other_format(text: str) -> Problem | None:
    """For a text that could not be read as a game."""
    if _XML.match(text):
        name = "XML"
    elif _is_csv(text):
        name = "CSV"
    else:
        return None
    message = _(
        "this is a file in {format}, and a game file is YAML; `scorer new` writes one to fill in",
        format=name,
    )
    return problem_at("error", Position(1, 1), message)


def _is_csv(text: str) -> bool:
    """The first line may be a title."""
    lines = list(islice(filter(has_content, split_lines(text)), _LINES_LOOKED_AT))
    if len(lines) < 2 or any(map(_YAML.match, lines)):
        return False
    return any(all(sign in line.strip() for line in lines[-2:]) for sign in ",;\t")
