// Points at every cell of every view, wide and narrow. A cell is known by what is written in it,
// and the answer that it should get is worked out here from the kernel's text.
#include <gmock/gmock.h>

#include <set>

#include "figure.h"
#include "picture.h"
#include "record.h"
#include "scene/views.h"
#include "scene/warp/warp_view.h"
#include "unit/scene/kernels.h"

namespace warpwalk::scene {
namespace {

using ::testing::Contains;
using ::testing::EndsWith;
using ::testing::HasSubstr;
using ::testing::StartsWith;
using namespace warpwalk::testing;

// `run(n, first, step)` is a device array that holds first, first + step, ...
std::string with_runs(const std::string& kernel, const std::string& launch) {
  return program_with(kernel + R"(
float* run(int n, int first, int step) {
  float* h = (float*)malloc(n * sizeof(float));
  for (int i = 0; i < n; i++) h[i] = first + i * step;
  float* d;
  cudaMalloc(&d, n * sizeof(float));
  cudaMemcpy(d, h, n * sizeof(float), cudaMemcpyHostToDevice);
  return d;
})",
                      launch);
}

std::string pair_of(int x, int y) {
  return "(" + std::to_string(x) + ", " + std::to_string(y) + ")";
}

std::string element_of(const std::string& array, int index) {
  return "`" + array + "[" + std::to_string(index) + "]`";
}

struct Pointed {
  Point point;
  std::string label;
  Frame answer;

  [[nodiscard]] int number() const { return std::stoi(label); }
  [[nodiscard]] bool is_thread() const { return label.find(',') != std::string::npos; }
  [[nodiscard]] std::string thread() const { return pair_of(label[0] - '0', label[2] - '0'); }
  [[nodiscard]] bool marked() const {
    return std::ranges::any_of(answer.shapes, [&](const Shape& shape) {
      return shape.kind == ShapeKind::Outline && shape.role == Role::Ink &&
             shape.box.contains(point);
    });
  }
};

// Each cell with a number in it, in the order drawn, and the frame that pointing at it gives.
std::vector<Pointed> point_at_every_cell(const View& view, double time,
                                         const Selection& selection = {}) {
  const Frame frame = view.frame(time, selection);
  std::vector<Pointed> cells;
  for (const Shape& shape : frame.shapes) {
    const Point point{shape.box.x, shape.box.y - 0.35F * shape.size};
    const Box cell = top_shape(frame, point).value_or(Shape{}).box;
    const bool label = shape.kind == ShapeKind::Text && (shape.flags & Shape::kCentred) != 0 &&
                       cell.h < 40 && std::abs(cell.centre().x - point.x) < 1;
    if (!label || std::isdigit(frame.texts[shape.text][0]) == 0) continue;
    const std::optional<Selection> hit = view.hit(point, time, selection);
    cells.push_back({point, frame.texts[shape.text], hit ? view.frame(time, *hit) : Frame{}});
  }
  return cells;
}

class Pointing : public ::testing::TestWithParam<float> {};

INSTANTIATE_TEST_SUITE_P(Widths, Pointing, ::testing::Values(720.0F, 360.0F));

// 5 rows of 7, in 2 x 3 blocks of 4 x 2.
analysis::Trace doubled_matrix() {
  return record(
      with_runs(kMatrixKernel, "k<<<dim3(2, 3), dim3(4, 2)>>>(run(35, 1, 1), out(35), 5, 7)"));
}

TEST_P(Pointing, AtAMatrixNamesTheCellsRowColumnAndThread) {
  const analysis::Trace trace = doubled_matrix();
  for (const auto& [layout, copies] : {std::pair("both", 2), {"rows", 1}, {"flat", 1}}) {
    const auto view = make_index_view(trace, {GetParam(), {{"layout", layout}, {"arrays", "c"}}});
    const std::vector<Pointed> cells = point_at_every_cell(*view, view->steps());
    ASSERT_EQ(cells.size(), 48 + 35 * copies) << layout;
    for (const Pointed& cell : cells) {
      EXPECT_TRUE(cell.marked());
      if (cell.is_thread()) {
        EXPECT_THAT(cell.answer.description, StartsWith("Thread " + cell.thread()));
        continue;
      }
      const int row = cell.number() / 7;
      const int column = cell.number() % 7;
      EXPECT_EQ(cell.answer.description, element_of("c", cell.number()) + ", in row " +
                                             std::to_string(row) + " and column " +
                                             std::to_string(column) + ", is written by thread " +
                                             pair_of(column % 4, row % 2) + " of block " +
                                             pair_of(column / 4, row / 2) + ".");
    }
  }
}

TEST_P(Pointing, AtAThreadSaysWhatItWroteAndKeepsTheIdleCount) {
  const analysis::Trace trace = doubled_matrix();
  const auto view = make_hierarchy_view(trace, {.width = GetParam()});
  const std::vector<Pointed> cells = point_at_every_cell(*view, view->steps());
  ASSERT_EQ(cells.size(), 48U);
  for (int number = 0; number < 48; ++number) {
    const Pointed& cell = cells[number];
    const int block = number / 8;
    const int row = block / 2 * 2 + number % 8 / 4;
    const int column = block % 2 * 4 + number % 4;
    const std::string& said = cell.answer.description;
    EXPECT_TRUE(cell.marked());
    EXPECT_THAT(
        said, StartsWith("Thread " + cell.thread() + " of block " + pair_of(block % 2, block / 2)));
    EXPECT_THAT(said,
                HasSubstr(row < 5 && column < 7 ? "writes " + element_of("c", row * 7 + column)
                                                : "is idle"));
    EXPECT_THAT(said, EndsWith("13 of 48 threads did no work."));
  }
}

TEST_P(Pointing, AtTheWarpsOfABlockNamesTheLane) {
  const analysis::Trace trace = record(program_with("__global__ void k() {}", "k<<<1, 70>>>()"));
  const auto view = make_hierarchy_view(trace, {GetParam(), {{"warps", "show"}}});
  const std::vector<Pointed> cells = point_at_every_cell(*view, view->steps());
  ASSERT_EQ(cells.size(), 70U);
  for (const Pointed& cell : cells) {
    EXPECT_TRUE(cell.marked());
    EXPECT_THAT(cell.answer.description,
                StartsWith("Thread " + cell.label + ", lane " + std::to_string(cell.number() % 32) +
                           " of warp " + std::to_string(cell.number() / 32)));
  }
}

// Every value is drawn three times: in the input, in the tile and in the output.
TEST_P(Pointing, AtATransposeFollowsEachValueBack) {
  const analysis::Trace trace = record(with_runs(R"(__global__ void k(float* from, float* to) {
    __shared__ float tile[4][4];
    tile[threadIdx.y][threadIdx.x] = from[threadIdx.y * 4 + threadIdx.x];
    __syncthreads();
    to[threadIdx.y * 4 + threadIdx.x] = tile[threadIdx.x][threadIdx.y];
  })",
                                                 "k<<<1, dim3(4, 4)>>>(run(16, 0, 1), out(16))"));
  const auto view = make_tiling_view(trace, {.width = GetParam()});
  std::multiset<std::string> said;
  for (const Pointed& cell : point_at_every_cell(*view, view->steps())) {
    EXPECT_TRUE(cell.marked());
    if (cell.is_thread()) {
      EXPECT_THAT(cell.answer.description, HasSubstr("; thread " + cell.thread()));
    } else {
      said.insert(cell.label + ": " + cell.answer.description);
    }
  }
  std::multiset<std::string> expected;
  for (int value = 0; value < 16; ++value) {
    const int x = value % 4;
    const int y = value / 4;
    const std::string label = std::to_string(value) + ": ";
    const std::string from = element_of("from", value);
    expected.insert({label + from + " is loaded from global memory 1 time in the whole launch.",
                     label + element_of("tile[" + std::to_string(y) + "]", x) + " comes from " +
                         from + "; thread " + pair_of(x, y) + " writes it.",
                     label + element_of("to", x * 4 + y) + " comes from " + from +
                         ", by way of `tile`; thread " + pair_of(y, x) + " writes it."});
  }
  EXPECT_EQ(said, expected);
}

TEST_P(Pointing, AtLoadsCountsThoseOfThatCell) {
  const analysis::Trace trace = record(program_with(R"(__global__ void k(float* x, float* y) {
    float sum = 0;
    for (int i = threadIdx.x; i < 24; i++) sum += x[i];
    y[threadIdx.x] = sum;
  })",
                                                    "k<<<1, 24>>>(in(24), out(24))"));
  const auto view = make_tiling_view(trace, {GetParam(), {{"show", "loads"}}});
  const std::vector<Pointed> cells = point_at_every_cell(*view, 0);
  ASSERT_EQ(cells.size(), 24U);
  for (const Pointed& cell : cells) {
    EXPECT_TRUE(cell.marked());
    EXPECT_THAT(cell.answer.description, StartsWith(element_of("x", cell.number() - 1) +
                                                    " is loaded " + cell.label + " time"));
  }
}

const std::string kTwoBarrierScan = R"(__global__ void k(float* x, float* sums) {
  __shared__ float part[8];
  int t = threadIdx.x;
  part[t] = x[blockIdx.x * 8 + t];
  for (int distance = 1; distance < 8; distance *= 2) {
    __syncthreads();
    float left = t >= distance ? part[t - distance] : 0.0f;
    __syncthreads();
    part[t] += left;
  }
  sums[blockIdx.x * 8 + t] = part[t];
})";

// Every input is 1, so a cell's value is the number of inputs that went into it.
TEST_P(Pointing, AtEveryRoundCountsTheInputsOfThatRound) {
  for (const auto& [kernel, count, barriers] :
       {std::tuple(kTwoBarrierScan, 48U, 6), {kTreeSum, 41U, 3}}) {
    const analysis::Trace trace = record(with_runs(kernel, "k<<<2, 8>>>(run(16, 1, 0), out(16))"));
    const auto view = make_tiling_view(trace, {GetParam(), {{"show", "history"}}});
    const std::vector<Pointed> cells = point_at_every_cell(*view, view->steps());
    ASSERT_EQ(cells.size(), count);
    for (size_t number = 0; number < cells.size(); ++number) {
      const Pointed& cell = cells[number];
      const std::string& said = cell.answer.description;
      EXPECT_TRUE(cell.marked()) << said;
      EXPECT_THAT(said,
                  HasSubstr(number < 8 ? "is an input" : "comes from " + cell.label + " input"));
      if (number >= 8 && number < 40)
        EXPECT_THAT(said, StartsWith(element_of("part", static_cast<int>(number % 8))));
    }
    const Frame end = view->frame(view->steps(), {});
    EXPECT_THAT(end.description, StartsWith("After " + std::to_string(barriers) + " barriers"));
    EXPECT_EQ(std::ranges::count(end.shapes, Shape::kDashed, &Shape::flags), barriers);
  }
}

std::vector<Pointed> point_at_lanes(const std::string& body, float width) {
  const analysis::Trace trace = record(program_with(
      "__global__ void k(float* v) { __shared__ float s[64]; int t = threadIdx.x; " + body + " }",
      "k<<<1, 32>>>(out(256))"));
  const auto view = make_warp_view(trace, {width, {{"panel", "memory"}}});
  return point_at_every_cell(*view, view->opening_step());
}

TEST_P(Pointing, AtALaneGivesItsElementOrSaysThatItSitsOut) {
  const std::vector<Pointed> cells = point_at_lanes("if (t % 3 != 0) v[8 * t] = 1;", GetParam());
  ASSERT_EQ(cells.size(), 32U);
  for (const Pointed& cell : cells) {
    EXPECT_TRUE(cell.marked());
    const std::string element = " → v[" + std::to_string(8 * cell.number()) + "]";
    EXPECT_THAT(lines_of(cell.answer),
                Contains("lane " + cell.label + (cell.number() % 3 != 0 ? element : " sits out")));
    EXPECT_THAT(lines_of(cell.answer), Contains(EndsWith("v[8 * t]")));
  }
}

// Each lane's number is drawn in the lane, and in the bank's word that it asks for.
TEST_P(Pointing, AtALaneOrItsWordGivesItsBank) {
  const std::vector<Pointed> cells = point_at_lanes("s[2 * t] = 1;", GetParam());
  ASSERT_EQ(cells.size(), 64U);
  for (const Pointed& cell : cells) {
    EXPECT_TRUE(cell.marked());
    EXPECT_THAT(lines_of(cell.answer),
                Contains("lane " + cell.label + " → s[" + std::to_string(2 * cell.number()) +
                         "], in bank " + std::to_string(2 * cell.number() % 32)));
  }
}

// Each lane is drawn twice: before the shuffle, and after it.
TEST_P(Pointing, AtAShuffleSaysWhatThatLaneGets) {
  const std::vector<Pointed> cells =
      point_at_lanes("t = __shfl_xor_sync(~0u, 50 + t, 5);", GetParam());
  ASSERT_EQ(cells.size(), 64U);
  for (int number = 0; number < 64; ++number) {
    const int lane = number / 2;
    EXPECT_EQ(cells[number].number(), 50 + (number % 2 == 0 ? lane : lane ^ 5));
    EXPECT_THAT(
        cells[number].answer.description,
        EndsWith("lane " + std::to_string(lane) + " gets " + std::to_string(50 + (lane ^ 5)) +
                 " from lane " + std::to_string(lane ^ 5) + "."));
  }
}

TEST_P(Pointing, AtAHostCallGoesToThatCall) {
  Session session;
  load_figure(session, program_with(kAddKernel, "k<<<1, 8>>>(in(8), in(9), out(10), 8)"),
              R"({"view": "host"})");
  session.stand_at(0, GetParam());
  const Frame start = session.frame();
  std::vector<std::string> said;
  for (const Shape& shape : start.shapes) {
    if (shape.kind != ShapeKind::Text) continue;
    if (const auto step = session.view().step_at({shape.box.x, shape.box.y}, 0, {}))
      said.push_back(session.view().frame(*step, {}).description);
  }
  EXPECT_THAT(said, ::testing::ElementsAre(HasSubstr("sets aside 32 B"), HasSubstr("copies 32 B"),
                                           HasSubstr("sets aside 36 B"), HasSubstr("copies 36 B"),
                                           HasSubstr("sets aside 40 B"), HasSubstr("launches `k`"),
                                           HasSubstr("holds the host")));
}

}  // namespace
}  // namespace warpwalk::scene
