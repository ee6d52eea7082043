"""The GPU's own constants, on which estimates rest: runs the programs of cuda/microbenchmarks/."""

import csv
import re
import statistics
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from itertools import takewhile

from bench_gpu.bench import CORES, Bench, BenchError, Column, require_tool
from bench_gpu.recordings import NCU

PROGRAMS = ("pipes", "operations", "latency", "l1", "l2", "dram", "atomics", "launches")
NVCC = "nvcc -std=c++17 -O2 --extended-lambda"
METHOD = (
    "Cycles are counted by the SM's own clock. Times are medians between CUDA events, after a "
    "warm-up. Instructions and DRAM's bytes are Nsight Compute's, from empty caches."
)

DURATION = "gpu__time_duration.sum"
DRAM_READ = "dram__bytes_read.sum"
DRAM_WRITTEN = "dram__bytes_write.sum"
INSTRUCTIONS = {
    "instructions": "smsp__inst_executed.sum",
    **{pipe: f"smsp__inst_executed_pipe_{pipe}.sum" for pipe in ("alu", "xu", "fp64")},
}
MOST_MISSES = 5  # per cent of the re-reads of a working set that still counts as held

Figure = tuple[str, float, str]


@dataclass(frozen=True)
class Launch:
    """A profiled launch: what its program announced, and what Nsight Compute counted."""

    name: str
    work: float
    counters: dict[str, float]

    def each(self, metric: str) -> float:
        return self.counters[metric] / self.work


def parse_figures(output: str) -> list[Figure]:
    lines = re.findall(r"^figure (\S+) (\S+) (.+)$", output, re.MULTILINE)
    return [(name, float(value), unit) for name, value, unit in lines]


def parse_launches(output: str, metrics: list[str]) -> list[Launch]:
    announced = re.findall(r"^launch (\S+) (\d+)$", output, re.MULTILINE)
    table = csv.DictReader(line for line in output.splitlines() if line.startswith('"'))
    rows = [row for row in table if row["ID"]]  # The row of units has none.
    if not rows or len(rows) != len(announced):
        raise BenchError(f"{len(announced)} launches were announced and {len(rows)} profiled")
    return [
        Launch(name, float(work), {key: float(row[key].replace(",", "")) for key in metrics})
        for (name, work), row in zip(announced, rows, strict=True)
    ]


def profile(bench: Bench, program: str, *metrics: str) -> list[Launch]:
    ncu = f"{NCU} --csv --page raw --print-units base --metrics {','.join(metrics)}"
    output = bench.measure(f"{ncu} microbenchmarks/{program} --profile=1")
    return parse_launches(output, list(metrics))


def instruction_counts(launches: list[Launch]) -> Iterator[Figure]:
    """Each type begins with its operation `nothing`: the loop, which the others leave out."""
    loop = launches[0]
    for launch in launches:
        if launch.name.endswith("-nothing"):
            loop = launch
            continue
        for what, metric in INSTRUCTIONS.items():
            count = round(launch.each(metric) - loop.each(metric), 1)
            yield f"{launch.name}-{what}", count + 0.0, "warp instructions/call"  # Never -0.0.


def l2_capacities(launches: list[Launch]) -> Iterator[Figure]:
    def sizes(kind: str) -> dict[int, Launch]:
        names = ((launch.name.split("-"), launch) for launch in launches)
        return {int(mib): launch for (first, mib), launch in names if first == kind}

    for kind in ("shared", "private"):
        # The work is the bytes read again. The first reading comes from DRAM in any case.
        misses = {
            mib: round(max(0.0, 100 * (launch.counters[DRAM_READ] - mib * 2**20) / launch.work), 1)
            for mib, launch in sizes(kind).items()
        }
        held = takewhile(lambda size: size[1] <= MOST_MISSES, misses.items())
        yield f"l2-capacity-{kind}", max((mib for mib, _ in held), default=0), "MiB"
        for mib, share in misses.items():
            yield f"l2-misses-{kind}-{mib}-mib", share, "% of re-reads"
    for mib, launch in sizes("written").items():
        dirty = launch.work - launch.counters[DRAM_WRITTEN]
        yield f"l2-dirty-after-{mib}-mib", dirty / 2**20, "MiB"


def dram_traffic(launches: list[Launch]) -> Iterator[Figure]:
    for launch in launches:
        moved = launch.counters[DRAM_READ] + launch.counters[DRAM_WRITTEN]
        yield f"{launch.name}-moved", moved / launch.counters[DURATION], "GB/s"
        yield f"{launch.name}-read", launch.each(DRAM_READ), "bytes each"
        yield f"{launch.name}-written", launch.each(DRAM_WRITTEN), "bytes each"


def microbenchmarks(bench: Bench) -> None:
    require_tool("ncu")
    paths = [f"microbenchmarks/{program}" for program in PROGRAMS]
    with ThreadPoolExecutor(CORES) as pool:
        list(pool.map(bench.run, (f"{NVCC} -arch=native {path}.cu -o {path}" for path in paths)))

    figures = [figure for path in paths for figure in parse_figures(bench.measure(path))]
    durations = [launch.counters[DURATION] for launch in profile(bench, "launches", DURATION)]
    figures.append(("launch-profiled", statistics.median(durations), "ns"))
    figures += dram_traffic(profile(bench, "dram", DRAM_READ, DRAM_WRITTEN, DURATION))
    figures += l2_capacities(profile(bench, "l2", DRAM_READ, DRAM_WRITTEN))
    figures += instruction_counts(profile(bench, "operations", *INSTRUCTIONS.values()))

    columns = [Column("name", "Name"), Column("value", "Value"), Column("unit", "Unit")]
    bench.write_table("microbenchmarks", "The GPU's rates and latencies", columns, figures, METHOD)
