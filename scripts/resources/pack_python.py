"""Runs in Pyodide, for python.ts, and leaves two archives in /tmp."""

import ast
import contextlib
import importlib
import importlib.util
import json
import marshal
import site
import sys
from collections.abc import Iterator
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

UNCHECKED_HASH = (1).to_bytes(4, "little")
# Scripts often import these, and the package does not.
POPULAR = ["argparse", "random", "timeit"]


def bytecode(source: bytes, path: str) -> bytes:
    code = compile(source, path, "exec", dont_inherit=True)
    header = importlib.util.MAGIC_NUMBER + UNCHECKED_HASH + importlib.util.source_hash(source)
    return header + marshal.dumps(code)


def write(path: str, files: dict[str, bytes]) -> None:
    """With no dates, so that equal files give an equal archive."""
    with ZipFile(path, "w") as archive:
        for name, content in sorted(files.items()):
            archive.writestr(ZipInfo(name), content, ZIP_DEFLATED)


def imports_of(source: str) -> Iterator[str]:
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            yield node.module


def pack_package(sources: dict[str, str]) -> None:
    """The sources stay, since the package has kernels of its own to compile."""
    files = {}
    for name, text in sources.items():
        path = f"{site.getsitepackages()[0]}/{name}"
        files[path[1:]] = text.encode()
        files[importlib.util.cache_from_source(path)[1:]] = bytecode(text.encode(), path)
    write("/tmp/package.zip", files)


def pack_library(wanted: set[str]) -> None:
    """Bytecode is larger than source, so it replaces only what is sure to be imported."""
    for name in sorted(wanted):
        if name.partition(".")[0] in sys.stdlib_module_names:
            with contextlib.suppress(ImportError):
                importlib.import_module(name)
    loaded = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
    library = next(path for path in sys.path if path.endswith(".zip"))
    files = {}
    with ZipFile(library) as archive:
        for name in archive.namelist():
            path, content = f"{library}/{name}", archive.read(name)
            if path in loaded:
                files[name + "c"] = bytecode(content, path)
            else:
                files[name] = content
    write("/tmp/library.zip", files)


def main(text: str) -> None:
    sources: dict[str, str] = json.loads(text)
    pack_package(sources)
    pack_library({*POPULAR, *(name for source in sources.values() for name in imports_of(source))})
