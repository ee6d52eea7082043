"""The line to the simulator. Each request is JSON with some bytes, and so is its reply."""

import os
import struct
import threading
from typing import BinaryIO, Protocol

LENGTHS = struct.Struct("<QQ")


class Connection(Protocol):
    def exchange(self, request: str, data: bytes) -> tuple[str, bytes]: ...


class Pipe:
    """To the native command. A message is two lengths, and then the JSON and the bytes."""

    def __init__(self, reader: BinaryIO, writer: BinaryIO) -> None:
        self._reader = reader
        self._writer = writer
        self._process = os.getpid()
        self._turn = threading.Lock()

    def exchange(self, request: str, data: bytes) -> tuple[str, bytes]:
        if os.getpid() != self._process:
            raise RuntimeError("CUDA initialized before forking")
        with self._turn:
            return self._exchange(request, data)

    def _exchange(self, request: str, data: bytes) -> tuple[str, bytes]:
        text = request.encode()
        self._writer.write(LENGTHS.pack(len(text), len(data)) + text)
        self._writer.write(data)
        self._writer.flush()
        text_length, data_length = LENGTHS.unpack(self._read(LENGTHS.size))
        return self._read(text_length).decode(), self._read(data_length)

    def _read(self, length: int) -> bytes:
        data = self._reader.read(length)
        if len(data) < length:
            raise BrokenPipeError
        return data
