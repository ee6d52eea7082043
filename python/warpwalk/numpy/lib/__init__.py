"""Of `numpy.lib`, only `stride_tricks` is here."""

from typing import Any

from warpwalk.numpy._refusals import missing
from warpwalk.numpy.lib import stride_tricks

__all__ = ["stride_tricks"]

_ABSENT = """Arrayterator NumpyVersion add_docstring add_newdoc array_utils format introspect mixins
    npyio recfunctions scimath tracemalloc_domain"""


def __getattr__(name: str) -> Any:
    raise missing("numpy.lib", name, _ABSENT)
