"""Functions for the CPU against Numba's own, which compiles them."""

import os
import subprocess
import sys

import pytest
from running import run

SCRIPT = """
import math
import numpy as np
import numba
from numba import njit, stencil
from numba.experimental import jitclass

@njit
def edges(x, big):
    total = 0
    for i in range(7 / 2):
        total += i
    return total, math.sqrt(x), math.log(x + 1), math.exp(big), x**0.5, big**2, total**-1

@njit
def whole(n, small, flags, seed):
    casts = np.uint8(n), np.int32(n * 2**31), numba.uint32(-n)
    counts = sum(small), flags[0] + flags[1], flags[0] - flags[2], flags[0] & flags[1]
    return casts, counts, seed * np.uint64(6364136223846793005) + 1, seed - 10, seed >> small[2]

@njit
def single(x, small):
    return math.sqrt(x[0]), float(x[0]) * x[1], x * 0.1, small + 100

@stencil(cval=-1.0)
def slope(a):
    return a[0, 1] - a[-1, 0]

@jitclass([("total", numba.float32)])
class Tally:
    def __init__(self):
        self.total = 0
    def add(self, x):
        self.total += x
        return self.total

small = np.array([200, 100, 1], np.uint8)
print(edges(-1.0, 1e200), len(edges.signatures))
print(whole(301, small, np.array([True, True, False]), np.uint64(5)))
print(single(np.array([0.1, 0.2], np.float32), small))
print(slope(np.arange(12.0).reshape(3, 4) ** 2), Tally().add(0.1))
"""

# As Numba 0.68 printed it.
PRINTED = """\
(3, nan, -inf, inf, nan, inf, 0) 1
((45, -2147483648, 4294966995), (301, 2, 1, True), -5072807028185138206, -5, 2)
(0.3162277638912201, 0.020000001415610313, array([0.01, 0.02]), array([300, 200, 101]))
[[-1. -1. -1. -1.]
 [25. 35. 45. -1.]
 [65. 75. 85. -1.]] 0.10000000149011612
"""


@pytest.mark.parametrize("numpy", ["real", "own"])
def test_results_are_numbas(numpy, tmp_path):
    done = run(tmp_path, SCRIPT, WARPWALK_NUMPY=numpy)
    assert done.out == PRINTED, done.error


def test_one_needs_no_simulation(tmp_path):
    (script := tmp_path / "script.py").write_text("import warpwalk; warpwalk.install()" + SCRIPT)
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    assert subprocess.check_output([sys.executable, script], env=environment, text=True) == PRINTED


def test_a_spawned_process_can_call_one(tmp_path):
    text = """
import multiprocessing, numpy, numba
@numba.njit
def twice(x): return x + x
def job(): print(twice(numpy.uint8(200)))
if __name__ == "__main__":
    process = multiprocessing.get_context("spawn").Process(target=job)
    process.start()
    process.join()
"""
    assert run(tmp_path, text).out == "400\n"
