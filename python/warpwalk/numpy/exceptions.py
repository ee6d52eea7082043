"""NumPy's own exceptions and warnings."""

from __future__ import annotations


class AxisError(ValueError, IndexError):
    __module__ = "numpy.exceptions"


class ComplexWarning(RuntimeWarning):
    __module__ = "numpy.exceptions"


class DTypePromotionError(TypeError):
    __module__ = "numpy.exceptions"


class VisibleDeprecationWarning(UserWarning):
    __module__ = "numpy.exceptions"


class UFuncTypeError(TypeError):
    __module__ = "numpy._core._exceptions"
