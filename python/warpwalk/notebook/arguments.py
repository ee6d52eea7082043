"""The words after `%%warpwalk`."""

import argparse
import json
import shlex
from dataclasses import dataclass
from typing import Any, NoReturn

from warpwalk.messages import msg
from warpwalk.notebook.wording import in_words


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise ValueError(message)


PARSER = Parser(prog="%%warpwalk", add_help=False, allow_abbrev=False)
PARSER.add_argument("-D", dest="defines", action="append", default=[], metavar="NAME[=VALUE]")
PARSER.add_argument("--function", metavar="NAME")
PARSER.add_argument("--schedule", type=int, metavar="SEED")
PARSER.add_argument("--counters", action="store_true")
PARSER.add_argument("--no-notes", action="store_true")
PARSER.add_argument("--profile", action="store_true")
PARSER.add_argument("--view", metavar="NAME")
PARSER.add_argument("--options", default="{}", metavar="JSON")
PARSER.add_argument("--figure", choices=["live", "still", "none"], default="live")


@dataclass(frozen=True)
class Arguments:
    subcommand: str
    flags: list[str]  # of that subcommand, and then the program's own
    options: dict[str, Any]  # of the figure
    figure: str


def parse(line: str) -> Arguments:
    """Raises ValueError."""
    words = [*shlex.split(line), "--"]
    dashes = words.index("--")
    given = PARSER.parse_args(words[:dashes])
    own = words[dashes + 1 : -1]
    try:
        options = json.loads(given.options)
    except json.JSONDecodeError:
        options = None
    if not isinstance(options, dict):
        raise ValueError(in_words(msg("command-options-not-json")))

    valued = {"function": given.function, "schedule": given.schedule}
    switches = {"--counters": given.counters, "--no-notes": given.no_notes}
    flags = [f"-D{define}" for define in given.defines]
    flags += [f"--{name}={value}" for name, value in valued.items() if value]
    flags += [name for name, on in switches.items() if on]
    view = given.view or ("profile" if given.profile else None)
    shown = {**valued, "args": own, "defines": given.defines, "view": view}
    options |= {name: value for name, value in shown.items() if value}
    subcommand = "profile" if given.profile else "run"
    return Arguments(subcommand, [*flags, "--", *own], options, given.figure)
