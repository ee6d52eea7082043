"""The check of the layers' includes."""

from tasks.layers import violations


def test_an_include_may_only_point_down(tmp_path):
    sources = {
        "machine/warp/lanes.cpp": ["machine/grid.h", "lang/bytecode.h", "sys/types.h"],
        "lang/parser.h": ["text/message.h", "scene/view.h", "../machine/grid.h"],
        "wasm/module.cpp": ["cli/run.h"],
        "python/front.cpp": [],
    }
    for name, headers in sources.items():
        (tmp_path / name).parent.mkdir(parents=True)
        (tmp_path / name).write_text("".join(f'#include "{header}"\n' for header in headers))
    assert list(violations(tmp_path)) == [
        "lang/parser.h:2: lang may not include scene",
        "lang/parser.h:3: lang may not include machine",
        "python/front.cpp: python is not among the layers of scripts/tasks/layers.py",
        "wasm/module.cpp:1: wasm may not include cli",
    ]


def test_only_the_front_end_may_read_source_text(tmp_path):
    for name in ("analysis/check.cpp", "lang/bytecode.h", "lang/emit/linker.cpp"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text('#include "lang/source.h"\n#include "lang/source_text.h"\n')
    assert list(violations(tmp_path)) == [
        "analysis/check.cpp:2: lang/source_text.h is for the front end alone",
        "lang/bytecode.h:2: lang/source_text.h is for the front end alone",
    ]
