"""What surrounds a script: its arguments, streams, clocks and constants, and how it ends."""

import pytest
from running import run


def test_a_script_is_main_with_arguments_input_and_neighbours(tmp_path):
    (tmp_path / "beside.py").write_text("WORD = 'né'\n")
    text = (
        "\ufeffimport sys, beside\r\n"
        "print(__name__, sys.argv, input(), beside.WORD, end='')\r\n"
        "sys.exit('gave up')\r\n"
    )
    done = run(tmp_path, text, "--", "-n", "3", stdin="typed\n")
    assert done.out == "__main__ ['script.py', '-n', '3'] typed né"
    assert done.error.startswith("gave up\n")
    assert (done.report["program_status"], done.complaints) == (1, [])


def test_defines_replace_the_first_value_of_a_constant(tmp_path):
    text = "N = 1\nA, B = 2, 3\nMODE: str = 'a'\nN = N * 2\nprint(N, A, B, MODE, FLAG)\n"
    done = run(tmp_path, text, "-DN=1<<4", "-DB=0.5", "-DMODE=fast", "-DFLAG")
    assert done.out == "32 2 0.5 fast 1\n"


def test_the_clocks_are_simulated(tmp_path):
    text = (
        "import time, timeit\n"
        "began = time.time()\n"
        "time.sleep(3600)\n"
        "print(round(time.time() - began), round(timeit.timeit(lambda: 0, number=9999) * 1e6))\n"
    )
    assert run(tmp_path, text).out == "3600 1\n"


def test_notebook_lines_are_noted_and_what_they_time_runs(tmp_path):
    text = (
        "%%time\n"
        "if True:\n"
        "    !echo it's\n"
        "n = (7\n"
        "%len('''\n"
        "!a'''))\n"
        "%timeit -n 5 -r1 print(n); print(2)\n"
        "m = %time n + 1\n"
        "%time print(m / 0)\n"
    )
    done = run(tmp_path, text)
    assert done.out == "1\n2\n"
    assert [f["line"] for f in done.findings if f["kind"] == "skipped-call"] == [1, 3, 7, 8, 9]
    assert (done.findings[0]["kind"], done.findings[0]["line"]) == ("exception", 9)


def test_an_exception_is_a_traceback_of_the_learners_frames(tmp_path):
    text = "import json\n\ndef load():\n    return json.loads('{')\n\nprint('before')\nload()\n"
    done = run(tmp_path, text)
    assert (done.status, done.out, done.complaints) == (1, "before\n", [("exception", 4)])
    assert done.error.startswith('Traceback (most recent call last):\n  File "script.py", line 7')
    assert "runner.py" not in done.error


def test_a_syntax_error_is_at_its_place(tmp_path):
    done = run(tmp_path, "print('never')\nné = (1, 2]\n")
    (finding,) = done.findings
    assert (finding["kind"], finding["line"], finding["column"]) == ("compile-error", 2, 11)
    assert (done.out, done.report["outcome"]) == ("", "rejected")


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("import cupy", "`cupy` needs a real GPU"),
        ("import no_such_module", "`no_such_module` is not available"),
        ("import numba.pycc", "no `numba.pycc`"),
        ("from numba import cfunc", "no `numba.cfunc`"),
        ("import numba.cuda; numba.cuda.to_devise", "Did you mean `to_device`?"),
    ],
)
def test_what_is_missing_is_refused_by_name(line, words, tmp_path):
    text = f"try:\n    import cupy\nexcept ImportError:\n    pass\n{line}\n"
    done = run(tmp_path, text)
    assert done.complaints == [("unsupported", 5)]
    assert words in done.findings[0]["message"] + done.findings[0]["advice"]


def test_a_run_in_the_browser_leaves_nothing_for_the_next(tmp_path):
    text = """
import builtins, os, sys
from pathlib import Path
from warpwalk.script.isolation import isolated

Path("runs").mkdir()
folder = Path("runs/one").resolve()
for word in "first", "second":
    with isolated([], folder):
        import math, os, random, string, warnings
        print(os.listdir(), os.listdir(".."), math.pi, hasattr(builtins, "left"))
        print(string.Template.delimiter, random.random(), os.urandom(2), len(warnings.filters))
        warnings.filterwarnings("ignore", word)
        Path("made.py").write_text(f"WORD = {word!r}")
        Path("../stray").touch()
        sys.path.insert(0, str(folder))
        import made
        print(made.WORD)
        sys.path.pop(0)
        math.pi = builtins.left = string.Template.delimiter = 3
"""
    lines = run(tmp_path, text).out.splitlines()
    assert lines[0] == "[] ['one'] 3.141592653589793 False"
    assert lines[1].startswith("$ ")
    assert lines[2:] == ["first", *lines[:2], "second"]
