"""A script's requests, kept so that its picture can be drawn without running it again.

A log is what was written to the pipe. visualizer/web/notebook/log.ts plays one in the browser.
"""

import json
import os
from pathlib import Path
from typing import BinaryIO

from warpwalk import runner
from warpwalk.connection import LENGTHS, Connection


class Recorder:
    def __init__(self, connection: Connection, log: BinaryIO) -> None:
        self._connection = connection
        self._log = log

    def exchange(self, request: str, data: bytes) -> tuple[str, bytes]:
        text = request.encode()
        self._log.writelines([LENGTHS.pack(len(text), len(data)), text, data])
        self._log.flush()  # The command may end this process at any request.
        return self._connection.exchange(request, data)


def play(log: BinaryIO, connection: Connection) -> None:
    while lengths := log.read(LENGTHS.size):
        request, data = (log.read(length) for length in LENGTHS.unpack(lengths))
        if "ended" in json.loads(connection.exchange(request.decode(), data)[0]):
            return


def record_or_play(connection: Connection) -> None:
    """In the Python that a cell's command starts: the first run is recorded, and others play it."""
    log = Path(os.environ.pop("WARPWALK_CELL_LOG"))
    os.chdir(os.environ.pop("WARPWALK_CELL_FOLDER"))
    if log.exists():
        with log.open("rb") as file:
            play(file, connection)
    else:
        with log.open("wb") as file:
            runner.main(Recorder(connection, file))
