"""`scripts/bench gpu`: measures the samples on a GPU. It needs only CMake, nvcc and Python."""

import argparse
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from bench_gpu import (
    comparisons,
    downloads,
    measurements,
    microbenchmarks,
    recordings,
    timings,
    verification,
)
from bench_gpu.bench import CUDA, Bench, BenchError, ToolMissingError

PARTS: dict[str, Callable[[Bench], None]] = {
    "comparisons": comparisons.compare,
    **measurements.PARTS,
    **recordings.PARTS,
    "microbenchmarks": microbenchmarks.microbenchmarks,
    "timings": timings.record,
    "verify": verification.verify,
    "downloads": downloads.follow_all,
}
CHECKS = ("verify", "downloads")
SELF_BUILDING = {"downloads", "timings"}


def run_parts(bench: Bench, names: list[str]) -> list[str]:
    """Runs every part, whatever happens to the others, and returns those that failed."""
    failed = []
    for name in names:
        start = time.monotonic()
        bench.commands.clear()
        try:
            PARTS[name](bench)
            print(f"{name}: {time.monotonic() - start:.0f} s", flush=True)
        except ToolMissingError as error:
            print(f"{name}: skipped, {error}", flush=True)
        except BenchError as error:
            print(f"{name}: FAILED, {error}", file=sys.stderr, flush=True)
            failed.append(name)
    return failed


def main() -> int:
    parser = argparse.ArgumentParser(prog="scripts/bench gpu", description=__doc__)
    parser.add_argument(
        "parts",
        nargs="*",
        metavar="PART",
        help=f"any of: {', '.join(PARTS)}. By default all but verify, which runs ctest and "
        "compute-sanitizer's four tools on every sample, and downloads, which runs the commands "
        "that the built site gives for each download",
    )
    parser.add_argument("--out", type=Path, default=CUDA / "results", help="where results go")
    args = parser.parse_args()
    if unknown := [name for name in args.parts if name not in PARTS]:
        parser.error(f"no part is named {unknown[0]}")

    names = args.parts or [name for name in PARTS if name not in CHECKS]
    with tempfile.TemporaryDirectory() as folder:
        try:
            bench = Bench(Path(folder).resolve(), args.out)
            if not SELF_BUILDING.issuperset(names):
                bench.build()
        except BenchError as error:
            print(f"error: {error}", file=sys.stderr)
            return 1
        failed = run_parts(bench, names)
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
