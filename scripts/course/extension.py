"""The Markdown extension: finds our blocks in a page, and puts what they stand for in their place.

docs/authoring.md describes the syntax.
"""

import logging
import re
import textwrap
from collections.abc import Callable
from html import escape
from pathlib import Path
from typing import Any

import yaml
from markdown import Markdown
from markdown.extensions import Extension
from markdown.postprocessors import Postprocessor
from markdown.preprocessors import Preprocessor

from course import (
    charts,
    diagrams,
    entries,
    exercises,
    figures,
    listings,
    results,
    runs,
    samples,
    typography,
)
from course.page import Options, Page, PageError
from course.paths import BUILD, CUDA, DOCS

# `mkdocs build --strict` fails on a warning from any logger under its own.
log = logging.getLogger("mkdocs.course")

BLOCKS: dict[str, Callable[[Page, Options], str]] = {
    "chart": charts.chart,
    "counters": runs.counters,
    "download": samples.download,
    "downloads": samples.downloads,
    "exercise": exercises.exercise,
    "figure": figures.figure,
    "listing": listings.listing,
    "output": runs.output,
    "progress": exercises.progress,
    "recorded": results.recorded,
    "table": results.table,
}

# Every fence matches, not only ours, so that an example inside a longer fence stays as written.
FENCE = re.compile(
    r"^(?P<indent> *)(?P<ticks>`{3,})(?P<name>[^`\n]*)\n(?P<body>.*?)^ *(?P=ticks) *$",
    re.MULTILINE | re.DOTALL,
)
NUMBER_OR_CODE = re.compile(r"(`+).+?\1|\{\{ (?P<expression>[^{}]+?) \}\}", re.DOTALL)


class Blocks(Preprocessor):
    def __init__(self, page: Page) -> None:
        super().__init__(page.markdown)
        self.page = page
        self.title = ""

    def run(self, lines: list[str]) -> list[str]:
        self.title = next((line[2:] for line in lines if line.startswith("# ")), "A page")
        return FENCE.sub(self.expand, "\n".join(lines)).split("\n")

    def expand(self, fence: re.Match[str]) -> str:
        name, body = fence["name"].strip(), textwrap.dedent(fence["body"])
        if name == "mermaid":
            return textwrap.indent(f"\n{diagrams.diagram(self.page, body)}\n", fence["indent"])
        if name not in BLOCKS:
            return fence[0]
        try:
            options = Options(yaml.safe_load(body))
            markdown = BLOCKS[name](self.page, options)
            options.done()
        except (PageError, yaml.YAMLError) as error:
            first_line = body.partition("\n")[0]
            message = self.report(f"{name} block ({first_line}): {error}")
            markdown = self.page.html(f'<pre class="ww-page-error">{message}</pre>')
        return textwrap.indent(f"\n{markdown}\n", fence["indent"])

    def report(self, message: str) -> str:
        log.warning("%s: %s", self.title, message)
        return escape(message)


class Numbers(Preprocessor):
    """Runs once fenced code is out of the way, so that braces in code are left alone."""

    def __init__(self, blocks: Blocks) -> None:
        super().__init__(blocks.md)
        self.blocks = blocks

    def run(self, lines: list[str]) -> list[str]:
        return NUMBER_OR_CODE.sub(self.expand, "\n".join(lines)).split("\n")

    def expand(self, match: re.Match[str]) -> str:
        if not match["expression"]:
            return match[0]
        try:
            return results.inline_number(self.blocks.page, " ".join(match["expression"].split()))
        except PageError as error:
            return f'<span class="ww-page-error">{self.blocks.report(str(error))}</span>'


class Typography(Postprocessor):
    def __init__(self, blocks: Blocks) -> None:
        super().__init__(blocks.md)
        self.blocks = blocks

    def run(self, text: str) -> str:
        try:
            text = typography.typeset_formulas(text)
        except PageError as error:
            self.blocks.report(str(error))
        text = typography.keep_short_code_whole(text)
        return typography.colour_findings(typography.colour_built_ins(text))


class CourseExtension(Extension):
    def __init__(self, **settings: Any) -> None:
        self.config = {
            "cuda": [CUDA, "The folder of samples, exercises and results"],
            "docs": [DOCS, "The folder of pages"],
            "cache": [BUILD / "page-cache", "Where the simulator's answers are kept"],
        }
        self.setConfigs(settings)

    def extendMarkdown(self, md: Markdown) -> None:
        md.block_level_elements += ["warpwalk-exercise", "warpwalk-figure"]
        md.block_level_elements += ["warpwalk-playground", "warpwalk-progress"]
        blocks = Blocks(Page(md, **{name: Path(path) for name, path in self.getConfigs().items()}))
        # Fenced code is taken out at priority 25, and raw HTML is put back at 30.
        md.preprocessors.register(blocks, "course_blocks", 28)
        md.preprocessors.register(Numbers(blocks), "course_numbers", 24)
        # MkDocs collects the ids that links may name at priority 5.
        md.treeprocessors.register(entries.Entries(md), "course_entries", 6)
        md.postprocessors.register(Typography(blocks), "course_typography", 5)


def makeExtension(**settings: Any) -> CourseExtension:
    return CourseExtension(**settings)
