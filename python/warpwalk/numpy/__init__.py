"""The part of NumPy 2 that CUDA's learners use, in pure Python, for browsers.

A module is imported when one of its names is first asked for. The modules reach each other's
public functions through this one in the same way, so a script pays only for what it uses.
"""

import math as _math
from importlib import import_module as _import
from typing import Any as _Any

__version__ = "2.4.0"

e, pi, inf, nan, newaxis = _math.e, _math.pi, _math.inf, _math.nan, None
euler_gamma = 0.5772156649015329
little_endian = True

_SUBMODULES = ("exceptions", "fft", "lib", "linalg", "random", "rec", "testing", "typing")
_CONTENTS = {
    "_bits": "packbits unpackbits",
    "_closeness": "allclose array_equal array_equiv isclose",
    "_conversion": """array asanyarray asarray ascontiguousarray asfortranarray astype copy
        frombuffer fromiter isscalar iterable require""",
    "_creation": """arange c_ empty empty_like eye fromfunction full full_like geomspace identity
        indices ix_ linspace logspace meshgrid mgrid ogrid ones ones_like r_ s_ tri zeros
        zeros_like""",
    "_dtypes": "dtype",
    "_elementwise": """abs absolute acos acosh add arccos arccosh arcsin arcsinh arctan arctan2
        arctanh asin asinh atan atan2 atanh bitwise_and bitwise_not bitwise_or bitwise_xor cbrt ceil
        conj conjugate copysign cos cosh deg2rad degrees divide divmod equal exp exp2 expm1 fabs fix
        floor floor_divide fmax fmin fmod gcd greater greater_equal heaviside hypot invert isfinite
        isinf isnan lcm left_shift less less_equal log log10 log1p log2 logaddexp logical_and
        logical_not logical_or logical_xor maximum minimum mod multiply negative not_equal positive
        pow power rad2deg radians reciprocal remainder right_shift rint sign signbit sin sinh sqrt
        square subtract tan tanh true_divide trunc""",
    "_files": "fromfile load loadtxt save savetxt savez savez_compressed",
    "_flags": "flatiter",
    "_indexing": "may_share_memory shares_memory",
    "_joining": """append array_split column_stack concat concatenate delete dstack hsplit hstack
        insert pad repeat resize roll split stack tile vsplit vstack""",
    "_limits": "finfo iinfo nextafter spacing",
    "_ndarray": "ndarray",
    "_numerics": """angle around binary_repr clip convolve correlate diff float_power frexp gradient
        hamming hanning imag interp iscomplex iscomplexobj isneginf isposinf isreal isrealobj ldexp
        modf nan_to_num polyval real round sinc trapezoid vectorize""",
    "_printing": "array2string array_repr array_str get_printoptions printoptions set_printoptions",
    "_products": "cross dot einsum inner kron matmul outer tensordot trace vdot",
    "_promotion": "can_cast issubdtype promote_types result_type",
    "_reductions": """all amax amin any argmax argmin count_nonzero cumprod cumsum max min prod ptp
        sum""",
    "_scalars": """False_ True_ bool bool_ byte cdouble complex128 complex64 complexfloating csingle
        double float16 float32 float64 floating generic half inexact int16 int32 int64 int8 int_
        intc integer intp long longlong number short signedinteger single ubyte uint uint16 uint32
        uint64 uint8 uintc uintp ulong ulonglong unsignedinteger ushort void""",
    "_selection": """argwhere choose compress extract flatnonzero nonzero put put_along_axis putmask
        select take take_along_axis where""",
    "_shapes": """apply_along_axis atleast_1d atleast_2d atleast_3d broadcast_arrays
        broadcast_shapes broadcast_to copyto diag diag_indices diagonal expand_dims fill_diagonal
        flip fliplr flipud moveaxis ndenumerate ndim ndindex nditer permute_dims ravel
        ravel_multi_index reshape rot90 shape size squeeze swapaxes transpose tril tril_indices triu
        triu_indices unravel_index""",
    "_sorting": """argpartition argsort digitize intersect1d isin lexsort partition searchsorted
        setdiff1d sort union1d unique""",
    "_statistics": """average bincount corrcoef cov histogram histogram_bin_edges mean median
        nanargmax nanargmin nancumsum nanmax nanmean nanmin nanprod nanstd nansum nanvar percentile
        quantile std var""",
    "_ufunc": "ufunc",
    "_warnings": "errstate geterr seterr",
    "rec": "recarray record",
}
_HOMES = {name: module for module, names in _CONTENTS.items() for name in names.split()}

__all__ = ["e", "euler_gamma", "inf", "little_endian", "nan", "newaxis", "pi"]
__all__.extend([*_HOMES, *_SUBMODULES])


def __getattr__(name: str) -> _Any:
    if name in _SUBMODULES:
        return _import(f"{__name__}.{name}")
    if name not in _HOMES:
        raise _import(f"{__name__}._absent").explain(name)
    globals()[name] = found = getattr(_import(f"{__name__}.{_HOMES[name]}"), name)
    return found


def __dir__() -> list[str]:
    return list(__all__)
