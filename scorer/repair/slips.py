"""The slips that one line can hold, as a table. Each is tried blindly, wherever it could be."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from scorer.i18n import _
from scorer.parsing.lines import key_lines, uncommented
from scorer.parsing.quoting import in_quotes
from scorer.repair.mend import LONGEST_LINE, Lines, Mend, keeps_data, upsets_brackets

_SHOWN_AROUND = 60  # characters of a long line
_WORD_END = r"(?<=\S)()(?=[\s,\]}]|$)"
_VALUE_START = r"(?:^\s*|[-:,] +|[\[{])(?=()[^\s-])"


class Slip(NamedTuple):
    """The pattern's group is replaced by each of `puts`: a text, or a function of the group."""

    pattern: str
    puts: Sequence[str | Callable[[str], str]]
    message: Callable[..., str]  # given what was `found`, what is `put`, and the mended `line`
    habit: bool = False  # people make it on line after line


def _plain(sign: str) -> str:
    return unicodedata.normalize("NFKC", sign.strip()) + " " * (sign[0] in "：，－")


def _inside(brackets: str) -> Callable[[str], str]:
    return lambda text: (text[1:-1] if text[0] + text[-1] == "()" else text).join(brackets)


def _no_dash(**places: str) -> str:
    return _("a dash is missing; write `{line}`", **places)


# Of two mends that give the same game, the earlier one is reported.
# fmt: off
_SLIPS = (
    Slip(r"([：，－［］｛｝] ?)", [_plain],
         lambda **p: _("{found} only looks like a plain `{put}`; write `{line}`", **p), habit=True),
    Slip(r"^( *\t\s*)", [partial(str.expandtabs, tabsize=size) for size in (2, 4, 8)],
         lambda **p: _("this line is indented with a tab; use spaces instead"), habit=True),
    Slip(r"(?:(?<=[^\d\s:])|(?=:\D))(:)(?=[^\s:/])", [": "],
         lambda **p: _("a space is missing after the colon; write `{line}`", **p), habit=True),
    Slip(r"^\s*(-)(?=[^\s-])", ["- "],
         lambda **p: _("a space is missing after the dash; write `{line}`", **p), habit=True),
    Slip(r"^\s*([–—−•·*] ?|[+_=~:;,.>] )", ["- "],
         lambda **p: _("a list needs a plain dash here; write `{line}`", **p), habit=True),
    Slip(r"(?<=[:-] )(\([^()]*\))", [_inside("[]"), _inside("{}")],
         lambda **p: _("square brackets or braces are due, not round ones; write `{line}`", **p),
         habit=True),
    Slip(r"^[^:]*: +((?=[^\w\s'\"]|.*:(?: |$))[^'\"].*|\".*\" .*)", [in_quotes],
         lambda **p: _("this text needs straight quotes around it; write `{line}`", **p)),
    Slip(r"^\s*(?:- +)*([@`%\[][^:]*|[^#:]+ #\S[^:]*)(?=:)", [in_quotes],
         lambda **p: _("this text needs straight quotes around it; write `{line}`", **p)),
    Slip(r"([\[\]{}:,-])(?=\1)", [""],
         lambda **p: _("this {found} is one too many; write `{line}`", **p)),
    Slip(r"([\[\]{}()<>])", "]}[{",
         lambda **p: _("this bracket should be {put}; write `{line}`", **p)),
    Slip(_WORD_END + r"|(?<= )()(?=[,}])", ["]", "}", "]}"],
         lambda **p: _("the closing bracket {put} is missing; write `{line}`", **p)),
    Slip(_VALUE_START, "[{",
         lambda **p: _("the opening bracket {put} is missing; write `{line}`", **p)),
    Slip(r"(?<=[^\s,:\[{-])()(?=\s|$|[\[{])|(?<=[\d\]}])()(?=[^\W\d])", ",",
         lambda **p: _("a comma is missing; write `{line}`", **p)),
    Slip(r"(?<=[^\s,:;\[\]{}-])(?<!\w{3}\.)()(?=$|\s+[^\s,\]}])", ":",
         lambda **p: _("a colon is missing; write `{line}`", **p)),
    Slip(r"^\s+\w[^:=;,.]*?(\s*[;=]\s*|\s+)(?=\d+$)", [": "],
         lambda **p: _("a colon is due here; write `{line}`", **p), habit=True),
    Slip(r"(?<=[^\s-])(\s*[;,=]\s*|\s*[.-](?:\s+|$))(?![\s,\]}])", [": "],
         lambda **p: _("a colon is due here; write `{line}`", **p)),
    Slip(r"([;.]|:(?=.*[\]}]))", ",",
         lambda **p: _("a comma is due here; write `{line}`", **p)),
    Slip(r"^\s*()(?=\{)", ["- "], _no_dash, habit=True),
    Slip(r"^\s*(\s\s)(?=[^\s-])|^()(?=[^\s-])", ["- "], _no_dash),
    Slip(r"^\s*(\s)(?=[^\s-])", ["- ", " - "], _no_dash),
    Slip(r"^\s*(-) +[\w ]+:", " ",
         lambda **p: _("this key belongs to the item above; put a space in place of the dash")),
    Slip(r"^\s*(?:- +)?([^\s{-][^{]*:.*,.*:.*)|: +([^{]*:.*,.*:.*)", [_inside("{}")],
         lambda **p: _("keys that share a line need braces; write `{line}`", **p)),
    Slip(r": +([^\s\[{][^\[{:]*, [^\[{:]*)$", [_inside("[]")],
         lambda **p: _("several values need square brackets; write `{line}`", **p)),
    Slip(_WORD_END + r"|(?<=[\s\[{])()(?=\w)|(?<=\w)()(?=:)", '"',
         lambda **p: _("one of these quotes is missing; write `{line}`", **p)),
    Slip(r"([:;,.=\[\]{}()\"']|#(?=\S))|^\s*(- ?)(?=[^\s\d])|(?<=[^\s\d])( -)(?= [^\d]|$)", [""],
         lambda **p: _("this {found} does not belong here; write `{line}`", **p)),
    Slip(r"(?<=[^\s\"'])()(?=# )", " ",
         lambda **p: _("a comment needs a space before its #; write `{line}`", **p)),
)
_LOST_SPACE = Slip(r"(?<=\w)()(?=\d|\w{5})", " ",
                   lambda **p: _("a space is missing; write `{line}`", **p))
# fmt: on


def slips(lines: Lines, suspects: Sequence[int], wrong: Sequence[int]) -> Iterator[Mend]:
    """Mends for the `suspects`. Only the lines known to be `wrong` are tried inside their words."""
    whole = "\n".join(lines)
    for slip in (*_SLIPS, _LOST_SPACE):
        for put in slip.puts:
            for number in wrong if slip is _LOST_SPACE else suspects:
                line = lines[number]
                for start, stop, text in _replacements(slip, put, line):
                    new = line[:start] + text + line[stop:]
                    if not upsets_brackets(whole, line, new) and keeps_data(lines, number, new):
                        message = partial(_worded, slip, line[start:stop], text, new, start)
                        yield Mend({number: new}, start, message)
            if slip.habit:
                yield from _habit(slip, put, lines)
    yield from _title_line(lines, suspects)


def _replacements(
    slip: Slip, put: str | Callable[[str], str], line: str
) -> Iterator[tuple[int, int, str]]:
    # `#3` may be meant as a value, where `# 3` is surely a comment.
    content = uncommented(line)
    tight = re.match(r"\s*#[^\s#]", line[len(content) :])
    for match in re.finditer(slip.pattern, line.rstrip() if tight else content):
        group = match.lastindex or 0
        text = put if isinstance(put, str) else put(match[group])
        text = text.rstrip() if match.end(group) == len(line) else text
        if text != match[group] and (put != '"' or line.count('"') % 2):
            yield *match.span(group), text


def _habit(slip: Slip, put: str | Callable[[str], str], lines: Lines) -> Iterator[Mend]:
    """One mend for every such slip in the file, which is reported at the first."""
    mended, first = {}, None
    for number, line in key_lines(lines):
        new, found = line, list(_replacements(slip, put, line)) if len(line) <= LONGEST_LINE else []
        for start, stop, text in reversed(found):
            new = new[:start] + text + new[stop:]
        if found and keeps_data(lines, number, new):
            mended[number] = new
            start, stop, text = found[0]
            first = first or (start, partial(_worded, slip, line[start:stop], text, new, start))
    if first:
        yield Mend(mended, *first)


def _title_line(lines: Lines, suspects: Sequence[int]) -> Iterator[Mend]:
    """Prose above the first key, with no figure, colon or bracket that could make it data."""
    prose = {}
    for number, line in key_lines(lines):
        if re.search(r"[\d:\[\]{}]|^\s*-", line) or len(line.split()) < 2:
            break
        prose[number] = f"# {line}"
    if prose.keys() & suspects:
        message = _("this line is no part of the game; if it is a title, start it with #")
        yield Mend(prose, 0, lambda: message, sure=False)


def _worded(slip: Slip, found: str, put: str, line: str, column: int) -> str:
    first, last = max(0, column - _SHOWN_AROUND), column + len(put) + _SHOWN_AROUND
    if not (line := uncommented(line)):
        return _("this bracket has no partner; one before it is missing or wrong")
    shown = "..." * (first > 0) + line[first:last].strip() + "..." * (last < len(line))
    found = found.strip()
    code = f" (U+{ord(found):04X})" if len(found) == 1 and not found.isascii() else ""
    return slip.message(found=f'"{found}"{code}', put=put.strip(), line=shown)
