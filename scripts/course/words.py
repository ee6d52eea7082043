"""The words that the build writes into pages and downloads, from the catalogues of messages/."""

import atexit
import functools
import json
import subprocess

from course.paths import ROOT


@functools.cache
def formatter() -> subprocess.Popen[str]:
    command = ["node", str(ROOT / "scripts" / "messages" / "format.ts")]
    pipe = subprocess.PIPE
    process = subprocess.Popen(command, stdin=pipe, stdout=pipe, encoding="utf-8")
    atexit.register(process.communicate)
    return process


def msg(message_id: str, /, **arguments: str | int) -> str:
    """The id and the names must be literals, since a test compares each call with the catalogue."""
    process = formatter()
    print(json.dumps([message_id, arguments]), file=process.stdin, flush=True)
    assert process.stdout
    return str(json.loads(process.stdout.readline()))


def sentences(*parts: str) -> str:
    return msg("join-sentences").join(part.strip() for part in parts if part.strip())
