"""Runs the programs of recorded/ on a GPU, and keeps what each prints as NAME.out.

It needs only Python and nvcc, because a machine with a GPU may be borrowed or offline.
"""

import argparse
import json
import os
import re
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from case_file import RECORDED, Case

NVCC = ["nvcc", "-std=c++17", "-arch=sm_90"]
SECONDS_TO_RUN = 20
MACHINES = RECORDED / "machines.json"


def describe_machine() -> str:
    query = ["nvidia-smi", "--id=0", "--query-gpu=name,driver_version", "--format=csv,noheader"]
    gpu, driver = subprocess.check_output(query, text=True).strip().split(", ")
    version = subprocess.check_output(["nvcc", "--version"], text=True)
    toolkit = re.findall(r"release ([\d.]+)", version)[0]
    return f"{gpu}, driver {driver}, CUDA {toolkit}"


def build(case: Case, program: Path) -> str | None:
    """Returns what went wrong, if anything did."""
    command = [*NVCC, case.path, *case.words("nvcc"), "-o", program]
    done = subprocess.run(command, capture_output=True, text=True)
    return f"does not build\n{done.stdout}{done.stderr}" if done.returncode else None


def record(case: Case, program: Path) -> str | None:
    """Returns what went wrong. The output is kept even so, since it shows how far the run got."""
    with case.path.with_suffix(".out").open("wb") as output:
        try:
            done = subprocess.run(
                [program, *case.words("args")],
                input=case.lines("in").encode(),
                stdout=output,
                stderr=subprocess.DEVNULL,
                timeout=SECONDS_TO_RUN,
            )
        except subprocess.TimeoutExpired:
            return f"still ran after {SECONDS_TO_RUN} s"
    return f"ended with status {done.returncode}" if done.returncode else None


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help="such as 'runtime-*'; or all")
    parser.add_argument("--build-only", action="store_true", help="needs no GPU")
    parser.add_argument("--jobs", type=int, default=os.cpu_count(), help="programs at a time")
    args = parser.parse_args()
    paths: set[Path] = set()
    for name in args.names or ["*"]:
        found = set(RECORDED.glob(f"{name}.cu"))
        if not found:
            parser.error(f"{RECORDED} has no program named {name}")
        paths |= found
    if not args.build_only:
        try:
            machine = describe_machine()
        except (OSError, subprocess.CalledProcessError) as error:
            parser.error(f"recording needs nvcc and a GPU: {error}")
        machines = json.loads(MACHINES.read_text()) | {path.stem: machine for path in paths}
        MACHINES.write_text(json.dumps(machines, indent=2, sort_keys=True) + "\n")

    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(args.jobs) as pool:

        def succeeds(path: Path) -> bool:
            case, program = Case(path), Path(folder, path.stem)
            problem = build(case, program) or (None if args.build_only else record(case, program))
            print(f"{path.stem}: {problem or 'ok'}\n", end="", flush=True)
            return problem is None

        return 0 if all(list(pool.map(succeeds, sorted(paths)))) else 1


if __name__ == "__main__":
    sys.exit(main())
