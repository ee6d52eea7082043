"""The `exercise` block, and the `progress` block that lists the exercises of every lesson."""

import json
import re
from dataclasses import asdict
from html import escape
from pathlib import Path

from course import sources
from course.listings import editable_code, excerpt
from course.page import Options, Page, PageError, fence, json_script
from course.words import msg

PART = "answer"
TASK = re.compile(r"# (?P<title>.+?)\n(?P<hinted>.+)^## Solution$(?P<why>.+)", re.DOTALL | re.M)
EXERCISE_BLOCK = re.compile(r"^ *```exercise\n\s*name: *[\"']?([\w-]+)", re.MULTILINE)


def exercise(page: Page, options: Options) -> str:
    name = options.required("name", str)
    folder = f"exercises/{name}"
    files = sources.load_program(page.cuda, f"{folder}/starter.cu")
    solution = sources.load(page.cuda, f"{folder}/solution.cu")
    grading = json.loads(sources.load(page.cuda, f"{folder}/exercise.json").text)
    text = TASK.fullmatch(sources.load(page.cuda, f"{folder}/task.md").text)
    if not text:
        raise PageError(f"cuda/{folder}/task.md needs a `# Title` and a `## Solution`")
    task, *hints = re.split(r"^## Hint.*$", text["hinted"], flags=re.MULTILINE)

    spec = {"id": name, "title": text["title"], "part": PART, "exercise": grading}
    spec["files"] = list(map(asdict, files))
    answer = fence(excerpt(solution, [PART]), "cuda") + text["why"]
    label = escape(msg("site-exercise"))
    body = [
        page.wrap(
            f'<div class="ww-task" data-label="{label}">', f"**{text['title']}**\n{task}", "</div>"
        ),
        page.html(editable_code(files[0], PART)),
        *(
            page.details("ww-hint", msg("site-hint", number=n), hint)
            for n, hint in enumerate(hints, start=1)
        ),
        page.details("ww-solution", msg("site-solution"), answer),
    ]
    opening = f'<warpwalk-exercise id="ex-{escape(name)}" data-search-exclude>{json_script(spec)}'
    # The search indexes sections, so the task is repeated as one, which no reader sees.
    heading = f'<template><h6 id="ex-{escape(name)}">{escape(text["title"])}</h6>'
    entry = page.wrap(heading, task, "</template>")
    return page.wrap(opening, "\n".join(body), "</warpwalk-exercise>") + entry


def lesson_entry(path: Path) -> dict[str, object]:
    text = path.read_text("utf-8")
    heading = re.search(r"^# (.+)", text, re.MULTILINE)
    return {
        "id": path.stem,
        "title": heading[1] if heading else path.stem,
        "url": f"lessons/{path.stem}/",
        "exercises": EXERCISE_BLOCK.findall(text),
    }


def progress(page: Page, _options: Options) -> str:
    lessons = [lesson_entry(path) for path in sorted(page.docs.glob("lessons/*.md"))]
    return page.html(f"<warpwalk-progress>{json_script({'lessons': lessons})}</warpwalk-progress>")
