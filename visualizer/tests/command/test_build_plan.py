"""`warpwalk build-plan` asks for no more and no less than a program needs.

scripts/tests/downloads gives such plans to nvcc.
"""

import json
import os
import subprocess

import pytest

PLAIN = "nvcc -std=c++17 -O2 -arch=native main.cu -o main"


@pytest.fixture
def plan(tmp_path):
    def of(files, *words):
        for name, text in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(text)
        command = [os.environ["WARPWALK"], "build-plan", next(iter(files)), *words]
        return json.loads(subprocess.check_output(command, cwd=tmp_path))

    return of


@pytest.mark.parametrize(
    ("source", "added"),
    [
        ('#include <stdio.h>\nvoid f() { printf("%d", INT_MAX); }', ""),
        ('#include <stdio.h>\nvoid f() { std::printf("x"); }', "--pre-include=cstdio"),
        ('// printf(FLT_MAX)\nconst char* s = "assert(uint8_t)";', ""),
        ("struct S { int puts; };\nint f(S s) { return s.puts; }", ""),
        ("#ifdef _WIN32\n#include <windows.h>\n#endif", ""),
        ("#if __has_include(<mpi.h>)\n#endif", ""),
        ("#include <cuda.h>", ""),
        ("#include <cuda.h>\nvoid f() { cuInit(0); }", "-lcuda"),
        ("#include <curand_kernel.h>", ""),
        ("#include <curand_kernel.h>\nvoid f() { curandGenerateSeeds(0); }", "-lcurand"),
        ("#include <curand.h>", "-lcurand"),
        ("#include <curand.h>\ncurandState s;", "--pre-include=curand_kernel.h -lcurand"),
        ("#include <cublas.h>\nvoid f() { cublasInit(); }", "-lcublas"),
        ("#include <cublasLt.h>\nvoid f() { cublasLtMatmulDescDestroy(0); }", "-lcublasLt"),
        ("#include <cublasLt.h>\nvoid f() { cublasGetCudartVersion(); }", "-lcublas -lcublasLt"),
        ("#include <cublas_v2.h>\nvoid f(cublasHandle_t h) { cublasDestroy(h); }", "-lcublas"),
        ("#include <span>", "-std=c++20"),
        ("int twice(auto x) { return 2 * x; }", "-std=c++20"),
        ('#include <string>\nbool is_flag = std::string("-n").starts_with("-");', "-std=c++20"),
        ("__global__ void k() { [] {}(); }", ""),
        ("#include <thrust/for_each.h>\nauto f = [] __host__ __device__ {};", "--extended-lambda"),
        ("constexpr int one() { return 1; }\nint f() { return one(); }", ""),
        (
            "__device__ float f() { return std::numeric_limits<float>::max(); }",
            "--expt-relaxed-constexpr",
        ),
        ("__global__ void a(float* x) { *x = sqrt(threadIdx.x); }", "--expt-relaxed-constexpr"),
        ("__global__ void a(float* x) { *x = sqrt(*x); }\nint b = sin(1);", ""),
        ("__global__ void a() {}\nvoid b() { a<<<1, 1>>>(); }", ""),
        ("__global__ void a() {}\n__global__ void b() { a<<<1, 1>>>(); }", "-rdc=true"),
        ("__global__ void a(int** x) { cudaMalloc(x, 4); }", "-rdc=true"),
        ("void f() { cudaGraphLaunch(0, 0); cudaMemPoolDestroy(0); }", ""),
        (
            "#include <cuda_bf16.h>\n__device__ void f(__nv_bfloat162 x) { __hfma2(x, x, x); }",
            "-arch=sm_80",
        ),
        (
            "#include <cooperative_groups.h>\n#include <cooperative_groups/reduce.h>\n"
            "using namespace cooperative_groups;\n"
            "__device__ int f() { return exclusive_scan(coalesced_threads(), 1); }",
            "--pre-include=cooperative_groups/scan.h",
        ),
    ],
)
def test_the_command_has_only_what_is_needed(plan, source, added):
    found = plan({"main.cu": f"{source}\nint main() {{}}\n"})
    assert [word for word in found["command"] if word not in PLAIN.split()] == added.split()
    assert found["obstacles"] == found["added_files"] == []


def test_the_program_goes_inside_a_folder_of_its_own_name(plan):
    assert plan({"scan/scan.cu": "int main() {}"})["executable"] == "scan/scan"


def test_a_header_that_nvcc_finds_needs_no_other(plan):
    found = plan({"main.cu": "#include <k.cuh>\nint main() {}", "inc/k.cuh": ""}, "-Iinc")
    assert (found["include_directories"], found["added_files"]) == (["inc"], [])


def test_a_missing_header_is_an_obstacle(plan):
    (obstacle,) = plan({"main.cu": '\n#include "lost.h"\nint main() {}'})["obstacles"]
    assert (obstacle["file"], obstacle["line"]) == ("main.cu", 2)
    assert "`lost.h`" in obstacle["message"]


def test_a_wait_in_a_kernel_is_an_obstacle(plan):
    source = "__global__ void k() {\n cudaDeviceSynchronize(); }\nint main() { k<<<1, 1>>>(); }"
    (obstacle,) = plan({"main.cu": source})["obstacles"]
    assert obstacle["line"] == 2
    assert "CUDA 12 removed" in obstacle["message"]
