"""The `chart` block: bars for named rows, lines for numbered ones.

Positions are percentages and text keeps its size, so one chart reads well at any width.
"""

import math
from dataclasses import dataclass
from html import escape

from course.page import Options, Page, PageError
from course.results import Column, Result
from course.tables import Cell, format_cell, markdown_table
from course.words import msg

MOST_TICKS = 6


@dataclass(frozen=True)
class Axis:
    ticks: list[float]
    low: float
    high: float
    logarithmic: bool

    def percent(self, value: float) -> float:
        scale = math.log if self.logarithmic else float
        span = scale(self.high) - scale(self.low)
        return round(100 * (scale(value) - scale(self.low)) / span, 2) if span else 50


def linear_axis(values: list[float]) -> Axis:
    top = max(values) or 1
    power = 10.0 ** math.floor(math.log10(top / (MOST_TICKS - 1)))
    step = next(power * n for n in (1, 2, 5, 10) if top / (power * n) <= MOST_TICKS - 1)
    ticks = [step * n for n in range(math.ceil(top / step) + 1)]
    return Axis(ticks, 0, ticks[-1], logarithmic=False)


def thin(ticks: list[float]) -> list[float]:
    return ticks[:: math.ceil(len(ticks) / MOST_TICKS)]


def logarithmic_axis(values: list[float], ticks_at_values: bool) -> Axis:
    if min(values) <= 0:
        raise PageError("a logarithmic axis needs values above zero")
    if ticks_at_values:
        return Axis(thin(sorted(set(values))), min(values), max(values), logarithmic=True)
    exponents = range(math.floor(math.log10(min(values))), math.ceil(math.log10(max(values))) + 1)
    powers = [10.0**exponent for exponent in exponents]
    return Axis(thin(powers), powers[0], powers[-1], logarithmic=True)


def tick_label(value: float) -> str:
    for size, suffix in ((1e9, "G"), (1e6, "M")):
        if value >= size:
            return f"{value / size:.3g}{suffix}"
    return f"{value:,.6f}".rstrip("0").rstrip(".")


def number(cell: Cell) -> float:
    if not isinstance(cell, int | float):
        raise PageError(f"cannot chart {cell!r}: choose numeric `columns`")
    return cell


def points(result: Result, column: Column) -> list[tuple[Cell, float]]:
    measured = (row for row in result.rows if row.get(column.key) is not None)
    return [(row[result.columns[0].key], number(row[column.key])) for row in measured]


def legend(series: list[Column]) -> str:
    if len(series) == 1:
        return f'<div class="ww-legend">{escape(series[0].heading)}</div>'
    heading = escape(msg("site-in-unit", unit=series[0].unit))
    unit = f"<span>{heading}</span>" if series[0].unit else ""
    keys = (
        f'<span class="ww-series-{index}"><i></i>{escape(column.label)}</span>'
        for index, column in enumerate(series)
    )
    return f'<div class="ww-legend">{unit}{"".join(keys)}</div>'


def bars(result: Result, labels: dict[str, str], top: float) -> str:
    key, *series = result.columns
    html = ""
    for row in result.rows:
        name = str(row[key.key])
        html += f"<div>{escape(labels.get(name, name))}</div><div>"
        for index, column in enumerate(series):
            if (value := row.get(column.key)) is not None:
                bar = f'<i style="--share:{number(value) / top:.4f}"></i>{format_cell(value)}'
                html += f'<div class="ww-bar ww-series-{index}">{bar}</div>'
        html += "</div>"
    return f'<div class="ww-bars">{html}</div>'


def lines(result: Result, x: Axis, y: Axis) -> str:
    key, *series = result.columns
    svg = ""
    for tick in y.ticks:
        at = f"{100 - y.percent(tick):g}%"
        svg += f'<line class="ww-rule" x2="100%" y1="{at}" y2="{at}"/>'
        svg += f'<text x="-8" y="{at}" dy="4" text-anchor="end">{tick_label(tick)}</text>'
    centred = 'y="100%" text-anchor="middle"'
    for tick in x.ticks:
        svg += f'<text x="{x.percent(tick)}%" dy="20" {centred}>{tick_label(tick)}</text>'
    svg += f'<text x="50%" dy="42" {centred}>{escape(key.heading)}</text>'
    for index, column in enumerate(series):
        path = [(x.percent(number(a)), 100 - y.percent(b)) for a, b in points(result, column)]
        corners = " ".join(f"{a:g},{b:g}" for a, b in path)
        dots = "".join(f'<circle cx="{a:g}%" cy="{b:g}%" r="3"/>' for a, b in path)
        svg += (
            f'<g class="ww-series-{index}"><svg viewBox="0 0 100 100" preserveAspectRatio="none">'
            f'<polyline points="{corners}"/></svg>{dots}</g>'
        )
    return f'<div class="ww-lines"><svg aria-hidden="true">{svg}</svg></div>'


def chart(page: Page, options: Options) -> str:
    result = Result.take(page, options)
    key, *series = result.columns
    if len({column.unit for column in series}) > 1:
        keys = ", ".join(column.key for column in series)
        raise PageError(f"choose `columns` that share a unit, from: {keys}")
    values = [value for column in series for _, value in points(result, column)]
    if not values:
        raise PageError("these rows and columns hold no measurement")

    named = any(isinstance(row[key.key], str) for row in result.rows)
    if (pattern := options.optional("bars", "")) or named:
        names = (str(row[key.key]) for row in result.rows)
        labels = {name: pattern.replace("#", name) for name in names if pattern}
        labels |= options.optional("labels", dict[str, str]())
        body = page.html(f"{legend(series)}{bars(result, labels, max(values) or 1)}")
    else:
        log = options.words("log")
        sizes = [number(row[key.key]) for row in result.rows]
        x = logarithmic_axis(sizes, ticks_at_values=True) if "x" in log else linear_axis(sizes)
        y = logarithmic_axis(values, ticks_at_values=False) if "y" in log else linear_axis(values)
        rows = [[row.get(column.key) for column in result.columns] for row in result.rows]
        numbers = markdown_table([column.heading for column in result.columns], rows)
        body = page.html(f"{legend(series)}{lines(result, x, y)}")
        body += page.details("ww-numbers", msg("site-numbers"), numbers)
    return page.figure("ww-chart", body, result.caption(options))
