"""Profiles the programs of cuda/timings/, on which the cost model is tuned and judged."""

import csv
import json
import shlex
import statistics
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from bench_gpu.bench import CORES, CUDA, Bench, BenchError, require_tool
from bench_gpu.recordings import NCU

TIMINGS = CUDA / "timings"
RUNS = 3
METRICS = {
    "microseconds": "gpu__time_duration.sum",
    "dram_read_bytes": "dram__bytes_read.sum",
    "dram_write_bytes": "dram__bytes_write.sum",
    "registers": "launch__registers_per_thread",
    "l2_read_sectors": "lts__t_sectors_srcunit_tex_op_read.sum",
    "warp_instructions": "smsp__inst_executed.sum",
    "l1_wavefronts": "l1tex__data_pipe_lsu_wavefronts.sum",
    "l2_write_sectors": "lts__t_sectors_srcunit_tex_op_write.sum",
}
BUILD = "nvcc -O3 -arch=sm_90"
PROFILE = (
    f"{NCU} --cache-control all --csv --page raw --print-units base "
    f"--print-kernel-base function --metrics {','.join(METRICS.values())}"
)

Figures = dict[str, float]


def parse_launches(report: str) -> dict[str, Figures]:
    """Each kernel's figures in the profiler's CSV, but for those that only fill an input."""
    rows = list(csv.DictReader(line for line in report.splitlines() if line.startswith('"')))
    launches: dict[str, Figures] = {}
    for row in rows[1:]:  # The first gives the units.
        kernel = row["Kernel Name"]
        if kernel.startswith("fill"):
            continue
        if kernel in launches:
            raise BenchError(f"{kernel} is launched twice, so its name cannot stand for one launch")
        try:
            launches[kernel] = {
                key: float(row[metric].replace(",", "")) for key, metric in METRICS.items()
            }
        except (KeyError, ValueError) as error:
            raise BenchError(f"the profiler did not measure {kernel}: {error}") from None
    if not launches:
        raise BenchError(f"the profiler saw no launch:\n{report[-2000:]}")
    return launches


def medians(runs: list[Figures]) -> Figures:
    middle = {key: statistics.median(run[key] for run in runs) for key in METRICS}
    counts = {key: round(value) for key, value in middle.items()}
    return {**counts, "microseconds": round(middle["microseconds"] / 1000, 1)}  # From nanoseconds.


def build(bench: Bench, source: Path) -> Path:
    program = source.relative_to(TIMINGS).with_suffix("")
    (bench.folder / program.parent).mkdir(exist_ok=True)
    bench.run(f"{BUILD} {shlex.quote(str(source))} -o {program}")
    return program


def summary(runs: list[dict[str, Figures]]) -> str:
    """A program's .json, with a line for each kernel."""
    lines = [
        f'  "{kernel}": {json.dumps(medians([run[kernel] for run in runs]))}' for kernel in runs[0]
    ]
    return "{\n" + ",\n".join(lines) + "\n}\n"


def record(bench: Bench) -> None:
    """Writes each program's figures beside it, unless --out names another place for results."""
    require_tool("ncu")
    out = TIMINGS if bench.out == CUDA / "results" else bench.out.resolve() / TIMINGS.name
    sources = sorted(TIMINGS.glob("*/*.cu"))
    with ThreadPoolExecutor(CORES) as pool:
        programs = list(pool.map(lambda source: build(bench, source), sources))
    runs: dict[Path, list[dict[str, Figures]]] = {program: [] for program in programs}
    for program in programs * RUNS:  # In rounds, so that a passing disturbance spoils only one run.
        runs[program].append(parse_launches(bench.run(f"{PROFILE} ./{program}")))
    for program in programs:
        bench.write(f"{out / program}.json", summary(runs[program]))
    device = {"version": 1, "gpu": bench.gpu, "driver": bench.driver, "toolkit": bench.toolkit}
    bench.write(f"{out}/device.json", json.dumps(device, indent=2) + "\n")
