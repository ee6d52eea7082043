"""The compiler's types and values, against those of the real Numba on the CPU."""

import itertools
import json
import random

import numba
import numpy as np
import pytest
from numba.core.registry import cpu_target
from running import run
from warpwalk.compiler import arithmetic, promotion
from warpwalk.numba import types

NUMBERS = sorted({each for each in types.NAMED.values() if promotion.is_number(each)}, key=str)
PAIRS = list(itertools.product([each for each in NUMBERS if each != types.float16], repeat=2))


def theirs(type):
    return numba.from_dtype(types.as_dtype(type))


@pytest.fixture(scope="module")
def context():
    cpu_target.target_context.refresh()
    return cpu_target.typing_context


@pytest.mark.parametrize("sign", arithmetic.BINARY)
def test_an_operator_gives_numbas_type(context, sign):
    overloads, _, function = arithmetic.BINARY[sign]
    resolve = context.resolve_value_type(function)
    for pair in PAIRS:
        try:
            wanted = context.resolve_function_type(resolve, tuple(map(theirs, pair)), {})
        except numba.TypingError:
            wanted = None
        case = overloads.choose(*pair)
        assert (case and theirs(case[0])) == (wanted and wanted.return_type), pair


def test_paths_unify_as_in_numba(context):
    for pair in PAIRS:
        assert theirs(promotion.unify(*pair)) == context.unify_pairs(*map(theirs, pair)), pair


@pytest.mark.parametrize(
    "value",
    [True, 3, 2**63, 0.5, 1j, np.float32(1), np.uint8(1)]
    + [np.zeros((4, 6), "i2")[key] for key in (np.s_[:], np.s_[1], np.s_[:, 1], np.s_[1:2, ::2])]
    + [np.zeros((4, 6)).T, np.zeros((4, 1)).T, np.zeros(())],
)
def test_typeof(value):
    assert repr(types.typeof(value)) == str(numba.typeof(value))


class Generator:
    """Functions in which variables change type through branches and loops.

    They have no product of floats, which only a GPU would fuse, and no division by zero.
    """

    VARIABLES = "abcd"
    LEAVES = ("i[0]", "i[1]", "u[0]", "f[0]", "f[1]", "2", "-3", "0.1", "float32(0.3)", "True")

    def __init__(self, seed):
        self.random = random.Random(seed)

    def value(self, depth=2):
        pick = self.random.choice
        if depth == 0 or self.random.random() < 0.25:
            return pick(pick((self.LEAVES, self.VARIABLES)))
        x, y = self.value(depth - 1), self.value(depth - 1)
        forms = [f"({x} + {y})", f"({x} - {y})", f"({x} / f[1])", f"({x} // i[1])", f"({x} % 3)"]
        forms += [f"({x} if {self.test()} else {y})", f"({x} or {y})", f"float32({x})"]
        return pick([*forms, f"int16(int64({x} % 100))"])

    def test(self):
        x, y = self.value(0), self.value(0)
        x = self.random.choice(("i[0]", "f[0]", "u[0]")) + f" + {x}"
        return self.random.choice((f"{x} < {y}", f"not {x} >= {y}", f"0 < {x} < 9 or i[1] < {y}"))

    def block(self, depth, in_loop=False):
        lines = []
        for _ in range(self.random.randint(1, 3)):
            x, y = self.random.sample(self.VARIABLES, 2)
            kind = self.random.randrange(8 if depth else 4)
            if kind < 3:
                forms = (f"{x} = {self.value()}", f"{x} += {self.value()}", f"{x}, {y} = {y}, {x}")
                lines.append(forms[kind])
            elif kind == 3:
                leave = self.random.choice(("break", "continue")) if in_loop else f"{x} = {y}"
                lines += [f"if {self.test()}:", f"    {leave}"]
            else:
                loops = kind > 5
                lines.append(f"for k{depth} in range(i[1]):" if loops else f"if {self.test()}:")
                lines += ["    " + line for line in self.block(depth - 1, in_loop or loops)]
                if kind % 2:
                    lines += ["else:", *("    " + line for line in self.block(depth - 1, in_loop))]
        return lines

    def function(self, name):
        """A third of each variable shows its precision, and an overflow its width."""
        lines = [f"{x} = {self.random.choice(self.LEAVES[:-1])}" for x in self.VARIABLES]
        lines += self.block(2) + self.block(2)
        for at, x in enumerate(self.VARIABLES):
            lines.append(f"out[{at}], out[{at + 4}] = {x}, {x} / float32(3)")
        return f"def {name}(out, i, u, f):\n" + "".join(f"    {line}\n" for line in lines)


PRELUDE = """
import json
import numpy as np
from numba import float32, int16, int64
inputs = np.array([-7, 3], "i4"), np.array([200], "u1"), np.array([1.1, -0.7], "f4")
"""


def compare_with_numba(folder, seeds):
    functions = [Generator(seed).function(f"f{seed}") for seed in seeds]
    launches = f"""
from numba import cuda
for function in [{", ".join(f"f{seed}" for seed in seeds)}]:
    out = np.zeros(8)
    cuda.jit(function)[1, 1](out, *inputs)
    print(json.dumps(out.tolist()))
"""
    text = PRELUDE + "".join(functions)
    done = run(folder, text + launches)
    assert (done.status, done.complaints) == (0, []), done.error
    names = {}
    exec(text, names)
    for seed, function, line in zip(seeds, functions, done.out.splitlines(), strict=True):
        out = np.zeros(8)
        numba.njit(names[f"f{seed}"], error_model="numpy")(out, *names["inputs"])
        assert json.loads(line) == out.tolist(), function


def test_random_functions_give_numbas_values(tmp_path):
    compare_with_numba(tmp_path, range(10))
