"""Take a ticket: a solution."""

import argparse

import numpy as np
from numba import cuda


# [answer]
@cuda.jit
def keep_large(x: np.ndarray, out: np.ndarray, count: np.ndarray, limit: float) -> None:
    # Copies the elements above `limit` to the front of out, in any order, and counts them.
    # count[0] starts at 0.
    i = cuda.grid(1)
    if i < x.size and x[i] > limit:
        place = cuda.atomic.add(count, 0, 1)
        out[place] = x[i]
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
    parser.add_argument("--n", type=int, default=21)
    parser.add_argument("--block", type=int, default=8)
    args = parser.parse_args()
    random = np.random.default_rng(1)

    x = random.integers(1, 10, args.n).astype(np.float32)
    limit = np.float32(3 + args.n % 3)
    d_x = cuda.to_device(x)
    d_out = cuda.to_device(np.full(args.n, np.nan, np.float32))
    d_count = cuda.to_device(np.zeros(1, np.int32))
    keep_large[(args.n + args.block - 1) // args.block, args.block](d_x, d_out, d_count, limit)
    large, count = x[x > limit], d_count.copy_to_host()[0]
    if count != large.size:
        raise SystemExit(f"count: WRONG, it is {count} and should be {large.size}")
    compare("sorted(out)", np.sort(d_out.copy_to_host()[:count]), np.sort(large))


check()
