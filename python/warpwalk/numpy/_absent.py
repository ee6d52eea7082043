"""The names that `numpy` lacks here: those that we have not written, and those that it dropped."""

from __future__ import annotations

from warpwalk.numpy._refusals import missing

_UNWRITTEN = """
    ScalarType apply_over_axes asarray_chkfinite asmatrix bartlett base_repr bitwise_count
    bitwise_invert bitwise_left_shift bitwise_right_shift blackman block bmat broadcast busday_count
    busday_offset busdaycalendar bytes_ char character clongdouble common_type complex256 core
    ctypeslib cumulative_prod cumulative_sum datetime64 datetime_as_string datetime_data
    diag_indices_from diagflat dsplit dtypes ediff1d einsum_path emath f2py flexible float128
    format_float_positional format_float_scientific from_dlpack frompyfunc fromregex fromstring
    genfromtxt get_include getbufsize geterrcall histogram2d histogramdd i0 index_exp info is_busday
    isdtype isfortran isnat kaiser logaddexp2 longdouble ma mask_indices matrix matrix_transpose
    matvec memmap min_scalar_type mintypecode nancumprod nanmedian nanpercentile nanquantile
    nested_iters object_ piecewise place poly poly1d polyadd polyder polydiv polyfit
    polyint polymul polynomial polysub real_if_close rollaxis roots row_stack sctypeDict setbufsize
    seterrcall setxor1d show_config show_runtime sort_complex str_ strings test timedelta64
    tril_indices_from trim_zeros triu_indices_from typecodes typename unique_all unique_counts
    unique_inverse unique_values unstack unwrap vander vecdot vecmat
"""
_RENAMED = {
    "Inf": "inf",
    "Infinity": "inf",
    "NaN": "nan",
    "alltrue": "all",
    "complex_": "complex128",
    "float_": "float64",
    "infty": "inf",
    "round_": "round",
    "sometrue": "any",
}


def explain(name: str) -> AttributeError:
    if name in _RENAMED:
        return AttributeError(
            f"`np.{name}` was removed in the NumPy 2.0 release. Use `np.{_RENAMED[name]}` instead."
        )
    if name in ("int", "float", "complex", "object", "str"):
        return AttributeError(
            f"module 'numpy' has no attribute '{name}'.\n`np.{name}` was a deprecated alias for "
            f"the builtin `{name}`. To avoid this error in existing code, use `{name}` by itself."
        )
    return missing("numpy", name, _UNWRITTEN)
