"""The typos that one line can hold, as a table. Each is tried blindly, wherever it could be."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from scorer.core.i18n import _
from scorer.core.parsing import messages
from scorer.core.parsing.lines import key_lines, uncommented
from scorer.core.parsing.outline import is_title
from scorer.core.parsing.quoting import in_quotes
from scorer.core.repair.fix import LONGEST_LINE, Fix, Lines, keeps_data, upsets_brackets

_SHOWN_AROUND = 60  # characters of a long line
_WORD_END = r"(?<=\S)()(?=[\s,\]}]|$)"
_VALUE_START = r"(?:^\s*|[-:,] +|[\[{])(?=()[^\s-])"


class Typo(NamedTuple):
    """A kind of typo. The pattern's group is replaced by each of `puts`: a text, or a function."""

    pattern: str
    puts: Sequence[str | Callable[[str], str]]
    message: Callable[..., str]  # given what was `found`, what is `put`, and the fixed `line`
    habit: bool = False  # people make it on line after line


def _plain(sign: str) -> str:
    return unicodedata.normalize("NFKC", sign.strip()) + (" " if sign[0] in "：，－" else "")


def _inside(brackets: str) -> Callable[[str], str]:
    return lambda text: (text[1:-1] if text[0] + text[-1] == "()" else text).join(brackets)


def _no_dash(**params: str) -> str:
    return _("a dash is missing; write `{line}`", **params)


# Of two fixes that give the same game, the earlier one is reported.
# fmt: off
_SPACES = (
    Typo(r"(?:(?<=[^\d\s:])|(?=:\D))(:)(?=[^\s:/])", [": "],
         lambda **p: _("a space is missing after the colon; write `{line}`", **p), habit=True),
    Typo(r"^\s*(-)(?=[^\s-])", ["- "],
         lambda **p: _("a space is missing after the dash; write `{line}`", **p), habit=True),
)
_TYPOS = (
    Typo(r"([：，－［］｛｝] ?)", [_plain],
         lambda **p: _("{found} only looks like a plain `{put}`; write `{line}`", **p), habit=True),
    Typo(r"^( *\t\s*)", [partial(str.expandtabs, tabsize=size) for size in (2, 4, 8)],
         lambda **p: messages.tab_as_indentation(), habit=True),
    *_SPACES,
    Typo(r"^\s*([–—−•·*] ?|[+_=~:;,.>] )", ["- "],
         lambda **p: _("a list needs a plain dash here; write `{line}`", **p), habit=True),
    Typo(r"(?<=[:-] )(\([^()]*\))", [_inside("[]"), _inside("{}")],
         lambda **p: _("square brackets or braces are due, not round ones; write `{line}`", **p),
         habit=True),
    Typo(r"^[^:]*: +((?=[^\w\s'\"]|.*:(?: |$))[^'\"].*|\".*\" .*)", [in_quotes],
         lambda **p: _("this text needs straight quotes around it; write `{line}`", **p)),
    Typo(r"^\s*(?:- +)*([@`%\[][^:]*|[^#:]+ #\S[^:]*)(?=:)", [in_quotes],
         lambda **p: _("this text needs straight quotes around it; write `{line}`", **p)),
    Typo(r"^\s*- +(\w[^'\"\[{]*: [^'\"\[{]*: [^'\"\[{]*)$", [in_quotes],
         lambda **p: _("this text needs straight quotes around it; write `{line}`", **p),
         habit=True),
    Typo(r"([\[\]{}:,-])(?=\1)", [""],
         lambda **p: _("this {found} is one too many; write `{line}`", **p)),
    Typo(r"([\[\]{}()<>])", "]}[{",
         lambda **p: _("this bracket should be {put}; write `{line}`", **p)),
    Typo(_WORD_END + r"|(?<= )()(?=[,}])", ["]", "}", "]}"],
         lambda **p: _("the closing bracket {put} is missing; write `{line}`", **p)),
    Typo(_VALUE_START, "[{",
         lambda **p: _("the opening bracket {put} is missing; write `{line}`", **p)),
    Typo(r"(?<=[^\s,:\[{-])()(?=\s|$|[\[{])|(?<=[\d\]}])()(?=[^\W\d])", ",",
         lambda **p: _("a comma is missing; write `{line}`", **p)),
    Typo(r"(?<=[^\s,:;\[\]{}-])(?<!\w{3}\.)()(?=$|\s+[^\s,\]}])", ":",
         lambda **p: _("a colon is missing; write `{line}`", **p)),
    Typo(r"^\s+\w[^:=;,.]*?(\s*[;=]\s*|\s+)(?=\d+$)", [": "],
         lambda **p: _("a colon is due here; write `{line}`", **p), habit=True),
    Typo(r"(?<=[^\s-])(\s*[;,=]\s*|\s*[.-](?:\s+|$))(?![\s,\]}])", [": "],
         lambda **p: _("a colon is due here; write `{line}`", **p)),
    Typo(r"([;.]|:(?=.*[\]}]))", ",",
         lambda **p: _("a comma is due here; write `{line}`", **p)),
    Typo(r"^\s*()(?=\{)", ["- "], _no_dash, habit=True),
    Typo(r"^\s*(\s\s)(?=[^\s-])|^()(?=[^\s-])", ["- "], _no_dash),
    Typo(r"^\s*(\s)(?=[^\s-])", ["- ", " - "], _no_dash),
    Typo(r"^\s*(-) +[\w ]+:", " ",
         lambda **p: _("this key belongs to the item above; put a space in place of the dash")),
    Typo(r"^\s*(?:- +)?([^\s{-][^{]*:.*,.*:.*)|: +([^{]*:.*,.*:.*)", [_inside("{}")],
         lambda **p: _("keys that share a line need braces; write `{line}`", **p)),
    Typo(r": +([^\s\[{][^\[{:]*, [^\[{:]*)$", [_inside("[]")],
         lambda **p: _("several values need square brackets; write `{line}`", **p)),
    Typo(_WORD_END + r"|(?<=[\s\[{])()(?=\w)|(?<=\w)()(?=:)", '"',
         lambda **p: _("one of these quotes is missing; write `{line}`", **p)),
    Typo(r"([:;,.=\[\]{}()\"']|#(?=\S))|^\s*(- ?)(?=[^\s\d])|(?<=[^\s\d])( -)(?= [^\d]|$)", [""],
         lambda **p: _("this {found} does not belong here; write `{line}`", **p)),
    Typo(r"(?<=[^\s\"'])()(?=# )", " ",
         lambda **p: _("a comment needs a space before its #; write `{line}`", **p)),
)
# fmt: on


def missing_spaces(lines: Lines) -> Iterator[Fix]:
    """Yield the fixes that add a space after each colon, or each dash, that lacks one."""
    for typo in _SPACES:
        yield from _habit(typo, typo.puts[0], lines)


def typos(lines: Lines, suspects: Sequence[int]) -> Iterator[Fix]:
    """Yield fixes for the lines whose numbers are `suspects`."""
    whole = "\n".join(lines)
    for typo in _TYPOS:
        for put in typo.puts:
            for number in suspects:
                line = lines[number]
                for start, stop, text in _replacements(typo, put, line):
                    new = line[:start] + text + line[stop:]
                    if not upsets_brackets(whole, line, new) and keeps_data(lines, number, new):
                        message = partial(_worded, typo, line[start:stop], text, new, start)
                        yield Fix({number: new}, start, message)
            if typo.habit:
                yield from _habit(typo, put, lines)
    yield from _title_line(lines, suspects)


def _replacements(
    typo: Typo, put: str | Callable[[str], str], line: str
) -> Iterator[tuple[int, int, str]]:
    # `#3` may be meant as a value, where `# 3` is surely a comment.
    content = uncommented(line)
    tight = re.match(r"\s*#[^\s#]", line[len(content) :])
    for match in re.finditer(typo.pattern, line.rstrip() if tight else content):
        group = match.lastindex or 0
        text = put if isinstance(put, str) else put(match[group])
        text = text.rstrip() if match.end(group) == len(line) else text
        if text != match[group] and (put != '"' or line.count('"') % 2):
            yield *match.span(group), text


def _habit(typo: Typo, put: str | Callable[[str], str], lines: Lines) -> Iterator[Fix]:
    """Yield one fix for every such typo in the file, which is reported at the first."""
    fixed, first = {}, None
    for number, line in key_lines(lines):
        new, found = line, list(_replacements(typo, put, line)) if len(line) <= LONGEST_LINE else []
        for start, stop, text in reversed(found):
            new = new[:start] + text + new[stop:]
        if found and keeps_data(lines, number, new):
            fixed[number] = new
            start, stop, text = found[0]
            first = first or (start, partial(_worded, typo, line[start:stop], text, new, start))
    if first:
        yield Fix(fixed, *first)


def _title_line(lines: Lines, suspects: Sequence[int]) -> Iterator[Fix]:
    """Yield a fix that makes a title of prose above the first key, which cannot be data."""
    prose = {}
    for number, line in key_lines(lines):
        if not is_title(line.strip()) or ": " in line:
            break
        prose[number] = f"# {line}"
    if prose.keys() & suspects:
        message = _("this line is no part of the game; if it is a title, start it with #")
        yield Fix(prose, 0, lambda: message, hides_words=True)


def _worded(typo: Typo, found: str, put: str, line: str, column: int) -> str:
    first, last = max(0, column - _SHOWN_AROUND), column + len(put) + _SHOWN_AROUND
    if not (line := uncommented(line)):
        return messages.bracket_without_partner()
    shown = ("..." if first else "") + line[first:last].strip() + ("..." if line[last:] else "")
    found = found.strip()
    code = f" (U+{ord(found):04X})" if len(found) == 1 and not found.isascii() else ""
    return typo.message(found=f'"{found}"{code}', put=put.strip(), line=shown)
