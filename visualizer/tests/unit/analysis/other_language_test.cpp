// A program that no C++ was written for. It is built by hand, as a front end for Python would build
// it, and then findings, formulas and breakpoints must speak in the words of its own text.
#include <gmock/gmock.h>

#include <bit>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/trace/debugger.h"
#include "analysis/trace/formula.h"
#include "lang/builder/function_builder.h"
#include "launching.h"
#include "record.h"
#include "verify_bytecode.h"

namespace warpwalk::analysis::python {
namespace {

using lang::Op;
using lang::Operand;
using lang::Scalar;
using lang::Span;
using lang::TypeId;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using Form = lang::Expression::Form;

constexpr std::string_view kText = R"(@cuda.jit
def fill(out, n):
    tile = cuda.shared.array((2, 4), float32)
    i = cuda.blockIdx.x * 4 + cuda.threadIdx.x
    tile[1, cuda.threadIdx.x] = 0.5
    if i <= n:
        i //= n-5
        out[i] = 2.0

data = cuda.device_array(6, float32)
fill[2, 4](data, 6)
cuda.synchronize()
)";

// condition: name `is` number
std::vector<lang::ConditionNode> parse_condition(std::string_view text) {
  using Kind = lang::ConditionNode::Kind;
  const size_t word = text.find(" is ");
  return {{.kind = Kind::Name, .name = std::string(text.substr(0, word))},
          {.bits = std::stoull(std::string(text.substr(word + 4)))},
          {.kind = Kind::Comparison, .left = 0, .right = 1}};
}

constexpr lang::Language kPython{
    .true_word = "True",
    .false_word = "False",
    .null_word = "None",
    .between_subscripts = ", ",
    .signs = {"+", "-", "*", "/", "%", "&", "|", "^", "<<", ">>"},
    .integer_division = "//",
    .index_variables = {"cuda.threadIdx", "cuda.blockIdx", "cuda.blockDim", "cuda.gridDim"},
    .warp_size = "cuda.warpsize",
    .parse_condition = parse_condition,
};

// The first `part` from where `context` begins.
Span span_in(std::string_view context, std::string_view part = {}) {
  if (part.empty()) part = context;
  const size_t begin = kText.find(part, kText.find(context));
  if (begin == std::string_view::npos) throw std::logic_error("the text has no such part");
  return {0, static_cast<uint32_t>(begin), static_cast<uint32_t>(begin + part.size())};
}

class FrontEnd {
 public:
  explicit FrontEnd(lang::Program& program) : builder_(program) {
    const uint32_t kernel = builder_.declare_function();
    const uint32_t module = builder_.declare_function();
    build_kernel(kernel);
    build_module(module, kernel);
    builder_.finish(module);
  }

 private:
  using Kind = lang::Type::Kind;

  Span described(Form form, std::string_view context, std::string_view part = {}) {
    builder_.describe(span_in(context, part), {.form = form});
    return span_in(context, part);
  }

  TypeId array_of(TypeId element, uint64_t count) {
    const uint64_t size = count * builder_.program().types[element].size;
    return builder_.add_type(
        {.kind = Kind::Array, .name = "array", .size = size, .element = element, .count = count});
  }

  Operand real(float value) { return builder_.constant(std::bit_cast<uint32_t>(value)); }

  void build_kernel(uint32_t number) {
    const Span whole{0, span_in("def fill").begin, span_in("2.0").end};
    lang::FunctionBuilder code(
        builder_, number, {.name = "fill", .full_name = "fill", .span = whole, .kernel = true});
    const auto variable = [&](const char* name, TypeId type) {
      const Operand held = code.new_register();
      code.add_variable({.name = name, .type = type, .index = held});
      return held;
    };
    const Operand out = variable("out", floats_);
    const Operand n = variable("n", int_);
    code.end_parameters();
    const Operand i = variable("i", int_);
    const Operand scratch = code.new_register();

    assign_index(code, i, scratch);
    write_tile(code, scratch);

    lang::Label done;
    code.begin_statement(span_in("i <= n"));
    code.jump(done,
              {.op = Op::Branch,
               .relation = lang::Relation::Le,
               .flags = lang::kWhenFalse,
               .a = i,
               .b = n},
              {span_in("i <= n"), span_in("i <= n", "i"), span_in("i <= n", "n")});

    const Span divisor = span_in("n-5");
    builder_.describe(divisor, {.precedence = lang::Expression::Precedence::Arithmetic});
    code.begin_statement(span_in("i //= n-5"));
    code.emit({.op = Op::Sub, .dst = scratch, .a = n, .b = builder_.constant(5)},
              {divisor, span_in("n-5", "n"), described(Form::Literal, "n-5", "5")});
    code.emit({.op = Op::Div, .dst = i, .a = i, .b = scratch},
              {span_in("i //= n-5"), span_in("i //=", "i"), divisor});

    const Span array = described(Form::Name, "out[i]", "out");
    const Span element = described(Form::Element, "out[i]");
    code.begin_statement(span_in("out[i] = 2.0"));
    code.emit({.op = Op::Index, .dst = scratch, .a = out, .b = i, .imm = 4},
              {element, array, span_in("[i]", "i"), array});
    code.emit({.op = Op::Store, .type = Scalar::F32, .a = scratch, .b = real(2)},
              {.span = element, .array = array, .type = float_});
    code.bind(done);
    code.end({.op = Op::Return}, span_in("def fill"));
    code.finish();
  }

  void assign_index(lang::FunctionBuilder& code, Operand i, Operand scratch) {
    const Span block = span_in("cuda.blockIdx.x");
    const Span product = span_in("cuda.blockIdx.x * 4");
    const Span thread = span_in("cuda.threadIdx.x");
    const uint32_t mark = code.mark();
    code.begin_statement(span_in("i = cuda.blockIdx.x * 4 + cuda.threadIdx.x"));
    code.emit({.op = Op::Builtin, .type = Scalar::U32, .dst = scratch, .imm = 3}, {block});
    code.emit({.op = Op::Mul, .dst = scratch, .a = scratch, .b = builder_.constant(4)},
              {product, block, described(Form::Literal, "* 4", "4")});
    const Operand lane =
        code.emit({.op = Op::Builtin, .type = Scalar::U32, .dst = code.new_register()}, {thread});
    code.emit({.op = Op::Add, .dst = code.result_register(i, mark), .a = scratch, .b = lane},
              {{0, product.begin, thread.end}, product, thread});
  }

  void write_tile(lang::FunctionBuilder& code, Operand scratch) {
    const uint32_t tile = builder_.add_global({.name = "tile",
                                               .type = array_of(array_of(float_, 4), 2),
                                               .span = span_in("tile"),
                                               .storage = lang::Storage::Shared,
                                               .size = 32,
                                               .alignment = 4});
    code.use_global(tile);
    const Operand row =
        builder_.constant_plus(builder_.address_of_global(tile, "tile", span_in("tile")), 16);
    const Span array = described(Form::Name, "tile[1", "tile");
    const Span element = described(Form::Element, "tile[1, cuda.threadIdx.x]");
    const Span thread = span_in("tile[1", "cuda.threadIdx.x");
    code.begin_statement(span_in("tile[1, cuda.threadIdx.x] = 0.5"));
    code.emit({.op = Op::Builtin, .type = Scalar::U32, .dst = scratch}, {thread});
    code.emit({.op = Op::Index, .dst = scratch, .a = row, .b = scratch, .imm = 4},
              {.span = element, .b = thread, .array = array});
    code.emit({.op = Op::Store, .type = Scalar::F32, .a = scratch, .b = real(0.5F)},
              {.span = element, .array = array, .type = float_});
  }

  void build_module(uint32_t number, uint32_t kernel) {
    const Span whole{0, span_in("data =").begin, span_in("cuda.synchronize()").end};
    lang::FunctionBuilder code(builder_, number, {.name = "<module>", .span = whole});
    code.new_register();  // argc
    code.new_register();  // argv
    const auto word = [&](uint32_t value) {
      return lang::Argument{builder_.constant(value), Scalar::U32, int_};
    };
    const auto wide = [&](Operand value) { return lang::Argument{value, Scalar::U64, floats_}; };

    const Span allocation = span_in("cuda.device_array(6, float32)");
    code.begin_statement({0, whole.begin, allocation.end});
    const uint32_t slot = code.add_slot({.name = "data", .type = floats_, .size = 8});
    const Operand address =
        code.emit({.op = Op::Local, .type = Scalar::U64, .dst = code.new_register(), .imm = slot},
                  {allocation});
    code.call({.op = Op::CallNative},
              {builder_.native("cudaMalloc"), {wide(address), wide(builder_.constant(24))}},
              {allocation});

    const Span launch = span_in("fill[2, 4](data, 6)");
    code.begin_statement(launch);
    const Operand data =
        code.emit({.op = Op::Load, .type = Scalar::U64, .dst = code.new_register(), .a = address},
                  {.span = span_in("(data", "data"), .type = floats_});
    const lang::Argument zero = wide(builder_.constant(0));
    code.call(
        {.op = Op::Launch},
        {kernel,
         {word(2), word(1), word(1), word(4), word(1), word(1), zero, zero, wide(data), word(6)}},
        {launch});

    const Span wait = span_in("cuda.synchronize()");
    code.begin_statement(wait);
    code.call({.op = Op::CallNative}, {builder_.native("cudaDeviceSynchronize"), {}}, {wait});
    code.end({.op = Op::Return, .a = builder_.constant(0)}, wait);
    code.finish();
  }

  lang::ProgramBuilder builder_;
  TypeId int_ = builder_.add_type({.kind = Kind::Scalar, .name = "int32", .size = 4});
  TypeId float_ = builder_.add_type(
      {.kind = Kind::Scalar, .name = "float32", .size = 4, .scalar = Scalar::F32});
  TypeId floats_ = builder_.add_type({.kind = Kind::Pointer,
                                      .name = "float32[:]",
                                      .size = 8,
                                      .scalar = Scalar::U64,
                                      .element = float_});
};

class OtherLanguage : public ::testing::Test {
 protected:
  void SetUp() override {
    program_->sources.add("fill.py", kText);
    const FrontEnd built(*program_);
    ASSERT_EQ(testing::bytecode_defect(*program_), "");
    analysis::Run run({.program = program_, .accepted = true}, {.arguments = {"fill"}}, {&first_});
    run.advance();
    report_ = to_text(run.report());
    ASSERT_TRUE(first_.snapshot()) << report_;
  }

  [[nodiscard]] Trace recorded() const {
    Recorder recorder(program_, {}, first_.snapshot());
    recorder.run();
    return recorder.finish();
  }

  static std::vector<std::string> lines_of(const Formula& formula) {
    std::vector<std::string> lines;
    for (const Equation& equation : formula) lines.push_back(plain_text(equation));
    return lines;
  }

  std::shared_ptr<lang::Program> program_ =
      std::make_shared<lang::Program>(lang::Program{.language = &kPython});
  testing::FirstLaunch first_;
  std::string report_;
};

TEST_F(OtherLanguage, AFindingQuotesItsText) {
  EXPECT_THAT(report_, HasSubstr("fill.py:8:9: error: 1 thread writes past the end of `out` "
                                 "[out-of-bounds]\n    out[i] = 2.0\n    ^\n"));
  EXPECT_THAT(report_, HasSubstr("`out` holds 6 `float32` elements (allocated on line 10)"));
  EXPECT_THAT(report_, HasSubstr("block 1, thread 2 writes out[6]"));
}

TEST_F(OtherLanguage, AFormulaIsInItsNotation) {
  const Trace trace = recorded();
  EXPECT_THAT(lines_of(index_formula(trace, testing::last_touch(trace, {1, 1}, "out"))),
              ElementsAre("i = cuda.blockIdx.x * 4 + cuda.threadIdx.x = 1 * 4 + 1 = 5",
                          "i = i // (n-5) = 5 // (6-5) = 5", "out[i] = out[5]"));
  EXPECT_THAT(lines_of(index_formula(trace, testing::last_touch(trace, {0, 2}, "tile"))).back(),
              "tile[1, cuda.threadIdx.x] = tile[1, 2]");
  const Formula guard = test_formula(trace, guard_of(trace, {1, 3}), 3);
  EXPECT_EQ(lines_of(guard).back(), "i <= n = 7 <= 6 = False");
  EXPECT_TRUE(guard.back().is_false);
}

TEST_F(OtherLanguage, AWarpStepsThroughItsStatements) {
  const Trace trace = recorded();
  std::vector<std::string> steps;
  for (const StatementId id : trace.warps.front().statements)
    steps.push_back(program_->sources.quote(trace.statements[id].span).verbatim().str());
  EXPECT_THAT(steps, ElementsAre("i = cuda.blockIdx.x * 4 + cuda.threadIdx.x",
                                 "tile[1, cuda.threadIdx.x] = 0.5", "i <= n", "i //= n-5",
                                 "out[i] = 2.0", "def fill"));
}

TEST_F(OtherLanguage, ABreakpointHasItsGrammar) {
  const Trace trace = recorded();
  const Timeline timeline(trace, {});
  const auto thread_stopped_by = [&](const char* condition) {
    const BreakpointTable breakpoints(*program_, {{{"fill.py", 8, condition}}});
    return run_to_breakpoint(timeline, {}, Direction::Forward, breakpoints).value().thread;
  };
  EXPECT_EQ(thread_stopped_by("i is 5"), (ThreadId{1, 1}));
  EXPECT_EQ(thread_stopped_by("cuda.threadIdx.x is 3"), (ThreadId{0, 3}));
}

}  // namespace
}  // namespace warpwalk::analysis::python
