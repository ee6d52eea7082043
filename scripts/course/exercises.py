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
PYTHON_TASK = "task-python.md"
TASK = re.compile(r"# (?P<title>.+?)\n(?P<hinted>.+)^## Solution$(?P<why>.+)", re.DOTALL | re.M)
EXERCISE_BLOCK = re.compile(r"^ *```exercise\n\s*name: *[\"']?([\w-]+)", re.MULTILINE)


def read_task(page: Page, name: str) -> tuple[str, list[str], str]:
    """Its title; the task and then its hints; and the explanation of its solution."""
    text = TASK.fullmatch(sources.load(page.cuda, name).text)
    if not text:
        raise PageError(f"cuda/{name} needs a `# Title` and a `## Solution`")
    return text["title"], re.split(r"^## Hint.*$", text["hinted"], flags=re.MULTILINE), text["why"]


def in_one_language(page: Page, name: str, suffix: str, anchor: str = "") -> str:
    folder = f"exercises/{name}"
    files = sources.load_program(page.cuda, f"{folder}/starter{suffix}")
    solution = sources.load(page.cuda, f"{folder}/solution{suffix}")
    grading = json.loads(sources.load(page.cuda, f"{folder}/exercise.json").text)
    python = solution.language == "python"
    own_task = python and (page.cuda / folder / PYTHON_TASK).exists()
    title, (task, *hints), why = read_task(
        page, f"{folder}/{PYTHON_TASK if own_task else 'task.md'}"
    )

    # The id is the key of the learner's saved answer.
    spec = {"id": name + suffix if python else name, "title": title, "part": PART}
    data = json_script({**spec, "exercise": grading, "files": list(map(asdict, files))})
    answer = fence(excerpt(solution, [PART]), solution.language) + why
    label = escape(msg("site-exercise"))
    body = [
        page.wrap(f'<div class="ww-task" data-label="{label}">', f"**{title}**\n{task}", "</div>"),
        page.html(editable_code(files[0], PART)),
        *(
            page.details("ww-hint", msg("site-hint", number=n), hint)
            for n, hint in enumerate(hints, start=1)
        ),
        page.details("ww-solution", msg("site-solution"), answer),
    ]
    named = f' id="{anchor}"' if anchor else ""
    opening = f"<warpwalk-exercise{named} data-search-exclude>{data}"
    return page.wrap(opening, "\n".join(body), "</warpwalk-exercise>")


def exercise(page: Page, options: Options) -> str:
    name = options.required("name", str)
    anchor = f"ex-{escape(name)}"
    if (page.cuda / "exercises" / name / "starter.py").exists():
        versions = [in_one_language(page, name, suffix) for suffix in (".cu", ".py")]
        shown = page.in_languages(versions, anchor)
    else:
        shown = in_one_language(page, name, ".cu", anchor)
    # The search indexes sections, so the task is repeated as one, which no reader sees.
    title, (task, *_), _ = read_task(page, f"exercises/{name}/task.md")
    heading = f'<template><h6 id="{anchor}">{escape(title)}</h6>'
    return shown + page.wrap(heading, task, "</template>")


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
