"""The answers in answers/: a file for each exercise, in which a comment opens each answer."""

import re
from dataclasses import dataclass
from pathlib import Path

EXERCISES = Path(__file__).parent.parent / "exercises"
ANSWER = re.compile(r"\S+ (?:Right|Wrong): (?P<idea>.+)\.\n(?:\S+ Fails with: (?P<reason>.+)\n)?")


@dataclass
class Answer:
    folder: Path
    idea: str
    reason: str | None  # a piece of the grader's verdict, if the answer is wrong
    text: str

    def __str__(self):
        return f"{self.folder.name}/{self.idea}"


def answers_in(path):
    for text in re.split(r"^(?=(?://|#) (?:Right|Wrong): )", path.read_text(), flags=re.MULTILINE)[
        1:
    ]:
        opening = ANSWER.match(text)
        assert (text.split()[1] == "Wrong:") == bool(opening["reason"]), text
        yield Answer(EXERCISES / path.stem, opening["idea"], opening["reason"], text)


def split_starter(path):
    """The text before the answer, the answer, and the text after it, without the markers."""
    return re.split(r"(?://|#) \[/?answer\]\n", path.read_text())


def all_answers(suffix):
    paths = sorted(Path(__file__).parent.glob(f"answers/*{suffix}"))
    return [answer for path in paths for answer in answers_in(path)]


ANSWERS = all_answers(".cu")
IN_PYTHON = all_answers(".py")
RIGHT = [answer for answer in ANSWERS if not answer.reason]
LAZY = [answer for answer in ANSWERS if answer.reason]
