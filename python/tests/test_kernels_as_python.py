"""Kernels whose results do not depend on Numba's types, against the same code run by Python."""

from running import run

SCRIPT = """
from collections import namedtuple

import numpy as np
from numba import cuda, float32, njit

Point = namedtuple("Point", "x y")
ORIGIN = Point(1.5, -2.0)
PRIMES = (2, 3, 5, 7, 11, 13, 17, 19, 23, 29)
NEIGHBOURS = ((-1, 0), (1, 0), (0, 2))


def same_as_python(function):
    numbers = np.array([5, -3, 2, 0, 7, 1], np.int32)
    wanted, got = np.zeros(12), np.zeros(12)
    function(wanted, numbers)
    cuda.jit(function)[1, 1](got, numbers)
    assert got.tolist() == wanted.tolist() != [0] * 12, (got, wanted)
    print(function.__name__)


@same_as_python
def loop_exits(out, n):
    for value in n:
        if value > 100:
            break
    else:
        out[0] = 1
    for index, value in enumerate(n, 10):
        if value == 0:
            out[1] = index
            break
    else:
        out[1] = -1
    count = 0
    while n[count] % 4 != 0:
        out[2] += (rest := n[count] % 4) * rest
        count += 1
    else:
        out[3] = count
    while True:
        if count < 0:
            break
        last = count * 0.5
        count -= 2
    out[4] = last
    for a, b in zip(n[1:], n):
        out[5] += a * b

@same_as_python
def tuples(out, n):
    pair = n[0], 2.5
    pair = pair[1], pair[0]
    out[0], out[1] = pair
    out[2] = PRIMES[n[4]] + PRIMES[n[1]]
    for dx, dy in NEIGHBOURS:
        out[3] = out[3] * 10 + dx + dy
    out[4] = NEIGHBOURS[n[2]][n[5]]
    here = Point(ORIGIN.x + n[0], y=ORIGIN.y)
    out[5] = here.x * here[1]
    longer = PRIMES[1:3] + (n[0], 1)
    out[6], out[7], out[8] = len(longer), max(longer), sum(longer)
    first, (second, third) = 1, (2, 3)
    first, second, third = third, first, second
    out[9] = first * 100 + second * 10 + third
    out[10] = (1, 2.5, float32(4))[-2]
    x, y, z = n[:3]
    out[11] = x * y * z

@njit
def find(values, wanted):
    for at, value in enumerate(values):
        if value == wanted:
            return at
    return None

@same_as_python
def nothing(out, n):
    for wanted in range(4):
        at = find(n, wanted)
        out[wanted] = -1 if at is None else at + 0.5
    largest = None
    for value in n:
        if largest is None or value > largest:
            largest = value
    out[4] = largest
"""

# Every other record's first field is not aligned.
PACKED = """
import numpy as np
from numba import cuda

@cuda.jit
def update(entries):
    entry = entries[cuda.grid(1)]
    entry.weight = entry.weight / 3
    entry.count -= entry.flag

entries = np.zeros(3, [("weight", "f8"), ("count", "i2"), ("flag", "i1")])
entries["weight"], entries["count"], entries["flag"] = [0.1, 0.2, 0.3], [-300, 0, 300], 5
wanted = [(weight / 3, count - flag, flag) for weight, count, flag in entries.tolist()]
update[1, 3](entries)
print(entries.tolist() == wanted)
"""


def test_loops_tuples_and_none(tmp_path):
    done = run(tmp_path, SCRIPT)
    assert (done.out.split(), done.complaints) == (["loop_exits", "tuples", "nothing"], []), (
        done.error
    )


def test_packed_records(tmp_path):
    done = run(tmp_path, PACKED)
    assert (done.out, done.complaints) == ("True\n", []), done.error


def test_a_field_at_an_unaligned_offset_is_refused(tmp_path):
    done = run(
        tmp_path,
        PACKED.replace('[("weight"', '[("first", "i1"), ("weight"').replace(
            "for weight", "for _, weight"
        ),
    )
    assert done.complaints == [("compile-error", 8)]
