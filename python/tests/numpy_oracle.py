"""Runs the same code on the real NumPy and on ours, and compares all that a learner could see."""

import ast
import io
import warnings

import numpy
import warpwalk.numpy as ours

INTEGERS = ["int8", "int16", "int32", "int64", "uint8", "uint16", "uint32", "uint64"]
FLOATS = ["float16", "float32", "float64"]
REALS = ["bool", *INTEGERS, *FLOATS]
DTYPES = [*REALS, "complex64", "complex128"]


def sample(rng, dtype, shape):
    """Small numbers, with some of the type's extremes among them."""
    dtype = numpy.dtype(dtype)
    if dtype.kind == "c":
        return numpy.array(rng.normal(size=shape) + 1j * rng.normal(size=shape), dtype)
    if dtype.kind == "b":
        return numpy.array(rng.random(shape) < 0.5)
    if dtype.kind == "f":
        common = rng.normal(size=shape) * 10.0 ** rng.integers(-2, 3)
        rare = [0.0, -0.0, 1.0, -1.0, 2.5, numpy.inf, -numpy.inf, numpy.nan]
    else:
        limits = numpy.iinfo(dtype)
        common = rng.integers(max(limits.min, -20), 20, shape, dtype)
        rare = [0, 1, limits.max, limits.min]
    rare = rng.choice(numpy.array(rare, dtype), shape)
    return numpy.where(rng.random(shape) < 0.15, rare, common).astype(dtype)


def any_shape(rng, most_axes=3):
    return tuple(rng.integers(1, 6, rng.integers(0, most_axes + 1)).tolist())


def _seen(np, value, numbers):
    """With `numbers`, a list, floats go there to be compared roughly."""
    if isinstance(value, tuple | list):
        return isinstance(value, tuple), [_seen(np, item, numbers) for item in value]
    if not isinstance(value, np.ndarray | np.generic):
        return repr(value)
    form = str(type(value)), str(value.dtype), value.shape
    if numbers is not None and value.dtype.kind in "fc":
        numbers.append(numpy.array(value.tolist(), str(value.dtype)))
        return form
    values = value.tobytes() if value.dtype.names else repr(value.tolist())
    return *form, values, repr(value), str(value)


def _outcome(np, source, inputs, numbers):
    names = {"np": np, "io": io}
    for name, value in inputs.items():
        if isinstance(value, numpy.ndarray):
            value = np.frombuffer(value.tobytes(), str(value.dtype)).reshape(value.shape).copy()
        names[name] = value
    *steps, last = ast.parse(source).body
    with warnings.catch_warnings(), np.printoptions():
        warnings.simplefilter("ignore")
        try:
            exec(compile(ast.Module(steps, []), "case", "exec"), names)
            value = eval(compile(ast.Expression(last.value), "case", "eval"), names)
        except Exception as error:
            return "raises", [kind.__name__ for kind in type(error).__mro__[-4:]], str(error)
        return "gives", _seen(np, value, numbers)


def agree(source, *, roughly=False, raises=None, **inputs):
    """The value is that of the last statement. `raises` says whether the real NumPy must raise."""
    numbers = ([], []) if roughly else (None, None)
    wanted = _outcome(numpy, source, inputs, numbers[0])
    assert raises in (None, wanted[0] == "raises"), (source, wanted)
    found = _outcome(ours, source, inputs, numbers[1])
    if raises is None and wanted[0] == "raises":  # Any case may fail, if ours fails in that way.
        wanted, found = wanted[:2], found[:2]
    assert found == wanted, (source, inputs)
    for real, own in zip(*numbers, strict=True) if roughly else ():
        tolerance = 8 * float(numpy.finfo(real.dtype).eps)
        scale = float(numpy.abs(real[numpy.isfinite(real)]).max(initial=0))
        with numpy.errstate(all="ignore"):
            close = numpy.isclose(own, real, tolerance, tolerance * scale, equal_nan=True)
        assert close.all(), (source, inputs, own, real)
