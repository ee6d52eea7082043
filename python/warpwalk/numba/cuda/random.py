"""`numba.cuda.random`, with the same numbers as Numba gives."""

from __future__ import annotations

import math
from typing import Any

import numpy as np

from warpwalk.numba.cpu import njit
from warpwalk.numba.cuda import arrays, xoroshiro
from warpwalk.numba.cuda.devicearray import DeviceNDArray
from warpwalk.numba.cuda.streams import Stream
from warpwalk.numba.types import float32, float64, from_dtype, int64, uint64

xoroshiro128p_dtype = np.dtype([("s0", np.uint64), ("s1", np.uint64)], align=True)
xoroshiro128p_type = from_dtype(xoroshiro128p_dtype)

TWO_PI_FLOAT32 = np.float32(math.tau)
UNIT = 2.0**-53


def init_xoroshiro128p_states(
    states: DeviceNDArray, seed: int, subsequence_start: int = 0, stream: Stream | int = 0
) -> None:
    data = xoroshiro.states(states.size, int(seed), int(subsequence_start))
    states.copy_to_device(np.frombuffer(data, xoroshiro128p_dtype), stream)


def create_xoroshiro128p_states(
    n: int, seed: int, subsequence_start: int = 0, stream: Stream | int = 0
) -> DeviceNDArray:
    states = arrays.device_array(n, xoroshiro128p_dtype, stream=stream)
    init_xoroshiro128p_states(states, seed, subsequence_start, stream)
    return states


@njit
def xoroshiro128p_next(states: Any, index: Any) -> Any:
    state = states[int64(index)]
    first, second = state["s0"], state["s1"]
    mixed = first ^ second
    state["s0"] = (first << uint64(55) | first >> uint64(9)) ^ mixed ^ mixed << uint64(14)
    state["s1"] = mixed << uint64(36) | mixed >> uint64(28)
    return first + second


@njit
def xoroshiro128p_uniform_float64(states: Any, index: Any) -> Any:
    return float64(xoroshiro128p_next(states, index) >> uint64(11)) * UNIT


@njit
def xoroshiro128p_uniform_float32(states: Any, index: Any) -> Any:
    return float32(xoroshiro128p_uniform_float64(states, index))


@njit
def xoroshiro128p_normal_float32(states: Any, index: Any) -> Any:
    """By the Box-Muller transform, whose second value is dropped."""
    radius = math.sqrt(float32(-2) * math.log(xoroshiro128p_uniform_float32(states, index)))
    return radius * math.cos(TWO_PI_FLOAT32 * xoroshiro128p_uniform_float32(states, index))


@njit
def xoroshiro128p_normal_float64(states: Any, index: Any) -> Any:
    """Numba makes this one, too, from two numbers of 32 bits."""
    radius = math.sqrt(-2.0 * math.log(xoroshiro128p_uniform_float32(states, index)))
    return radius * math.cos(math.tau * xoroshiro128p_uniform_float32(states, index))
