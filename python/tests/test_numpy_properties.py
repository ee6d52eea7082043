"""The browser's NumPy against the real one, on seeded random inputs."""

import itertools
import zlib

import numpy
import pytest
from numpy_oracle import DTYPES, FLOATS, REALS, agree, any_shape, ours, sample


@pytest.fixture
def rng(request):
    return numpy.random.default_rng(zlib.crc32(request.node.name.encode()))


def pick(rng, options):
    return options[rng.integers(len(options))]


def broadcastable(rng, shape):
    return tuple(pick(rng, [n, n, 1]) for n in shape[rng.integers(len(shape) + 1) :])


def test_promotion_and_casting_rules():
    for a, b in itertools.product(DTYPES, DTYPES):
        agree(
            "np.result_type(a, b), np.can_cast(a, b), np.can_cast(a, b, 'same_kind'),"
            "[np.result_type(a, b, weak) for weak in (True, 1, 1.0, 1j)]",
            raises=False,
            a=a,
            b=b,
        )


def test_casts(rng):
    for source, target in itertools.product(DTYPES, DTYPES):
        a = sample(rng, source, 12)
        if a.dtype.kind in "fc" and "int" in target:  # C leaves the others undefined.
            a = numpy.nan_to_num(a, posinf=0, neginf=0) if a.dtype.kind == "f" else a
            a = abs(a) if target.startswith("u") else a
        agree("a.astype(t), getattr(np, t)(a[0])", raises=False, a=a, t=target)


EXACT = ["+", "-", "*", "/", "//", "%", "&", "|", "^", "<<", ">>", "<", "<=", "==", "!=", ">", ">="]


@pytest.mark.parametrize("operator", EXACT)
def test_operators(rng, operator):
    for _ in range(40):
        shape = any_shape(rng)
        a, b = (
            sample(rng, pick(rng, REALS), shape),
            sample(rng, pick(rng, REALS), any_shape(rng, 0)),
        )
        c = sample(rng, pick(rng, REALS), broadcastable(rng, shape))
        weak = pick(rng, [True, 0, 3, -2, 300, 0.1, -2.5, 1e10])
        inputs = {"a": a, "b": b, "c": c, "weak": weak}
        pair = pick(rng, ["a ? c", "c ? a", "a ? weak", "weak ? a", "a ? b[()]"])
        agree(pair.replace("?", operator), **inputs)
        pair = pick(rng, ["a.flat[0] ? b[()]", "b[()] ? weak", "weak ? b[()]"])
        agree(pair.replace("?", operator), **inputs)
        if operator not in ("<", "<=", "==", "!=", ">", ">="):
            agree(f"a {operator}= c; a", **inputs)


@pytest.mark.parametrize("dtype", ["bool", "int8", "uint16", "int32", "uint64"])
def test_long_runs_of_integers(rng, dtype):
    a, b = sample(rng, dtype, 8200), sample(rng, dtype, 8200)
    for source in "a + b", "a - b", "a * b[0], 7 * a, 9 - a", "a & b, a | 1, a ^ b", "a / 3, a > 2":
        agree(f"[x.tobytes() for x in ({source}, a.astype('f4'))]", a=a, b=b)


@pytest.mark.parametrize("dtype", FLOATS)
def test_closeness_at_the_edge_of_the_tolerance(rng, dtype):
    for _ in range(60):
        b = numpy.nan_to_num(sample(rng, dtype, 9), posinf=2, neginf=-2)
        rtol, atol = pick(rng, [0, 1e-7, 1e-5, 1e-2]), pick(rng, [0, 1e-8])
        a, i = b.copy(), rng.integers(9)
        a[i] += pick(rng, [-1.3, -0.7, 0.1, 1, 1.1, 2]) * (atol + rtol * abs(b[i]) or 1e-44)
        agree(f"np.allclose(a, b, {rtol}, {atol})", raises=False, a=a, b=b)


@pytest.mark.parametrize("operator", ["+", "-", "*", "/", "**", "=="])
def test_complex_arithmetic(rng, operator):
    for dtype in DTYPES[-2:]:
        for other in "b", "b.real", "2", "b[0]":
            a, b = sample(rng, dtype, (2, 3)), sample(rng, pick(rng, DTYPES[-2:]), 3)
            agree(f"a {operator} {other}, abs(a), np.exp(a)", roughly=True, raises=False, a=a, b=b)


UFUNCS = [
    name
    for name in ours.__all__
    if isinstance(getattr(numpy, name), numpy.ufunc) and name != "matmul"
]


@pytest.mark.parametrize("name", UFUNCS)
def test_ufuncs(rng, name):
    function = getattr(numpy, name)
    for dtype in "bool", "uint8", "int32", "float32", "float64":
        a, b = sample(rng, dtype, 16), sample(rng, dtype, 16)
        if name == "ldexp":
            b = rng.integers(-9, 9, 16)
        if name == "reciprocal" and a.dtype.kind != "f":  # C leaves 1 / 0 undefined.
            a = a[a != 0]
        agree(f"np.{name}({'a, b' if function.nin == 2 else 'a'})", roughly=True, a=a, b=b)


def any_key(rng, shape, fancy):
    parts = []
    for n in shape[: rng.integers(len(shape) + 1)]:
        bounds = [pick(rng, ["", "", *range(-n - 1, n + 2)]) for _ in range(2)]
        options = [
            rng.integers(-n, n),
            f"{bounds[0]}:{bounds[1]}:{pick(rng, ['', 2, -1, -2])}",
            ":",
        ]
        if fancy:
            options += [
                rng.integers(-n, n, pick(rng, [2, 2, 1, (3, 1)])).tolist() for _ in range(2)
            ]
            options += [(rng.random(n) < 0.5).tolist()]
        parts.append(str(pick(rng, options)))
    if rng.random() < 0.3:
        parts.insert(rng.integers(len(parts) + 1), pick(rng, ["None", "..."]))
    return ", ".join(parts) or "()"


def test_views_share_one_buffer(rng):
    for _ in range(300):
        shape = any_shape(rng, 4)
        a = sample(rng, pick(rng, DTYPES), shape)
        view = f"v = np.asarray(a[{any_key(rng, shape, False)}]){pick(rng, ['', '.T'])}"
        agree(
            f"{view}; r = v.reshape(-1, 1); before = r.copy(); v[...] = 1;"
            "a, before, r, v.flags.c_contiguous, v.flags.f_contiguous, np.shares_memory(a, r),"
            "[s for n, s in zip(v.shape, v.strides) if n > 1 and v.size]",
            a=a,
        )


def test_indexing_and_assignment(rng):
    for _ in range(400):
        shape = any_shape(rng, 4)
        a, key = sample(rng, pick(rng, DTYPES), shape), any_key(rng, shape, True)
        agree(f"a[{key}]", a=a)
        agree(f"s = np.shape(a[{key}])[-2:]; a[{key}] = np.arange(np.prod(s)).reshape(s); a", a=a)
        agree("a[m], a.T[m.T], a.__setitem__(m, 3), a", a=a, m=sample(rng, "bool", shape))


FOLDS = "sum prod min max mean var std argmax argmin any all cumsum cumprod sort median ptp"


@pytest.mark.parametrize("name", FOLDS.split())
def test_reductions(rng, name):
    for _ in range(40):
        shape = (*any_shape(rng, 2), int(rng.integers(1, 20)))
        a = sample(rng, pick(rng, [dtype for dtype in REALS if dtype != "float16"]), shape) + False
        axis = pick(rng, [None, *range(-1, len(shape))])
        agree(f"np.{name}(a{pick(rng, ['', '.T'])}, axis={axis})", a=a)


@pytest.mark.parametrize("dtype", [*FLOATS, "complex64"])
def test_long_sums_round_as_numpys_do(rng, dtype):
    for shape in 7, 8, 129, 1000, 20011, (300, 41), (3, 5, 200):
        a = (rng.normal(size=shape) * (1 + 1j if "complex" in dtype else 1)).astype(dtype)
        agree("a.sum(), a.sum(0), a.sum(-1), a.T.sum(), a[::2].sum(), a.mean()", raises=False, a=a)
    agree("a.mean(), a.sum(dtype='f4')", a=rng.integers(-(2**60), 2**60, 20011))


@pytest.mark.parametrize("dtype", ["bool", "uint8", "int32", "int64", "float32", "float64"])
def test_matrix_products(rng, dtype):
    for m, k, n in (1, 1, 1), (3, 4, 5), (1, 9, 1), (64, 70, 65), (2, 0, 3):
        a, b = sample(rng, dtype, (m, k)), sample(rng, dtype, (k, n))
        a, b = (numpy.nan_to_num(x, posinf=0, neginf=0) for x in (a, b))
        agree("a @ b, a[0] @ b, a.dot(b[:, 0]), (a // 16) @ (b % 7)", roughly=True, a=a, b=b)


def test_printing(rng):
    options = [
        "",
        "",
        "precision=3",
        "suppress=True",
        "linewidth=40",
        "threshold=10, edgeitems=2",
        "floatmode='fixed', precision=2",
        "floatmode='maxprec_equal'",
        "floatmode='unique'",
        "sign='+'",
        "sign=' '",
    ]
    for _ in range(400):
        a = sample(rng, pick(rng, DTYPES + FLOATS), (*any_shape(rng, 2), int(rng.integers(14))))
        if a.dtype.kind in "fc":
            with numpy.errstate(all="ignore"):
                a = a * a.dtype.type(10.0 ** pick(rng, [0, 0, 2, 5, -4, 9, -30, 120]))
        agree(f"np.set_printoptions({pick(rng, options)}); a", raises=False, a=a)


@pytest.mark.parametrize("dtype", FLOATS)
def test_scalars_print_their_shortest_digits(rng, dtype):
    limits = numpy.finfo(dtype)
    powers = numpy.ldexp(1.0, numpy.arange(-limits.maxexp, limits.maxexp)[:: limits.bits // 16])
    for a in numpy.frombuffer(rng.bytes(2400), dtype), powers.astype(dtype):
        agree("[(repr(x), f'{x}', f'{x:.3f}') for x in a]", raises=False, a=a)


BOTH = """uniform(-1, 3, N); uniform(); uniform([0, 1], 5); normal(2, 3, N); normal(); random(N)
    random(); standard_normal(N); exponential(2, N); permutation(N); permutation([[1, 2], [3, 4]])
    choice(9); choice([1.5, 2, 3], N); choice(20, 7, False); choice(20000, N, False); bytes(7)
    choice(3, N, p=[0.2, 0.5, 0.3]); choice(4, 3, False, [0.1, 0.7, 0.1, 0.1]); poisson(3, 30)
    poisson(50, 30); binomial(10, 0.7, 30); binomial(900, 0.3, 50); gamma(2, 3, 30)
    laplace(1, 2, 9); gamma(0.4, size=30); beta(2, 3, 9); beta(0.5, 0.5, 9); chisquare(3, 9)
    lognormal(); INT(10); INT(-5, 1000, N); INT(0, 2**40, N); INT(0, 2**32, N); INT(0, 200, N, 'u1')
    INT(-9, 9, N, 'i2'); INT(0, 2, N, bool); INT(0, 99, (2, 3), 'i4'); INT(3, dtype=np.int8)
    INT([1, 5], 9); INT(4, 5, 3)"""
LEGACY = "rand(2, 3); randn(N); randn(); random_sample(3)"
MODERN = """random(N, 'f4'); random(dtype='f4'); standard_normal(N, 'f4')
    integers(1, 6, 9, endpoint=True)"""


@pytest.mark.parametrize(
    ("make", "integers", "own"),
    [
        ("np.random.seed(s); r = np.random", "randint", LEGACY),
        ("r = np.random.RandomState([s, 2, 3])", "randint", LEGACY),
        ("r = np.random.default_rng(s)", "integers", MODERN),
        ("r = np.random.default_rng([s, 2**70, 1, 2]).spawn(2)[1]", "integers", MODERN),
        ("r = np.random.Generator(np.random.MT19937(s))", "integers", MODERN),
    ],
)
def test_seeded_random_numbers(rng, make, integers, own):
    """In any order, so that each must also leave the generator as NumPy's does."""
    calls = [call.strip() for call in f"{BOTH};{own}".replace("\n", ";").split(";")]
    for count in 3, 101, 2501:
        drawn = ", ".join(f"r.{call}".replace("INT", integers) for call in rng.permutation(calls))
        source = f"{make}; x = list(range(9)); r.shuffle(x); x, {drawn}"
        agree(source, raises=False, s=int(rng.integers(2**32)), N=count)


def test_normals_far_into_the_tail():
    agree("np.random.default_rng(1).standard_normal(40000)", raises=False)
    agree("np.random.default_rng(2).standard_normal(40000, 'f4')", raises=False)
