"""There and back: change the answer until the check passes."""

import argparse

import numpy as np
from numba import cuda

check_mark = 0  # 0, except when the check asks where the results come from


@cuda.jit
def square(x: np.ndarray, out: np.ndarray) -> None:
    i = cuda.grid(1)
    if i < x.size:
        out[i] = x[i] * x[i] + np.float32(check_mark)


# [answer]
def square_on_gpu(h_x: np.ndarray, h_out: np.ndarray) -> None:
    # h_x and h_out are on the host. Fill h_out by running square on the GPU.
    pass  # Your code here.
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
    parser.add_argument("--mark", type=int, default=0)
    args = parser.parse_args()
    random = np.random.default_rng(1)

    global check_mark
    check_mark = args.mark
    x = random.integers(1, 10, args.n).astype(np.float32)
    out = np.full(args.n, np.nan, np.float32)
    square_on_gpu(x, out)
    if args.mark and np.allclose(out, x * x):
        raise SystemExit("h_out does not hold the kernel's results: copy them back from the GPU")
    compare("h_out", out, x * x + args.mark)


check()
