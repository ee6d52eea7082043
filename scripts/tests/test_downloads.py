"""What the packer makes of cuda/."""

import io
import json
import os
import subprocess
import zipfile

from course.downloads import download_files, playground_menu


def test_a_zip_holds_one_sample_and_all_that_it_needs(cuda):
    archive = zipfile.ZipFile(io.BytesIO(download_files(cuda)["add.zip"]))
    folders = {name.split("/")[1] for name in archive.namelist()}
    assert folders == {"README.txt", "LICENSE", "CMakeLists.txt", "tests", "common", "add"}
    assert b"[kernel]" not in archive.read("add/add/add.cu")
    assert b"nvcc -std=c++17 -O2 -arch=native add/add.cu" in archive.read("add/README.txt")


def test_a_single_file_builds_alone(cuda, tmp_path):
    source = download_files(cuda)["add.cu"]
    assert source.count(b"inline int one()") == 1
    host_only = b"#define __global__\nstruct { int x; } blockIdx, blockDim, threadIdx;\n"
    program = tmp_path / "add"
    build = [os.environ["CXX"], "-Werror", "-x", "c++", "-", "-o", program]
    subprocess.run(build, input=host_only + source, cwd=tmp_path, check=True)
    assert subprocess.run([program]).returncode == 0


def test_the_notebook_unpacks_the_samples_and_says_when_there_is_no_gpu(
    cuda, tmp_path, monkeypatch, capsys
):
    cells = json.loads(download_files(cuda)["warpwalk.ipynb"])["cells"]
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", "")
    for cell in cells:
        if cell["cell_type"] == "code":
            exec(cell["source"], {})
    assert (tmp_path / "warpwalk-samples/bugs/oops.cu").exists()
    assert "This runtime has no GPU" in capsys.readouterr().out


def test_the_menu_offers_each_cuda_program_at_a_small_size(cuda):
    entries = playground_menu(cuda)["samples"]
    assert [(e["title"], *e["options"]["args"]) for e in entries] == [
        ("add.cu", "--n=37"),
        ("cublas_gemm.cu",),
        ("oops.cu",),
    ]
