"""The imports that a kernel leaves behind when it is copied out of its script."""

import ast
from collections.abc import Iterator

TYPES = (
    "boolean complex64 complex128 float16 float32 float64 int8 int16 int32 int64 "
    "uint8 uint16 uint32 uint64 void"
)
RANDOM = (
    "create_xoroshiro128p_states xoroshiro128p_normal_float32 xoroshiro128p_normal_float64 "
    "xoroshiro128p_uniform_float32 xoroshiro128p_uniform_float64"
)
IMPORTS = {
    "math": "import math",
    "cmath": "import cmath",
    "numba": "import numba",
    "nb": "import numba as nb",
    "numpy": "import numpy",
    "np": "import numpy as np",
    **{name: f"from numba import {name}" for name in f"cuda jit njit types {TYPES}".split()},
    **{name: f"from numba.cuda.random import {name}" for name in RANDOM.split()},
}


def is_bare(tree: ast.Module) -> bool:
    """Whether it has a function under `@cuda.jit`, and nothing that looks like a launch."""
    jitted = False
    for node in ast.walk(tree):
        match node:
            case ast.Call(ast.Subscript() | ast.Attribute(attr="forall")):
                return False
            case ast.FunctionDef(decorator_list=decorators):
                jitted |= any("cuda.jit" in ast.unparse(each) for each in decorators)
    return jitted


def missing_imports(tree: ast.Module) -> list[str]:
    used = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
    missing = used.difference(bound_names(tree))
    return [line for name, line in IMPORTS.items() if name in missing]


def bound_names(node: ast.AST) -> Iterator[str]:
    """Of a module: its globals, as far as its text tells."""
    match node:
        case ast.Name(name, ast.Store()) | ast.FunctionDef(name) | ast.ClassDef(name):
            yield name
        case ast.alias(name, alias):
            yield alias or name.partition(".")[0]
        case ast.Module() | ast.stmt() | ast.excepthandler() | ast.Tuple():
            for child in ast.iter_child_nodes(node):
                yield from bound_names(child)
