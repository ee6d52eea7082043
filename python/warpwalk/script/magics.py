"""The lines of a notebook that are not Python, such as `%timeit f(x)` and `!nvidia-smi`."""

from __future__ import annotations

import re
from typing import NamedTuple

# A magic begins a statement, so strings, comments, brackets and joined lines must be followed.
TOKEN = re.compile(
    r"""
      (?P<magic>^(?P<indent>[ \t]*)(?P<target>\w+[ ]*=[ ]*)?(?P<command>%%?[A-Za-z]\w*|!(?!=)).*)
    | '''(?:\\[\s\S]|[^\\])*?''' | \"\"\"(?:\\[\s\S]|[^\\])*?\"\"\"
    | '(?:\\[\s\S]|[^\\'\n])*' | "(?:\\[\s\S]|[^\\"\n])*"
    | \#.* | \\\n.
    | (?P<open>[(\[{]) | (?P<close>[)\]}])
    """,
    re.MULTILINE | re.VERBOSE,
)
TIMER = re.compile(r"%(?:timeit|time|prun)(?: +-(?:[nrp] *\d+|[oqtc]))* +(?=\S)")


class Magic(NamedTuple):
    line: int
    command: str
    timed: bool  # what it would have timed still runs


def remove(text: str) -> tuple[str, list[Magic]]:
    """Gives Python in which all that remains is at its old line and column."""
    pieces: list[str] = []
    magics: list[Magic] = []
    depth = copied = position = 0
    line = 1
    while token := TOKEN.search(text, position):
        position = token.end()
        if token["open"]:
            depth += 1
        elif token["close"]:
            depth -= 1
        elif token["magic"] and depth > 0:
            position = token.end("command")
        elif token["magic"]:
            line += text.count("\n", copied, token.start())
            pieces += [text[copied : token.start()], _as_python(token)]
            copied = token.end()
            command = token["command"]
            magics.append(Magic(line, command, command.lstrip("%") in ("time", "timeit", "prun")))
    return "".join(pieces) + text[copied:], magics


def _as_python(token: re.Match[str]) -> str:
    indent, target = token["indent"], token["target"] or ""
    rest = token["magic"][len(indent + target) :]
    if timer := TIMER.match(rest):
        return indent + (target or "if 1:").ljust(len(target) + timer.end()) + rest[timer.end() :]
    if target:
        return f"{indent}{target}[]"
    return indent + "0" if indent else ""
