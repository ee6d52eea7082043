"""What the compiler refuses or notes, and where it points."""

import json
import textwrap

import pytest
from running import run

HEAD = """
import json, math, random
import numpy as np
from numba import cuda, float32
from numba.core.errors import TypingError
from warpwalk import sources

SIZE, NAMES, TABLE, COUNT = 4, [1, 2], np.arange(4), 0
class Settings: size = 4
def plain(x): return x
@cuda.jit(device=True)
def helper(x, y=1): return x[0] + y
@cuda.jit(device=True)
def apply(function): return function(1)
@cuda.jit("int32(int32[:])", device=True)
def declared(x): return x[0]

def attempt(kernel):
    try:
        kernel[1, 1](np.zeros(4, np.float32), np.zeros((2, 2), np.int8), 2)
    except TypingError as error:
        text = sources.named(kernel.py_func.__code__.co_filename).text
        place = text[error.span.begin : error.span.end]
        print(json.dumps([error.kind, error.message.id, place, str(error.message)]))
    else:
        print("null")
"""

# The body of `kernel(a, m, n)`, the message, and the code that is pointed at.
REFUSED = [
    ("x = [1, 2]", "container", "[1, 2]"),
    ("x = {k: 1 for k in range(n)}", "container", "{k: 1 for k in range(n)}"),
    ("x = np.zeros([3, 3])", "allocation", "np.zeros([3, 3])"),
    ("x = a.copy()", "allocation", "a.copy()"),
    ("a[0] = np.sqrt(a[1])", "use-instead", "np.sqrt(a[1])"),
    ("a[0] = random.random()", "host-function", "random.random()"),
    ("cuda.synchronize()", "host-synchronize", "cuda.synchronize()"),
    ("a[0] = plain(1)", "plain-function", "plain(1)"),
    ("return a[0]", "kernel-returns", "return a[0]"),
    ("x = cuda.shared.array(n, float32)", "not-constant", "n"),
    ("x = cuda.local.array(a.shape, float32)", "not-constant", "a.shape"),
    ("x = cuda.shared.array((SIZE, SIZE + 1), float32)", "computed-constant", "SIZE + 1"),
    ("x = cuda.shared.array(4, float)", "not-dtype", "float"),
    ("x = cuda.shared.array(4)", "wrong-arguments", "cuda.shared.array(4)"),
    ("x = cuda.local.array(0, float32)", "empty-array", "0"),
    ("x = cuda.local.array(2**40, float32)", "huge-array", "2**40"),
    ("x = cuda.grid(2) < n", "tuple-for-number", "cuda.grid(2) < n"),
    ("a[n / 2] = 1", "float-index", "n / 2"),
    ("a[math.floor(a[0])] = 1", "float-index", "math.floor(a[0])"),
    ("a[m] = 1", "bad-index", "m"),
    ("i = cuda.threadIdx\na[i] = 1", "index-without-axis", "i"),
    ("i = cuda.grid(2)\na[i] = 1", "tuple-for-index", "a[i]"),
    ("a[0, 1] = 1", "too-many-indices", "a[0, 1]"),
    ("a[0] = m[1]", "many-into-one", "m[1]"),
    ("a[0] = n[0]", "not-indexable", "n"),
    ("a[0] = a(1)", "not-callable", "a(1)"),
    ("a += 1", "whole-array", "a += 1"),
    ("a[:2] = a[2:]", "slice-copy", "a[:2]"),
    ("a[0] = a[1] ^ 2", "bits-of-float", "a[1] ^ 2"),
    ("a[0] = 1j", "no-cast", "1j"),
    ("a[0] = 2**64", "huge-integer", "2**64"),
    ("a[0] = threadIdx.x", "undefined", "threadIdx"),
    ("a[0] = cuda.threadIdx.w", "no-attribute", "cuda.threadIdx.w"),
    ("a[0] = cuda.blockdim.x", "no-attribute", "cuda.blockdim"),
    ("a[0] = a.length", "no-attribute", "a.length"),
    ("a[0] = Settings.size", "python-object", "Settings.size"),
    ("a[0] = NAMES[0]", "global-container", "NAMES"),
    ("TABLE[0] = 1", "read-only", "TABLE[0]"),
    ("COUNT += 1", "global-store", "COUNT"),
    ("for k in range(n):\n    total += k", "unassigned", "total"),
    ("for k in range(n):\n    if k:\n        a[k] = last\n    last = k", "unassigned", "last"),
    ("x = a\nif n:\n    x = 1\na[0] = x", "two-types", "x"),
    ("x = a if n else m", "two-results", "a if n else m"),
    ("x, y = cuda.grid(1)", "unpack-one", "cuda.grid(1)"),
    ("x, y = a.shape", "unpack-count", "x, y"),
    ("a[0] = a.shape[1]", "tuple-range", "a.shape[1]"),
    ("a[0] = (1, 2.5)[n]", "mixed-tuple", "(1, 2.5)[n]"),
    ("x = cuda.grid(4)", "grid-axes", "4"),
    ("for k in n:\n    pass", "not-iterable", "n"),
    ("cuda.atomic.add(a[0], 0, 1)", "atomic-array", "a[0]"),
    ("cuda.atomic.add(m, 0, 1)", "atomic-index", "0"),
    ("cuda.atomic.add(m, (0, 0), 1)", "atomic-type", "m"),
    ("cuda.syncthreads_count(n > 1)", "barrier-predicate", "n > 1"),
    ("print(f'{n}')", "formatted-text", "f'{n}'"),
    ("print('%d' % n)", "formatted-text", "'%d' % n"),
    ("print(a)", "unprintable", "a"),
    ("print(n, end='')", "print-option", "print(n, end='')"),
    ("try: pass\nfinally: pass", "refused-syntax", "try"),
    ("a[0] = sum(k for k in a)", "generator", "(k for k in a)"),
    ("helper(a, 1, 2)", "wrong-arguments", "helper(a, 1, 2)"),
    ("helper(n)", "not-indexable", "x"),
    ("declared(a)", "no-signature", "declared(a)"),
    ("apply(lambda x: x + n)", "escaped-closure", "function(1)"),
]
UNSUPPORTED = [
    ("breakpoint()", "lacks-breakpoint", "breakpoint()"),
    ("x = 'ab'[n]", "lacks-characters", "'ab'[n]"),
    ("a[0] = cuda.libdevice.j0(1.0)", "lacks-function", "cuda.libdevice.j0"),
    ("x = 1 if n else None\nif x:\n    pass", "optional-truth", "x"),
]
LIMITS = [
    ("a[0] = " + "-" * 250 + "n", "too-deep", "-"),
    ("t = None\n" + "t = (t, t)\n" * 40, "too-large", "t"),
]
CASES = [
    (kind, *case)
    for kind, cases in (("compile-error", REFUSED), ("unsupported", UNSUPPORTED), ("limit", LIMITS))
    for case in cases
]


def kernel(body):
    return f"@cuda.jit\ndef kernel(a, m, n):\n{textwrap.indent(body, '    ')}\n"


@pytest.fixture(scope="module")
def outcomes(tmp_path_factory):
    text = HEAD + "".join(f"@attempt\n{kernel(body)}" for _, body, _, _ in CASES)
    done = run(tmp_path_factory.mktemp("refusals"), text)
    assert done.status == 0, done.error
    return dict(zip(CASES, map(json.loads, done.out.splitlines()), strict=True))


@pytest.mark.parametrize("case", CASES, ids=[f"{case[2]}: {case[1][:30]}" for case in CASES])
def test_refusal(outcomes, case):
    kind, _, message, place = case
    found_kind, found_message, found_place, wording = outcomes[case]
    assert (found_kind, found_message) == (kind, f"numba-{message}")
    is_long = kind == "limit" or message == "refused-syntax"
    assert place in found_place if is_long else found_place == place
    assert "numba-" not in wording


def launch(folder, body):
    head = "import numpy as np\nfrom numba import cuda, float32\n"
    arguments = "np.ones(4, np.float32), np.ones(4), 2"
    return run(folder, f"{head}{kernel(body)}kernel[1, 1]({arguments})\nprint('done')\n")


def test_a_refusal_ends_the_run_with_its_advice(tmp_path):
    done = launch(tmp_path, "i = cuda.grid(1)\na[i] = cuda.blockdim.x")
    assert (done.out, done.complaints) == ("", [("compile-error", 6)])
    assert "Did you mean `blockDim`?" in done.error


def test_notes(tmp_path):
    body = """\
a[0] = a[1] * 0.1 * a[2]
a[0] = a[1] * float32(0.1) + m[0]
total = 0
for k in range(n):
    total += a[k]
cuda.syncthreads
assert n == 2"""
    done = launch(tmp_path, body)
    notes = [(each["kind"], each["line"]) for each in done.findings]
    assert sorted(notes) == [
        ("compile-warning", 10),
        ("compile-warning", 11),
        ("double-precision", 5),
        ("double-precision", 9),
    ]
    assert "`float32(0.1)`" in done.error


def test_a_variable_that_no_path_has_assigned_is_unwritten(tmp_path):
    done = launch(tmp_path, "if n > 2:\n    i = 1\na[i] = 0")
    assert ("uninitialized-read", 7) in done.complaints


def test_to_use_none_as_a_number_is_a_finding(tmp_path):
    done = launch(tmp_path, "i = 1 if n > 2 else None\na[i] = 0")
    assert ("uninitialized-read", 6) in done.complaints


def test_a_long_sum_and_many_branches_are_not_deep(tmp_path):
    arms = "".join(f"elif n == {k}:\n    n = 0\n" for k in range(3, 250))
    done = launch(tmp_path, f"if n == 0:\n    pass\n{arms}print({' + '.join('n' * 250)})")
    assert (done.status, done.out) == (0, "500\ndone\n"), done.error
