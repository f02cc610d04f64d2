"""Ways to line up a line that the parser could not place."""

from collections import Counter
from collections.abc import Iterator, Sequence

from scorer.names import counted
from scorer.reading.lines import has_content, indent
from scorer.reading.mends import Mend


def realignments(lines: Sequence[str], stop: int) -> Iterator[tuple[int, Mend]]:
    """Move the line at `stop`, or one shortly before it, into a column that others use."""
    used = [
        n for n in range(max(0, stop - 40), min(len(lines), stop + 40)) if has_content(lines[n])
    ]
    usual = Counter(indent(lines[number]) for number in used)
    columns = {0, *usual, *(indent(lines[n]) + 2 for n in used if abs(n - stop) < 3)}
    moves = []
    for number in [n for n in used if n <= stop][-8:]:
        had = indent(lines[number])
        others = sorted(columns - {had}, key=lambda column: abs(column - had))
        # A line that stands alone in its column is the likelier slip; then the nearer one.
        moves += [
            (usual[had] > 1, abs(to - had) > 2, -number, to not in usual, abs(to - had), to)
            for to in others[:4]
        ]
    for _, _, back, _, _, to in sorted(moves):
        line = lines[-back]
        wanted = f"indent it by {counted(to, 'space')}" if to else "start it at the left edge"
        message = f"this line's indentation is out of step; {wanted}, not by {indent(line)}"
        yield -back, Mend(indent(line), " " * to + line.lstrip(), message)
