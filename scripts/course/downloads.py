"""Packs cuda/ into the site's downloads, and into the playground's menu."""

import io
import json
import zipfile
from dataclasses import asdict
from pathlib import Path

from course import sources
from course.build_lines import commands
from course.notebook import notebook
from course.paths import CUDA, DOCS, ROOT
from course.samples import EVERYTHING, NOTEBOOK, SHARED_MODULE, Sample, all_samples, programs_in
from course.words import msg

RUNS = "tests/runs.txt"
CMAKE = """\
    cmake -S . -B build
    cmake --build build --config Release
    ctest --test-dir build -C Release -LE huge
"""


def readme(cuda: Path, samples: list[Sample]) -> str:
    programs = [program for sample in samples for program in sample.programs]
    languages = sorted({program.language for program in programs})
    needs = {"cuda": msg("download-needs-cuda"), "python": msg("download-needs-python")}
    opening = [msg("download-readme"), *(needs[name] for name in languages), msg("download-where")]
    text = "".join(f"{line}\n" for line in opening)
    for program in programs:
        typed = "\n    ".join(commands(sources.load_program(cuda, program.name)))
        text += f"\n{program.summary}\n\n    {typed}\n"
    cmake = msg("download-cmake")
    return f"{text}\n{cmake}\n\n{CMAKE}" if "cuda" in languages else text


def standalone(cuda: Path, program: sources.Source) -> str:
    """A program as one file, which opens with the commands that run it."""
    whole = sources.single_file(sources.load_program(cuda, program.name))
    typed = commands([sources.Source(program.base_name, whole)])
    heading = [msg("download-heading"), *(f"    {line}" for line in typed)]
    return "".join(f"{program.comment} {line}\n" for line in heading) + f"\n{whole}"


def archive(cuda: Path, name: str, samples: list[Sample], extras: list[str]) -> bytes:
    """A zip with the layout of cuda/, which unpacks into one folder."""
    folders = ["common", *(sample.name for sample in samples), *extras]
    paths = [path for folder in folders for path in sorted((cuda / folder).rglob("*"))]
    files = {"README.txt": readme(cuda, samples), "LICENSE": (ROOT / "LICENSE").read_text("utf-8")}
    for path in [cuda / "CMakeLists.txt", cuda / RUNS, *paths]:
        if path.is_file() and "__pycache__" not in path.parts:
            source = sources.load(cuda, path.relative_to(cuda).as_posix())
            files[source.name] = source.without_markers()
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as packed:
        for inside, text in files.items():
            member = zipfile.ZipInfo(f"{name}/{inside}")  # A fixed date: same input, same bytes.
            member.external_attr = 0o100644 << 16
            packed.writestr(member, text, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def download_files(cuda: Path) -> dict[str, bytes]:
    samples = all_samples(cuda)
    everything = archive(cuda, Path(EVERYTHING).stem, samples, ["bugs", "exercises"])
    programs = [program for sample in samples for program in sample.programs]
    typed = {p.name: commands(sources.load_program(cuda, p.name)) for p in programs}
    files = {EVERYTHING: everything, NOTEBOOK: notebook(typed, everything).encode()}
    files |= {f"{s.name}.zip": archive(cuda, s.name, [s], []) for s in samples}
    files |= {program.base_name: standalone(cuda, program).encode() for program in programs}
    if (cuda / SHARED_MODULE).exists():  # For readers' own programs, and links to it.
        module = sources.load(cuda, SHARED_MODULE)
        files[module.base_name] = module.without_markers().encode()
    return files


def small_arguments(cuda: Path) -> dict[str, list[str]]:
    """For each program, the arguments of the last run that the tests give the simulator."""
    lines = (cuda / RUNS).read_text("utf-8").splitlines() if (cuda / RUNS).exists() else []
    return {words[1]: words[2:] for words in map(str.split, lines) if words[:1] == ["small"]}


def playground_menu(cuda: Path, lessons: str = "") -> dict[str, object]:
    """Every program that the simulator runs, in the order in which the lessons' text names them."""
    arguments = small_arguments(cuda)
    met = sorted(all_samples(cuda), key=lambda s: len(lessons.partition(f" {s.name}/")[0]))
    groups = [*met, Sample("bugs", programs_in(cuda, "bugs"))]
    entries = [
        {
            "group": group.name,
            "title": program.base_name,
            "summary": program.summary,
            "files": [asdict(source) for source in sources.load_program(cuda, program.name)],
            "options": {"args": arguments.get(program.base_name.removesuffix(".cu"), [])},
        }
        for group in groups
        for program in group.programs
        if "import cupy" not in program.text
    ]
    return {"samples": entries}


def main() -> None:
    folder = DOCS / "downloads"
    folder.mkdir(exist_ok=True)
    files = download_files(CUDA)
    for stale in (path for path in folder.iterdir() if path.name not in files):
        stale.unlink()
    for name, content in files.items():
        (folder / name).write_bytes(content)
    lessons = "".join(page.read_text("utf-8") for page in sorted(DOCS.glob("lessons/*.md")))
    menu = playground_menu(CUDA, lessons)
    (DOCS / "assets" / "samples.json").write_text(json.dumps(menu), "utf-8")


if __name__ == "__main__":
    main()
