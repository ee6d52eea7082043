"""The programs of cuda/timings/ build cleanly, and their recorded figures are their kernels'."""

import json
import re

import pytest
from catalogue import CUDA, run

HALVES = ["classic", "tuning", "held-out"]


def programs_of(half):
    return sorted((CUDA / "timings" / half).glob("*.cu"))


def as_one_file(programs):
    """nvcc spends its time on its own headers, so each program gets a namespace, and not a run."""
    texts = [path.read_text() for path in programs]
    parts = sorted({line for text in texts for line in re.findall(r"^#include.*", text, re.M)})
    for number, (path, text) in enumerate(zip(programs, texts, strict=True)):
        parts.append(f'namespace in{number:03} {{\n#include "{path}"\n}}')
        parts += [f"#undef {name}" for name in re.findall(r"^#define (\w+)", text, re.M)]
    return "\n".join(parts) + "\n"


@pytest.mark.parametrize("half", HALVES)
def test_figures_name_the_kernels_that_nvcc_builds(half, tmp_path):
    programs = programs_of(half)
    source, ptx = tmp_path / "all.cu", tmp_path / "all.ptx"
    source.write_text(as_one_file(programs))
    # Only the real `main` may end without a `return`.
    flags = ["-arch=sm_90", "-Werror=all-warnings", "-diag-suppress=940", "-ptx"]
    done = run("nvcc", *flags, source, "-o", ptx)
    assert done.returncode == 0, done.stderr

    # In a mangled name, each plain one follows its length.
    entries = re.findall(r"\.entry _ZN5in(\d{3})(\d+)(\w+)", ptx.read_text())
    built = {(programs[int(number)], rest[: int(length)]) for number, length, rest in entries}
    recorded = {
        (path, name)
        for path in programs
        for name in json.loads(path.with_suffix(".json").read_text())
    }
    assert recorded
    assert recorded == {(path, name) for path, name in built if not name.startswith("fill")}


def test_the_halves_share_no_program():
    names = [path.name for half in HALVES for path in programs_of(half)]
    assert len(names) == len(set(names))
