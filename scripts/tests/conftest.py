"""A small course in a temporary folder, and a stand-in for the warpwalk command."""

import json
import shutil
import sys

import markdown
import pytest
import yaml

from course.paths import CUDA, ROOT
from course.simulator import find_command

ADD = """\
// Adds one to each element. A second sentence.
#include "../common/common.h"
#include "twice.cuh"

// [kernel]
__global__ void add(float* x) {
  // [index]
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  // [/index]
  x[i] += 1;  // </script><b>
}
// [/kernel]
// [unclosed]
int main() { return twice(one()) - 2; }
"""
BUG = """\
// Goes wrong.
#ifndef FIXED
early();
#endif
#ifdef FIXED
right();
#else
wrong();  // expect: race
#endif
int main() {}
"""
TUNED = '// Multiplies with __half__ <T>.\n#include "check.cuh"\n'
EXERCISE = "// [answer]\nint answer() {{ return {}; }}\n// [/answer]\nint main() {{}}\n"
TASK = "# Find it\n\nReturn *it*.\n\n## Hint\n\nEven.\n\n## Hint\n\nBig.\n\n## Solution\n\nSo.\n"

# Echoes its arguments, counts its calls, and reports the finding that -DKIND=SEVERITY names.
# It leaves build lines to the real command.
WARPWALK = """\
import json, os, pathlib, sys
words = sys.argv[1:]
if words[0] == "build-plan":
    os.execv(os.environ["REAL_WARPWALK"], sys.argv)
with open(__file__ + ".calls", "a") as calls:
    print(json.dumps(words), file=calls)
after = lambda flag: words[words.index(flag) + 1]
assert pathlib.Path("../common/common.h").exists() or words[1] in ("--options", "add.py")
if words[0] == "draw":
    if json.loads(after("--options")).get("view") == "nonsense":
        sys.exit("there is no view called nonsense")
    pathlib.Path(after("--describe")).write_text("Thread 3 reads `x[3]` & <stops>.")
    print(f'<svg width="{after("--width")}"></svg>')
    sys.exit()
pairs = [word[2:].split("=") for word in words if word.startswith("-D")]
findings = [{"kind": kind, "severity": severity} for kind, severity in pairs]
launches = [{"kernel": "add", "global_load": {"sectors": n}} for n in (4096, 1)]
report = {"findings": findings, "launches": launches}
if "--timed" in words:
    report["time_note"] = "Times are simulated."
    print("warpwalk:", report["time_note"], file=sys.stderr)
pathlib.Path(after("--report")).write_text(json.dumps(report))
print("one\\n<two>\\n```\\nfour")
for kind, severity in pairs:
    print(f"add.cu:8:3: {severity}: [{kind}]", file=sys.stderr)
sys.exit("--fail" in words or any(severity != "note" for _, severity in pairs))
"""


def result(key, rows):
    columns = [
        {"key": key, "label": key.title()},
        {"key": "ms", "label": "Time", "unit": "ms"},
        {"key": "rate", "label": "Speed", "unit": "GB/s"},
    ]
    rows = [dict(zip([key, "ms", "rate"], row, strict=True)) for row in rows]
    facts = {"title": "Adding", "gpu": "NVIDIA Test", "toolkit": "13.0", "method": "Medians."}
    return json.dumps({**facts, "columns": columns, "rows": rows})


@pytest.fixture
def cuda(tmp_path):
    files = {
        "add/add.cu": ADD,
        "add/twice.cuh": '#pragma once\n#include "../common/common.h"\n#define twice(x) 2 * x\n',
        "common/common.h": "#pragma once\ninline int one() { return 1; }\n",
        "tuned/cublas_gemm.cu": TUNED,
        "tuned/check.cuh": "#include <cublas_v2.h>\n",
        "bugs/oops.cu": BUG,
        "tests/runs.txt": "small add --n=1\nsmall add --n=37\nlarge add --n=999999\n",
        "exercises/find/starter.cu": EXERCISE.format(0),
        "exercises/find/solution.cu": EXERCISE.format(42),
        "exercises/find/exercise.json": '{"cases": []}',
        "exercises/find/task.md": TASK,
        "results/summary.json": result("step", [("naive", 25.0, 1234.5), ("tiled", 10.0, None)]),
        "results/sizes.json": result("size", [(10, 0.01, 1), (100, 1.0, 2), (1000, 100.0, 3)]),
        "results/output/tool.txt": "$ tool\nbanner\nInvalid read\nat line 3\nSUMMARY\nbye\n",
    }
    for name, text in files.items():
        path = tmp_path / "cuda" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
    shutil.copy(CUDA / "CMakeLists.txt", tmp_path / "cuda")
    return tmp_path / "cuda"


@pytest.fixture
def calls(tmp_path, monkeypatch):
    """Installs the stand-in. Returns a function that lists the command lines it has run."""
    command = tmp_path / "warpwalk"
    command.write_text(f"#!{sys.executable}\n{WARPWALK}")
    command.chmod(0o755)
    monkeypatch.setenv("REAL_WARPWALK", str(find_command()))
    monkeypatch.setenv("WARPWALK", str(command))
    return lambda: list(map(json.loads, command.with_suffix(".calls").read_text().splitlines()))


@pytest.fixture
def render(cuda, calls, tmp_path, caplog):
    """Converts Markdown with the site's own extensions. It must warn only as `error` says."""
    settings = {}
    for entry in yaml.load((ROOT / "mkdocs.yml").read_text(), yaml.Loader)["markdown_extensions"]:
        settings |= entry if isinstance(entry, dict) else {entry: {}}
    settings["course.extension"] = {"cuda": cuda, "docs": tmp_path, "cache": tmp_path / "cache"}

    def convert(text, error=None):
        caplog.clear()
        html = markdown.markdown(text, extensions=list(settings), extension_configs=settings)
        warnings = [r.getMessage() for r in caplog.records if r.name.startswith("mkdocs.")]
        assert len(warnings) == bool(error), warnings
        assert not error or error in warnings[0]
        return html

    return convert
