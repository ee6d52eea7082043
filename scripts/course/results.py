"""Measurements from cuda/results/: the `table` and `recorded` blocks, and numbers in a sentence."""

import json
import re
from dataclasses import dataclass, replace
from typing import Any

from course import sources
from course.page import Options, Page, PageError, T, fence
from course.tables import Cell, format_cell, markdown_table
from course.words import msg, sentences


@dataclass(frozen=True)
class Column:
    key: str
    label: str
    unit: str = ""

    @property
    def heading(self) -> str:
        return msg("site-with-unit", label=self.label, unit=self.unit) if self.unit else self.label


@dataclass(frozen=True)
class Result:
    """One file of results. Its first column names the rows."""

    name: str
    facts: dict[str, Any]
    columns: list[Column]
    rows: list[dict[str, Cell]]

    @staticmethod
    def load(page: Page, name: str) -> "Result":
        facts = json.loads(sources.load(page.cuda, f"results/{name}.json").text)
        columns = [Column(c["key"], c["label"], c.get("unit", "")) for c in facts["columns"]]
        return Result(name, facts, columns, facts["rows"])

    @staticmethod
    def take(page: Page, options: Options) -> "Result":
        """The rows and columns that a block asks for, in its order."""
        whole = Result.load(page, options.required("result", str))
        columns = [whole.column(key) for key in options.words("columns")] or whole.columns[1:]
        rows = [whole.row(key) for key in options.words("rows")] or whole.rows
        return replace(whole, columns=[whole.columns[0], *columns], rows=rows)

    def column(self, key: str) -> Column:
        return self._find("column", key, {column.key: column for column in self.columns})

    def row(self, key: str) -> dict[str, Cell]:
        return self._find("row", key, {str(row[self.columns[0].key]): row for row in self.rows})

    def _find(self, what: str, key: str, known: dict[str, T]) -> T:
        if key not in known:
            raise PageError(f"`{self.name}` has no {what} `{key}` (it has: {', '.join(known)})")
        return known[key]

    def caption(self, options: Options) -> str:
        text = options.optional("caption", str(self.facts["title"]).rstrip(".") + ".")
        text = re.sub(r"\b2\^(\d+)", r"2<sup>\1</sup>", text)
        where = msg("site-measured", gpu=self.facts["gpu"], toolkit=self.facts["toolkit"])
        return sentences(text, where)


def table(page: Page, options: Options) -> str:
    result = Result.take(page, options)
    rows = [[row.get(column.key) for column in result.columns] for row in result.rows]
    labels = options.optional("labels", dict[str, str]())
    rows = [[labels.get(str(name), name), *cells] for name, *cells in rows]
    body = markdown_table([column.heading for column in result.columns], rows)
    caption = result.caption(options)
    if options.optional("method", False):
        commands = msg("join-series").join(
            f"`{command}`" for command in result.facts.get("commands", [])
        )
        listed = msg("site-commands", commands=commands) if commands else ""
        caption = sentences(caption, result.facts["method"], listed)
    return page.figure("ww-table", body, caption)


def recorded(page: Page, options: Options) -> str:
    name = options.required("name", str)
    lines = sources.load(page.cuda, f"results/output/{name}.txt").text.splitlines()

    def find(text: str, start: int) -> int:
        for index in range(start, len(lines)):
            if text in lines[index]:
                return index
        raise PageError(f"no line of {name}.txt holds `{text}`")

    first = find(options.optional("from", ""), 0)
    last = find(text, first) if (text := options.optional("to", "")) else len(lines)
    shown = lines[first : last + 1]
    if only := options.optional("only", list[str]()):
        for text in only:
            find(text, first)
        shown = [line for line in shown if any(text in line for text in only)]
    gpu = Result.load(page, "summary").facts["gpu"]
    title = msg("site-recorded", gpu=gpu, shortened=shown != lines)
    body = fence("\n".join(shown), "console", title)
    return page.wrap('<div class="ww-terminal">', body, "</div>")


def look_up(page: Page, reference: str) -> Cell:
    """The value of `RESULT[ROW].COLUMN`, or of a fact such as `RESULT.gpu`."""
    match = re.fullmatch(r"([\w-]+)(?:\[(.+)\])?\.([\w-]+)", reference.strip())
    if not match:
        raise PageError(f"write `RESULT[ROW].COLUMN`, not `{reference}`")
    result, row, key = Result.load(page, match[1]), match[2], match[3]
    value = result.row(row).get(result.column(key).key) if row else result.facts.get(key)
    if not isinstance(value, str | int | float):
        raise PageError(f"`{reference}` was not measured")
    return value


def inline_number(page: Page, expression: str) -> str:
    """One value or the ratio of two, with an optional Python format after a colon."""
    quotient, _, style = expression.partition(" :")
    top, _, bottom = quotient.partition(" / ")
    value = look_up(page, top)
    if bottom:
        divisor = look_up(page, bottom)
        if not (isinstance(value, int | float) and isinstance(divisor, int | float) and divisor):
            raise PageError(f"cannot divide {value!r} by {divisor!r}")
        value /= divisor
    try:
        return format(value, style.strip()) if style else format_cell(value)
    except ValueError as error:
        raise PageError(f"bad format `{style}`: {error}") from None
