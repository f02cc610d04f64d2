"""Slips that one line can hold. Each finder offers the line as it may have been meant.

A finder may be wrong: `syntax` keeps only a mend that helps the parser on.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from scorer.reading.lines import has_content, indent, masked
from scorer.reading.quoting import in_quotes

NO_SPACE_AFTER_COLON = "a space is missing after the colon"
NO_SPACE_AFTER_DASH = "a space is missing after the dash"
NOT_A_DASH = "a list needs a plain dash here"
NO_COLON = "a colon is missing"
BULLETS = "–—−•·*"

_START = re.compile(r" *(?:- +)*")  # what stands before a line's first key or value
_KEYED = re.compile(r"( *(?:- +)*)([^\s\[{][^:\[{]*): +(?=\S)")
_CLOSER = {"[": "]", "{": "}"}
_OPENER = {"]": "[", "}": "{"}


class Mend(NamedTuple):
    column: int  # from 0
    line: str
    message: str


Finder = Callable[[Sequence[str], int], Iterator[Mend]]


def edit(line: str, column: int, cause: str, put: str = "", cut: int = 0) -> Mend:
    mended = line[:column] + put + line[column + cut :]
    first, last = max(0, column - 60), column + len(put) + 60
    shown = mended[first : min(last, len(masked(mended)))].strip()
    shown = "..." * (first > 0) + shown + "..." * (last < len(masked(mended)))
    return Mend(column, mended, f"{cause}; write `{shown}`")


def _content(line: str) -> int:
    start = _START.match(line)
    return start.end() if start else 0


def _neighbour(lines: Sequence[str], number: int, step: int) -> str:
    near = range(number + step, max(-1, min(len(lines), number + 20 * step)), step)
    return next((lines[other] for other in near if has_content(lines[other])), "")


def _quote_value(line: str, keys: str) -> Iterator[Mend]:
    keyed = _KEYED.match(line)
    if not keyed or not re.fullmatch(keys, keyed[2].strip(), re.IGNORECASE):
        return
    text = re.split(r"\s+# ", line[keyed.end() :])[0].rstrip()
    if ": " in masked(text) or masked(text).endswith(":"):
        cause = "a colon inside this text needs straight quotes around it"
    elif text[0] in "\"'":
        cause = "the quotes here do not hold the whole text, or hold a single backslash"
    elif not text[0].isalnum() and text not in ("|", ">"):
        cause = f"text that starts with {text[0]} needs quotes around it"
    else:
        return
    bare = text if masked(text).count('"') == 2 and text[-1] not in "\"'" else text.strip("\"'“”")
    yield edit(line, keyed.end(), cause, in_quotes(bare), len(text))


def _unquoted_title(lines: Sequence[str], number: int) -> Iterator[Mend]:
    return _quote_value(lines[number], "title|notes")


def _unquoted_value(lines: Sequence[str], number: int) -> Iterator[Mend]:
    return _quote_value(lines[number], ".*")


def _unquoted_name(lines: Sequence[str], number: int) -> Iterator[Mend]:
    line = lines[number]
    token = r"""(?:^ *(?:- +)*|[\[{,:] *)([@`%*&!|>"'\[][^:,{}\]]*\]?[^:,{}\]]*?) *(?=[:,}\]]|$)"""
    for name in re.finditer(rf"{token}|^ *(?:- +)*([^#:]+ #\S[^:]*)(?=:)", line):
        group = name.lastindex or 0
        if name[group][0] != "[" or line[name.end() :].startswith(":"):
            cause = "this needs one pair of straight quotes around all of it"
            text = in_quotes(re.sub(r"""^'|"|'(?= |$)""", "", name[group]))
            yield edit(line, name.start(group), cause, text, len(name[group]))


def _colon_without_space(lines: Sequence[str], number: int) -> Iterator[Mend]:
    line = lines[number]
    # A time of day in a title line is no key.
    key = re.match(r" *(?:- +)*[^:\s\[{][^:\[{]*:(?=\S)", masked(line))
    if key and (indent(line) or " " not in key[0]):
        yield edit(line, key.end() - 1, NO_SPACE_AFTER_COLON, ": ", 1)


def _dash(lines: Sequence[str], number: int) -> Iterator[Mend]:
    line, column = lines[number], indent(lines[number])
    if re.match(r"-[^\s-]", line[column:]):
        yield edit(line, column, NO_SPACE_AFTER_DASH, "- ", 1)
    elif line[column] in BULLETS:
        yield edit(line, column, NOT_A_DASH, "- ", 1 + line.startswith(" ", column + 1))


def _brackets(lines: Sequence[str], number: int) -> Iterator[Mend]:
    line, bare = lines[number], masked(lines[number])
    opened: list[int] = []
    for bracket in re.finditer(r"[\[\]{}]", bare):
        sign, column = bracket[0], bracket.start()
        if sign in _CLOSER:
            opened.append(column)
        elif opened and _CLOSER[bare[opened[-1]]] == sign:
            opened.pop()
        else:
            # Brackets may run over several lines, and then one line cannot tell what is amiss.
            if opened or not (_runs_on(_neighbour(lines, number, -1)) or column == indent(line)):
                yield from _stray_closer(line, bare, column, opened)
            return
    if opened and not (_runs_on(line) and indent(_neighbour(lines, number, 1)) > indent(line)):
        closers = "".join(_CLOSER[bare[column]] for column in reversed(opened))
        cause = f"the closing bracket {closers} is missing"
        if bare[opened[-1] + 1 :].startswith(bare[opened[-1]]):
            yield edit(line, opened[-1], "this bracket is doubled", cut=1)
        yield edit(line, len(bare), cause, closers)


def _runs_on(line: str) -> bool:
    return masked(line).endswith((",", "[", "{"))


def _stray_closer(line: str, bare: str, column: int, opened: list[int]) -> Iterator[Mend]:
    sign = bare[column]
    extra = bare.count(sign) > bare.count(_OPENER[sign])
    if opened and bare.count(due := _CLOSER[bare[opened[-1]]]) < bare.count(_OPENER[due]):
        if extra:
            yield edit(line, column, f"this bracket should be {due}", due, 1)
        key = re.compile(r", *\w+: ").search(bare, opened[-1], column)
        yield edit(
            line, key.start() if key else column, f"the closing bracket {due} is missing", due
        )
    elif extra:
        if bare[column - 1 : column] != sign:
            colon = bare.rfind(": ", 0, column) if sign == "]" else bare.find(": ")
            dashed = sign == "}" and bare.lstrip().startswith("-")
            start = _content(line) if dashed or colon < 0 else colon + 2
            yield edit(
                line, start, f"the opening bracket {_OPENER[sign]} is missing", _OPENER[sign]
            )
        yield edit(line, column, "this bracket closes nothing", cut=1)


def round_brackets(lines: Sequence[str], number: int) -> Iterator[Mend]:
    line = lines[number]
    if pair := re.search(r"(?<=[:-] )\([^()]*\)", masked(line)):
        inside = line[pair.start() + 1 : pair.end() - 1]
        signs, kind = ("{}", "curly") if ": " in inside else ("[]", "square")
        cause = f"{kind} brackets are due here, not round ones"
        yield edit(line, pair.start(), cause, inside.join(signs), len(pair[0]))


def _commas(lines: Sequence[str], number: int) -> Iterator[Mend]:
    line, bare = lines[number], masked(lines[number])
    gaps = (
        r"""(?<=[\d\]}"])[;.]?(?= +[^\s\]},:][^,:\]}]*:| *[\[{]| +")""",
        r"""(?<=[\]}"])[;.]?(?= *\w)""",
        r"(?<=\w)[;.]?(?= +\w+: )",
    )
    for gap in gaps:
        for match in re.finditer(gap, bare):
            yield edit(line, match.start(), "a comma is missing", ",", len(match[0]))
    if doubled := re.search(r"(?<=[,\[{]) *,|(?<=[\]}]),$", bare):
        yield edit(line, doubled.end() - 1, "this comma is one too many", cut=1)


def _comma_at_end(lines: Sequence[str], number: int) -> Iterator[Mend]:
    line, bare = lines[number], masked(lines[number])
    if _runs_on(line) or bare.endswith(":") or bare.lstrip().startswith("- ") or not bare:
        return
    if _runs_on(_neighbour(lines, number, -1)) or re.search(r"[\]}]", bare):
        yield edit(line, len(bare), "a comma is missing", ",")


def _braces(lines: Sequence[str], number: int) -> Iterator[Mend]:
    line, bare = lines[number], masked(lines[number])
    keyed = _KEYED.match(bare)
    if not keyed or not re.match(r"[^{]*: ", bare[keyed.end() :] + " "):
        return
    nested = re.match(r"[^\d\[,][^,:\[]*: ", bare[keyed.end() :] + " ")
    start = keyed.end() if nested and "-" not in keyed[1] else keyed.end(1)
    keys = re.sub(r"(?<=[\d\]]) +(?=[^\s,:\]][^,:\]]*:)", ", ", line[start : len(bare)])
    if "," in keys and ("-" in keyed[1] or nested):
        cause = "keys that share a line need braces and commas"
        yield edit(line, start, cause, f"{{{keys}}}", len(bare) - start)
    elif "," in keys:
        mended = line[:start] + f"\x20{keys}".split(",")[0].strip()
        yield Mend(start, mended, "each key here needs a line of its own, with no comma")


def _no_dash(lines: Sequence[str], number: int) -> Iterator[Mend]:
    line, before = lines[number], masked(_neighbour(lines, number, -1))
    if line.startswith(" {", indent(line) - 1) and before.endswith((":", "}")):
        column = indent(before) if before.lstrip().startswith("- ") else indent(line)
        yield edit(line[:column] + line.lstrip(), column, "a dash is missing", "- ")


def _rows_not_under_key(lines: Sequence[str], number: int) -> Iterator[Mend]:
    line = lines[number]
    above = (masked(other) for other in reversed(lines[max(0, number - 10) : number + 1]))
    key = next((other for other in above if re.search(r"[:\[\]{}]|^ *- ", other)), "")
    if key.endswith((":", "|")) and key != masked(line) and 0 < indent(line) <= _content(key):
        spaces = _content(key) + 2
        message = f"this row belongs under `{key.strip()[:60]}`; indent each row by {spaces} spaces"
        yield Mend(indent(line), " " * spaces + line.lstrip(), message)


def _no_colon(lines: Sequence[str], number: int) -> Iterator[Mend]:
    line, bare = lines[number], masked(lines[number])
    start, after = _content(line), _neighbour(lines, number, 1)
    words = re.compile(r"[^\[{]*").match(bare, start)
    if not words or not words[0] or re.search(":( |$)", words[0]):
        return
    end = start + len(words[0].rstrip())
    if sign := re.compile(r" *[;=：] *").search(bare, start, words.end()):
        yield edit(line, sign.start(), "a colon is due here", ": ", len(sign[0]))
    figure = re.compile(r"(?<=\S) +(?:[\d/.-]+|yes|no|\|)$").search(bare, start)
    if figure and (indent(line) or " " not in bare[: figure.start()]):
        yield edit(line, figure.start(), NO_COLON, ":")
    opens = indent(after) > start or after.startswith("- ", start) or end < len(bare)
    if opens and words[0][0] not in BULLETS:
        yield edit(line, end, NO_COLON, ":")
    elif word := re.match(r" +(?:- +)*\w+(?= )|(?:title|date|notes|game)(?= )", bare):
        yield edit(line, word.end(), NO_COLON, ":")


def _title_line(lines: Sequence[str], number: int) -> Iterator[Mend]:
    line = lines[number]
    keyed = re.match(r"[\w-]+ *:( |$)|---|\.\.\.|[\]}]", line)
    if not keyed and (not indent(line) or not _neighbour(lines, number, -1)):
        cause = "this line is no part of the game; if it is a title or a remark, start it with #"
        yield Mend(indent(line), f"# {line}", f"{cause}, like `# {line.strip()[:60]}`")


def sure_slips(lines: Sequence[str], number: int) -> Iterator[Mend]:
    """Slips that need no proof from the parser: not the colon of a time or a web address."""
    yield from _dash(lines, number)
    if not re.search(r"\d:\d|://", lines[number]):
        yield from _colon_without_space(lines, number)


# The surest signs first: of two mends that help as much, the earlier one is reported.
IN_ORDER: tuple[Finder, ...] = (
    _unquoted_title,
    _colon_without_space,
    _dash,
    _brackets,
    round_brackets,
    _commas,
    _braces,
    _no_dash,
    _no_colon,
    _rows_not_under_key,
    _comma_at_end,
    _title_line,
    _unquoted_name,
    _unquoted_value,
)
# Slips that people make on line after line, where mending one alone does not help.
HABITS = (
    _colon_without_space,
    _dash,
    _no_dash,
    _no_colon,
    _rows_not_under_key,
    _title_line,
)
