"""The command line itself: its arguments, its exit statuses, and the report for every outcome."""

import json
import os
import signal
import subprocess

import pytest

ENDLESS = 'int main() { puts("started"); for (unsigned i = 0;; ++i) {} }'


@pytest.mark.parametrize(
    ("source", "flags", "status", "outcome"),
    [
        ("int main() {}", [], 0, "finished"),
        ("int main() { return 7; }", [], 1, "finished"),
        ("int main() { int* p = 0; return *p; }", [], 1, "crashed"),
        ("int main() { oops; }", [], 2, "rejected"),
        ("int main() {}", ["absent.cu"], 2, "rejected"),
        ("int main() {}", ["--stdin", "absent.txt"], 2, "rejected"),
        (ENDLESS, ["--max-steps", "50k"], 3, "limit"),
        ("int main() { memset(malloc(1 << 22), 1, 1 << 22); }", ["--max-memory=1M"], 3, "limit"),
    ],
)
def test_every_outcome_has_a_report(warpwalk, tmp_path, source, flags, status, outcome):
    done = warpwalk(source, "run", "a.cu", *flags, "--report", "r.json")
    report = json.loads((tmp_path / "r.json").read_text())
    assert (done.returncode, report["exit_status"], report["outcome"]) == (status, status, outcome)
    assert (done.stderr == "") == (status == 0)


def test_output_streams_and_ctrl_c_leaves_a_report(tmp_path):
    (tmp_path / "a.cu").write_text(ENDLESS)
    command = [os.environ["WARPWALK"], "run", "a.cu", "--max-steps=1000G", "--report=r.json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as running:
        first_line = running.stdout.readline()
        running.send_signal(signal.SIGINT)
    assert (first_line, running.returncode) == ("started\n", 130)
    assert json.loads((tmp_path / "r.json").read_text())["outcome"] == "stopped"


def test_the_program_gets_what_it_is_given_and_no_more(warpwalk, tmp_path):
    (tmp_path / "given.txt").write_text("5")
    (tmp_path / "private.txt").write_text("6")
    source = """int main(int argc, char** argv) {
      int typed = 0, stored = 0;
      scanf("%d", &typed);
      fscanf(fopen("data", "r"), "%d", &stored);
      printf("%d %s %s %d %d %s ", N, argv[0], argv[1], typed, stored, getenv("MODE"));
      printf("%d %d", fopen("private.txt", "r") != 0, getenv("PATH") != 0);
    }"""
    given = ["-DN=3", "--file", "data=given.txt", "--env", "MODE=fast"]
    done = warpwalk(source, "run", *given, "a.cu", "--", "--report", input="4")
    assert done.stdout == "3 a --report 4 5 fast 0 0", done.stderr


def test_an_open_pipe_is_not_waited_for(warpwalk):
    reading, writing = os.pipe()
    source = 'int main() { int n; if (sscanf("3", "%d", &n) < 1) scanf("%d", &n); }'
    assert warpwalk(source, "run", "a.cu", stdin=reading).returncode == 0
    os.close(reading)
    os.close(writing)


def test_check_does_not_run(warpwalk):
    done = warpwalk(ENDLESS, "check", "a.cu")
    assert (done.returncode, done.stdout) == (0, "")


def test_counters_are_printed_and_notes_can_be_hidden(warpwalk):
    source = """__device__ int x[256];
    __global__ void k() { x[8 * threadIdx.x] = 1; }
    int main() { k<<<1, 32>>>(); return cudaDeviceSynchronize(); }"""
    assert "[uncoalesced-access]" in warpwalk(source, "run", "a.cu").stderr
    errors = warpwalk(source, "run", "a.cu", "--counters", "--no-notes").stderr
    assert "a.cu:2 global store 1 32 12%" in " ".join(errors.split())
    assert "note" not in errors


def test_hidden_notes_are_not_said_to_be_omitted(warpwalk):
    strides = "".join(f"x[{i} + 64 * threadIdx.x] = 1;\n" for i in range(60))
    source = f"""__device__ int x[2048];
    __global__ void k() {{ {strides} }}
    int main() {{ k<<<1, 32>>>(); return cudaDeviceSynchronize(); }}"""
    shown = warpwalk(source, "run", "a.cu").stderr
    assert "more findings" in shown
    assert warpwalk(source, "run", "a.cu", "--no-notes").stderr == ""


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ([], "SUBCOMMANDS"),
        (["run"], "files is required"),
        (["run", "a.cu", "--fast"], "--fast"),
        (["run", "a.cu", "--schedule=-1"], "--schedule"),
        (["run", "a.cu", "--max-memory=lots"], "--max-memory"),
        (["run", "a.cu", "--report", "absent/r.json"], "cannot write absent/r.json"),
        (["run", "a.cu", "--report", "a.cu"], "would overwrite"),
        (["grade", "."], "exercise.json"),
    ],
)
def test_bad_usage_is_named(warpwalk, tmp_path, arguments, words):
    done = warpwalk("int main() {}", *arguments)
    assert done.returncode == 2
    assert words in done.stderr
    assert (tmp_path / "a.cu").read_text() == "int main() {}"
