"""Writes a plan as a function that a learner can read, correct, and run on a GPU."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping
from fractions import Fraction
from itertools import chain, count
from math import lcm, prod

from warpwalk.harness.plan import ArrayPlan, Plan, ScalarPlan
from warpwalk.harness.polynomial import Atom, Monomial, Polynomial, of

AXIS_NAMES = {1: ["n"], 2: ["rows", "cols"], 3: ["planes", "rows", "cols"]}
STATES = "create_xoroshiro128p_states"
GLOBALS = {"np", "cuda", "print", STATES}


class Writer:
    def __init__(self, plan: Plan, script_names: Iterable[str]) -> None:
        self._plan = plan
        self._taken = {*GLOBALS, plan.kernel}
        self._names = {name: self._fresh(name) for name in plan.arguments}
        self._sizes = {size: self._size_name(size) for size in plan.sizes}
        self._block = self._fresh("block")
        self._grid = self._fresh("grid")
        self._taken |= set(script_names)
        self.function = self._fresh(f"try_{plan.kernel}")
        self.settings: dict[str, float] = {self._sizes[size]: n for size, n in plan.sizes.items()}
        for name, argument in plan.arguments.items():
            if isinstance(argument, ScalarPlan):
                self.settings[self._names[name]] = argument.value

    def write(self, given: Mapping[str, float]) -> str:
        plan = self._plan
        settings = ", ".join(f"{name}={given.get(name, n)}" for name, n in self.settings.items())
        launch = [self._grid, self._block]
        if plan.shared_bytes:
            launch += ["0", self._formula(plan.shared_bytes)]
        arrays = {self._names[name]: array for name, array in self._arrays().items()}
        body = [
            f"{self._block} = {_tuple(map(str, plan.block))}",
            f"{self._grid} = {_tuple(map(self._blocks, range(len(plan.grid))))}",
            *(f"{name} = {self._contents(array)}" for name, array in arrays.items()),
            f"{plan.kernel}[{', '.join(launch)}]({', '.join(map(self._argument, plan.arguments))})",
            "cuda.synchronize()",
            *(
                f"print({json.dumps(f'{name}:', ensure_ascii=False)}, {name}.copy_to_host(), "
                'sep="\\n")'
                for name, array in arrays.items()
                if array.written
            ),
        ]
        return "\n    ".join([f"def {self.function}({settings}):", *body]) + "\n"

    def shapes(self) -> list[str]:
        """Each array's type and shape, as in `x: float32[n]`."""
        return [
            f"{name}: {array.dtype}[{', '.join(map(self._formula, array.shape))}]"
            for name, array in self._arrays().items()
            if array.contents != "states"
        ]

    def _arrays(self) -> dict[str, ArrayPlan]:
        arguments = self._plan.arguments.items()
        return {name: each for name, each in arguments if isinstance(each, ArrayPlan)}

    def _fresh(self, *wanted: str) -> str:
        numbered = (f"{wanted[0]}{number}" for number in count(2))
        name = next(each for each in chain(wanted, numbered) if each not in self._taken)
        self._taken.add(name)
        return name

    def _size_name(self, size: Atom) -> str:
        if size.kind == "scalar":
            return self._names[size.name]
        if size.kind == "size" and size.name and all(size not in n.atoms for n in self._plan.grid):
            return self._fresh(f"{size.name}_below")
        for array in sorted(self._arrays().values(), key=lambda each: len(each.shape) != 2):
            sides = array.shape[:2] if not array.shape[-1].atoms else array.shape  # an image's
            for name, side in zip(AXIS_NAMES.get(len(sides), []), sides, strict=False):
                if side.atom == size:
                    return self._fresh(name, "k", "m", "n")
        return self._fresh("n", "m", "k")

    def _argument(self, name: str) -> str:
        match self._plan.arguments[name]:
            case Polynomial() as value:
                return self._formula(value)
            case ScalarPlan(dtype):
                return f"{_dtype(dtype)}({self._names[name]})"
        return self._names[name]

    def _contents(self, array: ArrayPlan) -> str:
        shape = _tuple(map(self._length, array.shape))
        dtype = _dtype(array.dtype)
        limit = self._length(array.limit or of(1))
        size = self._length(prod(array.shape, start=of(1)))
        reshaped = f".reshape{shape}" if len(array.shape) > 1 else ""
        if array.contents == "states":
            return f"{STATES}({size}, seed=1)"
        values = {
            "zeros": f"np.zeros({shape}, {dtype})",
            "large": f"np.full({shape}, 100, {dtype})",
            "digits": f"np.random.randint(1, 10, {shape}).astype({dtype})",
            "fractions": f"np.random.random({shape}).astype({dtype})",
            "indices": f"np.random.randint(0, {limit}, {shape}).astype({dtype})",
            "offsets": f"np.sort(np.random.randint(0, {limit}, {shape})).astype({dtype})",
            "permutation": f"np.random.permutation({size}){reshaped}.astype({dtype})",
        }[array.contents]
        if array.layout == "F":
            values = f"np.asfortranarray({values})"
        return f"cuda.to_device({values})"

    def _part(self, name: str, axis: int) -> str:
        return f"{name}[{axis}]" if len(self._plan.block) > 1 else name

    def _blocks(self, axis: int) -> str:
        blocks, threads = self._plan.grid[axis], self._plan.block[axis]
        covered = blocks * threads
        if threads == 1 or _divisor(blocks) == of(1) or _divisor(covered) != of(1):
            return self._formula(blocks)
        side = self._part(self._block, axis)
        return f"({self._formula(covered)} + {side} - 1) // {side}"

    def _length(self, length: Polynomial) -> str:
        if length in self._plan.grid and _divisor(length) != of(1):
            return self._part(self._grid, self._plan.grid.index(length))
        return self._formula(length)

    def _formula(self, value: Polynomial) -> str:
        """A quotient is rounded up."""
        divisor = _divisor(value)
        if divisor != of(1):
            below = self._formula(divisor)
            above = self._formula(value * divisor + divisor - 1)
            return f"({above}) // {f'({below})' if ' ' in below else below}"
        terms = sorted(value.terms.items(), key=lambda term: (term[1] < 0, not term[0]))
        return " + ".join(self._term(*term) for term in terms).replace("+ -", "- ") or "0"

    def _term(self, monomial: Monomial, factor: Fraction) -> str:
        names = [self._sizes[atom] for atom, power in monomial for _ in range(power)]
        number = [] if names and abs(factor) == 1 else [str(abs(factor))]
        return ("-" if factor < 0 else "") + " * ".join(number + names)


def _divisor(value: Polynomial) -> Polynomial:
    """The least that clears its fractions."""
    divisor = of(lcm(*(factor.denominator for factor in value.terms.values())))
    for atom in value.atoms:
        for _ in range(-min(dict(monomial).get(atom, 0) for monomial in value.terms)):
            divisor *= of(atom)
    return divisor


def _tuple(items: Iterable[str]) -> str:
    parts = list(items)
    return parts[0] if len(parts) == 1 else f"({', '.join(parts)})"


def _dtype(name: str) -> str:
    return "np.bool_" if name == "bool" else f"np.{name}"
