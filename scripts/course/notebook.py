"""A Colab notebook that carries every sample, so that it works wherever the site is hosted."""

import base64
import json
from pathlib import Path

INTRODUCTION = """\
# Warpwalk samples on a real GPU

1. In Colab, choose **Runtime > Change runtime type**, and pick a GPU.
2. Run the first cell once. It unpacks the samples into `warpwalk-samples/`.
3. Choose a program in the second cell, and run it.

To change a program, open it from the Files panel, save it, and run the second cell again."""

UNPACK = """\
#@title Unpack the samples
import base64, io, pathlib, zipfile

ARCHIVE = "{archive}"
if not pathlib.Path("warpwalk-samples").exists():  # Keeps your edits.
    zipfile.ZipFile(io.BytesIO(base64.b64decode(ARCHIVE))).extractall()
print("The samples are in warpwalk-samples/")"""

RUN = """\
#@title Build and run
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
        print(f"It ended with exit status {{done.returncode}}.")
    return done.returncode == 0

*builds, run = COMMANDS[program]
if not shutil.which("nvidia-smi"):
    print("This runtime has no GPU. Choose Runtime > Change runtime type.")
elif all(map(succeeds, builds)):
    succeeds(f"{{run}} {{arguments}}".strip())"""


def code_cell(source: str) -> dict[str, object]:
    blank: dict[str, object] = {"execution_count": None, "outputs": []}
    return {"cell_type": "code", "metadata": {"cellView": "form"}, "source": source, **blank}


def notebook(commands: dict[str, list[str]], archive: bytes) -> str:
    """`commands` has the lines that build and run each program of the archive."""
    programs = list(commands)
    table = json.dumps(commands, indent=4)
    first = next((name for name in programs if Path(name).stem == "vector_add"), programs[0])
    cells = [
        {"cell_type": "markdown", "metadata": {}, "source": INTRODUCTION},
        code_cell(UNPACK.format(archive=base64.b64encode(archive).decode())),
        code_cell(RUN.format(first=first, programs=json.dumps(programs), commands=table)),
    ]
    metadata = {"accelerator": "GPU", "kernelspec": {"name": "python3", "display_name": "Python 3"}}
    document = {"nbformat": 4, "nbformat_minor": 4, "metadata": metadata, "cells": cells}
    return json.dumps(document, indent=1)
