"""A figure's HTML: a still, inside an element that the runtime brings to life.

The runtime is the simulator for the browser. It is large, so only one output of a session holds it.
"""

import gzip
import json
from base64 import b64encode
from functools import cache
from html import escape
from pathlib import Path
from typing import Any

from warpwalk.notebook.cell import PICTURE_HEIGHT, Cell, Still

# scripts/bundle_notebook.ts writes it, under the name of the element that it defines.
RUNTIME_FOLDER = Path(__file__).parent / "runtime"
LONGEST_LOG = 32 << 20
LONGEST_PACKED_LOG = 1 << 20


@cache
def runtime() -> Path:
    [script] = RUNTIME_FOLDER.glob("*.js")
    return script


def runtime_html() -> str:
    return f"<script>{runtime().read_text('utf-8')}</script>"


def still_html(still: Still) -> str:
    source = f"data:image/svg+xml;base64,{b64encode(still.svg).decode()}"
    style = "max-width:100%;background:#fff;padding:8px;border-radius:8px"
    pieces = enumerate(escape(still.description).split("`"))
    sentence = "".join(f"<code>{piece}</code>" if at % 2 else piece for at, piece in pieces)
    # MathJax would take a pair of dollar signs in the learner's names for a formula.
    caption = f'<p class="tex2jax_ignore mathjax_ignore">{sentence}</p>'
    return f'<div><img src="{source}" alt="" style="{style}">{caption}</div>'


def live_html(cell: Cell, options: dict[str, Any], still: Still) -> str | None:
    """None if the script sent the simulator more than a notebook should hold."""
    if cell.log.exists() and cell.log.stat().st_size > LONGEST_LOG:
        return None
    log = _packed(cell.log.read_bytes() if cell.log.exists() else b"")
    if len(log) > LONGEST_PACKED_LOG:
        return None
    files = [{"name": cell.name, "text": cell.text}]
    spec = {"title": cell.name, "files": files, "options": options, "height": PICTURE_HEIGHT}
    data = f'data-spec="{_packed(json.dumps(spec).encode())}" data-log="{log}"'
    return f"<{runtime().stem} {data}>{still_html(still)}</{runtime().stem}>"


def _packed(data: bytes) -> str:
    return b64encode(gzip.compress(data, compresslevel=6, mtime=0)).decode()
