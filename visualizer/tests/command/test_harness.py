"""The command on a file with no `main`, and `--schedules` on a whole program."""

import json
from pathlib import Path

import pytest

SCALE = """__global__ void scale(float* x, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) x[i] *= 2;
}
"""
UNGUARDED = SCALE.replace("scale", "unguarded").replace("if (i < n) ", "")


@pytest.fixture
def report(warpwalk):
    def of(source, *arguments):
        done = warpwalk(source, "run", "a.cu", "--report", "report.json", *arguments)
        result = json.loads(Path("report.json").read_text())
        assert result["exit_status"] == done.returncode
        return result

    return of


def problems(report):
    return [each for each in report["findings"] if each["severity"] != "note"]


def test_the_report_says_what_was_guessed_for_each_kernel(report):
    result = report(SCALE + UNGUARDED)
    clean, failed = result["harness"]
    assert (clean["name"], clean["state"], failed["state"]) == ("scale", "clean", "failed")
    assert failed["sizes"] == {"n": 5, "block": 32}
    assert failed["arrays"] == {"x": {"type": "float", "length": "n", "contents": "digits"}}
    assert result["exit_status"] == 1
    for finding in problems(result):
        assert (finding["function"], finding["line"]) == ("unguarded", 7)
        assert result["launches"][finding["launch"]]["kernel"] == "unguarded"


def test_one_function_and_one_size_can_be_chosen(report):
    result = report(SCALE + UNGUARDED, "--function", "unguarded", "--", "--n=128")
    assert [(each["name"], each["sizes"]["n"]) for each in result["harness"]] == [
        ("unguarded", 128)
    ]
    assert result["exit_status"] == 0


@pytest.mark.parametrize(
    ("source", "arguments", "words"),
    [
        (SCALE, ["--function", "shift"], "this file has `scale`"),
        (SCALE, ["--", "--m=4"], "has none for --m=4"),
        (SCALE, ["--", "--n=0"], "has none for --n=0"),
        (SCALE, ["--", "7"], "has none for 7"),
        ("int main() {}", ["--function", "main"], "kernels and no `main`"),
    ],
)
def test_wrong_usage_is_named(report, source, arguments, words):
    (finding,) = report(source, *arguments)["findings"]
    assert finding["kind"] == "usage"
    assert words in finding["message"]


@pytest.mark.parametrize(
    ("comment", "words"),
    [
        ("n", "not a correction"),
        ("n = 0", "from 1 to"),
        ("n = -5", "from 1 to"),
        ("n = 1.5", "from 1 to"),
        ("n = 99999999999999999999", "from 1 to"),
        ("block = 8, 0", "from 1 to"),
        ("x has 0 elements", "from 1 to"),
        ("n = 2 * grid", "in terms of itself"),
        ("n = ...", "does not compile"),
        ("x holds purple", "does not compile"),
        ("n is a multiple of 0", "cannot be said"),
        ("x = 3", "cannot be said"),
        ("run helper", "is not a kernel"),
    ],
)
def test_a_bad_comment_is_blamed(report, comment, words):
    result = report(f"{SCALE}// harness: {comment}\nvoid helper() {{}}")
    (finding,) = problems(result)
    assert (finding["kind"], finding["line"], result["exit_status"]) == ("missing-hint", 5, 2)
    assert words in finding["message"]


@pytest.mark.parametrize(
    "comment",
    [
        "//harness:n=12\n",
        "// harness : n = 12;\r\n",
        "\t// harness (scale): n = 12  // A dozen.\n",
        "// harness\N{FULLWIDTH COLON}n = 12\n",
    ],
)
def test_a_comment_is_read_as_people_type_it(report, comment):
    assert report(comment + SCALE)["harness"][0]["sizes"]["n"] == 12


def test_the_printed_program_goes_wrong_in_the_same_way(warpwalk, report):
    whole = report(warpwalk(UNGUARDED, "harness", "a.cu").stdout)
    assert "harness" not in whole
    assert {(each["kind"], each["line"]) for each in problems(whole)} == {("out-of-bounds", 3)}


def test_a_kernel_alone_passes_check(warpwalk):
    assert warpwalk(SCALE, "check", "a.cu").returncode == 0


TICKETS = """#include <cstdio>
__device__ int next, first;
__global__ void take() { if (atomicAdd(&next, 1) == 0) first = blockIdx.x; }
__global__ void use(int* x) { %s; }
int main() {
  int* x;
  cudaMalloc(&x, sizeof(int));
  take<<<16, 1>>>();
  use<<<1, 1>>>(x);
  cudaFree(x);
}
"""


@pytest.mark.parametrize(
    ("use", "status", "words"),
    [
        ('printf("%d\\n", next)', 0, "the same output, under 6 other schedules"),
        ('printf("%d\\n", first)', 0, "The output changes under schedule"),
        ("x[first] = 1", 1, "brings a problem"),
    ],
)
def test_a_whole_program_under_other_schedules(warpwalk, use, status, words):
    assert warpwalk(TICKETS % use, "run", "a.cu").returncode == 0
    done = warpwalk(TICKETS % use, "run", "a.cu", "--schedules", "6")
    assert done.returncode == status
    assert words in done.stderr
