"""How far the estimates are from the times of cuda/timings/, and how long they take."""

import json
import os
import statistics
import subprocess
import tempfile
import time
from dataclasses import dataclass
from itertools import permutations
from pathlib import Path

TIMINGS = Path(__file__).resolve().parents[2] / "cuda" / "timings"
CLEARLY_SLOWER = 1.3
FAR_OFF = 1.5
LEAST_BYTES = 1 << 20  # Below this, DRAM's traffic is the code's own, and not the data's.


@dataclass(frozen=True)
class Kernel:
    program: str
    name: str
    estimated: dict[str, float]
    measured: dict[str, float]

    def ratio(self, field: str) -> float:
        return self.estimated[field] / self.measured[field]

    def miss(self, field: str = "microseconds") -> float:
        ratio = max(self.ratio(field), 1e-9)
        return max(ratio, 1 / ratio)


@dataclass(frozen=True)
class Accuracy:
    median: float
    within_two: float
    pairs: int
    in_order: float
    dram_median: float


def profile(command: str, source: Path) -> list[Kernel]:
    with tempfile.TemporaryDirectory() as folder:
        report = Path(folder) / "report.json"
        arguments = [command, "profile", str(source), "--report", str(report)]
        subprocess.run(arguments, check=True, stdin=subprocess.DEVNULL, capture_output=True)
        launches = json.loads(report.read_text())["launches"]
    estimates = {launch["kernel"]: launch["estimate"] for launch in launches}
    recorded = json.loads(source.with_suffix(".json").read_text())
    return [Kernel(source.stem, name, estimates[name], real) for name, real in recorded.items()]


def accuracy_of(kernels: list[Kernel]) -> Accuracy:
    orders = [
        slow.estimated["microseconds"] > fast.estimated["microseconds"]
        for slow, fast in permutations(kernels, 2)
        if slow.program == fast.program
        and slow.measured["microseconds"] > CLEARLY_SLOWER * fast.measured["microseconds"]
    ]
    readers = [kernel for kernel in kernels if kernel.measured["dram_read_bytes"] >= LEAST_BYTES]
    return Accuracy(
        median=statistics.median(kernel.miss() for kernel in kernels),
        within_two=statistics.mean(kernel.miss() <= 2 for kernel in kernels),
        pairs=len(orders),
        in_order=statistics.mean(orders),
        dram_median=statistics.median(kernel.miss("dram_read_bytes") for kernel in readers),
    )


def main() -> None:
    for half in ("classic", "tuning", "held-out"):
        kernels: list[Kernel] = []
        seconds = []
        for source in sorted((TIMINGS / half).glob("*.cu")):
            began = time.perf_counter()
            kernels += profile(os.environ["WARPWALK"], source)
            seconds.append(time.perf_counter() - began)
        found = accuracy_of(kernels)
        print(
            f"{half}: {len(kernels)} kernels, median miss {found.median:.2f}, "
            f"{found.within_two:.0%} within 2 times, "
            f"{found.in_order:.0%} of {found.pairs} pairs in order, "
            f"median miss in bytes read {found.dram_median:.2f}; "
            f"a profile takes {statistics.median(seconds):.1f} s, at most {max(seconds):.1f} s"
        )
        for kernel in kernels:
            if kernel.miss() > FAR_OFF:
                ratio = kernel.ratio("microseconds")
                print(f"  {kernel.program}.cu, {kernel.name}: {ratio:.2f} times the real time")


if __name__ == "__main__":
    main()
