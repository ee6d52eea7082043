// Formulas with their numbers filled in, and results followed back to their inputs.
#include <gmock/gmock.h>

#include "analysis/trace/formula.h"
#include "analysis/trace/lineage.h"
#include "launching.h"
#include "record.h"

namespace warpwalk::analysis {
namespace {

using ::testing::ElementsAre;
using testing::last_touch;
using testing::launching;
using testing::record;
using ::testing::UnorderedElementsAre;

std::vector<std::string> written_out(const Formula& formula) {
  std::vector<std::string> lines;
  for (const Equation& equation : formula) lines.push_back(plain_text(equation));
  return lines;
}

// For thread 3 of block 1, of two blocks of 4.
std::vector<std::string> formula_of(const std::string& before, const std::string& body,
                                    AccessKind kind = AccessKind::Store) {
  const Trace trace = record(launching(
      before + "\n__global__ void k(float* v, int n) {" + body + "}", "k<<<2, 4>>>(p, 30)", 64));
  return written_out(index_formula(trace, last_touch(trace, {1, 3}, "v", kind)));
}

std::vector<std::string> inputs_of(const Trace& trace, Touch store) {
  std::vector<std::string> inputs;
  for (const Ancestor& ancestor : lineage(trace, store)) {
    const Request& request = trace.requests[ancestor.touch.request];
    if (request.kind == AccessKind::Load && !trace.arrays[request.array].shared()) {
      inputs.push_back(trace.cell_name(trace.cell(ancestor.touch)));
    }
  }
  return inputs;
}

TEST(Formula, ExpandsAnIndexThroughItsVariables) {
  const Trace trace = record(testing::tiled_product_of_six());
  EXPECT_THAT(written_out(index_formula(trace, last_touch(trace, {3, 4}, "c"))),
              ElementsAre("y = threadIdx.y = 1", "row = blockIdx.y * 4 + y = 1 * 4 + 1 = 5",
                          "x = threadIdx.x = 0", "col = blockIdx.x * 4 + x = 1 * 4 + 0 = 4",
                          "c[row * n + col] = c[5 * 6 + 4] = c[34]"));
}

TEST(Formula, GivesAFetchItsCoordinatesAndNotItsHandle) {
  const Trace trace = record(R"(
    __global__ void k(cudaTextureObject_t t, int n) { tex1Dfetch<float>(t, n + threadIdx.x); }
    int main() {
      float* v;
      cudaMalloc(&v, 64);
      cudaResourceDesc resource = {cudaResourceTypeLinear};
      resource.res.linear = {v, cudaCreateChannelDesc<float>(), 64};
      cudaTextureDesc how = {};
      cudaTextureObject_t t;
      cudaCreateTextureObject(&t, &resource, &how, nullptr);
      k<<<1, 4>>>(t, 5);
      cudaDeviceSynchronize();
    })");
  EXPECT_THAT(
      written_out(index_formula(trace, last_touch(trace, {0, 3}, "v", AccessKind::Load))),
      ElementsAre("tex1Dfetch<float>(t, n + threadIdx.x) = tex1Dfetch<float>(t, 5 + 3) = v[8]"));
}

TEST(Formula, TagsTheBuiltIns) {
  const Trace trace = record(launching(testing::kGuardedAdd, "add<<<3, 8>>>(p, r, 20)", 20));
  const Formula formula = index_formula(trace, last_touch(trace, {2, 3}, "c"));
  std::vector<std::pair<std::string, Term::Kind>> tagged;
  for (const Term& term : formula.front().numbers) {
    if (term.kind != Term::Kind::Text) tagged.emplace_back(term.text, term.kind);
  }
  EXPECT_THAT(tagged, ElementsAre(std::pair("2", Term::Kind::BlockIdx),
                                  std::pair("8", Term::Kind::BlockDim),
                                  std::pair("3", Term::Kind::ThreadIdx)));
}

TEST(Formula, GivesALoopsFirstValueAndItsLatest) {
  EXPECT_THAT(formula_of("",
                         "for (int i = threadIdx.x + 4 * blockIdx.x; i < n; i += blockDim.x * "
                         "gridDim.x) v[i] = 0;"),
              ElementsAre("i = threadIdx.x + 4 * blockIdx.x = 3 + 4 * 1 = 7",
                          "i = i + blockDim.x * gridDim.x = 15 + 4 * 2 = 23", "v[i] = v[23]"));
}

TEST(Formula, BracketsAnUpdatesStepByItsPrecedence) {
  EXPECT_THAT(formula_of("", "int i = threadIdx.x; i *= n-28; i += i >> 1; v[i] = 0;"),
              ElementsAre("i = threadIdx.x = 3", "i = i * (n-28) = 3 * (30-28) = 6",
                          "i = i + (i >> 1) = 6 + (6 >> 1) = 9", "v[i] = v[9]"));
}

TEST(Formula, SaysWhereAPointerStarts) {
  EXPECT_THAT(formula_of("struct Row { float* cells; };",
                         "Row row{v + 8 * blockIdx.x}; row.cells[threadIdx.x] = 0;"),
              ElementsAre("row.cells = &v[8]", "row.cells[threadIdx.x] = row.cells[3] = v[11]"));
  const Trace trace = record(launching(testing::kGuardedAdd, "add<<<1, 4>>>(p, r + 16, 4)", 20));
  EXPECT_THAT(written_out(index_formula(trace, last_touch(trace, {0, 3}, "r"))),
              ::testing::IsSupersetOf({"c = &r[16]", "c[i] = c[3] = r[19]"}));
}

TEST(Formula, FollowsAssignmentsCallsAndMacros) {
  EXPECT_THAT(formula_of("", "int i; i = threadIdx.x; i *= 2; ++i; v[i] = 0;"),
              ElementsAre("i = threadIdx.x = 3", "i = i * 2 = 3 * 2 = 6", "i = i + 1 = 6 + 1 = 7",
                          "v[i] = v[7]"));
  EXPECT_THAT(formula_of("__device__ int at(int r, int c) { return r * 8 + c; }",
                         "v[at(blockIdx.x, threadIdx.x)] = 0;"),
              ElementsAre("r = blockIdx.x = 1", "c = threadIdx.x = 3",
                          "at(blockIdx.x, threadIdx.x) = r * 8 + c = 1 * 8 + 3 = 11",
                          "v[at(blockIdx.x, threadIdx.x)] = v[11]"));
  EXPECT_THAT(formula_of("#define W 8", "v[blockIdx.x * W + threadIdx.x] = 0;"),
              ElementsAre("v[blockIdx.x * W + threadIdx.x] = v[1 * 8 + 3] = v[11]"));
  EXPECT_THAT(formula_of("#define AT(r, c) ((r) * 8 + (c))", "v[AT(blockIdx.x, threadIdx.x)] = 0;"),
              ElementsAre("v[AT(blockIdx.x, threadIdx.x)] = v[AT(1, 3)] = v[11]"));
  EXPECT_THAT(formula_of("#define ID (blockIdx.x * blockDim.x + threadIdx.x)", "v[ID + 1] = 0;"),
              ElementsAre("v[ID + 1] = v[7 + 1] = v[8]"));
}

TEST(Formula, ExplainsPointersAndAtomics) {
  EXPECT_THAT(formula_of("", "float* row = v + blockIdx.x * 8; row[threadIdx.x] = 0;"),
              ElementsAre("row = v + blockIdx.x * 8 = v + 1 * 8 = &v[8]",
                          "row[threadIdx.x] = row[3] = v[11]"));
  EXPECT_THAT(formula_of("", "atomicAdd(&v[threadIdx.x % 2], 1.0f);", AccessKind::Atomic),
              ElementsAre("v[threadIdx.x % 2] = v[3 % 2] = v[1]"));
}

TEST(Formula, ExplainsEitherKindOfGuard) {
  for (const auto& [body, verdict] :
       {std::pair("if (i < n) v[i] = 0;", "i < n = 7 < 6 = false"),
        std::pair("if (!(i < n)) return; v[i] = 0;", "!(i < n) = !(7 < 6) = true"),
        std::pair("if (i >= n) return; v[i] = 0;", "i >= n = 7 >= 6 = true")}) {
    const Trace trace = record(launching(
        "__global__ void k(float* v, int n) { int i = threadIdx.x;" + std::string(body) + "}",
        "k<<<1, 8>>>(p, 6)", 6));
    EXPECT_EQ(guard_of(trace, {0, 5}), lang::kNone);
    const StatementId guard = guard_of(trace, {0, 7});
    ASSERT_NE(guard, lang::kNone);
    EXPECT_EQ(written_out(test_formula(trace, guard, 7)).back(), verdict);
  }
}

TEST(Lineage, FollowsAProductThroughItsTiles) {
  const Trace trace = record(testing::tiled_product_of_six());
  EXPECT_THAT(inputs_of(trace, last_touch(trace, {3, 4}, "c")),
              UnorderedElementsAre("a[30]", "a[31]", "a[32]", "a[33]", "a[34]", "a[35]", "b[4]",
                                   "b[10]", "b[16]", "b[22]", "b[28]", "b[34]"));
  EXPECT_EQ(trace.cell_name(trace.cell(*copied_from(trace, last_touch(trace, {3, 4}, "left")))),
            "a[34]");
  EXPECT_FALSE(copied_from(trace, last_touch(trace, {3, 7}, "left")));
  EXPECT_FALSE(copied_from(trace, last_touch(trace, {3, 4}, "c")));
}

TEST(Lineage, CrossesShufflesCallsAndLocalArrays) {
  const Trace trace = record(launching(R"(__device__ float fold(float x) {
      for (int by = 2; by > 0; by /= 2) x += __shfl_down_sync(0xffffffff, x, by);
      return x;
    }
    __global__ void k(const float* in, const float* unused, float* out) {
      float held[2] = {unused[0], in[threadIdx.x]};
      out[threadIdx.x] = fold(held[1]);
    })",
                                       "k<<<1, 32>>>(p, q, r)", 32));
  EXPECT_THAT(inputs_of(trace, last_touch(trace, {0, 8}, "out")),
              UnorderedElementsAre("in[8]", "in[9]", "in[10]", "in[11]"));
}

TEST(Lineage, FollowsAVectorLoad) {
  const Trace trace = record(launching(R"(__global__ void k(const float* in, float* out) {
      float4 four = reinterpret_cast<const float4*>(in)[threadIdx.x];
      out[threadIdx.x] = four.z;
    })",
                                       "k<<<1, 4>>>(p, r)", 16));
  const std::optional<Touch> load = copied_from(trace, last_touch(trace, {0, 2}, "out"));
  ASSERT_TRUE(load);
  EXPECT_EQ(trace.cell(*load).index, 8);
  EXPECT_EQ(trace.cell_count(*load), 4);
}

}  // namespace
}  // namespace warpwalk::analysis
