"""The `listing` block, and highlighted code for the elements that can be edited."""

import textwrap

from pygments import highlight
from pygments.formatters.html import HtmlFormatter
from pygments.lexers import get_lexer_by_name

from course import sources
from course.page import Options, Page, PageError, fence
from course.words import msg


def excerpt(source: sources.Source, parts: list[str]) -> str:
    """The named parts of a file, each moved to the left margin, or else all of it."""
    pieces = (textwrap.dedent("\n".join(source.lines(part).values())) for part in parts or [""])
    return "\n\n".join(piece.strip("\n") for piece in pieces)


def one_version(code: str, *, fixed: bool) -> tuple[str, list[int]]:
    """A deliberate bug without or with its repair, and the numbers of the repair's lines."""
    kept: list[str] = []
    repair: list[int] = []
    when_fixed: bool | None = None  # Which version the line is in. None means both.
    for line in code.splitlines():
        if line in {"#ifdef FIXED", "#ifndef FIXED"}:
            when_fixed = line == "#ifdef FIXED"
        elif when_fixed is not None and line in {"#else", "#endif"}:
            when_fixed = not when_fixed if line == "#else" else None
        elif when_fixed in {None, fixed}:
            kept.append(line)
            if when_fixed:
                repair.append(len(kept))
    return textwrap.dedent("\n".join(kept)), repair


def listing(page: Page, options: Options) -> str:
    source = sources.load(page.cuda, options.required("file", str))
    fixed = options.optional("fixed", False)
    code, marked = one_version(excerpt(source, options.words("part")), fixed=fixed)
    for text in options.optional("highlight", list[str]()):
        found = [n for n, line in enumerate(code.splitlines(), start=1) if str(text) in line]
        if not found:
            raise PageError(f"no line of the listing holds `{text}`")
        marked += found
    name = msg("site-repaired", file=source.base_name) if fixed else source.base_name
    title = options.optional("title", name)
    return fence(code, source.language, title, marked)


def editable_code(source: sources.Source, part: str) -> str:
    """HTML in which each line carries its number in the file, so that a figure can light it."""
    lexer = get_lexer_by_name(source.language, stripnl=False)
    coloured = highlight(source.text, lexer, HtmlFormatter(nowrap=True)).split("\n")
    lines = "".join(f'<span data-line="{n}">{coloured[n - 1]}\n</span>' for n in source.lines(part))
    return (
        f'<div class="ww-code"><div class="highlight"><pre><code>{lines}</code></pre></div></div>'
    )
