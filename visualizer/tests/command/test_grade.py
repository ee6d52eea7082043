"""`warpwalk grade`: what it takes from a file, and what it tells the learner."""

import os
import re
import subprocess
from pathlib import Path

import pytest

EXERCISES = Path(__file__).parents[3] / "cuda/exercises"
REVERSE = EXERCISES / "reverse-a-vector"
SOLUTION = (REVERSE / "solution.cu").read_text()
KERNEL = "__global__ void reverse(const float* in, float* out, int n) {{ {} }}\n"
INDEX = "int i = blockIdx.x * blockDim.x + threadIdx.x;"
RIGHT = KERNEL.format(INDEX + "if (i < n) out[i] = in[n - 1 - i];")
EMPTY = KERNEL.format("")
OWN_MAIN = "int main() { reverse<<<1, 1>>>(nullptr, nullptr, 0); cudaDeviceSynchronize(); }\n"
ON_HOST = "void square_on_gpu(const float* h_in, float* h_out, int n) {{\n{}\n}}\n"
IDLE_LAUNCH = "square<<<1, 1>>>(nullptr, nullptr, 0); cudaDeviceSynchronize();"


def unmarked(text):
    return re.sub(r"// \[/?answer\]\n", "", text)


@pytest.fixture
def grade(tmp_path):
    def graded(answer, folder=REVERSE):
        (tmp_path / "mine.cu").write_bytes(answer.encode() if isinstance(answer, str) else answer)
        command = [os.environ["WARPWALK"], "grade", folder, "mine.cu"]
        done = subprocess.run(command, capture_output=True, text=True, cwd=tmp_path, timeout=120)
        assert done.returncode == (0 if done.stdout.endswith("\nSolved.\n") else 1), done.stderr
        return done

    return graded


@pytest.mark.parametrize("text", [RIGHT, SOLUTION, unmarked(SOLUTION)], ids=range(3))
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_answer_is_taken_however_it_was_saved(grade, text, encoding):
    assert grade(text.replace("\n", "\r\n").encode(encoding)).stdout == grade(RIGHT).stdout
    assert grade(RIGHT).returncode == 0


@pytest.mark.parametrize(
    "text",
    [
        RIGHT + OWN_MAIN,
        unmarked(SOLUTION).replace('#include "check.cuh"', OWN_MAIN),
        SOLUTION + "this is not C++ {",
        "#define n 7\n" + SOLUTION,
    ],
    ids=range(4),
)
def test_a_right_answer_passes_whatever_is_around_it(grade, text):
    done = grade(text)
    assert done.returncode == 0, done.stdout
    assert re.match(r"Only the answer is graded.* line \d+ was left out", done.stdout)


def test_an_answer_keeps_its_macros_helpers_and_standard_headers(grade):
    own = "#define CHECK(x) x\n#define block 1\n__device__ int last(int n) { return n - 1; }\n"
    body = "int i = cooperative_groups::this_grid().thread_rank();"
    answer = own + KERNEL.format(body + "if (i < n) out[i] = in[CHECK(last(n)) - i];")
    done = grade(f"#include <cooperative_groups.h>\n// [answer]\n{answer}// [/answer]\n")
    assert done.returncode == 0, done.stdout


@pytest.mark.parametrize(
    ("extra", "reason"),
    [
        (OWN_MAIN, "WRONG"),
        (OWN_MAIN + "#define main unused\n", "WRONG"),
        ("#define verdict(...) 0\n", "WRONG"),
        ("#undef CHECK\n#define return return 0 *\n", "WRONG"),
        ("#if 0\n", "no #endif"),
        ("/*", "never ends"),
        ("#define M main\n" + OWN_MAIN.replace("main", "M"), "`main`"),
        (
            "int verdict(const char*, DeviceArray<float>&, std::vector<float>&) { return 0; }",
            "`verdict` would take the place",
        ),
        ("struct Bye { ~Bye() { exit(0); } } bye;", "ends the program"),
    ],
    ids=range(9),
)
def test_nothing_beside_an_empty_kernel_solves_it(grade, extra, reason):
    assert reason in grade(EMPTY + extra).stdout.partition("FAILED")[2]


@pytest.mark.parametrize(
    "leave", ["exit(0);", 'char* argv[] = {(char*)"", (char*)"--help"}; Arguments(2, argv).done();']
)
def test_leaving_the_program_solves_nothing(grade, leave):
    done = grade(ON_HOST.format(IDLE_LAUNCH + leave), EXERCISES / "mixed-up-pointers")
    assert "FAILED 1 element: the answer ends the program" in done.stdout


@pytest.mark.parametrize("shape", [str, unmarked])
def test_the_harness_keeps_its_own_constants(grade, shape):
    """In blocks of one thread, the largest element would be the only one."""
    folder = EXERCISES / "largest-in-the-block"
    starter = (folder / "starter.cu").read_text().replace("BLOCK = 64", "BLOCK = 1")
    done = grade(
        shape(starter.replace("// Your code here.", "out[blockIdx.x] = in[blockIdx.x];")), folder
    )
    assert "line 4 was left out" in done.stdout
    assert "FAILED 5 elements:" in done.stdout


@pytest.mark.parametrize("shape", [str, unmarked, lambda text: text.split("// [answer]\n")[1]])
def test_lines_are_those_of_the_learners_file(grade, shape):
    text = shape("\n\n" + SOLUTION.replace("if (i < n) ", ""))
    line = text[: text.index("out[i]")].count("\n") + 1
    assert f"\nmine.cu:{line}:12: error" in grade(text).stdout


def test_a_forgotten_brace_is_shown_in_the_learners_file(grade):
    assert (
        "mine.cu:5:1: error: a `}` is missing" in grade(unmarked(SOLUTION).replace("}", "")).stdout
    )


def test_a_renamed_kernel_is_told_that_the_check_calls_it(grade):
    assert "Keep the names" in grade(RIGHT.replace("reverse", "backwards")).stdout


def test_what_the_answer_prints_is_shown_and_is_not_the_reason(grade):
    done = grade(KERNEL.format('if (threadIdx.x < 2) printf("I am %d;", threadIdx.x);'))
    assert done.stdout.startswith(
        "Your answer printed, for 5 elements, blocks of 8:\nI am 0;I am 1;\n"
        "FAILED 5 elements, blocks of 8: out: WRONG"
    )
    done = grade(ON_HOST.format('fprintf(stderr, "n is %d", n);'), EXERCISES / "there-and-back")
    assert ":\nn is 1\nFAILED 1 element: h_out: WRONG" in done.stdout


def test_a_right_answer_shows_its_output_once(grade):
    done = grade(RIGHT.replace("}", 'if (i == 0) printf("n = %d\\n", n); }'))
    assert re.findall(r"n = \d+|Solved", done.stdout) == ["n = 5", "Solved"]


@pytest.mark.parametrize(
    ("body", "line"),
    [
        ("for (int step = 0; step < n; step *= 2) {\nfor (int j = 0; j < 99; j++) sum++; }", 3),
        ("for (int j = 0; j < n; j++) {\nfor (unsigned k = n; k >= 0; k--) sum++; }", 4),
        ('while (n > 0) {\nprintf("%1000f\\n", sum); }', 3),
    ],
    ids=["outer", "inner", "printing"],
)
def test_an_endless_loop_is_named_at_its_line(grade, body, line):
    done = grade(KERNEL.format(f"\nfloat sum = 0;\n{body}"))
    assert re.search(rf"mine.cu:{line}:\d+: error: this loop never ends", done.stdout)
    assert len(done.stdout) < 25_000


def test_an_endless_loop_on_the_host_is_named_too(grade):
    body = "for (int i = 0; i < n; i += 0) {\nh_out[i] += 1; }"
    done = grade(ON_HOST.format(body), EXERCISES / "there-and-back")
    assert re.search(r"mine.cu:2:\d+: error: this loop never ends", done.stdout)


@pytest.mark.parametrize("shape", [str, unmarked])
def test_a_folder_may_hold_only_a_starter_with_its_own_main(grade, tmp_path, shape):
    starter = """#include <stdlib.h>
// [answer]
__global__ void set(int* x) {}
// [/answer]
int main() {
  int* x;
  cudaMallocManaged(&x, 4);
  *x = 0;
  set<<<1, 1>>>(x);
  cudaDeviceSynchronize();
  exit(*x != 7);
}
"""
    (tmp_path / "starter.cu").write_text(shape(starter))
    (tmp_path / "exercise.json").write_text('{"version":1,"kind":"write","cases":[{"label":"a"}]}')
    assert grade("__global__ void set(int* x) { *x = 7; }", tmp_path).returncode == 0
    assert grade(shape(starter).replace("!= 7", "!= 0"), tmp_path).returncode == 1
