"""Every function that the prelude offers is in a program that was recorded on a GPU."""

import re
import shutil
import subprocess
from functools import cache
from pathlib import Path

import pytest
from case_file import RECORDED

PRELUDE = Path(__file__).resolve().parents[2] / "prelude"
COMPILER = shutil.which("g++") or "clang++"

# The headers to cover, and what the name of a function that programs may call looks like there.
HEADERS = {
    "cuda/runtime/*.h": r"(?:make_)?cuda[A-Z]\w*",
    "cuda/graphs/*.h": r"cuda[A-Z]\w*",
    "cuda.h": r"cu[A-Z]\w*",
    "cuda_profiler_api.h": r"cuda[A-Z]\w*",
    "cuda/intrinsics.h": r"__\w+",
    "cuda/warp.h": r"(?:__|atomic|clock)\w+",
    "cuda/vector_types.h": r"make_\w+",
    "c/math.h": r"(?!if|for|return|sizeof)\w+",
    "cuda_bf16.h": r"(?:__|h|make_)\w+",
    "cuComplex.h": r"(?:make_)?cu[A-Z]\w*",
    "cuda_pipeline.h": r"__pipeline\w+",
    "cooperative_groups.h": r"(?<=[^,:] )(?!if|for|return|sizeof|constexpr|static_assert)[a-z]\w*",
    "nvToolsExt.h": r"nvtx[A-Z]\w*",
}

EXCEPTIONS = {
    "Managed memory can hang a GPU that others share, so its answers are the manual's": {
        "cuMemAllocManaged",
        "cudaMallocManaged",
        "cudaMemAdvise",
        "cudaMemPrefetchAsync",
        "cudaStreamAttachMemAsync",
    },
    "CUDA 13 has removed them, and each only calls its successor": {
        "cudaEventElapsedTime_v2",
        "cudaGetDeviceProperties_v2",
        "cudaMemAdvise_v2",
        "cudaMemPrefetchAsync_v2",
        "cudaThreadExit",
        "cudaThreadGetCacheConfig",
        "cudaThreadGetLimit",
        "cudaThreadSetCacheConfig",
        "cudaThreadSetLimit",
        "cudaThreadSynchronize",
    },
    "nvcc has them only for GPUs before sm_70": {
        "__all",
        "__any",
        "__ballot",
        "__shfl",
        "__shfl_down",
        "__shfl_up",
        "__shfl_xor",
    },
    "nvcc does not have them": {"__hdiv2", "synchronize"},
    "The simulator's long double is a double": {
        "acosl",
        "atanl",
        "ceill",
        "cosl",
        "expl",
        "fabsl",
        "floorl",
        "fmaxl",
        "fminl",
        "fmodl",
        "log10l",
        "log2l",
        "logl",
        "powl",
        "roundl",
        "sinl",
        "sqrtl",
        "tanl",
    },
    "They are the prelude's own helpers, members and parameters": {
        "__bfloat16_as_number",
        "__clamped",
        "__half_as_number",
        "__narrow",
        "__narrow_float",
        "__on_device",
        "__pipeline_in_flight",
        "__rounded",
        "__warp_match_all",
        "__warp_result",
        "__widen_float",
        "__x",
        "action",
        "group_",
        "groups_",
        "thread_block_tile",
        "tile_",
        "tiles_",
    },
}


def code_of(paths):
    text = "\n".join(path.read_text("utf-8") for path in paths)
    return re.sub(r"//.*", "", text)


def expanded(header):
    """Macros build many of the names."""
    command = [COMPILER, "-E", "-P", "-w", "-nostdinc", "-I", PRELUDE, "-x", "c++", header]
    return subprocess.check_output(command, text=True)


@cache
def declared(headers):
    """Leaves out what is declared only to be refused."""
    code = re.sub(r"\[\[unsupported[^;]*;", "", "".join(map(expanded, PRELUDE.glob(headers))))
    return set(re.findall(rf"\b({HEADERS[headers]})\s*\(", code))


def recorded_names():
    programs = [path for path in RECORDED.glob("*.cu") if path.with_suffix(".out").exists()]
    return set(re.findall(r"\w+", code_of([*programs, *RECORDED.glob("*/*.h")])))


@pytest.mark.parametrize("headers", HEADERS)
def test_every_function_is_recorded(headers):
    functions = declared(headers)
    assert functions
    unrecorded = ", ".join(sorted(functions - recorded_names().union(*EXCEPTIONS.values())))
    assert not unrecorded, f"call {unrecorded} in recorded/, or give a reason in EXCEPTIONS"


def test_every_exception_is_needed():
    unrecorded = set().union(*map(declared, HEADERS)) - recorded_names()
    assert sorted(set().union(*EXCEPTIONS.values()) - unrecorded) == []
