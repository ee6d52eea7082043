"""The microbenchmarks compile, and what they and Nsight Compute print becomes the right figures."""

import os
from concurrent.futures import ThreadPoolExecutor

import pytest
from catalogue import CUDA, run

from bench_gpu import microbenchmarks as micro
from bench_gpu.bench import BenchError

SOURCES = sorted(CUDA.glob("microbenchmarks/*.cu"))
MIB = 2**20
PROFILED = """\
==PROF== Connected to process 7 (launches)
launch first 4
launch second 1
"ID","Kernel Name","dram__bytes_read.sum"
"","","byte"
"0","f(int, int)","1,024"
"1","g()","0"
"""


def test_every_program_is_run():
    assert {source.stem for source in SOURCES} == set(micro.PROGRAMS)


def test_nvcc_has_no_warning(tmp_path):
    strict = ["-arch=sm_75", "-ptx", "-Werror=all-warnings"]

    def objections(source):
        done = run(*micro.NVCC.split(), *strict, source, "-o", tmp_path / f"{source.stem}.ptx")
        return done.returncode, done.stderr

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        assert set(pool.map(objections, SOURCES)) == {(0, "")}


def test_a_figure_has_a_name_a_value_and_a_unit():
    output = "figure rate-ffma 3.95 warp instructions/cycle/SM\nlaunch empty 1\n"
    assert micro.parse_figures(output) == [("rate-ffma", 3.95, "warp instructions/cycle/SM")]


def test_counters_go_to_the_launches_in_the_order_announced():
    launches = micro.parse_launches(PROFILED, [micro.DRAM_READ])
    assert [(one.name, one.each(micro.DRAM_READ)) for one in launches] == [
        ("first", 256),
        ("second", 0),
    ]


def test_a_launch_that_was_not_profiled_is_an_error():
    with pytest.raises(BenchError, match="3 launches were announced and 2 profiled"):
        micro.parse_launches(f"launch third 1\n{PROFILED}", [micro.DRAM_READ])


def test_instructions_leave_out_the_loop_of_their_own_type():
    counts = {"float-nothing": 10, "float-divide": 90, "double-nothing": 20, "double-exp": 320}
    launches = [
        micro.Launch(name, 10, dict.fromkeys(micro.INSTRUCTIONS.values(), count))
        for name, count in counts.items()
    ]
    figures = {name: value for name, value, _ in micro.instruction_counts(launches)}
    assert (figures["float-divide-instructions"], figures["double-exp-fp64"]) == (8, 30)


def test_the_capacity_of_l2_is_the_last_size_before_rereads_miss():
    read = {10: 10, 20: 21, 30: 90, 40: 40}
    launches = [
        micro.Launch(f"shared-{mib}", 8 * mib * MIB, {micro.DRAM_READ: total * MIB})
        for mib, total in read.items()
    ]
    figures = {name: value for name, value, _ in micro.l2_capacities(launches)}
    assert (figures["l2-capacity-shared"], figures["l2-misses-shared-30-mib"]) == (20, 25)
