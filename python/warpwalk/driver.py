"""Every request that the simulator takes. `analysis/python/link.cpp` is the other side."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

if TYPE_CHECKING:
    from warpwalk.connection import Connection
    from warpwalk.messages import Message
    from warpwalk.references import Definition
    from warpwalk.sources import Span

Memory = Literal["host", "pinned", "device", "managed"]
Dim3 = tuple[int, int, int]


class RunEnded(BaseException):
    """The simulator has ended the run, at a limit or a deadlock, and has reported why."""


@dataclass(frozen=True)
class Harness:
    """Code of an exercise's own, to run before and after the script in the same namespace."""

    name: str
    before: str
    after: str


@dataclass(frozen=True)
class Invocation:
    """What is to be run."""

    script: str  # its name
    text: str
    arguments: list[str]  # for sys.argv, after the script's name
    defines: list[str]  # NAME=VALUE, for the script's constants
    function: str  # the one kernel to try, of a script that launches none
    files: list[str]  # that `read_file` can give
    environment: dict[str, str]
    harness: Harness | None
    mode: Literal["run", "check", "harness"]  # the last prints a bare kernel's whole program


@dataclass(frozen=True)
class Pointer:
    """Into what `allocate` made. Addresses are the simulator's own business."""

    buffer: int
    offset: int = 0

    def __add__(self, offset: int) -> Pointer:
        return Pointer(self.buffer, self.offset + offset)


@dataclass(frozen=True)
class Out:
    """Stands for a pointer to a word that the function fills in."""


@dataclass(frozen=True)
class KernelAddress:
    kernel: int  # as `define` gave it


# An int is a bit pattern: that of a float32 is in the low half.
Argument = int | Pointer | Out | KernelAddress


class Result(NamedTuple):
    value: int  # a cudaError_t, from a function of the runtime
    words: list[int]  # one for each Out


_connection: Connection | None = None


def _request(op: str, data: bytes = b"", /, **fields: object) -> tuple[dict[str, Any], bytes]:
    if _connection is None:
        raise RunEnded("no simulation is running: start one by `with warpwalk.simulate():`")
    text, data = _connection.exchange(json.dumps({"op": op, **fields}, default=vars), data)
    reply: dict[str, Any] = json.loads(text)
    if "ended" in reply:
        raise RunEnded
    if "error" in reply:
        raise ValueError(reply["error"])
    return reply, data


def _number(op: str, data: bytes = b"", /, **fields: object) -> int:
    return int(_request(op, data, **fields)[0]["value"])


def connect(connection: Connection) -> Invocation:
    global _connection
    _connection = connection
    reply, _ = _request("start")
    harness = reply.pop("harness", None)
    return Invocation(**reply, harness=harness and Harness(**harness))


def is_connected() -> bool:
    return _connection is not None


def exit(status: int) -> None:
    """Waits for the device, and ends the run."""
    global _connection
    try:
        _request("exit", status=status)
    except (RunEnded, BrokenPipeError):  # The command does not outlast a run that it has ended.
        _connection = None


def add_source(name: str, text: str, *, library: bool, harness: bool) -> int:
    return _number("source", name=name, text=text, library=library, harness=harness)


def add_references(uses: Sequence[tuple[Span, Span]], definitions: Sequence[Definition]) -> None:
    """The CrossReferences of `lang/source.h`."""
    _request("references", uses=uses, definitions=definitions)


def define(module: Mapping[str, object]) -> int:
    """Adds bytecode to the program, and gives the number of its kernel.

    A kernel that the device has no room for is reported, and ends the run.
    """
    return _number("define", module=module)


def allocate(site: Span, called: str, memory: Memory, size: int, name: str = "") -> Pointer | None:
    """Unwritten memory, or None if there is no room. `called` is such as "cuda.device_array"."""
    reply, _ = _request("allocate", site=site, called=called, memory=memory, size=size, name=name)
    return Pointer(reply["value"]) if reply["value"] else None


def describe(pointer: Pointer, shape: Sequence[int]) -> None:
    """Says how a whole buffer is drawn from now on: its rows are along the last axis."""
    _request("describe", pointer=pointer, shape=shape)


def release(pointer: Pointer) -> None:
    """As a garbage collector does, with no wait. Never call this in the middle of a request."""
    _request("release", pointer=pointer)


def write(site: Span, pointer: Pointer, data: bytes) -> None:
    """The host stores into memory of its own: "host", "pinned" or "managed"."""
    _request("write", data, site=site, pointer=pointer)


def read(site: Span, pointer: Pointer, size: int) -> bytes:
    """The host loads from memory of its own. Bytes that nothing wrote draw no finding here."""
    return _request("read", site=site, pointer=pointer, size=size)[1]


def call(site: Span, called: str, native: str, *arguments: Argument) -> Result:
    """Calls a native of `machine/runtime/`, such as "cudaMemcpy", under the learner's name."""
    reply, _ = _request("call", site=site, called=called, native=native, arguments=arguments)
    return Result(reply["value"], reply["words"])


def launch(
    site: Span,
    kernel: int,
    grid: Dim3,
    block: Dim3,
    shared: int,
    stream: int,
    arguments: Sequence[Argument],
) -> int:
    """Gives the cudaError_t with which the launch was refused, or 0. A refusal is reported."""
    shape = [*grid, *block, shared, stream]
    return _number("launch", site=site, kernel=kernel, arguments=[*shape, *arguments])


def clock(site: Span) -> float:
    """Simulated seconds since the start."""
    return _number("clock", site=site) / 1e9


def print(channel: Literal["out", "error"], data: bytes) -> None:
    """The script's own output, which must keep its order with what kernels print."""
    _request("print", data, channel=channel)


def read_input() -> bytes:
    """All of standard input."""
    return _request("input")[1]


def read_file(name: str) -> bytes:
    return _request("read_file", name=name)[1]


def write_file(name: str, data: bytes) -> None:
    """Leaves a file among the run's results, where the page shows a picture."""
    _request("write_file", data, name=name)


def report(kind: str, span: Span, message: Message) -> None:
    """Raises a finding of `lang/finding_kinds.def`, with its message's `.advice`.

    Those for Python alone are "exception", and the notes "double-precision" and "skipped-call".
    A "compile-error", "unsupported" or "limit" ends the run.
    """
    _request("report", kind=kind, site=span, message=message)


def wording(message: Message) -> str:
    return str(_request("wording", message=message)[0]["text"])
