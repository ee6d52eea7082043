// Completion and descriptions, in programs that are half typed. `@` marks the caret.
#include "lang/assist.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace warpwalk::lang::assist {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::IsEmpty;
using ::testing::IsSupersetOf;
using ::testing::Not;
using ::testing::StartsWith;

using Texts = std::map<std::string, std::string>;

// `main.cu` is compiled, and any of the files may have the caret.
std::pair<CompileOptions, Caret> typed(Texts texts) {
  Caret caret;
  for (auto& [name, text] : texts) {
    const size_t at = text.find('@');
    if (at == std::string::npos) continue;
    const std::string before = "\n" + text.substr(0, at);
    caret = {name,
             {static_cast<uint32_t>(std::ranges::count(before, '\n')),
              static_cast<uint32_t>(before.size() - before.rfind('\n'))}};
    text.erase(at, 1);
  }
  const auto read = [texts](const std::string& path) {
    return texts.contains(path) ? std::optional(texts.at(path)) : std::nullopt;
  };
  return {{.files = {"main.cu"}, .read = read}, caret};
}

std::vector<std::string> offered_in(const Texts& texts, bool only_own = false) {
  const auto [program, caret] = typed(texts);
  std::vector<std::string> names;
  for (const Name& name : complete(program, caret)) {
    if (name.own || !only_own) names.push_back(name.text);
  }
  std::ranges::sort(names);
  return names;
}

std::vector<std::string> offered(const std::string& text) {
  return offered_in({{"main.cu", text}});
}

std::vector<std::string> own_names(const std::string& text) {
  return offered_in({{"main.cu", text}}, /*only_own=*/true);
}

Name described(const std::string& text) {
  const auto [program, caret] = typed({{"main.cu", text}});
  return describe(program, caret).value_or(Name());
}

std::string declaration(const std::string& text) {
  const Name name = described(text);
  return name.declarations.empty() ? "" : name.declarations.front();
}

TEST(Completion, OffersWhatIsInScopeAndNothingElse) {
  EXPECT_THAT(own_names(R"(#define VAL_MACRO 1
    int val_global;
    void other() { int val_elsewhere; }
    __global__ void k(int val_parameter) {
      { int val_closed; }
      for (int val_loop = 0; val_loop < 3; ++val_loop) {
        int val_local = 1;
        int sum = va@
        int val_later;
      }
    }
    #define VAL_LATER 2)"),
              ElementsAre("VAL_MACRO", "val_global", "val_local", "val_loop", "val_parameter"));
}

TEST(Completion, KnowsALoopsVariableInItsHeaderAndItsBareBody) {
  EXPECT_THAT(own_names("void f() { for (int row = 0; ro@"), ElementsAre("row"));
  EXPECT_THAT(own_names("void f(int* x) { for (int row = 0; row < 3; ++row) x[ro@] }"),
              ElementsAre("row"));
}

TEST(Completion, SeesOutOfALambda) {
  EXPECT_THAT(own_names("void f(int val_out) { int a = time([&] { int val_in; val@"),
              ElementsAre("val_in", "val_out"));
  EXPECT_THAT(own_names("void f(int val_out) { int a[2][2]{val@"), ElementsAre("val_out"));
}

TEST(Completion, KnowsWhatTheSameStatementHasDeclared) {
  EXPECT_THAT(own_names("void f() { int first = 1, second = fir@"), ElementsAre("first"));
}

TEST(Completion, OutlivesForgottenSemicolons) {
  EXPECT_THAT(own_names(R"(__global__ void k() {
      __shared__ int val_array[4]
      __syncthreads()
      int val_first = 1
      int val_second = (2 +
          val_first)
      val@)"),
              ElementsAre("val_array", "val_first", "val_second"));
}

TEST(Completion, FindsCudasNamesByAnyOfTheirWords) {
  EXPECT_THAT(offered("__global__ void k() { thr@"), Contains("threadIdx"));
  EXPECT_THAT(offered("__global__ void k() { sync@"),
              IsSupersetOf({"__syncthreads", "__shfl_down_sync", "cudaDeviceSynchronize"}));
  EXPECT_THAT(offered("int main() { cudaMemcpy(a, b, 4, cudaMemcpyH@"),
              Contains("cudaMemcpyHostToDevice"));
  EXPECT_THAT(offered("__gl@"), Contains("__global__"));
  EXPECT_THAT(offered("__global__ void k() { __warp@"), IsEmpty()) << "the prelude's own";
}

TEST(Completion, OffersMembers) {
  const std::string types = "struct Base { int id; }; struct Body : Base { float3 at; int mass; };";
  EXPECT_THAT(offered("__global__ void k() { int i = blockIdx.@"), IsSupersetOf({"x", "y", "z"}));
  EXPECT_THAT(offered(types + "void f(Body* all) { if (all[0].@"), ElementsAre("at", "id", "mass"));
  EXPECT_THAT(offered(types + "void f(Body* one) { int a = (one + 1)->m@"), ElementsAre("mass"));
  EXPECT_THAT(offered(types + "void f(Body* one) { one->at.@ }"), ElementsAre("x", "y", "z"));
  EXPECT_THAT(offered("#include <vector>\nint main() { std::vector<int> v; v.pu@"),
              ElementsAre("push_back"));
  EXPECT_THAT(offered("#include <vector>\nint main() { std::vec@"), Contains("vector"));
  EXPECT_THAT(offered("struct Job { bool done; } job; bool b = job.do@"), ElementsAre("done"));
  EXPECT_THAT(offered("void f() { unknown.@"), IsEmpty());
}

TEST(Completion, OutlivesMistakesBeforeTheCaret) {
  EXPECT_THAT(own_names(R"(#include "absent.h"
    void broken() { what is this ( }
    int val_global;
    __global__ void k(float* val_parameter) {
      int val_misspelt = threadIdz.x;
      undeclared(1, 2;
      int val_after = 0;
      if (nothing > 0) {
        va@)"),
              ElementsAre("val_after", "val_global", "val_misspelt", "val_parameter"));
}

TEST(Completion, WorksInTheArgumentsOfAMacro) {
  const std::string start = R"(#define CHECK(call) do { int error = call; } while (0)
    void f(float* d_in) {
      CHECK(cudaFree(d_@)";
  EXPECT_THAT(own_names(start + "));\n}"), ElementsAre("d_in"));
  EXPECT_THAT(own_names(start + "\n}"), ElementsAre("d_in"));
}

TEST(Completion, WorksInATemplateThatNothingUses) {
  EXPECT_THAT(own_names(R"(template <typename T, int TILE> __global__ void k(const T* in) {
      __shared__ T tile[TILE];
      T tile_sum = in[0] * 2;
      til@)"),
              ElementsAre("TILE", "tile", "tile_sum"));
}

TEST(Completion, SeesAcrossFiles) {
  EXPECT_THAT(
      offered_in({{"main.cu", "#include \"a.h\"\nint main() { help_@"}, {"a.h", "int help_me();"}}),
      ElementsAre("help_me"));
  EXPECT_THAT(
      offered_in({{"main.cu", "int help_me();\n#include \"a.h\""}, {"a.h", "void f() { help_@ }"}}),
      ElementsAre("help_me"));
}

TEST(Completion, IsSilentWhereNoKnownNameIsMeant) {
  for (const char* text : {"// thr@", "/* thr@ */", "auto s = \"thr@\";", "auto s = \"thr@",
                           "/* thr@", "float f = 1.@", "float f = 1.0f@", "void f() { int thr@",
                           "void f(const float* thr@", "void f() { for@", "#include <cu@"})
    EXPECT_THAT(offered(text), IsEmpty()) << text;
}

TEST(Description, GivesTheDeclaration) {
  EXPECT_EQ(declaration("void f(const float* in) { auto value = in[0]; val@ue++; }"),
            "float value");
  EXPECT_EQ(declaration("void f(const float* in) { auto val@ue = in[0]; }"), "float value");
  EXPECT_EQ(declaration("void f(const float* i@n) {}"), "const float* in");
  EXPECT_EQ(declaration("__global__ void k() { __shared__ int tile[4][8]; ti@le"),
            "__shared__ int tile[4][8]");
  EXPECT_EQ(declaration("constexpr int kSide = 4 * 8; int a[kSi@de];"), "const int kSide = 32");
  EXPECT_EQ(declaration("#define TILE (4 * 8) // wide\nint a[TI@LE];"), "#define TILE (4 * 8)");
  EXPECT_EQ(declaration("__global__ void k(int n) {}\nint main() { @k<<<1, 1>>>(1); }"),
            "__global__ void k(int n)");
  EXPECT_EQ(declaration("void f(float4 v) { v.@w; }"), "float w");
  EXPECT_EQ(declaration("template <typename T> void f(T* in) { i@n[0]; }"), "T* in");
}

TEST(Description, IsOfTheNearestDeclaration) {
  EXPECT_EQ(declaration("int x; void f() { { char x; } double x; @x = 1; }"), "double x");
  EXPECT_EQ(declaration("int x; void f() { { char x; } @x = 1; double x; }"), "int x");
}

TEST(Description, ExplainsABuiltInButNoNamesakeOfOne) {
  const Name barrier = described("__global__ void k() { __sync@threads(); }");
  EXPECT_THAT(barrier.summary.str(), StartsWith("Waits until every thread"));
  EXPECT_THAT(barrier.lesson, StartsWith("lessons/13-shared-memory/"));
  EXPECT_THAT(described("__glo@bal__ void k();").lesson, Not(IsEmpty()));
  EXPECT_THAT(described("void f(int atomic_count) { ato@mic_count; }").lesson, IsEmpty());
  EXPECT_THAT(described("int count; // cou@nt").text, IsEmpty());
}

TEST(Assistance, AnswersAtEveryStageOfTyping) {
  const std::string whole = R"(struct P { int v[2]; int get() const { return v[0]; } };
template <int N> __global__ void k(P* p) {
  auto f = [&](int i) { return p[i].get(); };
  do { if (f(N) > 1) p->v[1] = '}'; else break; } while (true);
})";
  for (size_t end = 0; end <= whole.size(); end += 7) {
    const std::string text = whole.substr(0, end) + "@";
    EXPECT_NO_THROW(offered(text)) << text;
    EXPECT_NO_THROW(described(text)) << text;
  }
}

}  // namespace
}  // namespace warpwalk::lang::assist
