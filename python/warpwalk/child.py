"""What the command starts: a run of one script, over the socket that it has left open."""

import os

from warpwalk import runner
from warpwalk.connection import Pipe

SOCKET = 3


def main() -> None:
    os.set_inheritable(SOCKET, False)
    with open(SOCKET, "rb") as reader, open(SOCKET, "wb", closefd=False) as writer:
        runner.main(Pipe(reader, writer))
