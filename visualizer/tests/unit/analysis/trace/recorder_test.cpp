// What a recording holds: arrays, their shapes, the overview, and its limits.
#include <gmock/gmock.h>

#include "analysis/trace/timeline.h"
#include "launching.h"
#include "record.h"

namespace warpwalk::analysis {
namespace {

using testing::launching;
using testing::record;

TEST(Recorder, NamesArraysAsTheKernelDoes) {
  const Trace trace = record(testing::tiled_product_of_six());
  std::vector<std::string> names;
  names.reserve(trace.arrays.size());
  for (const Array& array : trace.arrays) names.push_back(array.name);
  EXPECT_THAT(names, ::testing::ElementsAre("a", "b", "c", "left", "right"));
  EXPECT_EQ(trace.arrays[0].host_name, "p");
  EXPECT_EQ(trace.arrays[0].type_name.str(), "float");
  EXPECT_EQ(trace.cell_name({3, 6}), "left[1][2]");
  EXPECT_EQ(trace.overview->use({0, 7}).reads, 2);
  EXPECT_EQ(trace.overview->thread(trace.overview->use({2, 35}).first_writer), (ThreadId{3, 5}));
}

TEST(Recorder, SeesThroughStructParametersAndDynamicSharedMemory) {
  const Trace trace = record(launching(R"(struct Matrix { int width; float* cells; };
    __global__ void k(Matrix m) {
      extern __shared__ int staged[];
      staged[threadIdx.x + 4 * threadIdx.y] = m.cells[threadIdx.y * m.width + threadIdx.x];
    })",
                                       "k<<<1, dim3(4, 2), 32>>>(Matrix{4, p})", 8));
  ASSERT_EQ(trace.arrays.size(), 2);
  EXPECT_EQ(trace.arrays[0].name, "m.cells");
  EXPECT_EQ(trace.arrays[0].shape.columns, 4);
  EXPECT_EQ(trace.arrays[1].name, "staged");
  EXPECT_EQ(trace.arrays[1].elements, 8);
  EXPECT_EQ(Timeline(trace, {}).value({1, 5}, 99)->text(), "5");
}

TEST(Recorder, InfersShapesFromIndexExpressions) {
  const auto shape = [](const std::string& index, const std::string& launch) {
    const Trace trace =
        record(launching("#define W 8\n__global__ void k(float* v, int w, int h) {\n"
                         "int x = threadIdx.x, y = threadIdx.y, z = threadIdx.z;\nv[" +
                             index + "] = 0; }",
                         "k<<<" + launch + ">>>(p, 8, 3)", 48));
    const ArrayShape& found = trace.arrays[0].shape;
    return std::tuple(found.slices, found.rows, found.columns);
  };
  EXPECT_EQ(shape("y * w + x", "1, dim3(8, 6)"), std::tuple(1, 6, 8));
  EXPECT_EQ(shape("x + W * y", "1, dim3(8, 6)"), std::tuple(1, 6, 8));
  EXPECT_EQ(shape("blockIdx.x * w + x", "6, 8"), std::tuple(1, 6, 8));
  EXPECT_EQ(shape("(z * h + y) * w + x", "1, dim3(8, 3, 2)"), std::tuple(2, 3, 8));
  EXPECT_EQ(shape("z * h * w + y * w + x", "1, dim3(8, 3, 2)"), std::tuple(2, 3, 8));
  EXPECT_EQ(shape("blockIdx.x * blockDim.x + x", "6, 8"), std::tuple(1, 1, 48));
  EXPECT_EQ(shape("blockIdx.x * W + x", "6, 8"), std::tuple(1, 1, 48));
  EXPECT_EQ(shape("x * w", "1, 6"), std::tuple(1, 1, 48));
}

TEST(Recorder, InfersShapesThroughClampsAndOffsets) {
  const auto shape = [](const std::string& reads, int floats = 48) {
    const Trace trace = record(
        launching("__device__ int clamp(int i, int n) { return i < 0 ? 0 : i >= n ? n - 1 : i; }\n"
                  "__global__ void k(float* v, float* out, int w, int h) {\n"
                  "int x = threadIdx.x, y = threadIdx.y; float sum = 0;\n" +
                      reads + "\nout[y * w + x] = sum; }",
                  "k<<<1, dim3(8, 6)>>>(p, q, 8, 6)", floats));
    const ArrayShape& found = trace.arrays[0].shape;
    return std::tuple(found.rows, found.columns, found.channels);
  };
  const std::string around = "for (int j = -1; j <= 1; j++) for (int i = -1; i <= 1; i++) ";
  for (const std::string read :
       {"sum += v[min(max(y + j, 0), h - 1) * w + min(max(x + i, 0), w - 1)];",
        "sum += v[clamp(y + j, h) * w + clamp(x + i, w)];",
        R"({ int r = y + j, c = x + i; if (r < 0) r = 0; if (r >= h) r = h - 1;
             if (c < 0) c = 0; if (c >= w) c = w - 1; sum += v[r * w + c]; })",
        "sum += v[(y + j + h) % h * w + (x + i + w) % w];",
        "if (y > 0 && y < h - 1 && x > 0 && x < w - 1) sum += v[y * w + x + j * w + i];",
        "{ const float* row = v + clamp(y + j, h) * w; sum += row[clamp(x + i, w)]; }"})
    EXPECT_EQ(shape(around + read), std::tuple(6, 8, 1)) << read;
  EXPECT_EQ(shape(around + "sum += v[(y + j + 1) * (w + 2) + x + i + 1];", 80),
            std::tuple(8, 10, 1));
  EXPECT_EQ(shape("for (int c = 0; c < 3; c++) sum += v[(clamp(y - 1, h) * w + x) * 3 + c];", 144),
            std::tuple(6, 24, 3));
  EXPECT_EQ(shape("for (int step = 1; step < 16; step *= 2) sum += v[x + step];"),
            std::tuple(1, 48, 1));
}

TEST(Recorder, TakesAShapeFromThePitch) {
  const Trace trace = record(R"(__global__ void k(float* v, size_t pitch) {
      ((float*)((char*)v + threadIdx.y * pitch))[threadIdx.x] = 1;
    }
    int main() {
      float* v;
      size_t pitch;
      cudaMallocPitch(&v, &pitch, 5 * sizeof(float), 3);
      k<<<1, dim3(5, 3)>>>(v, pitch);
      cudaFree(v);
    })");
  const ArrayShape& shape = trace.arrays[0].shape;
  EXPECT_EQ(std::tuple(shape.rows, shape.columns, shape.stride), std::tuple(3, 5, 128));
}

TEST(Recorder, KeepsAnOverviewOfBlocksThatAreNotInView) {
  const Trace trace = record(launching(testing::kGuardedAdd, "add<<<40, 64>>>(p, r, 2500)", 2500),
                             {.blocks = {21}, .threads = 256});
  ASSERT_EQ(trace.blocks.size(), 4);
  EXPECT_EQ(trace.blocks.front().linear, 20);
  EXPECT_EQ(trace.overview->idle_threads, 60);
  EXPECT_FALSE(trace.overview->idle({39, 3}));
  EXPECT_TRUE(trace.overview->idle({39, 4}));
  EXPECT_EQ(trace.arrays[1].writes, 2500);
  EXPECT_EQ(trace.cut_short.str(), "");
}

TEST(Recorder, KeepsCellsThatAreOutOfBoundsOrWrittenBySeveral) {
  const Trace trace =
      record(launching("__global__ void k(float* v, float* w) {\n"
                       "v[(int)threadIdx.x - 1] = 1; w[threadIdx.x / 2] = 1; }",
                       "k<<<1, 7>>>(p, q)", 4));
  std::vector<int64_t> strays;
  for (const auto& [index, use] : trace.overview->arrays[0].outside) strays.push_back(index);
  EXPECT_THAT(strays, ::testing::ElementsAre(-1, 4, 5));
  EXPECT_EQ(trace.thread(trace.touches(Cell{0, 5})[0]).thread, 6);
  EXPECT_TRUE(trace.overview->use({1, 2}).several_writers);
  EXPECT_FALSE(trace.overview->use({1, 3}).several_writers);
}

TEST(Recorder, SaysWhenItIsCutShort) {
  const Trace trace = record(launching("__global__ void k(float* v) {\n"
                                       "for (int i = 0; i < 5000; i++) v[threadIdx.x] += i; }",
                                       "k<<<1, 64>>>(p)", 64),
                             {.bytes = 1 << 20});
  EXPECT_THAT(trace.cut_short.str(), ::testing::HasSubstr("too long"));
  EXPECT_LT(trace.requests.size(), 1000);
  EXPECT_EQ(trace.warps[0].statements.size(), trace.warps[1].statements.size());
  EXPECT_EQ(trace.arrays[0].writes, 5000 * 64);
}

}  // namespace
}  // namespace warpwalk::analysis
