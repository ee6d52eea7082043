"""The sample folders of cuda/, and the `download` block that offers them."""

import textwrap
from dataclasses import dataclass
from pathlib import Path

from course import sources
from course.build_lines import commands
from course.page import Options, Page, PageError, fence, literal
from course.words import msg

NOT_SAMPLES = {
    "build",
    "bugs",
    "common",
    "exercises",
    "microbenchmarks",
    "profiles",
    "results",
    "tests",
    "timings",
}
SHARED_MODULE = "python/common.py"  # What the Python programs import, and no program itself.
EVERYTHING = "warpwalk-samples.zip"
NOTEBOOK = "warpwalk.ipynb"


@dataclass(frozen=True)
class Sample:
    name: str
    programs: list[sources.Source]


def programs_in(cuda: Path, folder: str) -> list[sources.Source]:
    paths = sorted(path for path in (cuda / folder).glob("*") if path.suffix in {".cu", ".py"})
    names = [f"{folder}/{path.name}" for path in paths]
    return [sources.load(cuda, name) for name in names if name != SHARED_MODULE]


def all_samples(cuda: Path) -> list[Sample]:
    """Every sample. The program that is named after its folder comes first."""
    samples = []
    for name in sorted({path.name for path in cuda.iterdir() if path.is_dir()} - NOT_SAMPLES):
        own = name.replace("-", "_")
        programs = sorted(programs_in(cuda, name), key=lambda p: Path(p.name).stem != own)
        if programs:
            samples.append(Sample(name, programs))
    return samples


def link(name: str) -> str:
    return f"[{name}](/downloads/{name}){{ download }}"


def file_list(sample: Sample) -> str:
    return "\n".join(
        "- " + msg("download-program", link=link(p.base_name), summary=literal(p.summary))
        for p in sample.programs
    )


def download(page: Page, options: Options) -> str:
    name = options.required("sample", str)
    samples = {sample.name: sample for sample in all_samples(page.cuda)}
    if name not in samples:
        raise PageError(f"there is no sample `{name}` (there are: {', '.join(samples)})")
    programs = samples[name].programs
    chosen = options.optional("program", programs[0].base_name)
    program = sources.load_program(page.cuda, f"{name}/{chosen}")
    typed = [fence("\n".join(commands(program)), "sh")]
    twin = Path(chosen).with_suffix(".py").name
    if twin != chosen and any(each.base_name == twin for each in programs):
        (line,) = commands(sources.load_program(page.cuda, f"{name}/{twin}"))
        typed.append(msg("download-in-python", command=line) + "\n")
    notebook = msg("download-colab")
    body = [
        f"[{name}.zip](/downloads/{name}.zip){{ .md-button .md-button--primary download }}",
        f"[{notebook}](/downloads/{NOTEBOOK}){{ .md-button download }}\n",
        msg("download-unpack"),
        *typed,
        msg("download-single-files") + "\n",
        file_list(samples[name]),
    ]
    title = msg("download-title")
    return f'!!! download "{title}"\n\n' + textwrap.indent("\n".join(body), "    ")


def downloads(page: Page, _options: Options) -> str:
    sections = [
        "- "
        + msg("download-everything", link=link(EVERYTHING))
        + "\n- "
        + msg("download-notebook", link=link(NOTEBOOK))
    ]
    for sample in all_samples(page.cuda):
        sections += [f"**{link(f'{sample.name}.zip')}**", file_list(sample)]
    return "\n\n".join(sections)
