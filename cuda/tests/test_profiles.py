"""A lesson sets the estimate of a program in profiles/ beside the measurement of a sample."""

import re

import pytest
from catalogue import CUDA

from course import sources


@pytest.mark.parametrize("name", sorted(path.name for path in CUDA.glob("profiles/*.cu")))
def test_its_kernels_and_macros_are_those_of_the_sample_that_it_names(name):
    profile = sources.load(CUDA, f"profiles/{name}")
    sample = sources.load(CUDA, re.search(r"\S+/\S+\.cu", profile.summary)[0]).without_markers()
    kernels = "\n".join(profile.lines("kernels").values())
    assert kernels.count("__global__") == profile.text.count("__global__") > 0
    for kernel in re.split(r"(?<=\n})\n\n", kernels):
        assert kernel in sample
    for macro in re.findall(r"^#define .*", profile.text, re.MULTILINE):
        assert f"{macro} " in sample
