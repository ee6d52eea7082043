"""A Colab notebook that carries every sample, so that it works wherever the site is hosted."""

import base64
import json
from pathlib import Path

from course.words import msg

UNPACK = """\
#@title {title}
import base64, io, pathlib, zipfile
from course.words import msg

ARCHIVE = "{archive}"
if not pathlib.Path("warpwalk-samples").exists():  # Keeps your edits.
    zipfile.ZipFile(io.BytesIO(base64.b64decode(ARCHIVE))).extractall()
print({unpacked})"""

RUN = """\
#@title {title}
program = "{first}"  #@param {programs}
arguments = ""  #@param {{type:"string"}}

import shutil, subprocess

# With -arch=native, a program also runs when the driver is older than the toolkit.
COMMANDS = {commands}

def succeeds(line):
    print("$", line)
    done = subprocess.run(line, shell=True, cwd="warpwalk-samples", text=True,
                          stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    print(done.stdout, end="")
    if done.returncode != 0:
        print({ended}.format(done.returncode))
    return done.returncode == 0

*builds, run = COMMANDS[program]
if not shutil.which("nvidia-smi"):
    print({no_gpu})
elif all(map(succeeds, builds)):
    succeeds(f"{{run}} {{arguments}}".strip())"""


def code_cell(source: str) -> dict[str, object]:
    blank: dict[str, object] = {"execution_count": None, "outputs": []}
    return {"cell_type": "code", "metadata": {"cellView": "form"}, "source": source, **blank}


def notebook(commands: dict[str, list[str]], archive: bytes) -> str:
    """`commands` has the lines that build and run each program of the archive."""
    programs = list(commands)
    table = json.dumps(commands, indent=4)
    paragraphs = [
        "# " + msg("download-notebook-title"),
        msg("download-notebook-steps"),
        msg("download-notebook-editing"),
    ]
    first = next((name for name in programs if Path(name).stem == "vector_add"), programs[0])
    cells = [
        {"cell_type": "markdown", "metadata": {}, "source": "\n\n".join(paragraphs)},
        code_cell(
            UNPACK.format(
                title=msg("download-notebook-unpack"),
                unpacked=json.dumps(msg("download-notebook-unpacked")),
                archive=base64.b64encode(archive).decode(),
            )
        ),
        code_cell(
            RUN.format(
                title=msg("download-notebook-run"),
                ended=json.dumps(msg("download-notebook-ended", status="{}")),
                no_gpu=json.dumps(msg("download-notebook-no-gpu")),
                first=first,
                programs=json.dumps(programs),
                commands=table,
            )
        ),
    ]
    metadata = {"accelerator": "GPU", "kernelspec": {"name": "python3", "display_name": "Python 3"}}
    document = {"nbformat": 4, "nbformat_minor": 4, "metadata": metadata, "cells": cells}
    return json.dumps(document, indent=1)
