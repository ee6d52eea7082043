"""Scripts that carry their own expectations.

One in `cases/programs` prints its `.out`, which an H100 or H200 printed, and draws no complaint.
One in `cases/faults` draws a finding of a kind that `# expect:` names, on a line so marked, and
none when it is given `--fixed`.
"""

import re
from pathlib import Path

import pytest
from running import run

CASES = Path(__file__).parent / "cases"


def cases(kind):
    paths = sorted((CASES / kind).glob("*.py"))
    return pytest.mark.parametrize("case", paths, ids=[path.stem for path in paths])


@cases("programs")
def test_program(case, tmp_path):
    done = run(tmp_path, case.read_text())
    assert (done.status, done.complaints) == (0, []), done.error
    assert done.out == case.with_suffix(".out").read_text()


@cases("faults")
def test_fault(case, tmp_path):
    expected = {
        (kind, number)
        for number, line in enumerate(case.read_text().splitlines(), 1)
        for kind in line.partition("# expect:")[2].split()
    }
    text = re.sub(r" *# expect:.*", "", case.read_text())
    faulty = run(tmp_path, text)
    assert faulty.status == 1
    assert expected & set(faulty.complaints), faulty.error
    fixed = run(tmp_path, text, "--", "--fixed")
    assert (fixed.status, fixed.complaints) == (0, []), fixed.error
