"""Source files under cuda/: their named parts, and the local headers that they include."""

import posixpath
import re
from dataclasses import dataclass
from pathlib import Path

from course.page import PageError

MARKER = re.compile(r"\s*(?://|#) \[(/?)([\w-]+)\]\s*")
INCLUDE = re.compile(r'^[ \t]*#[ \t]*include[ \t]*"([^"]+)".*$', re.MULTILINE)
IMPORT = re.compile(r"^from (\w+) import .*$", re.MULTILINE)
EXPECTATION = re.compile(r"[ \t]*(?://|#) expect: [\w -]+$", re.MULTILINE)  # For the tests alone.
LANGUAGES = {".py": "python", ".txt": "cmake", ".json": "json"}


@dataclass(frozen=True)
class Source:
    name: str  # Relative to cuda/.
    text: str

    @property
    def base_name(self) -> str:
        return posixpath.basename(self.name)

    @property
    def language(self) -> str:
        return LANGUAGES.get(Path(self.name).suffix, "cuda")

    @property
    def comment(self) -> str:
        return "#" if self.language == "python" else "//"

    @property
    def summary(self) -> str:
        """The first sentence of the comment that opens the file."""
        opening = re.match(r'(?:(?://|#).*\n)+|""".*', self.text)
        prose = re.sub(r'^(?://|#|""")|"""$', "", opening[0] if opening else "", flags=re.MULTILINE)
        return re.split(r"(?<=\.) ", " ".join(prose.split()))[0]

    def lines(self, part: str = "") -> dict[int, str]:
        """The lines of a named part, or of the whole file, by number and without markers."""
        kept = {}
        opened = inside = not part
        for number, line in enumerate(self.text.splitlines(), start=1):
            marker = MARKER.fullmatch(line)
            if marker and marker[2] == part:
                opened, inside = True, not marker[1]
            elif inside and not marker:
                kept[number] = line
        if not opened:
            parts = [m[2] for m in map(MARKER.fullmatch, self.text.splitlines()) if m and not m[1]]
            raise PageError(f"{self.name} has no part `{part}` (it has: {', '.join(parts)})")
        if part and inside:
            raise PageError(f"the part `{part}` of {self.name} is never closed")
        return kept

    def without_markers(self) -> str:
        return "".join(f"{line}\n" for line in self.lines().values())

    @property
    def inclusion(self) -> re.Pattern[str]:
        """Matches a line that may bring in another file of cuda/."""
        return IMPORT if self.language == "python" else INCLUDE

    def resolve(self, included: str) -> str:
        file = f"{included}.py" if self.language == "python" else included
        return posixpath.normpath(posixpath.join(posixpath.dirname(self.name), file))


def load(cuda: Path, name: str) -> Source:
    path = cuda / name
    if not path.is_file() or not path.resolve().is_relative_to(cuda.resolve()):
        raise PageError(f"there is no file cuda/{name}")
    return Source(name, EXPECTATION.sub("", path.read_text("utf-8")))


def load_program(cuda: Path, name: str) -> list[Source]:
    """A file, then every local header or module that it reaches."""
    program = [load(cuda, name)]
    for source in program:
        for header in map(source.resolve, source.inclusion.findall(source.text)):
            if (cuda / header).is_file() and all(header != known.name for known in program):
                program.append(load(cuda, header))
    return program


def single_file(program: list[Source]) -> str:
    """The program as one file, with each header or module in place of its first mention."""
    waiting = {source.name: source for source in program[1:]}
    local = set(waiting)
    rule = f"{program[0].comment} ----"

    def expand(source: Source) -> str:
        def replace(include: re.Match[str]) -> str:
            name = source.resolve(include[1])
            if name not in local:
                return include[0]
            if name not in waiting:
                return ""
            return f"\n{rule} {name} ----\n{expand(waiting.pop(name))}{rule} end of {name} ----"

        return source.inclusion.sub(replace, source.without_markers().replace("#pragma once\n", ""))

    return expand(program[0])
