"""The `figure` block: a <warpwalk-figure> that holds its first frame, its program and its code."""

import json
import math
from dataclasses import asdict
from html import escape
from typing import Any
from xml.etree import ElementTree

from course import results, simulator, sources
from course.listings import editable_code
from course.page import Options, Page, PageError, json_script
from course.words import msg

# The live figure draws at these same widths, so nothing moves when it takes over.
WIDTHS = {"ww-wide": 720, "ww-narrow": 360}

# Heights in pixels, as visualizer/web/styles/figure.css sets them.
WINDOW_ROOM = 744  # Of a window 800 high, under the site's header.
FRAME = 102  # Borders, the picture's margins, the sentence and the transport.
BAR = 41  # A row of fields, or the views' tabs.
CODE_FRAME = 41
CODE_LINE = 18
CODE_LINES_WANTED = 8  # A longer listing scrolls, and follows the picture.
PANEL = 84
TALL_PANEL = 170


def field_count(options: dict[str, Any]) -> int:
    controls = options.get("controls", [])
    return len(options.get("sliders", [])) + (3 if controls == "all" else len(controls))


def height_around(options: dict[str, Any]) -> int:
    """Of all that a wide figure holds besides its picture and the lines of its code."""
    fields = field_count(options)
    bars = 1 if fields == 3 else math.ceil(fields / 2)
    if options.get("views") and fields != 1:  # A lone field stands beside the tabs.
        bars += 1
    output = TALL_PANEL if options.get("expect") else PANEL
    parts = {"edit": CODE_FRAME, "output": output, "debugger": TALL_PANEL}
    return FRAME + bars * BAR + sum(height for name, height in parts.items() if options.get(name))


def draw(
    page: Page, files: list[sources.Source], options: str, width: int, height: int
) -> simulator.Answer:
    words = ["draw", *(source.base_name for source in files[:1]), "--options", options]
    words += ["--width", str(width), "--height", str(height), "--describe", simulator.RESULT]
    answer = simulator.call(page, files, words)
    if answer.status != 0:
        raise PageError(f"warpwalk draw failed:\n{answer.stderr}")
    return answer


def with_code(sentence: str) -> str:
    pieces = escape(sentence.strip()).split("`")
    return "".join(f"<code>{p}</code>" if at % 2 else p for at, p in enumerate(pieces))


def with_times(page: Page, measured: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """A page names each time as `RESULT[ROW].COLUMN`, and the figure is given the number."""
    return [{**each, "ms": results.look_up(page, str(each.get("ms")))} for each in measured]


def figure(page: Page, options: Options) -> str:
    """The options under `python` are those that the figure's Python twin has otherwise."""
    differences = options.optional("python", dict[str, Any]())
    shared = options.rest()
    if not differences:
        return one_figure(page, Options(shared))
    if not shared.get("edit") or not str(differences.get("file")).endswith(".py"):
        raise PageError("`python` needs a `file` that ends in .py, and the figure needs `edit`")
    versions = shared, shared | differences
    return page.in_languages([one_figure(page, Options(each)) for each in versions])


def one_figure(page: Page, options: Options) -> str:
    name = options.optional("file", "")
    files = sources.load_program(page.cuda, name) if name else []
    title = options.optional("title", files[0].base_name if files else msg("site-calculator"))
    caption = options.optional("caption", "")
    height = options.optional("height", 0)
    measured = with_times(page, options.optional("measured", list[dict[str, Any]]()))
    passed = options.rest() | ({"measured": measured} if measured else {})
    part = passed.get("edit")
    part_name = "" if part is True else str(part)
    code_lines = len(files[0].lines(part_name)) if files and part else 0
    around = height_around(passed)
    height = height or WINDOW_ROOM - around - CODE_LINE * min(code_lines, CODE_LINES_WANTED)

    stills = {
        kind: draw(page, files, json.dumps(passed), width, height) for kind, width in WIDTHS.items()
    }
    stage = "".join(f'<div class="ww-still {kind}">{s.stdout}</div>' for kind, s in stills.items())
    drawn = ElementTree.fromstring(stills["ww-wide"].stdout).get("height", height)
    style = f"--around:{around}px;--picture:{drawn}px"
    spec = {"title": title, "files": list(map(asdict, files)), "options": passed, "height": height}
    fields = field_count(passed)

    def slot(option: str) -> str:
        """An empty place for a control, whose height the style sheet reserves."""
        roomy = " ww-expecting" if option == "output" and passed.get("expect") else ""
        return f'<div class="ww-{option}{roomy}"></div>' if passed.get(option) else ""

    html = [
        f'<warpwalk-figure class="ww-viewer" style="{style}" data-search-exclude>',
        json_script(spec),
        slot("views"),
        f'<div class="ww-fields" style="--fields:{fields}"></div>' if fields else "",
        f'<div class="ww-stage">{stage}</div>',
        f'<p class="ww-sentence">{with_code(stills["ww-wide"].result)}</p>',
        '<div class="ww-transport"></div>' if passed.get("view") != "roofline" else "",  # No steps.
        editable_code(files[0], part_name) if code_lines else "",
        slot("debugger"),
        slot("output"),
        "</warpwalk-figure>",
    ]
    return page.figure("ww-figure", page.html("".join(html)), caption)
