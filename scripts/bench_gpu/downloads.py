"""Does what the built site tells a reader to do with each download.

The tests follow the same instructions, as far as they go with no GPU.
"""

import html
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import textwrap
import zipfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from bench_gpu.bench import CORES, CUDA, Bench, BenchError, ToolMissingError

SITE = Path(os.environ.get("WARPWALK_SITE", CUDA.parent / "site"))
DOWNLOADS = SITE / "downloads"
NOTEBOOK = "warpwalk.ipynb"

OFFER = re.compile(
    r'class="admonition download".*?downloads/([\w-]+\.zip)".*?<code>(.*?)</code>', re.S
)
INDENTED = re.compile(r"(?:^ {4}\S.*\n)+", re.MULTILINE)
IN_COMMENT = re.compile(r"^(?://|#) {5}(\S.*)", re.MULTILINE)
PROGRAM_CHOICE = re.compile(r'^program = ".*?"  #@param (.*)', re.MULTILINE)
# Managed memory can stall a GPU that is shared, so a program that uses it is only built.
MANAGED = re.compile(r"cudaMallocManaged|__managed__")


@dataclass(frozen=True)
class Instructions:
    download: str
    lines: tuple[str, ...]

    def __str__(self) -> str:
        return f"{self.download}: {self.lines[0]}"

    def unpack(self, folder: Path) -> Path:
        """Returns the folder in which the reader opens a terminal."""
        if not self.download.endswith(".zip"):
            shutil.copy(DOWNLOADS / self.download, folder)
            return folder
        with zipfile.ZipFile(DOWNLOADS / self.download) as archive:
            archive.extractall(folder)
        (unpacked,) = folder.iterdir()
        return unpacked


def on_pages() -> list[Instructions]:
    pages = (page.read_text("utf-8") for page in sorted(SITE.glob("**/index.html")))
    return [
        Instructions(name, tuple(html.unescape(re.sub(r"<[^>]+>", "", code)).splitlines()))
        for page in pages
        for name, code in OFFER.findall(page)
    ]


def in_readmes() -> list[Instructions]:
    found = []
    for path in sorted(DOWNLOADS.glob("*.zip")):
        readme = zipfile.Path(path, f"{path.stem}/README.txt").read_text("utf-8")
        blocks = map(textwrap.dedent, INDENTED.findall(readme))
        found += [Instructions(path.name, tuple(block.splitlines())) for block in blocks]
    return found


def in_single_files() -> list[Instructions]:
    paths = sorted(path for path in DOWNLOADS.iterdir() if path.suffix in {".cu", ".py"})
    headings = {path.name: path.read_text("utf-8").partition("\n\n")[0] for path in paths}
    found = [Instructions(name, tuple(IN_COMMENT.findall(text))) for name, text in headings.items()]
    return [instructions for instructions in found if instructions.lines]


def notebook_code() -> str:
    cells = json.loads((DOWNLOADS / NOTEBOOK).read_text("utf-8"))["cells"]
    return "\n".join(cell["source"] for cell in cells if cell["cell_type"] == "code")


def notebook_programs() -> list[str]:
    return list(json.loads(PROGRAM_CHOICE.findall(notebook_code())[0]))


def run_notebook(program: str, folder: Path) -> subprocess.CompletedProcess[str]:
    """Chooses a program in the notebook's form, and runs its cells from the top."""
    script = folder / "notebook.py"
    script.write_text(PROGRAM_CHOICE.sub(f"program = {program!r}", notebook_code()), "utf-8")
    return type_in(f'"{sys.executable}" {script.name}', folder)


def type_in(line: str, folder: Path) -> subprocess.CompletedProcess[str]:
    parallel = {"CMAKE_BUILD_PARALLEL_LEVEL": str(CORES), "CTEST_PARALLEL_LEVEL": str(CORES)}
    return subprocess.run(
        line,
        shell=True,
        cwd=folder,
        env=os.environ | parallel,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        timeout=900,
    )


def uses_managed_memory(text: str) -> bool:
    """Whether a command or a file's name names a sample that does."""
    names = re.findall(r"\w+\.cu\b", text)
    return any(MANAGED.search((DOWNLOADS / name).read_text("utf-8")) for name in names)


def follow(job: Instructions | str) -> str | None:
    """Follows instructions, or runs a program of the notebook. Returns what went wrong."""
    with tempfile.TemporaryDirectory() as scratch:
        if isinstance(job, str):
            done = run_notebook(job, Path(scratch))
            failed = done.returncode != 0 or "exit status" in done.stdout
            return f"{NOTEBOOK}: {job}\n{done.stdout[-600:]}" if failed else None
        folder = job.unpack(Path(scratch))
        for line in job.lines[:1] if uses_managed_memory(job.lines[0]) else job.lines:
            if (done := type_in(line, folder)).returncode != 0:
                return f"{job.download}: {line}\n{done.stdout[-600:]}"
    return None


def follow_all(_bench: Bench) -> None:
    if not DOWNLOADS.is_dir():
        raise ToolMissingError(f"there is no built site in {SITE}: run scripts/build")
    printed = dict.fromkeys([*on_pages(), *in_readmes(), *in_single_files()])
    in_notebook = [name for name in notebook_programs() if not uses_managed_memory(name)]
    jobs: list[Instructions | str] = [*printed, *in_notebook]
    if type_in("python -c 'import numba, cupy'", SITE).returncode != 0:
        print("downloads: skipping the Python programs, for want of `python` with Numba and CuPy")
        jobs = [job for job in jobs if not str(job).endswith(".py")]
    with ThreadPoolExecutor(CORES) as pool:
        problems = list(filter(None, pool.map(follow, jobs)))
    print(f"downloads: {len(jobs) - len(problems)} of {len(jobs)} sets of instructions work")
    if problems:
        raise BenchError("\n".join(problems))
