"""A beginner's slips get advice that names their cause."""

import pytest
from running import run

KERNEL = "from numba import cuda\n@cuda.jit\ndef k(n):\n    pass\n"


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("# copied\n    @cuda.jit\n    def k(a):\n        pass\n", "Shift+Tab"),
        (">>> print(1)\n1\n", "prompt"),
        ("k<<<1, 8>>>(a)\n", "`kernel[blocks, threads](...)`"),
        ("if i < 4 && i > 0:\n    pass\n", "`and`"),
        ("// the index\n", "begins with `#`"),
        ("i++\n", "`i += 1`"),
        ("if (i < n) {\n    i = 1\n}\n", "colon"),
        ("int i = 0\n", "declares no types"),
        ("np.zeros(4)\n", "`import numpy as np`"),
        ("def k(): pass\nk[1, 8]()\n", "`@cuda.jit`"),
        ("input()\n", "standard input"),
        (KERNEL.replace("pass", "math.sqrt(n)") + "k[1, 1](2)\n", "`import math`"),
        (KERNEL.replace("pass", "while n: pass") + "k[1, 1](2)\n", "its body changes"),
    ],
)
def test_advice(text, advice, tmp_path):
    done = run(tmp_path, text)
    assert len(done.complaints) == 1
    assert advice in " ".join(done.error.split())


@pytest.mark.parametrize("text", ["print('a && b!' 1)  # <<<\n", "x = 1\n  y = 2\n"])
def test_another_mistake_gets_none_of_it(text, tmp_path):
    (finding,) = run(tmp_path, text).findings
    assert finding["kind"] == "compile-error"
    assert not finding.get("advice")


def test_a_launch_without_its_call_is_a_warning_and_gets_no_host_code(tmp_path):
    done = run(tmp_path, KERNEL + "k[1, 8]\n")
    assert [(f["kind"], f["line"]) for f in done.findings] == [("compile-warning", 5)]


def test_a_breakpoint_on_the_host_is_skipped(tmp_path):
    done = run(tmp_path, "breakpoint()\nprint('after')\n")
    assert (done.status, done.out) == (0, "after\n")
    assert [(f["kind"], f["line"]) for f in done.findings] == [("skipped-call", 1)]
