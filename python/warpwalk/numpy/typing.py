"""Names for annotations."""

from typing import Any

from warpwalk.numpy._ndarray import ndarray

ArrayLike = DTypeLike = Any
NDArray = ndarray
