"""The command among files, pipes and signals: nothing is overwritten, and no failure is silent."""

import json
import os
import signal
import subprocess
from pathlib import Path

import pytest

KERNEL = """#include "size.def"
__device__ int x[N];
__global__ void k() { x[threadIdx.x] = 1; }
int main() { k<<<1, N>>>(); puts("done"); return cudaDeviceSynchronize(); }"""
CHATTY = 'int main() { for (;;) puts("line"); }'


def start(source, *arguments, **options):
    Path("a.cu").write_text(source)
    command = [os.environ["WARPWALK"], "run", "a.cu", "--report=r.json", *arguments]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.Popen(command, text=True, **pipes, **options)


def report():
    return json.loads(Path("r.json").read_text())


@pytest.mark.parametrize("option", ["run --report", "draw -o", "draw --describe"])
@pytest.mark.parametrize(
    "target", ["a.cu", "sub/../a.cu", "soft", "hard", "size.def", "unread.h", "in", "data", "piped"]
)
def test_no_output_replaces_an_input(warpwalk, option, target):
    inputs = {"a.cu": KERNEL, "size.def": "#define N 4", "unread.h": "//", "in": "1", "data": "2"}
    inputs["piped"] = "3"
    for name, text in inputs.items():
        Path(name).write_text(text)
    Path("sub").mkdir()
    Path("soft").symlink_to("size.def")
    Path("hard").hardlink_to("a.cu")
    verb, flag = option.split()
    with Path("piped").open() as piped:
        given = ["--stdin=in", "--file=name=data"]
        done = warpwalk(KERNEL, verb, "a.cu", *given, flag, target, stdin=piped)
    assert done.returncode == 2
    assert "would overwrite" in done.stderr
    assert {name: Path(name).read_text() for name in inputs} == inputs


@pytest.mark.parametrize("second", ["out", "./out", "dangling"])
def test_two_outputs_do_not_share_a_file(warpwalk, second):
    Path("size.def").write_text("#define N 4")
    Path("dangling").symlink_to("out")
    done = warpwalk(KERNEL, "draw", "a.cu", "-o", "out", "--describe", second)
    assert (done.returncode, Path("out").exists()) == (2, False)
    assert "which --output writes" in done.stderr


def test_a_report_to_the_file_of_standard_output_follows_the_output(warpwalk):
    with Path("out").open("w") as out:
        warpwalk('int main() { puts("first"); }', "run", "a.cu", "--report=out", stdout=out)
    first, rest = Path("out").read_text().split("\n", 1)
    assert (first, json.loads(rest)["outcome"]) == ("first", "finished")


def test_devices_can_take_any_number_of_outputs(warpwalk):
    Path("size.def").write_text("#define N 4")
    done = warpwalk(KERNEL, "draw", "a.cu", "-o", os.devnull, "--describe", os.devnull)
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.parametrize(
    "command",
    [
        "run a.cu",
        "draw a.cu",
        "draw a.cu -o /dev/full",
        "check a.cu --report /dev/full",
        "check a.cu --report -",
        "--help",
        "--version",
    ],
)
def test_a_full_disk_is_an_error(warpwalk, command):
    Path("size.def").write_text("#define N 4")
    with Path("/dev/full").open("w") as full:
        done = warpwalk(KERNEL, *command.split(), stdout=full)
    assert (done.returncode, done.stderr.count("No space left on device")) == (2, 1)


@pytest.mark.parametrize("verb", ["run", "check", "draw"])
@pytest.mark.parametrize(("name", "why"), [("b.cu", "No such file"), (".", "Is a directory")])
def test_an_unreadable_source_is_given_its_reason(warpwalk, verb, name, why):
    done = warpwalk("", verb, name)
    assert done.returncode == 2
    assert f"cannot read {name}: {why}" in done.stderr
    assert "compile-error" not in done.stderr


def test_unreadable_input_is_not_taken_for_its_end(warpwalk):
    folder = os.open(".", os.O_RDONLY)
    done = warpwalk('int main() { getchar(); puts("on"); }', "run", "a.cu", stdin=folder)
    os.close(folder)
    assert (done.returncode, done.stdout) == (2, "")
    assert "cannot read standard input: Is a directory" in done.stderr


@pytest.mark.parametrize(("sent", "status"), [(signal.SIGINT, 130), (signal.SIGTERM, 143)])
def test_a_signal_ends_a_wait_for_input(sent, status):
    source = 'int main() { puts("ask"); getchar(); puts("went on"); }'
    with start(source, stdin=subprocess.PIPE) as running:
        assert running.stdout.readline() == "ask\n"
        running.send_signal(sent)
        assert (running.wait(30), running.stdout.read()) == (status, "")
    assert (report()["outcome"], report()["exit_status"]) == ("stopped", status)


def test_ctrl_c_ends_a_wait_for_a_full_pipe():
    with start(CHATTY) as running:
        running.stdout.readline()
        running.send_signal(signal.SIGINT)
        assert running.wait(30) == 130
    assert report()["outcome"] == "stopped"


def test_a_closed_pipe_is_not_called_ctrl_c():
    with start(CHATTY) as running:
        running.stdout.readline()
        running.stdout.close()
        assert "pipe for its output was closed" in running.stderr.read()
    assert (running.returncode, report()["exit_status"]) == (141, 141)
