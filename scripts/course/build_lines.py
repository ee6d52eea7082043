"""What to type to build and run a sample. The line itself comes from `warpwalk build-plan`."""

import functools
import json
import shlex

from course import simulator
from course.page import PageError
from course.sources import Source


@functools.cache
def nvcc_lines(files: tuple[Source, ...]) -> list[str]:
    name = files[0].name
    answer = simulator.execute(simulator.find_command(), list(files), ["build-plan", name], ".")
    if answer.status != 0:
        raise PageError(f"warpwalk cannot plan the build of {name}:\n{answer.stderr}")
    plan = json.loads(answer.stdout)
    if wanted := [*plan["obstacles"], *(file["name"] for file in plan["added_files"])]:
        raise PageError(f"{name} must build as it is, but nvcc would want more: {wanted[0]}")
    return [shlex.join(plan["command"]), shlex.quote(f"./{plan['executable']}")]


def commands(program: list[Source]) -> list[str]:
    """For a file and its headers, as typed in the folder that their names start from."""
    if program[0].language == "python":
        return [shlex.join(["python", program[0].name])]
    return nvcc_lines(tuple(program))
