// The builder by itself, and the tables that the C++ front end fills through it.
#include <gmock/gmock.h>

#include <algorithm>
#include <string>
#include <vector>

#include "lang/builder/function_builder.h"
#include "lang/compile.h"
#include "lang/source_text.h"

namespace warpwalk::lang::building {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

class Builder : public ::testing::Test {
 protected:
  Builder() { program_.sources.add("text", "x[i+1] x[i + 1] x[i]"); }

  // One that only uses these globals and calls these functions.
  void build(uint32_t number, bool kernel, const std::vector<uint32_t>& globals,
             const std::vector<uint32_t>& callees, bool host_only = false) {
    FunctionBuilder code(builder_, number, {.name = "f", .kernel = kernel});
    for (const uint32_t global : globals) code.use_global(global);
    for (const uint32_t callee : callees) code.call({.op = Op::Call}, {callee, {}}, {}, host_only);
    code.end({.op = Op::Return}, {});
    code.finish();
  }

  uint32_t add_shared(uint64_t size) {
    return builder_.add_global({.storage = Storage::Shared, .size = size});
  }

  Program program_;
  ProgramBuilder builder_{program_};
};

TEST_F(Builder, HandsOutRegistersLikeAStack) {
  FunctionBuilder code(builder_, builder_.declare_function(), {});
  const uint32_t mark = code.mark();
  EXPECT_EQ(code.new_register(), 0);
  {
    const FunctionBuilder::RegisterScope scope(code);
    code.pin();
    EXPECT_EQ(code.new_register(), 1);
    EXPECT_EQ(code.result_register(kNone, mark), 1);
  }
  EXPECT_EQ(code.result_register(kNone, mark), 0);
  code.finish();
  EXPECT_EQ(program_.functions[0].registers, 2);
}

TEST_F(Builder, TellsAStatementsKindFromItsJumps) {
  FunctionBuilder code(builder_, builder_.declare_function(), {});
  const Operand one = builder_.constant(1);
  const Instruction branch{.op = Op::Branch, .a = one, .b = one};
  Label top;
  Label inside;
  Label done;
  code.begin_statement({});
  code.jump(done, branch, {});
  code.bind(top);
  code.begin_statement({});
  code.jump(inside, branch, {});
  code.emit({.op = Op::Move, .dst = code.new_register(), .a = one}, {});
  code.bind(inside);
  code.begin_statement({});
  code.jump(top, branch, {});
  code.bind(done);
  code.end({.op = Op::Return}, {});
  code.finish();

  using Kind = Statement::Kind;
  using ::testing::_;
  using ::testing::FieldsAre;
  EXPECT_THAT(
      program_.statements,
      ElementsAre(FieldsAre(_, 0, 1, Kind::Test, false), FieldsAre(_, 1, 3, Kind::Plain, false),
                  FieldsAre(_, 3, 4, Kind::Test, true), FieldsAre(_, 4, 5, Kind::End, false)));
  EXPECT_EQ(program_.code[0].imm, 4);
  EXPECT_EQ(program_.code[3].imm, 1);
  EXPECT_EQ(program_.statement_at(2).begin, 1);
}

TEST_F(Builder, IdentifiesExpressionsThatAreWrittenAlike) {
  const Span tight{0, 0, 6};
  const Span spaced{0, 7, 15};
  const Span other{0, 16, 20};
  EXPECT_FALSE(program_.same_expression(tight, spaced));
  for (const Span span : {tight, spaced, other})
    builder_.describe(span, {.form = Expression::Form::Element});
  EXPECT_TRUE(program_.same_expression(tight, spaced));
  EXPECT_FALSE(program_.same_expression(tight, other));
  EXPECT_EQ(program_.name_of(other), "x[i]");
}

TEST_F(Builder, GivesAKernelTheSharedMemoryThatItReaches) {
  const uint32_t own = add_shared(4);
  const uint32_t helpers = add_shared(4);
  const uint32_t helper = builder_.declare_function();
  build(helper, false, {helpers}, {helper});
  build(builder_.declare_function(), true, {own, own}, {helper});
  build(builder_.declare_function(), true, {}, {helper}, true);
  builder_.finish(kNone);
  EXPECT_THAT(program_.functions[1].shared, ElementsAre(own, helpers));
  EXPECT_THAT(program_.functions[2].shared, ElementsAre());
}

TEST_F(Builder, RejectsMoreSharedMemoryThanABlockHas) {
  build(builder_.declare_function(), true, {add_shared(49152), add_shared(1)}, {});
  const auto reason = [](const Rejection& rejection) { return rejection.diagnostic.message.str(); };
  EXPECT_THAT([&] { builder_.finish(kNone); },
              ::testing::Throws<Rejection>(::testing::ResultOf(reason, HasSubstr("49153 bytes"))));
}

// The tables of a function with this body.
class Tables {
 public:
  explicit Tables(const std::string& body) {
    const std::string text =
        "struct S { int first[2], later[2], x; };\n#define AT(i) v[(i) * 2]\n"
        "__device__ void take(void*) {}\n"
        "__global__ void k(int* v, S* p, int i) {" +
        body + "}\nint main() {}";
    compilation_ = compile({.files = {"k.cu"}, .read = [&](const std::string& path) {
                              return path == "k.cu" ? std::optional(text) : std::nullopt;
                            }});
    EXPECT_TRUE(compilation_.accepted);
  }

  [[nodiscard]] const Program& program() const { return *compilation_.program; }

  // Of the last place where this is written.
  [[nodiscard]] const Expression& of(std::string_view written) const {
    const auto begin = static_cast<uint32_t>(text_of(program().sources.file(0)).rfind(written));
    return program().expression_at({0, begin, begin + static_cast<uint32_t>(written.size())});
  }

  [[nodiscard]] std::vector<std::string> statements() const {
    const Function& kernel = *std::ranges::find(program().functions, "k", &Function::name);
    std::vector<std::string> found;
    for (Pc pc = kernel.begin; pc < kernel.end; pc = program().statement_at(pc).end)
      found.emplace_back(text_of(program().sources, program().statement_at(pc).span));
    return found;
  }

 private:
  Compilation compilation_;
};

TEST(CxxTables, GiveEachStatementItsWholeExtent) {
  EXPECT_THAT(
      Tables("int a[2][3], b = i ? 1 : 2; if (!(i < 1) && (b < 2)) return; (v)[0] = b;")
          .statements(),
      ElementsAre("a[2][3]", "b = i ? 1 : 2", "!(i < 1) && (b < 2)", "return", "(v)[0] = b", "}"));
}

TEST(CxxTables, SayWhatAnAccessIsPartOf) {
  const Tables tables("p->x = v[threadIdx.x] + p->first[i] + p->later[i] + p[i].first[1] + AT(i);");
  EXPECT_EQ(tables.of("p->x").form, Expression::Form::Member);
  EXPECT_EQ(tables.program().name_of(tables.of("p->x").operand), "p");
  EXPECT_EQ(tables.of("AT(i)").form, Expression::Form::Element);
  for (const char* part : {"p->x", "p->later[i]", "p[i].first[1]"})
    EXPECT_TRUE(tables.of(part).in_record) << part;
  for (const char* whole : {"v[threadIdx.x]", "p->first[i]", "AT(i)"})
    EXPECT_FALSE(tables.of(whole).in_record) << whole;
}

TEST(CxxTables, LeadThroughACastToWhatIsPointedAt) {
  const Tables tables("take((char*)&v[i + 1]);");
  const Expression& cast = tables.of("(char*)&v[i + 1]");
  ASSERT_EQ(cast.form, Expression::Form::Cast);
  const Expression& address = tables.program().expression_at(cast.operand);
  ASSERT_EQ(address.form, Expression::Form::AddressOf);
  EXPECT_EQ(tables.program().name_of(address.operand), "v[i + 1]");
}

TEST(CxxTables, KnowHowTightlyAnExpressionBinds) {
  using Precedence = Expression::Precedence;
  const Tables tables("i *= i+1; i += i<<1; i -= min(i, 2); i /= 2 * 4; i += 1 << 3;");
  EXPECT_EQ(tables.of("i+1").precedence, Precedence::Arithmetic);
  EXPECT_EQ(tables.of("i<<1").precedence, Precedence::Low);
  EXPECT_EQ(tables.of("min(i, 2)").precedence, Precedence::Primary);
  EXPECT_EQ(tables.of("2 * 4").precedence, Precedence::Arithmetic);
  EXPECT_EQ(tables.of("1 << 3").precedence, Precedence::Low);
}

}  // namespace
}  // namespace warpwalk::lang::building
