"""Runs jobs at a usual size and at ten times it, and programs near their memory limit."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path

JOBS = Path(__file__).parent / "programs" / "growth.cu"
ROUNDS = 3
LIMIT = 256 << 20

Job = Callable[[int], Sequence[str | Path]]


def measure(*arguments: str | Path, status: int = 0) -> tuple[float, int]:
    """The least processor time of the rounds, and the greatest peak in bytes."""
    command = [os.environ["WARPWALK"], "run", *arguments]
    quiet = subprocess.DEVNULL
    times, peaks = [], []
    for _ in range(ROUNDS):
        with subprocess.Popen(command, stdin=quiet, stdout=quiet, stderr=quiet) as process:
            _, ending, usage = os.wait4(process.pid, 0)
            process.returncode = os.waitstatus_to_exitcode(ending)
        if process.returncode != status:
            sys.exit(f"error: {command} exited with {process.returncode}")
        times.append(usage.ru_utime + usage.ru_stime)
        peaks.append(usage.ru_maxrss * 1024)
    return min(times), max(peaks)


def saved(source: str) -> Path:
    path = Path("generated.cu")
    path.write_text(source)
    return path


def lines(pattern: str, count: int) -> str:
    return "".join(pattern.replace("#", str(i)) + "\n" for i in range(count))


def running(name: str) -> Job:
    return lambda size: [JOBS, "--", name, str(size)]


def compiling(above: str, inside: str, around: str = "@") -> Job:
    """Repeats one line above `main` and another inside it, with a number in place of each `#`."""
    return lambda size: [
        saved(
            f"{lines(above, size)}template <int N> void instance() {{}}\n"
            f"int main() {{ int x = 0; {around.replace('@', lines(inside, size))} }}"
        )
    ]


def reporting(size: int) -> Sequence[str | Path]:
    source = f"""__global__ void k(int* x) {{ {lines("x[#] = #;", size)} }}
    int main() {{
      int* x;
      cudaMalloc(&x, {4 * size});
      for (int i = 0; i < 2000; ++i) k<<<1, 1>>>(x);
      return cudaFree(x);
    }}"""
    return [saved(source), "--report", os.devnull]


GROWTH: list[tuple[str, int, Job]] = [
    ("Streams made, used and destroyed in turn", 4000, running("streams-in-turn")),
    ("Streams at once, each with a fill and a launch", 4000, running("streams-at-once")),
    ("Streams that each wait for the last one's event", 4000, running("events")),
    ("Launches with no wait", 40_000, running("launches")),
    ("Allocations, each used by a launch", 4000, running("allocations")),
    ("Random keys into a `map`, then erased", 40_000, running("map")),
    ("The same with an `unordered_map`", 40_000, running("unordered-map")),
    ("Falling keys into a `set`, then erased", 40_000, running("set")),
    ("Elements through a `deque` and a `queue`", 40_000, running("queues")),
    ("Appends to a `string` and a stream", 40_000, running("strings")),
    (
        "`case` labels, each taken",
        5000,
        compiling("", "case #: continue;", "for (;; ++x) { switch (x) { @ } break; }"),
    ),
    ("`goto` labels, each with a variable", 5000, compiling("", "int v# = x; goto l#; l#:;")),
    ("Branches of one `else if` chain", 400, compiling("", "if (x == #) ++x; else", "@;")),
    ("Globals and functions", 2000, compiling("int g#; int f#() { return g#; }", "f#();")),
    ("Overloads", 2000, compiling("struct S#; void f(S#*) {}", "")),
    ("Template instances", 1500, compiling("", "instance<#>();")),
    ("Enumerators", 5000, compiling("", "e#,", "enum { @ };")),
    ("Elements of an initialiser", 10_000, compiling("", "#,", "int table[] = { @ };")),
    ("Lines of a kernel, in a report of 2,000 launches", 200, reporting),
]

FILL = """__global__ void fill(int* x) { x[@ * (blockIdx.x * 256 + threadIdx.x)] = 1; }
int main() {
  int* x;
  cudaMalloc(&x, 240 << 20);
  fill<<<(240 << 10) / @, 256>>>(x);
  cudaFree(x);
}"""
NEAR_THE_LIMIT = [
    ("A kernel fills 240 MiB", FILL.replace("@", "1"), 0),
    ("It writes every eighth element", FILL.replace("@", "8"), 0),
    ("Blocks of 4 KiB leak", "int main() { for (;;) *(int*)malloc(4096) = 1; }", 3),
    ("Blocks of 16 bytes leak", "int main() { for (;;) *(int*)malloc(16) = 1; }", 3),
    ("Launches never end", "__global__ void k() {} int main() { for (;;) k<<<1, 1>>>(); }", 3),
]


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        print("| Job | Size | Time | Peak | At ten times: time | Peak |")
        for name, size, job in GROWTH:
            runs = [measure(*job(count)) for count in (size, 10 * size)]
            cells = " | ".join(f"{seconds:.2f} s | {peak / 1e6:.0f} MB" for seconds, peak in runs)
            print(f"| {name} | {size:,} | {cells} |", flush=True)
        print(f"\n| With `--max-memory={LIMIT >> 20}M` | Peak | Times the limit |")
        for name, source, status in NEAR_THE_LIMIT:
            _, peak = measure(saved(source), f"--max-memory={LIMIT}", status=status)
            print(f"| {name} | {peak / 1e6:.0f} MB | {peak / LIMIT:.2f} |", flush=True)


if __name__ == "__main__":
    main()
