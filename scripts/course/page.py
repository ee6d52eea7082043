"""What every block of the page syntax works with: its options, and the page it writes to."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from markdown import Markdown

T = TypeVar("T")


class PageError(Exception):
    """A mistake in a page. It is shown in place, and fails a strict build."""


class Options:
    """The YAML of one block. Each option is taken once, so that what is left is a typo."""

    def __init__(self, values: object) -> None:
        if not isinstance(values, dict | None):
            raise PageError("write the block as `name: value` lines")
        self._values: dict[str, Any] = dict(values or {})

    def required(self, name: str, kind: type[T]) -> T:
        if name not in self._values:
            raise PageError(f"`{name}` is missing")
        value = self._values.pop(name)
        if not isinstance(value, kind):
            raise PageError(f"`{name}` must be a {kind.__name__}, not {value!r}")
        return value

    def optional(self, name: str, default: T) -> T:
        return self.required(name, type(default)) if name in self._values else default

    def words(self, name: str) -> list[str]:
        """A list, which may also be written as words with spaces between them."""
        value = self._values.pop(name, [])
        if isinstance(value, dict):
            raise PageError(f"`{name}` must be a list")
        return [str(word) for word in value] if isinstance(value, list) else str(value).split()

    def rest(self) -> dict[str, Any]:
        values, self._values = self._values, {}
        return values

    def done(self) -> None:
        if self._values:
            raise PageError(f"there is no option `{next(iter(self._values))}`")


@dataclass(frozen=True)
class Page:
    """Builds the Markdown that replaces a block."""

    markdown: Markdown
    cuda: Path
    docs: Path
    cache: Path

    def html(self, text: str) -> str:
        """Markdown that passes HTML through untouched. Tags may be left open."""
        return f"\n{self.markdown.htmlStash.store(text)}\n"

    def wrap(self, opening: str, content: str, closing: str) -> str:
        """Markdown content between HTML tags."""
        return "\n".join([self.html(opening), content, self.html(closing)])

    def details(self, kind: str, summary: str, body: str) -> str:
        opening = f'<details class="{kind}"><summary>{summary}</summary>'
        return self.wrap(opening, body, "</details>")

    def in_languages(self, versions: Sequence[str], anchor: str = "") -> str:
        """The same thing in C++ and in Python, of which the reader sees the one they chose."""
        opening = (
            f'<div class="ww-languages" id="{anchor}">' if anchor else '<div class="ww-languages">'
        )
        inside = (
            self.wrap(f'<div data-language="{language}">', version, "</div>")
            for language, version in zip(("cuda", "python"), versions, strict=True)
        )
        return self.wrap(opening, "\n".join(inside), "</div>")

    def figure(self, kind: str, body: str, caption: str) -> str:
        if caption:
            body += "\n" + self.wrap("<figcaption>", caption, "</figcaption>")
        return self.wrap(f'<figure class="{kind}">', body, "</figure>")


def fence(code: str, language: str, title: str = "", highlight: Sequence[int] = ()) -> str:
    """An ordinary fenced code block."""
    ticks = "```"
    while ticks in code:
        ticks += "`"
    header = language
    if title:
        header += ' title="{}"'.format(title.replace('"', "'"))
    if highlight:
        header += f' hl_lines="{" ".join(map(str, highlight))}"'
    return f"\n{ticks}{header}\n{code.rstrip()}\n{ticks}\n"


def literal(text: str) -> str:
    """Text from a source file, in which `__global__` or `a * b` must not turn into emphasis."""
    pieces = text.split("`")
    pieces[::2] = (re.sub(r"[_*<&$\[]", lambda m: f"&#{ord(m[0])};", p) for p in pieces[::2])
    return "`".join(pieces)


def json_script(value: object) -> str:
    """Data for a custom element. With `<` escaped, no source text can close the tag."""
    text = json.dumps(value, separators=(",", ":")).replace("<", "\\u003c")
    return f'<script type="application/json">{text}</script>'
