"""The `mermaid` block: its source, in a box of the size that the browser will draw it at."""

import re
from html import escape

from course.page import Page

SIZE = re.compile(r"^ *%% size (\d+) x (\d+)$", re.MULTILINE)


def diagram(page: Page, source: str) -> str:
    size = SIZE.search(source)
    style = f' style="--width:{size[1]};--height:{size[2]}"' if size else ""
    # Not the class `mermaid`, for which Material would fetch the library from a CDN.
    text = f'<div data-search-exclude="true">{escape(source)}</div>'
    return page.html(f'<div class="ww-diagram"{style}>{text}</div>')
