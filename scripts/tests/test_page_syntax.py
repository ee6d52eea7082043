"""Each block of the page syntax, and the mistakes that must fail a build."""

import html
import json
import re
import textwrap

import pytest

ADD = "file: add/add.cu"


def block(name, *lines):
    return "\n".join([f"```{name}", *lines, "```\n"])


def text_of(page):
    return html.unescape(re.sub(r"<[^>]+>", "", page))


def spec_of(page):
    return json.loads(re.search(r'<script type="application/json">(.*?)</script>', page)[1])


def test_listing_cuts_a_part_and_drops_nested_markers(render):
    page = render(block("listing", ADD, "part: kernel", "highlight: ['+= 1']"))
    assert text_of(page).startswith("add.cu__global__ void add(float* x) {\n  int i")
    assert "main" not in page
    assert "<b>" not in page
    assert page.count('class="hll"') == 1


def test_a_bug_is_listed_without_or_with_its_repair(render):
    broken = render(block("listing", "file: bugs/oops.cu"))
    assert "// Goes wrong.\nearly();\nwrong();\nint main" in text_of(broken)
    assert 'class="hll"' not in broken
    repaired = render(block("listing", "file: bugs/oops.cu", "fixed: true"))
    assert "oops.cu, repaired// Goes wrong.\nright();\nint main" in text_of(repaired)
    assert repaired.count('class="hll"') == 1


def test_a_recording_can_keep_chosen_lines_and_says_so(render):
    page = render(block("recorded", "name: tool", "only: [Invalid, SUMMARY]"))
    assert text_of(page).strip().endswith("shortenedInvalid read\nSUMMARY")


def test_counters_can_show_a_later_launch_under_a_label(render):
    options = ["kernels: add#2", "labels: {add#2: Again}", "columns: global_load.sectors"]
    assert text_of(render(block("counters", ADD, *options))).split()[3:5] == ["Again", "1"]


def test_a_table_can_rename_its_rows(render):
    page = render(block("table", "result: summary", "labels: {naive: No tiles}"))
    assert "No tiles" in page
    assert "naive" not in page


def test_blocks_work_inside_an_admonition(render):
    inner = block("listing", ADD, "part: index") + block("figure", ADD, "caption: Look *here*.")
    page = render("??? note\n\n" + textwrap.indent(inner, "    "))
    assert page.endswith("</figure>\n</details>")
    assert "<em>here</em>" in page
    assert "<p><" not in page


def test_an_example_in_a_longer_fence_stays_as_written(render):
    example = block("listing", "file: nothing.cu", "{{ a.b }}")
    assert example in text_of(render(f"````yaml\n{example}````\n\nAnd `{{{{ a.b }}}}`."))


def test_built_ins_are_coloured_in_listings_and_sentences(render):
    page = render("`2 * threadIdx.x`, not threadIdx\n\n" + block("listing", ADD, "part: index"))
    assert page.count('<span class="ww-thread-idx">threadIdx</span>') == 2


def test_only_short_code_is_kept_on_one_line(render):
    page = render("`i < n && j < m` and `blockIdx.x * blockDim.x + threadIdx.x`")
    assert re.findall(r'class="ww-whole">(.*?)</code>', page) == ["i &lt; n &amp;&amp; j &lt; m"]


def test_output_shows_the_command_and_both_streams(render):
    page = render(block("output", ADD, "args: --n=9", "defines: race=error", "expect: race"))
    expected = "$ warpwalk run add.cu -Drace=error -- --n=9\none\n<two>\n```\nfour\nadd.cu:8:3"
    assert expected in text_of(page)


def test_a_findings_first_line_stands_out(render):
    page = render(block("output", ADD, "defines: race=error", "expect: race"))
    assert '<span class="ww-error">error:</span> [race]</span>' in page


def test_a_diagram_keeps_its_source_as_text_in_a_box_of_its_size(render):
    page = render(block("mermaid", "%% size 300 x 40", 'flowchart LR\n  a["<b>"] --> b'))
    assert 'style="--width:300;--height:40"' in page
    assert 'a["<b>"] --> b' in text_of(page)


def test_output_can_be_shortened_and_allows_notes(render):
    page = render(block("output", ADD, "defines: leak=note", "show: stdout", "lines: 1"))
    assert text_of(page).strip().endswith("one\n... (3 more lines)")


@pytest.mark.parametrize("show", ["stdout", "stdout findings"])
def test_output_labels_simulated_times_once(render, show):
    page = render(block("output", ADD, "args: --timed", f"show: {show}"))
    assert text_of(page).count("warpwalk: Times are simulated.") == 1


def test_a_run_is_repeated_only_when_an_input_changes(render, calls, cuda):
    render(block("output", ADD) * 2)
    assert len(calls()) == 1
    (cuda / "common/common.h").write_text("// changed\n")
    render(block("output", ADD))
    assert len(calls()) == 2


def test_counters_come_from_the_first_launch(render):
    assert "4,096" in render(block("counters", ADD, "columns: global_load.sectors"))


def test_figure_holds_its_stills_program_and_options(render, calls, cuda):
    page = render(block("figure", ADD, "title: T", "edit: kernel", "select: {block: [1, 0]}"))
    spec, options = spec_of(page), {"edit": "kernel", "select": {"block": [1, 0]}}
    assert spec["options"] == options == json.loads(calls()[0][3])
    assert [f["name"] for f in spec["files"]] == ["add/add.cu", "common/common.h", "add/twice.cuh"]
    assert spec["files"][0]["text"] == (cuda / "add/add.cu").read_text()
    assert re.findall(r'<svg width="(\d+)"', page) == ["720", "360"]
    assert ">x[3]</code> &amp; &lt;stops&gt;" in page
    assert re.findall(r'data-line="(\d+)"', page) == ["6", "8", "10", "11"]


def test_exercise_hides_hints_and_solution(render):
    page = render(block("exercise", "name: find"))
    assert spec_of(page)["exercise"] == {"cases": []}
    assert re.findall("<summary>(.*?)</summary>", page) == ["Hint 1", "Hint 2", "Solution"]
    before, after = page.split("ww-solution")
    assert "42" not in before
    assert "return 42" in text_of(after)


def specs_by_language(page):
    halves = page.split('<div data-language="')[1:]
    return {half.partition('"')[0]: spec_of(half) for half in halves}


def test_a_python_twin_has_the_options_that_it_does_not_replace(render, cuda):
    (cuda / "add/add.py").write_text("# [kernel]\nx = 1  # expect: race\n# [/kernel]\n")
    twin = "python: {file: add/add.py, args: --n=2}"
    specs = specs_by_language(render(block("figure", ADD, "edit: kernel", "args: --n=1", twin)))
    assert specs["cuda"]["options"] == {"edit": "kernel", "args": "--n=1"}
    assert specs["python"]["options"] == {"edit": "kernel", "args": "--n=2"}
    assert specs["python"]["files"][0]["text"] == "# [kernel]\nx = 1\n# [/kernel]\n"
    render(block("figure", ADD, twin), error="needs `edit`")


def test_an_exercise_in_python_has_its_own_key_and_task(render, cuda):
    folder = cuda / "exercises/find"
    for name in ("starter.py", "solution.py"):
        (folder / name).write_text("# [answer]\nanswer = 0\n# [/answer]\n")
    (folder / "task-python.md").write_text("# In Python\n\nAssign it.\n\n## Solution\n\nSo.\n")
    page = render(block("exercise", "name: find"))
    assert [(spec["id"], spec["title"]) for spec in specs_by_language(page).values()] == [
        ("find", "Find it"),
        ("find.py", "In Python"),
    ]
    assert '<div class="ww-languages" id="ex-find">' in page


def test_progress_lists_the_exercises_of_each_lesson(render, tmp_path):
    (tmp_path / "lessons").mkdir()
    (tmp_path / "lessons/01-a.md").write_text("# First\n\n" + block("exercise", "name: find"))
    lesson = {"id": "01-a", "title": "First", "url": "lessons/01-a/", "exercises": ["find"]}
    assert spec_of(render(block("progress"))) == {"lessons": [lesson]}


def test_bars_are_in_proportion_and_name_the_gpu(render):
    page = render(block("chart", "result: summary", "columns: ms", "rows: tiled naive"))
    assert re.findall(r"--share:([\d.]+)", page) == ["0.4000", "1.0000"]
    assert "Measured on an NVIDIA Test" in page


@pytest.mark.parametrize(
    ("log", "points"), [("x y", "0,100 50,50 100,0"), ("x", "0,99.99 50,99 100,0")]
)
def test_lines_follow_their_axes(render, log, points):
    assert points in render(block("chart", "result: sizes", "columns: ms", f"log: {log}"))


def test_numbered_rows_can_be_bars(render):
    page = render(block("chart", "result: sizes", "columns: ms", 'bars: "Side #"', "caption: 2^20"))
    assert re.findall(r"<div>(Side \d+)</div>", page) == ["Side 10", "Side 100", "Side 1000"]
    assert "2<sup>20</sup>" in page


def test_table_marks_what_was_not_measured(render):
    page = render(block("table", "result: summary", "method: true"))
    assert re.findall("<td.*?>(.*?)</td>", page) == ["naive", "25.0", "1,234", "tiled", "10.0", "–"]
    assert "Medians." in page


def test_numbers_in_a_sentence(render):
    text = "{{ sizes[10].ms }}, {{ summary[naive].ms /\nsummary[tiled].ms :.1f }}, {{ sizes.gpu }}"
    assert render(text) == "<p>0.0100, 2.5, NVIDIA Test</p>"


def test_recorded_output_is_cut_by_text(render):
    page = render(block("recorded", "name: tool", "from: Invalid", "to: SUMMARY"))
    title = "Recorded on an NVIDIA Test, shortened"
    assert text_of(page).strip() == f"{title}Invalid read\nat line 3\nSUMMARY"


def test_download_gives_the_build_line(render):
    page = render(block("download", "sample: tuned"))
    assert 'href="/downloads/tuned.zip"' in page
    assert "Multiplies with __half__ <T>." in text_of(page)
    assert "tuned/cublas_gemm.cu -o cublas_gemm -lcublas" in text_of(page)


def test_formulas_are_typeset(render):
    page = render("If $a < b$:\n\n$$\n\\frac{a}{b}\n$$")
    assert page.count('class="katex"') == 2
    assert "<mfrac>" in page


@pytest.mark.parametrize(
    ("page", "error"),
    [
        (block("listing"), "`file` is missing"),
        (block("listing", "file: add/nothing.cu"), "no file cuda/add/nothing.cu"),
        (block("listing", "file: ../warpwalk"), "no file"),
        (block("listing", ADD, "part: kernal"), "no part `kernal` (it has: kernel, index"),
        (block("listing", ADD, "part: unclosed"), "never closed"),
        (block("listing", ADD, "prat: kernel"), "no option `prat`"),
        (block("listing", ADD, "highlight: [absent]"), "no line"),
        (block("listing", "file: [a"), "flow sequence"),
        (block("listing", "just words"), "`name: value`"),
        (block("output", ADD, "defines: race=warning"), "does not declare race"),
        (block("output", ADD, "args: --fail"), "does not declare failure"),
        (block("output", ADD, "expect: race"), "which the run did not give"),
        (block("counters", ADD, "kernels: sub"), "no kernel `sub`"),
        (block("figure", ADD, "view: nonsense"), "no view called nonsense"),
        (block("figure", ADD, "edit: kernal"), "no part `kernal`"),
        (block("exercise", "name: lost"), "exercises/lost/starter.cu"),
        (block("download", "sample: common"), "no sample `common`"),
        (block("chart", "result: summary"), "share a unit"),
        (block("table", "result: summary", "rows: fast"), "no row `fast`"),
        (block("recorded", "name: tool", "to: absent"), "no line"),
        ("{{ summary[tiled].rate }}", "was not measured"),
        ("{{ summary[tiled].speed }}", "no column `speed`"),
        ("{{ summary tiled }}", "RESULT[ROW].COLUMN"),
        ("$\\nonsense$", "Undefined control sequence"),
    ],
)
def test_a_mistake_is_reported(render, page, error):
    render(page, error)
