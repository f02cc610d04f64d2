"""A chart as SVG. The first few lines are named where they end, and the rest are faint."""

from collections.abc import Callable, Iterator, Sequence

from scorer.core.model.blocks import Chart

_WIDTH, _HEIGHT = 440, 240
_LEFT, _RIGHT, _TOP, _BOTTOM = 38, 332, 10, 218  # of the plot
_NAMED = 5  # as many as there are colours
_LONGEST_LABEL = 13
_LABEL_HEIGHT = 13
_MOST_POINTS = 200
_STEPS = (10, 20, 50, 100, 200, 500, 1000)


def svg(chart: Chart, escape: Callable[[str], str]) -> str:
    values = [chart.start, *(value for _name, points in chart.lines for _at, value in points)]
    step = next((step for step in _STEPS if max(values) - min(values) <= 5 * step), _STEPS[-1])
    low, high = min(values) // step * step, max(values) // step * step + step
    end = max(points[-1][0] for _name, points in chart.lines)

    def x(at: int) -> float:
        return round(_LEFT + (_RIGHT - _LEFT) * at / end, 1)

    def y(value: int) -> float:
        return round(_BOTTOM - (_BOTTOM - _TOP) * (value - low) / (high - low), 1)

    parts = []
    for value in range(low, high + 1, step):
        parts.append(f'<path class="rule" d="M{_LEFT} {y(value)}H{_RIGHT}"/>')
        parts.append(f'<text x="{_LEFT - 4}" y="{y(value) + 4}" text-anchor="end">{value}</text>')
    parts.append(f'<text x="{_LEFT}" y="{_HEIGHT - 6}">{escape(chart.first)}</text>')
    parts.append(
        f'<text x="{_RIGHT}" y="{_HEIGHT - 6}" text-anchor="end">{escape(chart.last)}</text>'
    )
    named = chart.lines[:_NAMED]
    heights = list(_spread([y(points[-1][1]) for _name, points in named]))
    for number, (name, points) in reversed(list(enumerate(chart.lines))):
        kept = [(points[0][0] - 1, chart.start), *points[:: 1 + len(points) // _MOST_POINTS]]
        path = " ".join(
            f"{x(at)},{y(value)}" for at, value in [*kept, points[-1], (end, points[-1][1])]
        )
        if number < len(named):
            label = name if len(name) <= _LONGEST_LABEL else f"{name[: _LONGEST_LABEL - 1]}…"
            path += f" {_RIGHT + 8},{heights[number]}"
            text = f'<text x="{_RIGHT + 10}" y="{heights[number] + 4}">{escape(label)}</text>'
            parts.append(f'<g class="seat{number + 1}"><polyline points="{path}"/>{text}</g>')
        else:
            parts.append(f'<polyline points="{path}"><title>{escape(name)}</title></polyline>')
    box = f'viewBox="0 0 {_WIDTH} {_HEIGHT}" role="img" aria-label="{escape(chart.caption)}"'
    return f"<svg {box}>{''.join(parts)}</svg>"


def _spread(heights: Sequence[float]) -> Iterator[float]:
    """Return the same heights in the same order, moved apart until their labels do not touch."""
    moved, least = {}, 0.0
    for count, (height, number) in enumerate(sorted((h, n) for n, h in enumerate(heights))):
        moved[number] = min(
            max(height, least), _BOTTOM - (len(heights) - count - 1) * _LABEL_HEIGHT
        )
        least = moved[number] + _LABEL_HEIGHT
    return (round(moved[number], 1) for number in range(len(heights)))
