"""What the command starts: a run of one script, over the socket that it has left open."""

import os

from warpwalk import runner
from warpwalk.connection import Pipe

SOCKET = 3


def main() -> None:
    os.set_inheritable(SOCKET, False)
    with open(SOCKET, "rb") as reader, open(SOCKET, "wb", closefd=False) as writer:
        pipe = Pipe(reader, writer)
        if "WARPWALK_CELL_LOG" in os.environ:
            from warpwalk.notebook.log import record_or_play

            record_or_play(pipe)
        else:
            runner.main(pipe)
