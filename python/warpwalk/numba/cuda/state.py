"""All that the stand-in remembers about one run."""

from __future__ import annotations

from collections import defaultdict, deque
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any
from weakref import WeakValueDictionary

if TYPE_CHECKING:
    from warpwalk.driver import Pointer
    from warpwalk.numba.cuda.buffers import Buffer
    from warpwalk.numba.cuda.dispatcher import CUDADispatcher, Launch
    from warpwalk.numba.cuda.host_memory import Region
    from warpwalk.numba.cuda.occupancy import Overload
    from warpwalk.numba.cuda.streams import Arrival
    from warpwalk.numba.types import Type


@dataclass
class State:
    kernels: list[CUDADispatcher] = field(default_factory=list)  # those that the learner wrote
    launches: int = 0
    compiled: defaultdict[CUDADispatcher, dict[tuple[Type, ...], Overload]] = field(
        default_factory=lambda: defaultdict(dict)
    )
    generated: dict[Any, CUDADispatcher] = field(default_factory=dict)
    captures: dict[CUDADispatcher, dict[str, Launch | None]] = field(default_factory=dict)

    buffers: WeakValueDictionary[int, Buffer] = field(default_factory=WeakValueDictionary)
    garbage: list[Pointer] = field(default_factory=list)
    mirrors: dict[int, Buffer] = field(default_factory=dict)  # by the id of a NumPy array
    regions: list[Region] = field(default_factory=list)

    arrivals: defaultdict[int, deque[Arrival]] = field(  # by stream
        default_factory=lambda: defaultdict(deque)
    )
    arrival_count: int = 0

    names: dict[int, dict[int, str]] = field(default_factory=dict)  # see names.py


_state = State()


def current() -> State:
    return _state


def forget() -> None:
    global _state
    _state = State()
