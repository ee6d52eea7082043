"""Every function that the prelude offers is in a program that was recorded on a GPU."""

import re
from pathlib import Path

import pytest
from case_file import RECORDED

PRELUDE = Path(__file__).resolve().parents[2] / "prelude"

# The headers to cover, and what the name of a function that programs may call looks like there.
HEADERS = {
    "cuda/runtime/*.h": r"(?:make_)?cuda[A-Z]\w*",
    "cuda_profiler_api.h": r"cuda[A-Z]\w*",
}

EXCEPTIONS = {
    "Managed memory can hang a GPU that others share, so its answers are the manual's": {
        "cudaMallocManaged",
        "cudaMemAdvise",
        "cudaMemPrefetchAsync",
        "cudaStreamAttachMemAsync",
    },
    "CUDA 13 has removed them, and each only calls its successor": {
        "cudaThreadExit",
        "cudaThreadSetLimit",
        "cudaThreadSynchronize",
    },
}


def code_of(paths):
    text = "\n".join(path.read_text("utf-8") for path in paths)
    return re.sub(r"//.*", "", text)


def declared(headers):
    """Leaves out what is declared only to be refused."""
    code = re.sub(r"\[\[unsupported[^;]*;", "", code_of(PRELUDE.glob(headers)))
    return set(re.findall(rf"\b({HEADERS[headers]})\s*\(", re.sub(r"#define \w+", "", code)))


def recorded_names():
    programs = [path for path in RECORDED.glob("*.cu") if path.with_suffix(".out").exists()]
    return set(re.findall(r"\w+", code_of([*programs, *RECORDED.glob("*/*.h")])))


@pytest.mark.parametrize("headers", HEADERS)
def test_every_function_is_recorded(headers):
    functions = declared(headers)
    assert functions
    assert sorted(functions - recorded_names().union(*EXCEPTIONS.values())) == []


def test_every_exception_is_needed():
    unrecorded = set().union(*map(declared, HEADERS)) - recorded_names()
    assert sorted(set().union(*EXCEPTIONS.values()) - unrecorded) == []
