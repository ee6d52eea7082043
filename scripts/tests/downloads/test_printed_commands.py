"""Every download works by the commands that the built site prints, as far as they go with no GPU.

`scripts/bench gpu downloads` follows the same instructions to their end.
"""

import os
import re
import zipfile

import pytest

from bench_gpu.downloads import (
    DOWNLOADS,
    SITE,
    in_readmes,
    in_single_files,
    notebook_code,
    notebook_programs,
    on_pages,
    run_notebook,
    type_in,
)

EVERYTHING = "warpwalk-samples.zip"
IN_ZIPS = list(dict.fromkeys([*on_pages(), *in_readmes()]))
PROGRAMS = [each for each in IN_ZIPS if not each.lines[0].startswith("cmake")]
OWN_ZIPS = [each for each in PROGRAMS if each.download != EVERYTHING]
# The other scripts import nothing of ours, so each is the same as its single file.
NEED_THEIR_ZIPS = [
    e for e in OWN_ZIPS if e.download == "python.zip" or not e.lines[0].endswith(".py")
]


@pytest.fixture(autouse=True)
def no_gpu(monkeypatch):
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "")
    monkeypatch.setenv("NUMBA_ENABLE_CUDASIM", "1")


def succeed(line, folder):
    done = type_in(line, folder)
    assert done.returncode == 0, f"{line}\n{done.stdout}"


def assert_ran(line, output):
    """Numba simulates a GPU. The other programs get as far as asking for one."""
    if line.endswith(".py") and "cupy" not in line:
        assert re.fullmatch(r"(\[.*\]\n)?(\w+: correct\n)+", output)
    else:
        assert re.search(r"NVIDIA GPU", output), output
        assert len(output.splitlines()) == 1


def test_every_download_and_every_offer_has_commands():
    files = {path.name for path in DOWNLOADS.iterdir()}
    instructed = {each.download for each in [*PROGRAMS, *in_single_files()]}
    assert files - instructed == {"warpwalk.ipynb", "common.py"}
    pages = "".join(page.read_text() for page in SITE.glob("lessons/*/index.html"))
    assert len(on_pages()) == pages.count("Run it on a GPU") >= 24


@pytest.mark.parametrize("instructions", [*NEED_THEIR_ZIPS, *in_single_files()], ids=str)
def test_the_commands_build_and_run_the_download(instructions, tmp_path):
    folder = instructions.unpack(tmp_path)
    *builds, run = instructions.lines
    for line in builds:
        succeed(line, folder)
    assert_ran(run, type_in(run, folder).stdout)


def test_a_readme_builds_with_cmake(tmp_path):
    (instructions,) = (e for e in IN_ZIPS if e.download == "timing.zip" and e not in PROGRAMS)
    folder = instructions.unpack(tmp_path)
    *builds, test = instructions.lines
    for line in builds:
        succeed(line, folder)
    assert "playground" in type_in(f"{test} --output-on-failure", folder).stdout


def test_the_zip_of_everything_repeats_the_other_zips():
    """So its commands, and the notebook's, would only build the same programs again."""
    lines = {each.lines for each in PROGRAMS if each.download == EVERYTHING}
    assert lines == {each.lines for each in OWN_ZIPS}
    whole = zipfile.Path(DOWNLOADS / EVERYTHING, "warpwalk-samples/")
    for download in {each.download for each in OWN_ZIPS}:
        archive = zipfile.ZipFile(DOWNLOADS / download)
        for name in (name for name in archive.namelist() if not name.endswith("README.txt")):
            assert (whole / name.partition("/")[2]).read_bytes() == archive.read(name)
    for *builds, run in lines:
        assert all(line in notebook_code() for line in [*builds, run])
        assert not (whole / run.removeprefix("./")).is_dir()
    assert len(notebook_programs()) == len(lines)


@pytest.mark.parametrize(
    "program", ["timing/timing.cu", "libraries/cublas_transpose.cu", "python/numba_add.py"]
)
def test_the_notebook_builds_and_runs(program, tmp_path, monkeypatch):
    (tmp_path / "nvidia-smi").touch(0o755)  # The notebook only asks whether there is one.
    monkeypatch.setenv("PATH", f"{os.environ['PATH']}{os.pathsep}{tmp_path}")
    done = run_notebook(program, tmp_path)
    assert done.returncode == 0, done.stdout
    run, _, output = done.stdout.rpartition("\n$ ")[2].partition("\n")
    assert not run.startswith("nvcc"), done.stdout
    assert_ran(run, re.sub(r"It ended with exit status 1.\n$", "", output))
