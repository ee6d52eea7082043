"""Profiles programs of traffic/ on a GPU, and keeps each kernel's counters as NAME.json.

It needs only Python, nvcc and Nsight Compute.
"""

import argparse
import csv
import json
import subprocess
import tempfile
from pathlib import Path

from record import NVCC

TRAFFIC = Path(__file__).with_name("traffic")
OPERATIONS = {"load": "ld", "store": "st"}
METRICS = {
    f"{space}_{kind}.{field}": metric.format(operation)
    for kind, operation in OPERATIONS.items()
    for space, field, metric in [
        ("global", "requests", "l1tex__t_requests_pipe_lsu_mem_global_op_{}.sum"),
        ("global", "sectors", "l1tex__t_sectors_pipe_lsu_mem_global_op_{}.sum"),
        ("shared", "requests", "smsp__sass_inst_executed_op_shared_{}.sum"),
        ("shared", "wavefronts", "l1tex__data_pipe_lsu_wavefronts_mem_shared_op_{}.sum"),
    ]
}


def profile(source: Path) -> dict[str, dict[str, int]]:
    with tempfile.TemporaryDirectory() as folder:
        program, log = Path(folder, source.stem), Path(folder, "log.csv")
        subprocess.run([*NVCC, source, "-o", program], check=True)
        options = ["--csv", "--page=raw", "--clock-control=none", "--print-kernel-base=function"]
        options += [f"--metrics={','.join(METRICS.values())}", f"--log-file={log}"]
        subprocess.run(["ncu", *options, program], check=True)
        rows = csv.DictReader(line for line in log.read_text().splitlines() if line.startswith('"'))
    return {
        row["Kernel Name"]: {name: int(row[key].replace(",", "")) for name, key in METRICS.items()}
        for row in rows
        if row["Kernel Name"]  # The first row holds the units.
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="+", metavar="NAME")
    for name in parser.parse_args().names:
        kernels = profile(TRAFFIC / f"{name}.cu")
        lines = [f'  "{kernel}": {json.dumps(counters)}' for kernel, counters in kernels.items()]
        (TRAFFIC / f"{name}.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    main()
