"""Measures the native simulator, with every check on, beside a plain loop and Oclgrind."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import median

ROOT = Path(__file__).resolve().parents[2]
PROGRAMS = Path(__file__).parent / "programs"
TILED_MATMUL = ROOT / "visualizer/tests/cases/programs/tiled-matmul.cu"
VECTOR_ADD = ROOT / "cuda/vector-add/vector_add.cu"
SIDE = 256
OCLGRIND_SIDE = 64  # At 256 it would take minutes.
ROUNDS = 7


@dataclass(frozen=True)
class Measurement:
    seconds: float
    peak_bytes: int
    output: str


def measure(*command: str | Path) -> Measurement:
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        assert process.stdout
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode != 0:
        sys.exit(f"error: {command[0]} exited with {process.returncode}")
    return Measurement(time.perf_counter() - start, usage.ru_maxrss * 1024, output)


def simulate(program: Path, *arguments: str) -> Measurement:
    return measure(os.environ["WARPWALK"], "run", program, "--no-notes", "--", *arguments)


def print_rate(name: str, side: int, times: Sequence[float]) -> None:
    seconds = median(times)
    rate = side**3 / seconds / 1e6
    print(f"{name:32} {side:4} {seconds * 1e3:9.1f} ms {rate:9.2f} million multiply-adds a second")


def compare_with_loop(folder: Path) -> None:
    loop = folder / "triple_loop"
    subprocess.run(["g++", "-O2", PROGRAMS / "triple_loop.cpp", "-o", loop], check=True)
    plain, simulated = [], []
    for _ in range(ROUNDS):
        seconds, total = measure(loop, str(SIDE)).output.split()
        run = simulate(TILED_MATMUL, str(SIDE))
        if run.output.split()[-1] != total:
            sys.exit(f"error: the loop's total is {total}, but the simulator printed {run.output}")
        plain.append(float(seconds))
        simulated.append(run.seconds)
    print_rate("triple loop, g++ -O2", SIDE, plain)
    print_rate("warpwalk run tiled-matmul.cu", SIDE, simulated)
    print(f"The simulator takes {median(simulated) / median(plain):.1f} times as long as the loop.")


def compare_host_loops(folder: Path) -> None:
    source, built = PROGRAMS / "host_loops.cpp", folder / "host_loops"
    subprocess.run(["g++", "-O2", source, "-o", built], check=True)
    pairs = [(measure(built), simulate(source)) for _ in range(ROUNDS)]
    if any(plain.output != simulated.output for plain, simulated in pairs):
        sys.exit("error: the host loops print something else in the simulator")
    plain, simulated = (median(run.seconds for run in runs) for runs in zip(*pairs, strict=True))
    print(f"Host loops: {plain * 1e3:.1f} ms with g++ -O2, {simulated * 1e3:.1f} ms simulated.")
    print(f"The simulator takes {simulated / plain:.1f} times as long.")


def compare_with_oclgrind(folder: Path) -> None:
    if not shutil.which("oclgrind-kernel"):
        print("Oclgrind is not installed, so it is left out.")
        return
    matrix = f"<size={4 * OCLGRIND_SIDE**2} float fill=1>"
    launch = [f"{OCLGRIND_SIDE} {OCLGRIND_SIDE} 1", "16 16 1"]
    arguments = [matrix, matrix, matrix, f"<size=4 int> {OCLGRIND_SIDE}"]
    shutil.copy(PROGRAMS / "tiled_matmul.cl", folder)
    (folder / "run.sim").write_text(
        "\n".join(["tiled_matmul.cl", "multiply", *launch, *arguments, ""])
    )
    command = [
        "env",
        "-C",
        str(folder),
        "oclgrind-kernel",
        "--data-races",
        "--num-threads",
        "1",
        "run.sim",
    ]
    print_rate(
        "Oclgrind, race detection on", OCLGRIND_SIDE, [measure(*command).seconds for _ in range(3)]
    )


def scale_vector_add() -> None:
    runs = {count: simulate(VECTOR_ADD, f"--n={count}") for count in (1_677_722, 16_777_216)}
    for count, run in runs.items():
        megabytes = run.peak_bytes / 1e6
        print(f"vector_add.cu, {count:10,} elements: {run.seconds:5.2f} s, {megabytes:5.0f} MB")
    small, large = runs.values()
    print(f"Ten times the threads take {large.seconds / small.seconds:.1f} times as long.")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        compare_with_loop(Path(folder))
        compare_host_loops(Path(folder))
        compare_with_oclgrind(Path(folder))
    scale_vector_add()
    product = simulate(PROGRAMS / "naive_product.cu")
    print(f"A naive product of side 1024, with its check: {product.seconds:.1f} s.")


if __name__ == "__main__":
    main()
