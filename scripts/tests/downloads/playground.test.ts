// A program that runs clean in the playground gives a zip that nvcc builds, or Download says why not.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { unzipSync } from "fflate";
import {
  drop,
  linkTo,
  playground,
  press,
  shows,
  useSite,
} from "../../../visualizer/tests/browser/driving.ts";

const visit = useSite();

async function open({ files, ...settings }) {
  const named = Object.entries(files).map(([name, text]) => ({ name, text }));
  return playground(await visit(await linkTo("", {}, { files: named, ...settings })));
}

/** Presses a button that saves a zip, and unpacks that. Returns its folder. */
async function unpack(context, { page, root }, label) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(root, label)]);
  const folder = mkdtempSync(join(tmpdir(), "warpwalk zip "));
  context.after(() => rmSync(folder, { recursive: true }));
  for (const [name, bytes] of Object.entries(unzipSync(readFileSync(await download.path())))) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), bytes);
  }
  return join(folder, download.suggestedFilename().replace(/\.zip$/, ""));
}

/** Types the lines that BUILD.txt gives for a tool. The output is the last line's. */
function follow(cwd, tool) {
  const blocks = readFileSync(join(cwd, "BUILD.txt"), "utf8").match(/(?:^ {4}.*\n)+/gm);
  const lines = blocks
    .find((block) => block.trim().startsWith(tool))
    .trim()
    .split("\n");
  const script = lines.join(" >&2 && ");
  const env = { ...process.env, CUDA_VISIBLE_DEVICES: "" };
  return spawnSync("sh", ["-c", script], { cwd, env, encoding: "utf8" });
}

// What they print comes from the host, so that it is the same with no GPU.
const BUILDABLE = {
  "macros, arguments and standard input": {
    files: {
      "作业 (1).cu": `#include <cstdio>
        int main(int, char** argv) {
          int n = 0;
          scanf("%d", &n);
          assert(n < 0);
          printf(WORDS, argv[1], n);
        }`,
    },
    defines: { WORDS: `"it's $HOME; %s, %d"`, NDEBUG: "1" },
    args: ["a b"],
    input: "42\n",
    prints: "it's $HOME; a b, 42",
  },
  "headers by paths that their tabs lack, and several sources": {
    files: {
      "main.cu": `#include "include/k.cuh"
        #include "../../common/common.h"
        #include <angle.cuh>
        #include "part.cu"
        __global__ void k(int* x) { *x = twice(*x); }
        int main() { assert(printf("%d", K + COMMON + ANGLE + part() + host())); }`,
      "k.cuh": "#pragma once\nconst int K = 1;\n__device__ int twice(int);",
      "common.h": '#include "../include/k.cuh"\nconst int COMMON = 20;',
      "angle.cuh": "const int ANGLE = 300;\nint host();",
      "part.cu": "int part() { return 4000 * K; }",
      "lib/twice.cu": "__device__ int twice(int x) { return 2 * x; }",
      "program/host.cpp": "int host() { return 50000; }",
    },
    prints: "54321",
    cmake: true,
  },
  "names that no header declares": {
    files: {
      "main.cu": `#include <random>
        #include <iostream>
        #define REQUIRE(x) assert(x)
        using namespace std;
        int main() {
          uint32_t count = UINT8_MAX;
          REQUIRE(FLT_MAX > 1);
          vector<int> v{3, 1, 2};
          sort(v.begin(), v.end());
          std::function<int(int)> next = [](int x) { return x + 1; };
          printf("%u %d %d", count, v[0], next(std::accumulate(v.begin(), v.end(), 0)));
        }`,
    },
    prints: "255 1 7",
  },
  "device lambdas, constexpr functions and a newer GPU's intrinsic": {
    files: {
      "main.cu": `constexpr int square(int x) { return x * x; }
        template <class F> __global__ void each(F f) { f(threadIdx.x); }
        __global__ void k(int* x) { *x = __reduce_add_sync(~0u, square(*x) % std::numeric_limits<int>::max()); }
        int main() {
          each<<<1, 4>>>([=] __device__ (int i) {});
          cudaDeviceSynchronize();
          printf("%d", square(3));
        }`,
    },
    prints: "9",
  },
  "the helpers of NVIDIA's samples, and OpenMP's clock": {
    files: {
      "main.cu": `#include <helper_cuda.h>
        #include "../common/inc/helper_functions.h"
        #include <helper_string.h>
        #include "helper_math.h"
        #include <omp.h>
        __global__ void k(float3* p) { p[0] = normalize(2 * p[1] + cross(p[0], p[2])); }
        int main(int argc, const char** argv) {
          StopWatchInterface* timer;
          sdkCreateTimer(&timer);
          sdkStartTimer(&timer);
          checkCudaErrors(cudaSuccess);
          const bool timed = sdkGetTimerValue(&timer) >= 0 && omp_get_wtime() >= 0;
          sdkDeleteTimer(&timer);
          const int n = getCmdLineArgumentInt(argc, argv, "n");
          printf("%g %d %d", length(make_float2(3, 4)), n, timed);
        }`,
    },
    args: ["-n=8"],
    prints: "5 8 1",
  },
};

for (const [name, { prints, cmake, ...program }] of Object.entries(BUILDABLE)) {
  test(`the zip builds and runs with ${name}`, async (context) => {
    const opened = await open(program);
    assert.equal(await opened.output.textContent(), prints);
    const folder = await unpack(context, opened, "Download");
    for (const [file, text] of Object.entries(program.files)) {
      assert.equal(readFileSync(join(folder, file), "utf8"), text);
    }
    for (const tool of cmake ? ["nvcc", "cmake"] : ["nvcc"]) {
      const { stdout, stderr } = follow(folder, tool);
      assert.equal(stdout, prints, stderr);
    }
  });
}

test("a program that only a GPU can run is linked with its library", async (context) => {
  const files = {
    "main.cu":
      '#include "blas.h"\nint main() { puts(cublasGetStatusName(CUBLAS_STATUS_SUCCESS)); }',
    "blas.h": "#include <cublas_v2.h>",
  };
  const { stdout, stderr } = follow(
    await unpack(context, await open({ files }), "Download"),
    "nvcc",
  );
  assert.equal(stdout, "CUBLAS_STATUS_SUCCESS\n", stderr);
});

test("a harness that reads a file is built, and finds the file", async (context) => {
  const kernel = "__global__ void k(float* x, int n) { if (threadIdx.x < n) x[threadIdx.x]++; }";
  const opened = await open({ files: { "main.cu": kernel } });
  const picture = Buffer.from("P5 3 1 255\n\r\0\xff", "latin1");
  await drop(opened.root, { "a.pgm": [...picture] });
  await shows(opened.output, /x = 14 1 256/);
  const folder = await unpack(context, opened, "Download");
  assert.deepEqual(readFileSync(join(folder, "a.pgm")), picture);
  // It reads its input before it first asks for a GPU.
  assert.match(follow(folder, "nvcc").stderr, /CUDA.* (device|driver)/);
  rmSync(join(folder, "a.pgm"));
  assert.match(spawnSync("./program", { cwd: folder, encoding: "utf8" }).stderr, /^a.pgm: /);
});

const MAIN = 'int main() { puts("ran"); }';
const OBSTRUCTED = [
  [`#include <windows.h>\n${MAIN}`, /main.cu:1: windows.h is not part .* Only Windows/],
  [`#include <opencv2/opencv.hpp>\n${MAIN}`, /main.cu:1: opencv2.* Install its library/],
  [`#include "C:\\cuda\\k.cuh"\n${MAIN}`, /main.cu:1: nvcc will not find C:.cuda.k.cuh/],
  [`%%writefile main.cu\n${MAIN}`, /main.cu:1: %%writefile/],
  [`float x1,\n  y1;\n${MAIN}`, /main.cu:2: y1 is also a name in the C library/],
  [`void wait() { cudaThreadSynchronize(); }\n${MAIN}`, /main.cu:1: .*cudaDeviceSynchronize/],
];

for (const [source, warning] of OBSTRUCTED) {
  test(`Download says first what stops nvcc in ${source.split("\n")[0]}`, async (context) => {
    const opened = await open({ files: { "main.cu": source, "k.cuh": "" } });
    assert.equal(await opened.output.textContent(), "ran\n");
    await press(opened.root, "Download");
    await shows(opened.root.getByRole("dialog"), warning);
    const folder = await unpack(context, opened, "Download anyway");
    assert.match(readFileSync(join(folder, "BUILD.txt"), "utf8").replaceAll("`", ""), warning);
    assert.match(follow(folder, "nvcc").stderr, /error/);
  });
}

test("files that cannot be planned for are still saved", async (context) => {
  const page = await visit(await linkTo("", {}, { files: [{ name: "notes.h", text: "mine" }] }));
  const root = page.locator("warpwalk-playground");
  await press(root, "Download");
  await shows(root.getByRole("dialog"), /None of the files is a program/);
  const folder = await unpack(context, { page, root }, "Download anyway");
  assert.equal(readFileSync(join(folder, "notes.h"), "utf8"), "mine");
});
