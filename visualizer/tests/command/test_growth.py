"""Large programs: their steps and memory follow their size, and the stated limits are true."""

import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

JOBS = Path(__file__).parents[2] / "bench" / "programs" / "growth.cu"
MIB = 1 << 20
# A child's peak starts from its parent's size, so a small process stands between.
PEAK = """import os, sys
_, status, usage = os.wait4(os.spawnv(os.P_NOWAIT, sys.argv[1], sys.argv[1:]), 0)
print(os.waitstatus_to_exitcode(status), usage.ru_maxrss * 1024)"""


def lines(pattern, count):
    return "".join(pattern.replace("#", str(i)) + "\n" for i in range(count))


def report():
    return json.loads(Path("r.json").read_text())


def status_and_peak(source, *arguments):
    Path("a.cu").write_text(source)
    command = [sys.executable, "-Sc", PEAK, os.environ["WARPWALK"], "run", "a.cu", *arguments]
    return map(int, subprocess.check_output(command, stdin=subprocess.DEVNULL).split())


def many_launches(count, size, threads="1"):
    return f"""__global__ void k(int* x) {{ x += {size} * threadIdx.x;
    {lines("x[#] = #;", size)} }}
    int main() {{
      int* x;
      cudaMalloc(&x, {128 * size});
      for (int i = 0; i < {count}; ++i) k<<<1, {threads}>>>(x);
      return cudaFree(x);
    }}"""


@pytest.mark.parametrize(
    "job", ["streams-in-turn", "events", "map", "unordered-map", "set", "queues", "strings"]
)
def test_ten_times_the_job_takes_about_ten_times_the_steps(warpwalk, job):
    def steps(size):
        assert warpwalk("", "run", JOBS, "--report=r.json", "--", job, str(size)).returncode == 0
        return report()["steps"]

    assert steps(10_000) < 14 * steps(1000)


def test_a_long_switch_is_not_searched_in_turn(warpwalk):
    source = f"""int main() {{
      long sum = 0;
      for (int i = 0; i < 20000; ++i) switch (i) {{ {lines("case #: sum += #; break;", 20_000)} }}
      printf("%ld", sum);
    }}"""
    assert warpwalk(source, "run", "a.cu", "--max-steps=1M").stdout == str(sum(range(20_000)))


@pytest.mark.parametrize(
    ("source", "status"),
    [
        ("int main() { memset(malloc(120 << 20), 1, 119 << 20); }", 0),
        ("int main() { ((char*)calloc(4, 1 << 30))[4000000000] = 1; }", 0),
        ("int main() { for (;;) *(int*)malloc(4096) = 1; }", 3),
        (
            "int main() { for (int i = 0; i < 30000; ++i) delete[] new char[12000]{1}; }",
            0,
        ),
        (
            """__global__ void k(char* x) { x[512 * (blockIdx.x * 256 + threadIdx.x)] = 1; }
            int main() {
              char* x;
              cudaMalloc(&x, 32 << 20);
              k<<<256, 256>>>(x);
              k<<<80, 256>>>(x);
              cudaDeviceSynchronize();
              memset(malloc(90 << 20), 1, 90 << 20);
            }""",
            0,
        ),
        ("int main() {" + lines("int v# = 0; goto l#; l#:;", 10_000) + "}", 0),
    ],
    ids=["unwritten", "sparse", "leak", "freed", "shadow", "labels"],
)
def test_the_peak_stays_near_the_limit(source, status):
    ended, peak = status_and_peak(source, "--max-memory=128M", "--no-notes")
    assert ended == status
    assert peak < 1.4 * 128 * MIB


def test_a_long_report_is_whole_and_takes_little_memory():
    status, peak = status_and_peak(many_launches(2000, 40, "1 + i / 1000"), "--report=r.json")
    assert (status, peak < 48 * MIB) == (0, True)
    lanes = [
        sum(line["global_store"]["lanes"] for line in launch["lines"] if "global_store" in line)
        for launch in report()["launches"]
    ]
    assert lanes == [40] * 1000 + [80] * 1000


def test_ctrl_c_cuts_a_long_report_short_and_leaves_it_valid():
    Path("a.cu").write_text(many_launches(2000, 100))
    command = [os.environ["WARPWALK"], "run", "a.cu", "--report=-"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, bufsize=0) as running:
        start = running.stdout.read(1)
        running.send_signal(signal.SIGINT)
        written = json.loads(start + running.stdout.read())
    assert (running.returncode, written["exit_status"], written["outcome"]) == (130, 130, "stopped")
    assert len(written["launches"]) < written["launch_count"] == 2000


@pytest.mark.parametrize("verb", ["run", "draw"])
@pytest.mark.parametrize(
    ("source", "option", "other"),
    [
        ("int main() { for (unsigned i = 0;; ++i) {} }", "--max-steps", "--max-memory"),
        ("int main() { memset(malloc(1 << 22), 1, 1 << 22); }", "--max-memory", "--max-steps"),
    ],
)
def test_a_limit_names_its_option(warpwalk, verb, source, option, other):
    errors = warpwalk(source, verb, "a.cu", f"{option}=1M").stderr
    assert option in errors
    assert other not in errors


@pytest.mark.parametrize(
    ("first", "more", "limit", "printed"),
    [
        ("std::cout", " << x", 1000, "1" * 1000),
        ("std::cout", ' << "a"', 1000, "a" * 1000),
        ("std::cout", " << s", 1000, "s" * 1000),
        ("std::cout << s", " + s", 1000, "s" * 1001),
        ("x = x", " + 1.0f", 1000, ""),
        ("if (x == 0) {}", " else if (++x == 4000) std::cout << x;", 3999, "4000"),
    ],
    ids=["numbers", "literals", "strings", "sums of strings", "sums", "branches"],
)
def test_a_chain_may_be_as_long_as_stated(warpwalk, first, more, limit, printed):
    def run(count):
        body = f'int x = 1; std::string s = "s"; {first}{more * count};'
        return warpwalk(f"#include <iostream>\nint main() {{ {body} }}", "run", "a.cu")

    done = run(limit)
    assert (done.returncode, done.stdout) == (0, printed), done.stderr
    assert run(limit + 1).returncode == 3


def test_templates_that_multiply_are_refused(warpwalk):
    source = """template <class T> struct A {};
    template <class T> struct B {};
    template <class T> void f(T) { f(A<T>()); f(B<T>()); }
    int main() { f(1); }"""
    done = warpwalk(source, "check", "a.cu")
    assert done.returncode == 3
    assert "the number of template instances" in done.stderr
