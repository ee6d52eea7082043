"""A case, and the expectations in its comments. README.md lists the directives."""

import re
import shlex
from dataclasses import dataclass
from pathlib import Path

RECORDED = Path(__file__).resolve().with_name("recorded")
NAMES = (
    "expect(?:-error|-warning|-note)?|also|message|no-note|out|in|args|flags|nvcc|exit|schedules"
)
DIRECTIVE = re.compile(rf"// ({NAMES}): ?(.*?)(?= +// (?:{NAMES}):|$)", re.MULTILINE)
EXIT_BY_KIND = {"compile-error": 2, "unsupported": 2, "limit": 3}


@dataclass(frozen=True)
class Case:
    path: Path

    @property
    def name(self):
        return f"{self.path.parent.name}/{self.path.stem}"

    @property
    def recorded(self):
        """Whether a GPU's output is all that it must match."""
        return self.path.parent.name == RECORDED.name

    @property
    def text(self):
        # Some cases are about encodings, so every byte must survive.
        return self.path.read_bytes().decode("utf-8", "surrogateescape")

    def stripped(self):
        """The bytes that the simulator gets: the same lines, without the directives."""
        return DIRECTIVE.sub("", self.text).encode("utf-8", "surrogateescape")

    def placed(self, name):
        return [
            (number, match[2].rstrip("\r"))
            for number, line in enumerate(self.text.split("\n"), 1)
            for match in DIRECTIVE.finditer(line)
            if match[1] == name
        ]

    def values(self, name):
        return [value for _, value in self.placed(name)]

    def words(self, name):
        return [word for value in self.values(name) for word in shlex.split(value)]

    def lines(self, name):
        return "".join(value + "\n" for value in self.values(name))

    def marks(self, name):
        return {(kind, line) for line, kinds in self.placed(name) for kind in kinds.split()}

    def problem_marks(self):
        return self.marks("expect") | self.marks("expect-error") | self.marks("expect-warning")

    def output(self):
        """What it must print, or None if it does not say."""
        recorded = self.path.with_suffix(".out")
        if self.recorded or recorded.exists():
            return recorded.read_text("utf-8")
        return self.lines("out") or None

    def exit_status(self):
        if stated := self.values("exit"):
            return int(stated[0])
        return max((EXIT_BY_KIND.get(kind, 1) for kind, _ in self.problem_marks()), default=0)


def all_cases():
    return [Case(path) for path in sorted(Path(__file__).parent.glob("*/*.cu"))]
