import os
import subprocess

import pytest


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def warpwalk(tmp_path):
    def run(source, *arguments, **options):
        (tmp_path / "a.cu").write_text(source)
        if "stdin" not in options:
            options.setdefault("input", "")
        options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **options}
        command = [os.environ["WARPWALK"], *arguments]
        return subprocess.run(command, text=True, timeout=60, **options)

    return run
