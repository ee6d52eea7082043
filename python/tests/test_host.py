"""The stand-in's side of findings: its names for arrays, and what it says of mistakes."""

import os
import subprocess

import pytest
from running import run

START = """\
import numpy as np
from numba import cuda
@cuda.jit
def fill(a):
    a[cuda.grid(1)] = 1
x = np.zeros(4)
"""


def test_a_finding_names_the_variable_that_made_the_array(tmp_path):
    text = START + "d_x, d_y = cuda.to_device(x), cuda.device_array(4)\nfill[1, 4](d_y)\n"
    text += "cuda.close()\nprint(d_y[0])\n"
    done = run(tmp_path, text)
    assert done.complaints[0] == ("use-after-free", 10)
    assert "`d_y`" in done.findings[0]["message"]


@pytest.mark.parametrize(
    ("line", "kind", "words"),
    [
        ("fill[1, 2048](x)", "invalid-launch", "2048"),
        ("fill[4 / 2, 2](x)", "exception", "`/` gives a float"),
        ("fill[1, 4]([0, 0])", "compile-error", "`a` is given a `list`"),
        ("cuda.to_device(x).mean()", "exception", ".copy_to_host().mean"),
        ("2 * cuda.to_device(x)", "exception", "cannot do arithmetic"),
        ("cuda.threadIdx.x", "compile-error", "only in a kernel"),
        ("cuda.jit(lambda self, a: None)[1, 1](x)", "exception", "@staticmethod"),
        ("cuda.jit(argtypes=[])", "exception", "Old versions"),
        ("cuda.to_device(x).to_host()", "exception", "`copy_to_host`"),
        ("from numba import autojit", "unsupported", "`numba.jit`"),
        ("cuda.current_context().modules", "unsupported", "`Context.modules`"),
        ("fill[1, 4]\uff08x)", "compile-error", 'a plain "("'),
    ],
)
def test_a_mistake_draws_one_finding(line, kind, words, tmp_path):
    done = run(tmp_path, START + line)
    assert done.complaints == [(kind, 7)]
    assert words in " ".join(done.error.split())


def test_occupancy_memory_and_late_copies(tmp_path):
    text = """
context = cuda.current_context()
fill[1, 4](x)
(kernel,) = fill.overloads.values()
best = context.get_max_potential_block_size(kernel, 0, 0, 0)
print(kernel.max_cooperative_grid_blocks(256), best)

free = context.get_memory_info().free
big = cuda.device_array(2**30, np.uint8)
print(free - context.get_memory_info().free)
del big
print(free - context.get_memory_info().free)

stream, other, pinned = cuda.stream(), cuda.stream(), cuda.pinned_array(4)
cuda.to_device(x).copy_to_host(pinned, stream)
other.synchronize()
print(pinned.sum())
stream.synchronize()
print(pinned.sum())
"""
    done = run(tmp_path, START + text)
    # An H100 has 132 multiprocessors, each with room for 2048 threads.
    assert done.out.splitlines() == ["1056 (264, 1024)", str(2**30), "0", "0.0", "4.0"], done.error
    assert done.complaints == []


def test_a_ufunc_broadcasts_as_numpy_does(tmp_path):
    text = """
import numba
subtract = numba.vectorize(["int64(int64, int64)"], target="cuda")(lambda a, b: a - b)
a, b = np.arange(6).reshape(2, 1, 3), np.arange(4).reshape(4, 1) * 10
print(np.array_equal(subtract(a, cuda.to_device(b)), a - b), np.array_equal(subtract(7, b), 7 - b))
fill[1, 4](cuda.In(x))
print(x.sum())
"""
    assert run(tmp_path, START + text).out == "True True\n0.0\n"


def test_threads_may_launch_and_other_processes_may_print(tmp_path):
    text = """
import multiprocessing, time
from concurrent.futures import ThreadPoolExecutor
def job(size):
    for _ in range(20):
        fill[1, size](a := np.zeros(size))
    return int(a.sum())
def child():
    print(time.time() > 0)
process = multiprocessing.get_context("fork").Process(target=child)
process.start()
process.join()
print(list(ThreadPoolExecutor(4).map(job, range(1, 5))))
"""
    assert run(tmp_path, START + text).out == "True\n[1, 2, 3, 4]\n"


def test_a_script_may_inspect_a_compilation(tmp_path):
    text = """
with cuda.launchconfig.capture_compile_config(fill) as capture:
    fill[2, 2](x)
    fill[1, 4](x)
fill.inspect_types()
print(capture["config"].griddim, cuda.launchconfig.current_launch_config())
"""
    done = run(tmp_path, START + text)
    assert (done.status, done.out) == (0, "(2, 1, 1) None\n")
    assert ("skipped-call", 11) in [(each["kind"], each["line"]) for each in done.findings]


def test_indexing_and_transposing_go_by_names_that_learners_know(tmp_path):
    done = run(tmp_path, START + "d = cuda.device_array((2, 2))\nd[:] = 1\nd.T[0, 0]\n")
    assert [each["kernel"] for each in done.report["launches"]] == ["fill_slice", "transpose"]
    drawn = subprocess.check_output(
        [os.environ["WARPWALK"], "draw", "script.py", "--view", "host"], cwd=tmp_path, text=True
    )
    assert "d.T[0, 0]" in drawn
    assert "DeviceNDArray" not in drawn
