// What the compiler promises the machine and the debugger, and how it meets outsized source.
#include "lang/compile.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "lang/source_text.h"
#include "verify_bytecode.h"

namespace warpwalk::lang {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

Compilation compile_text(const std::string& text) {
  return compile({.files = {"test.cu"}, .read = [&](const std::string& path) {
                    return path == "test.cu" ? std::optional(text) : std::nullopt;
                  }});
}

// One function of a program that must compile.
class Emitted {
 public:
  Emitted(const std::string& text, const std::string& name)
      : compilation_(compile_text(text + "\nint main() {}")) {
    if (!compilation_.accepted)
      throw std::runtime_error(compilation_.diagnostics.back().message.str());
    EXPECT_EQ(warpwalk::testing::bytecode_defect(program()), "");
    function =
        program().functions.at(std::ranges::find(program().functions, name, &Function::name) -
                               program().functions.begin());
  }

  [[nodiscard]] const Program& program() const { return *compilation_.program; }
  [[nodiscard]] std::string_view text(Span span) const { return text_of(program().sources, span); }
  [[nodiscard]] std::vector<Op> ops() const {
    std::vector<Op> found;
    for (Pc pc = function.begin; pc < function.end; ++pc) found.push_back(program().code[pc].op);
    return found;
  }
  [[nodiscard]] const Origin& origin_of(Op op) const {
    const std::vector<Op> all = ops();
    return program().origins.at(function.begin + (std::ranges::find(all, op) - all.begin()));
  }

  Function function;

 private:
  Compilation compilation_;
};

std::string repeated(const std::string& text, int count) {
  std::string all;
  for (int i = 0; i < count; ++i) all += text;
  return all;
}

TEST(Emitter, WastesNoInstructionOnAGuardedKernel) {
  const Emitted kernel(R"(__global__ void scale(float* x, int n) {
    const int width = 16 * 2;
    int i = blockIdx.x * width + threadIdx.x;
    if (i < n && i >= 0) x[i] *= 2;
  })",
                       "scale");
  EXPECT_THAT(kernel.ops(),
              ElementsAre(Op::Builtin, Op::Mul, Op::Builtin, Op::Add, Op::Branch, Op::Branch,
                          Op::Index, Op::Load, Op::Mul, Op::Store, Op::Return));
}

TEST(Emitter, TakesOneJumpForEachRoundOfALoop) {
  const Emitted kernel("__global__ void k(int n) { for (int i = 0; i < n; i++) n /= 2; }", "k");
  EXPECT_THAT(kernel.ops(),
              ElementsAre(Op::Move, Op::Branch, Op::Div, Op::Add, Op::Branch, Op::Return));
}

TEST(Emitter, SaysWhereEachValueCameFrom) {
  const Emitted kernel(
      "__global__ void k(float (*grid)[8], int row) { int at = row * 2; grid[row][at] = 1.5f; }",
      "k");
  const Origin& product = kernel.origin_of(Op::Mul);
  EXPECT_EQ(kernel.text(product.a), "row");
  EXPECT_EQ(kernel.text(product.b), "2");
  EXPECT_EQ(kernel.function.variables.at(product.variable).name, "at");
  const Origin& store = kernel.origin_of(Op::Store);
  EXPECT_EQ(kernel.text(store.span), "grid[row][at]");
  EXPECT_EQ(kernel.text(store.array), "grid");
}

TEST(Emitter, InlinesAVectorsSubscriptAtTheLearnersLine) {
  const Emitted user(
      "#include <vector>\nvoid set(std::vector<int>& v) { v[3] = 1; }\nbool kept = rand() && &set;",
      "set");
  EXPECT_THAT(user.ops(), ElementsAre(Op::Load, Op::Index, Op::Store, Op::Return));
  EXPECT_EQ(user.text(user.origin_of(Op::Store).span), "v[3]");
  EXPECT_EQ(user.text(user.origin_of(Op::Store).array), "v");
}

TEST(Emitter, KeepsAVariableInMemoryOnlyIfItMust) {
  const Emitted kernel(R"(__global__ void k(int* out) {
    constexpr int folded = 4;
    int plain = 1, pointed = 2, array[2] = {}, &alias = *out;
    __shared__ int tile[folded];
    atomicAdd(&pointed, plain + alias + array[0] + tile[0]);
  })",
                       "k");
  std::vector<Variable::Home> homes;
  homes.reserve(kernel.function.variables.size());
  for (const Variable& variable : kernel.function.variables) homes.push_back(variable.home);
  using enum Variable::Home;
  EXPECT_THAT(homes, ElementsAre(Register, Constant, Register, Slot, Slot, Indirect, Global));
}

TEST(Emitter, GivesTheLengthOfARowOrMemberThatIsAccessed) {
  const Emitted kernel(R"(struct Body { float at[3]; };
  __global__ void k(Body* body, float** end, int i) {
    __shared__ float tile[4][8];
    tile[i][i] = body->at[3] + body->at[2] + tile[0][i];
    *end = &tile[i][8 * i];
  })",
                       "k");
  std::vector<int> extents;
  for (const Instruction& code : kernel.program().code) {
    if (code.extent != 0) extents.push_back(code.extent);
  }
  EXPECT_THAT(extents, ElementsAre(3, 8));
}

TEST(Linker, GivesAKernelTheSharedMemoryOfItsCallees) {
  const Emitted kernel(R"(
    __device__ int helper() { __shared__ int inner[2]; return inner[0]; }
    __global__ void other() { __shared__ int unrelated; }
    __global__ void k() { extern __shared__ int a[]; extern __shared__ float b[]; a[0] = helper(); })",
                       "k");
  std::vector<std::string> names;
  names.reserve(kernel.function.shared.size());
  for (const uint32_t global : kernel.function.shared)
    names.push_back(kernel.program().globals[global].name);
  EXPECT_THAT(names, ElementsAre("a", "inner"));
}

TEST(Linker, EmitsNothingThatIsNotReached) {
  const Compilation result =
      compile_text("#include <iostream>\nvoid unused() { std::cout << 1; }\nint main() {}");
  std::vector<std::string> names;
  for (const Function& function : result.program->functions) names.push_back(function.name);
  EXPECT_THAT(names, ElementsAre("main", "start"));
}

TEST(Compile, NamesAFileThatItCannotRead) {
  const Compilation result =
      compile({.files = {"gone.cu"}, .read = [](const std::string&) { return std::nullopt; }});
  ASSERT_FALSE(result.accepted);
  EXPECT_THAT(result.diagnostics.back().message.str(), HasSubstr("`gone.cu`"));
}

TEST(Compile, StopsAtALimitWhateverIsNested) {
  constexpr int kDeep = 5000;
  const auto in_main = [](const std::string& body) {
    return "int main() { int x = 0; " + body + " }";
  };
  for (const std::string& source : {
           in_main("return " + repeated("(", kDeep) + "x" + repeated(")", kDeep) + ";"),
           in_main("return " + repeated("-~", kDeep) + "x;"),
           in_main("return x" + repeated(" + x", kDeep) + ";"),
           in_main("return " + repeated("x ? 1 : ", kDeep) + "0;"),
           in_main(repeated("x = ", kDeep) + "0;"),
           in_main("return " + repeated("sizeof ", kDeep) + "x;"),
           in_main(repeated("{", kDeep) + repeated("}", kDeep)),
           in_main(repeated("if (x) x++; else ", kDeep) + ";"),
           in_main(repeated("[] {", kDeep) + repeated("};", kDeep)),
           in_main("int a[1] = " + repeated("{", kDeep) + repeated("}", kDeep) + ";"),
           "int " + repeated("*", kDeep) + "p;",
           "int a" + repeated("[1]", kDeep) + ";",
           "int " + repeated("(", kDeep) + "x" + repeated(")", kDeep) + ";",
           "void f(" + repeated("int (", kDeep) + repeated(")", kDeep) + ");",
           repeated("namespace n {", kDeep) + repeated("}", kDeep),
           repeated("struct {", kDeep) + repeated("} s;", kDeep),
           "template <class T> struct S {}; " + repeated("S<", kDeep) + "int" +
               repeated(">", kDeep) + " s;",
           std::string("constexpr int f(int n) { return f(n + 1); } int a[f(0)];"),
       }) {
    const Compilation result = compile_text(source);
    ASSERT_FALSE(result.accepted) << source.substr(0, 60);
    EXPECT_EQ(result.diagnostics.back().kind, Diagnostic::Kind::Limit) << source.substr(0, 60);
  }
}

}  // namespace
}  // namespace warpwalk::lang
