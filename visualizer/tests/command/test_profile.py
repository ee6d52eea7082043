"""`warpwalk profile`: its estimates, against an H100 or sums by hand, and its samples."""

import json
import os
import re
import runpy
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[3]
BENCH = runpy.run_path(str(ROOT / "visualizer" / "bench" / "estimates.py"))
MIB = 2**20


def program(kernels, launches, floats=1 << 24):
    return f"""#include <cassert>
#include <vector>
{kernels}
int main() {{
  const int n = {floats};
  float *x, *y;
  cudaMalloc(&x, n * sizeof(float));
  cudaMalloc(&y, n * sizeof(float));
  cudaMemset(x, 0, n * sizeof(float));
  {launches}
  cudaDeviceSynchronize();
  printf("done\\n");
  cudaFree(x);
  cudaFree(y);
}}
"""


def kernel(body, name="work"):
    index = "int i = blockIdx.x * blockDim.x + threadIdx.x;"
    return f"__global__ void {name}(float* x, float* y, int n) {{ {index}\n{body} }}"


COPY = kernel("y[i] = x[i] + 1;")
LAUNCH = "work<<<n / 256, 256>>>(x, y, n);"


@pytest.fixture
def profile(warpwalk):
    def run(source, *arguments, verb="profile"):
        done = warpwalk(source, verb, "a.cu", "--report", "report.json", *arguments)
        return done, json.loads(Path("report.json").read_text())

    return run


@pytest.fixture
def estimate(profile):
    def of(body, launch=LAUNCH, **sizes):
        done, report = profile(program(kernel(body), launch, **sizes))
        assert done.returncode == 0, done.stderr
        return report["launches"][-1]["estimate"]

    return of


def test_classic_kernels_are_close_to_their_times_on_an_h100():
    sources = sorted((BENCH["TIMINGS"] / "classic").glob("*.cu"))
    kernels = [each for path in sources for each in BENCH["profile"](os.environ["WARPWALK"], path)]
    found = BENCH["accuracy_of"](kernels)
    assert len(kernels) == 26
    assert found.median <= 1.1
    assert found.dram_median <= 1.05
    assert (found.within_two, found.in_order) == (1, 1)


def test_each_constant_of_the_device_is_what_its_microbenchmark_measured():
    table = json.loads((ROOT / "cuda" / "results" / "microbenchmarks.json").read_text())
    measured = {row["name"]: row["value"] for row in table["rows"]}
    header = (ROOT / "visualizer" / "src" / "device" / "performance.h").read_text()
    constants = re.findall(r'= ([\d.]+)F?; +// "(.+)"', header)
    assert len(constants) == len(re.findall(r"= \d", header))
    for value, name in constants:
        assert float(value) == pytest.approx(measured[name], rel=0.06), name


def test_traffic_and_hit_rates_follow_from_the_addresses(estimate):
    twice = estimate("y[i] = x[i] + x[i ^ 1];")
    assert twice["dram_read_bytes"] == twice["l2_read_bytes"] == 64 * MIB
    assert twice["l1_read_bytes"] == 128 * MIB
    assert (twice["l1_hit_rate"], twice["l2_hit_rate"]) == (0.5, 0)
    assert twice["flops"] == 1 << 24
    table = estimate("y[i] = x[i % (1 << 20)];")
    assert table["dram_read_bytes"] == pytest.approx(4 * MIB, rel=0.05)
    assert table["l2_hit_rate"] > 0.9


BANKS = "__shared__ float s[8192]; for (int k = 0; k < 32; k++) s[i % 256 * 32 + k] = k;"
OWN = (
    "float t[16] = {}; for (int k = 0; k < 16; k++) t[i * 37 * (k + 1) % 16] += k; y[i] = t[i % 7];"
)


@pytest.mark.parametrize(
    ("body", "launch", "limit", "advice"),
    [
        ("atomicAdd(x, 1.0f);", LAUNCH, "atomics", "one atomic"),
        ("y[i] = x[i];", "work<<<n / 32, 32>>>(x, y, n);", "block_starts", "128 threads"),
        ("y[i % 4096 * 4096 + i / 4096] = 1;", LAUNCH, "l2", "neighbouring threads"),
        (BANKS, LAUNCH, "l1", "same bank"),
        (OWN, LAUNCH, "l2", "out of registers"),
        (
            "float v = x[i]; for (int k = 0; k < 64; k++) v *= 0.9; y[i] = v;",
            LAUNCH,
            "special",
            "0.5f",
        ),
        (
            "for (; i < n; i += 256) y[i] = x[i];",
            "work<<<1, 256>>>(x, y, n);",
            "latency",
            "1 of the 132",
        ),
    ],
)
def test_the_limit_and_the_advice_name_the_cause(estimate, body, launch, limit, advice):
    found = estimate(body, launch)
    assert found["limited_by"] == limit
    assert advice in found["advice"]
    assert found["lines"][0]["line"] == 4


def test_data_that_l1_still_holds_is_not_fetched_from_dram_again(estimate):
    row = "for (int c = i % 32; c < 1024; c += 32)"
    body = (
        f"float s = 0; int r = i / 32 * 1024; {row} s += x[r + c]; {row} y[r + c] = x[r + c] - s;"
    )
    found = estimate(body, "work<<<n / 8192, 256>>>(x, y, n);")
    assert 64 * MIB <= found["dram_read_bytes"] <= found["l2_read_bytes"]


def test_a_cut_loop_still_counts_all_its_laps(estimate):
    body = "float sum = 0; for (int k = 0; k < n; k++) sum += x[k]; y[i] = sum;"
    found = estimate(body, "work<<<1, 1>>>(x, y, n);")
    assert found["flops"] == pytest.approx(1 << 24, rel=0.001)
    assert found["dram_read_bytes"] == pytest.approx(64 * MIB, rel=0.01)


def test_uneven_blocks_are_sampled_fairly(estimate):
    body = "float v = x[i]; for (int k = 0; k < blockIdx.x / 256; k++) v *= v; y[i] = v;"
    assert estimate(body)["flops"] == pytest.approx(2**24 * 127.5, rel=0.05)


def test_a_sample_claims_neither_output_nor_a_clean_bill(profile):
    done, report = profile(program(COPY, 'printf("early\\n");' + LAUNCH))
    assert (done.returncode, done.stdout) == (0, "")
    assert "only a sample" in done.stderr
    assert "an estimated" in done.stderr
    assert report["sampled"] is True
    assert "program_status" not in report
    assert 0 < report["launches"][0]["blocks_left_out"] < 65536


def test_a_small_program_is_run_whole_and_checked_as_run_does(profile):
    source = program(COPY, "work<<<n / 256 + 1, 256>>>(x, y, n);", floats=1024)
    (done, report), (plain, plain_report) = profile(source), profile(source, verb="run")
    assert (done.returncode, done.stdout) == (plain.returncode, plain.stdout) == (1, "done\n")
    assert report["findings"] == plain_report["findings"]
    assert "sampled" not in report
    assert "estimate" not in plain_report["launches"][0]


def test_a_launch_that_is_too_small_says_so_and_names_its_size(profile):
    done, report = profile(program(COPY, LAUNCH, floats=1024))
    assert report["launches"][0]["estimate"]["too_small"] is True
    assert "raise `n` on line 6" in done.stderr


def test_the_hosts_check_is_cut_short_and_does_not_end_the_profile(profile):
    check = """std::vector<float> h(n); cudaMemcpy(h.data(), y, 4 * n, cudaMemcpyDeviceToHost);
      for (int r = 0; r < 4096; r++) for (int i = 0; i < n; i++) {
        assert(h[i] == 1);
        if (h[i] != 1) { puts("wrong"); exit(1); }
      }"""
    done, report = profile(program(COPY, LAUNCH + check + LAUNCH))
    assert (done.returncode, report["launch_count"], report["findings"]) == (0, 2, [])
    assert "later launches" not in report["sampling_note"]


def test_a_loop_of_launches_is_cut_only_once_they_repeat(profile):
    _, sweep = profile(program(COPY, "for (int s = 0; s < 12; s++) work<<<65536, 256>>>(x, y, s);"))
    assert sweep["launch_count"] == 12
    assert "cut short" not in sweep["sampling_note"]
    _, repeats = profile(
        program(COPY, "for (int s = 0; s < 10000000; s++)" + LAUNCH, floats=1 << 20)
    )
    assert repeats["launch_count"] < 10000000
    assert "cut short" in repeats["sampling_note"]


def test_a_program_that_gives_up_early_is_said_to(profile):
    check = "float h; cudaMemcpy(&h, y + 1234567, 4, cudaMemcpyDeviceToHost); if (h != 1) return 1;"
    done, report = profile(program(COPY, LAUNCH + check + LAUNCH))
    assert (done.returncode, report["launch_count"]) == (0, 1)
    assert "later launches may be missing" in report["sampling_note"]


def test_a_block_that_waits_for_one_that_was_left_out_is_no_deadlock(profile):
    body = """volatile float* flags = x; y[i] = 1;
      if (threadIdx.x != 0) return;
      while (blockIdx.x > 0 && flags[blockIdx.x - 1] == 0);
      flags[blockIdx.x] = 1;"""
    done, report = profile(program(kernel(body), LAUNCH))
    assert (done.returncode, report["outcome"]) == (0, "finished")
    assert report["launches"][0]["estimate"]["microseconds"] > 10


def test_inputs_that_steer_a_kernel_are_made_whole_or_else_doubted(profile):
    gather = kernel("y[i] = y[(int)x[i]];", "gather")
    launches = LAUNCH + "gather<<<n / 256, 256>>>(x, y, n);"
    caveats = [
        profile(program(kernel(body) + gather, launches, floats=1 << 22))[1]["launches"][1]
        for body in ("x[i] = i / 2;", "for (int k = 0; k < 32; k++) x[i] += 1;")
    ]
    assert caveats[0]["estimate"]["caveats"] == []
    assert "left unwritten" in caveats[1]["estimate"]["caveats"][0]


def test_events_and_clocks_follow_the_estimate(profile):
    timed = f"""cudaEvent_t a, b; cudaEventCreate(&a); cudaEventCreate(&b);
      cudaEventRecord(a); {LAUNCH} cudaEventRecord(b); cudaEventSynchronize(b);
      float ms; cudaEventElapsedTime(&ms, a, b);
      clock_t start = clock(); {LAUNCH} cudaDeviceSynchronize();
      printf("%f %ld\\n", ms * 1000, clock() - start);"""
    source = "#include <ctime>\n" + program(kernel("atomicAdd(x, 1.0f);"), timed, floats=1 << 18)
    done, _ = profile(source, verb="run")
    estimated = profile(source)[1]["launches"][0]["estimate"]["microseconds"]
    assert estimated == pytest.approx(2**18 * 1.76e-3, rel=0.02)
    assert [float(time) for time in done.stdout.split()[:2]] == pytest.approx(
        [estimated] * 2, abs=10
    )
    assert "estimate for an H100" in done.stderr


def test_the_view_says_when_a_fixed_size_overrules_its_argument(warpwalk):
    source = "// harness: block = 64\n" + kernel("if (i < n) y[i] = x[i];")
    options = json.dumps({"view": "profile", "args": "--block=128"})
    assert "stays 64" in warpwalk(source, "draw", "a.cu", "--options", options).stdout


def test_a_kernel_alone_is_profiled_at_a_real_size_or_at_the_one_given(profile):
    source = kernel("if (i < n) y[i] = x[i];")
    done, report = profile(source)
    assert done.returncode == 0
    assert report["launches"][0]["estimate"]["too_small"] is False
    assert "-- --n=" in done.stderr
    _, report = profile(source, "--", f"--n={2**25}")
    assert report["launches"][0]["estimate"]["dram_read_bytes"] == 128 * MIB
