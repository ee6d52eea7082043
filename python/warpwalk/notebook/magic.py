"""The `%%warpwalk` cell: runs its program, and shows its pictures and its figure."""

from base64 import b64encode
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from IPython.core.error import UsageError
from IPython.core.magic import no_var_expand
from IPython.display import publish_display_data

from warpwalk.messages import msg
from warpwalk.notebook import output
from warpwalk.notebook.arguments import Arguments, parse
from warpwalk.notebook.cell import Cell
from warpwalk.notebook.wording import in_words
from warpwalk.report import Report


class Cells:
    """Those of one session."""

    def __init__(self, shell: Any) -> None:
        self._shell = shell
        self._carrier: str | None = None  # the cell whose output holds the runtime

    def run(self, line: str, source: str) -> None:
        if self._carrier and self._carrier == self._cell_id():
            self._carrier = None  # Running it again has cleared its output.
        try:
            arguments = parse(line)
            with TemporaryDirectory() as folder:
                cell = Cell(source, Path(folder))
                report = cell.run(arguments)
                _show_pictures(cell.saved)
                if _has_figure(arguments, report):
                    self._show_figure(cell, arguments, report)
        except ValueError as error:
            raise UsageError(str(error)) from None
        if report.outcome == "stopped":
            raise KeyboardInterrupt

    def _cell_id(self) -> str:
        """Empty outside Jupyter."""
        request = getattr(self._shell, "parent_header", None) or {}
        return str(request.get("metadata", {}).get("cellId", ""))

    def _show_figure(self, cell: Cell, arguments: Arguments, report: Report) -> None:
        options = _opening(report, arguments.options) | arguments.options
        still = cell.draw(options)
        html = output.live_html(cell, options, still) if arguments.figure == "live" else None
        if html and self._carrier is None:
            html += output.runtime_html()
            self._carrier = self._cell_id()
        elif not html and arguments.figure == "live":
            print(in_words(msg("script-figure-too-large")))
        html = html or output.still_html(still)
        publish_display_data({"text/html": html, "text/plain": still.description})


def _has_figure(arguments: Arguments, report: Report) -> bool:
    drawable = report.launches or "view" in arguments.options
    ran = report.outcome not in ("rejected", "stopped", "limit")
    return arguments.figure != "none" and bool(drawable) and ran


def _opening(report: Report, chosen: dict[str, Any]) -> dict[str, Any]:
    """Every view is offered, and the first is of a kernel's first mistake, if it made one."""
    options: dict[str, Any] = {"views": "all"}
    if len(report.launches) > 1:
        options["controls"] = ["launch"]
    findings = report.json["findings"]
    kinds = [each["kind"] for each in findings if each["severity"] != "note" and "launch" in each]
    if kinds and not chosen.keys() & {"view", "launch", "finding"}:
        options |= {"view": "finding", "finding": kinds[0]}
    return options


def _show_pictures(folder: Path) -> None:
    for path in sorted(folder.rglob("*")):
        if path.suffix == ".png":
            publish_display_data({"image/png": b64encode(path.read_bytes()).decode()})
        elif path.suffix == ".svg":
            publish_display_data({"image/svg+xml": path.read_text("utf-8", "replace")})


def cell_magic(shell: Any) -> Callable[[str, str], None]:
    cells = Cells(shell)

    def warpwalk(line: str, cell: str) -> None:
        """Runs the cell's CUDA C++ or Numba program on a simulated GPU, and shows its figure.

        %%warpwalk [-DNAME[=VALUE]] [--function NAME] [--schedule SEED] [--counters] [--no-notes]
                   [--profile] [--view NAME] [--options JSON] [--figure live|still|none]
                   [-- ARGUMENTS]
        """
        cells.run(line, cell)

    no_var_expand(warpwalk)  # Braces are JSON's.
    return warpwalk
