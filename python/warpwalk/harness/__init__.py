"""A host program for a script that defines kernels and launches none.

`reader` follows a kernel's indices and guards in symbols. `launch`, `shapes` and `sizes` turn
those into a `plan`, which `writer` writes as source. Every run imports this file, so it is light.
"""

from __future__ import annotations

import ast
from typing import TYPE_CHECKING, Any

from warpwalk.harness.imports import is_bare, missing_imports

if TYPE_CHECKING:
    from warpwalk.driver import Invocation


def supply_imports(tree: ast.Module, namespace: dict[str, Any]) -> None:
    """Before a script runs. One that launches its own kernels must have its own imports."""
    if is_bare(tree):
        exec("\n".join(missing_imports(tree)), namespace)


def run_bare(invocation: Invocation, namespace: dict[str, Any]) -> None:
    """After a script that launched nothing: tries its kernels, or prints the program that would."""
    from warpwalk.harness.host import host_kernels

    host_kernels(invocation, namespace)
