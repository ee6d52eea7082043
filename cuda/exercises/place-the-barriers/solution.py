"""Place the barriers: a solution."""

import argparse

import numpy as np
from numba import cuda, float32


# [answer]
@cuda.jit
def rotate(x: np.ndarray, steps: int) -> None:
    # Moves every element one place to the left, `steps` times. The first goes round to the end.
    # One block runs this, with a thread for each element, and there are at most 128.
    ring = cuda.shared.array(128, float32)
    t = cuda.threadIdx.x
    ring[t] = x[t]
    for _ in range(steps):
        cuda.syncthreads()  # every cell is written
        value = ring[(t + 1) % x.size]
        cuda.syncthreads()  # every cell is read
        ring[t] = value
    x[t] = ring[t]
    # [/answer]


def compare(name: str, got: np.ndarray, expected: np.ndarray) -> None:
    wrong = got != expected  # with these inputs, a right answer has nothing to round
    if wrong.any():
        at = tuple(np.argwhere(wrong)[0].tolist())
        cell = f"{name}{list(at)}"
        raise SystemExit(f"{name}: WRONG, {cell} is {got[at]:g} and should be {expected[at]:g}")
    print(f"{name}: correct")


def check() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("--n", type=int, default=7)
    parser.add_argument("--steps", type=int, default=3)
    args = parser.parse_args()

    x = np.arange(1, args.n + 1, dtype=np.float32)
    d_x = cuda.to_device(x)
    rotate[1, args.n](d_x, args.steps)
    compare("x", d_x.copy_to_host(), np.roll(x, -args.steps))


check()
