// Writes an expression out again: its source text, with values spliced in over its leaves.
#include "analysis/trace/formula.h"

#include <algorithm>
#include <array>
#include <set>
#include <string_view>

#include "analysis/library_calls.h"
#include "analysis/trace/dataflow.h"

namespace warpwalk::analysis {
namespace {

using lang::Op;
using lang::Span;

constexpr size_t kMostEquations = 12;
constexpr std::array kBuiltins = {Term::Kind::ThreadIdx, Term::Kind::BlockIdx, Term::Kind::BlockDim,
                                  Term::Kind::GridDim};

// A part of an expression that is replaced by its value.
struct Leaf {
  Span span;
  std::string value;
  Term::Kind kind = Term::Kind::Variable;
};

void append_text(Terms& terms, std::string_view text, Term::Kind kind = Term::Kind::Text) {
  if (text.empty()) return;
  if (kind != Term::Kind::Text || terms.empty() || terms.back().kind != kind) {
    terms.push_back({"", kind});
  }
  terms.back().text += text;
}

// Whether `i op= step` is written out as `i op (step)`. A reader need not know which of two
// operators binds tighter, so only arithmetic that is added goes without.
bool needs_brackets(const lang::Expression& step, Op op) {
  using Precedence = lang::Expression::Precedence;
  return step.precedence < (op == Op::Add ? Precedence::Arithmetic : Precedence::Primary);
}

class Explainer {
 public:
  explicit Explainer(const Dataflow& flow) : flow_(flow), program_(*flow.trace().program) {}

  // `inputs` are the operands that were evaluated within `span`.
  Formula explain(Span span, const std::vector<Input>& inputs, std::string value) {
    Equation equation{.value = std::move(value), .span = span};
    std::vector<Leaf> leaves;
    for (const Input& input : inputs) collect(input, leaves);
    splice(equation, span, leaves);
    add(std::move(equation));
    return std::move(formula_);
  }

 private:
  [[nodiscard]] std::string quoted(Span span) const {
    return program_.sources.quote(span).verbatim().str();
  }

  [[nodiscard]] bool is_pointer(const Input& input) const {
    return input.type == lang::Scalar::U64 && flow_.trace().cell_at(input.definition.bits);
  }

  [[nodiscard]] std::string value_of(const Input& input) const {
    if (input.definition.unset) return "?";
    const Trace& trace = flow_.trace();
    if (is_pointer(input)) return trace.pointer_to(*trace.cell_at(input.definition.bits));
    return Number{input.type, input.definition.bits}.text(*program_.language);
  }

  void add_leaf(const Input& input, std::vector<Leaf>& leaves,
                Term::Kind kind = Term::Kind::Variable) const {
    if (input.span.empty() || is_pointer(input)) return;
    const bool literal = program_.expression_at(input.span).form == lang::Expression::Form::Literal;
    if (literal && input.definition.kind == Definition::Kind::Constant) return;
    leaves.push_back({input.span, value_of(input), kind});
  }

  // A pointer that was not worked out here may start inside its array, and so add to the index.
  void locate_pointer(const Input& input) {
    if (input.span.empty() || !is_pointer(input) || lang::offset_of(input.definition.bits) == 0)
      return;
    Equation equation{.name = quoted(input.span), .value = value_of(input), .span = input.span};
    append_text(equation.symbols, equation.value);
    add(std::move(equation));
  }

  void collect(const Input& input, std::vector<Leaf>& leaves) {
    const Definition& definition = input.definition;
    if (definition.kind == Definition::Kind::Unknown) return;
    if (const lang::Variable* variable = flow_.variable(definition)) {
      define(variable->name, input);
    } else if (definition.kind == Definition::Kind::Argument) {
      define(quoted(input.span), input);
    } else if (definition.kind == Definition::Kind::Result) {
      collect_result(input, leaves);
      return;
    } else {
      locate_pointer(input);
    }
    add_leaf(input, leaves);
  }

  void collect_result(const Input& input, std::vector<Leaf>& leaves) {
    const uint32_t operation = input.definition.operation;
    const lang::Instruction& code = flow_.instruction(operation);
    const Span span = flow_.origin(operation).span;
    if (code.op == Op::Builtin) {
      add_leaf({input.definition, span, lang::Scalar::U32}, leaves, kBuiltins[code.imm / 3]);
      return;
    }
    if (is_shorthand(span)) {
      Equation equation{.name = quoted(span), .value = value_of(input), .span = span};
      spell_out(equation, input.definition);
      if (defined_.emplace(operation, lang::kNone).second) add(std::move(equation));
      add_leaf({input.definition, span, input.type}, leaves);
      return;
    }
    const bool learners = (code.flags & lang::kLibrary) == 0;
    if (code.op == Op::Return && learners) define(quoted(input.span), input);
    if (code.op == Op::Load) locate_pointer(input);
    if (code.op > Op::Index || !learners) {
      add_leaf(input, leaves);
      return;
    }
    const size_t first = leaves.size();
    const std::vector<Input> operands = flow_.inputs(operation);
    for (const Input& operand : operands) collect(operand, leaves);
    if (operands.size() < 2) return;
    // An operand in a macro's body has the span of the macro's whole use, so it cannot be replaced.
    const auto covers_all = [&](const Leaf& leaf) { return leaf.span.contains(span); };
    const auto hidden = std::remove_if(leaves.begin() + first, leaves.end(), covers_all);
    const bool from_macro = hidden != leaves.end();
    leaves.erase(hidden, leaves.end());
    if (from_macro && leaves.size() == first)
      add_leaf({input.definition, span, input.type}, leaves);
  }

  [[nodiscard]] bool is_shorthand(Span span) const {
    return program_.expression_at(span).form == lang::Expression::Form::Shorthand;
  }

  // Writes what a shorthand stands for, which is a sum of products of built-in variables.
  void spell_out(Equation& equation, const Definition& value) const {
    const Definition made = flow_.original(value);
    if (made.kind != Definition::Kind::Result) return;
    const lang::Instruction& code = flow_.instruction(made.operation);
    const lang::Language& language = *program_.language;
    if (code.op == Op::Builtin) {
      const Term::Kind kind = kBuiltins[code.imm / 3];
      append_text(equation.symbols,
                  std::string(language.index_variables[code.imm / 3]) + '.' + "xyz"[code.imm % 3],
                  kind);
      append_text(equation.numbers, std::to_string(static_cast<uint32_t>(made.bits)), kind);
      return;
    }
    spell_out(equation, flow_.a(made.operation));
    const std::string sign = " " + std::string(language.sign_of(code.op, code.type)) + " ";
    append_text(equation.symbols, sign);
    append_text(equation.numbers, sign);
    spell_out(equation, flow_.b(made.operation));
  }

  // Whether the definition is of the form `i += step`.
  [[nodiscard]] bool updates(const Definition& definition) const {
    const lang::Variable* variable = flow_.variable(definition);
    if (variable == nullptr) return false;
    const lang::Instruction& code = flow_.instruction(definition.operation);
    return !program_.language->sign_of(code.op, code.type).empty() && code.a == definition.operand;
  }

  // The `cuda.grid(2)` of `x, y = cuda.grid(2)`, whose parts may pass through other registers.
  [[nodiscard]] Span shorthand_assigned(Definition definition) const {
    while (definition.kind == Definition::Kind::Result) {
      const Span span = flow_.origin(definition.operation).span;
      if (is_shorthand(span)) return span;
      if (flow_.instruction(definition.operation).op != Op::Move) break;
      definition = flow_.a(definition.operation);
      if (flow_.variable(definition) != nullptr) break;
    }
    return {};
  }

  // Adds the equation that gave a variable, a parameter or a call its value.
  void define(const std::string& name, const Input& use) {
    const Definition& definition = use.definition;
    if (name.empty() || definition.unset || defined_.size() >= kMostEquations) return;
    if (!defined_.emplace(definition.operation, definition.operand).second) return;
    Equation equation{.name = name, .value = value_of(use)};
    if (const Span span = shorthand_assigned(definition); !span.empty()) {
      equation.span = span;
      spell_out(equation, definition);
    } else if (updates(definition)) {
      write_update(equation, use);
    } else {
      write_assignment(equation, use);
    }
    const std::string symbols = plain_text(equation.symbols);
    if (!symbols.empty() && symbols != equation.value && symbols != name) add(std::move(equation));
  }

  void write_assignment(Equation& equation, const Input& use) {
    const Definition& definition = use.definition;
    const lang::Instruction& code = flow_.instruction(definition.operation);
    std::vector<Leaf> leaves;
    if (definition.kind == Definition::Kind::Argument || code.op == Op::Move ||
        code.op == Op::Return) {
      const Input source = definition.kind == Definition::Kind::Argument
                               ? flow_.passed(definition)
                               : flow_.inputs(definition.operation).front();
      equation.span = source.span;
      collect(source, leaves);
      // `x, y = position` takes `position[0]`, which the source does not spell.
      const lang::Variable* part = flow_.variable(source.definition);
      if (part != nullptr && part->name.ends_with(']') && quoted(source.span) != part->name)
        return append_text(equation.symbols, part->name, Term::Kind::Variable);
    } else {
      equation.span = flow_.origin(definition.operation).span;
      if (code.op == Op::Load) {
        collect(flow_.inputs(definition.operation).front(), leaves);
      } else {
        collect_result({definition, equation.span, use.type}, leaves);
      }
    }
    splice(equation, equation.span, leaves);
  }

  // A loop's variable gets its first equation and its latest, and none of those between.
  void write_update(Equation& equation, const Input& use) {
    const uint32_t operation = use.definition.operation;
    const std::vector<Input> operands = flow_.inputs(operation);
    Input first = operands[0];
    updates_shown_.insert(flow_.log()[operation].pc);
    while (updates(first.definition) &&
           updates_shown_.contains(flow_.log()[first.definition.operation].pc)) {
      first.definition = flow_.a(first.definition.operation);
    }
    if (flow_.variable(first.definition) != nullptr) define(equation.name, first);

    equation.span = flow_.origin(operation).span;
    append_text(equation.symbols, equation.name, Term::Kind::Variable);
    append_text(equation.numbers, value_of(operands[0]), Term::Kind::Variable);
    const lang::Instruction& code = flow_.instruction(operation);
    const Input& step = operands[1];
    const bool written = !step.span.empty() && step.span != equation.span;
    const bool bracketed = written && needs_brackets(program_.expression_at(step.span), code.op);
    const auto both = [&](std::string_view piece) {
      append_text(equation.symbols, piece);
      append_text(equation.numbers, piece);
    };
    both(" " + std::string(program_.language->sign_of(code.op, code.type)) + " ");
    if (bracketed) both("(");
    if (written) {
      std::vector<Leaf> leaves;
      collect(step, leaves);
      splice(equation, step.span, leaves);
    } else {
      both(value_of(step));
    }
    if (bracketed) both(")");
  }

  void splice(Equation& equation, Span span, std::vector<Leaf>& leaves) const {
    std::ranges::stable_sort(leaves, {}, [](const Leaf& leaf) { return leaf.span.begin; });
    const auto copy_until = [&](uint32_t end) {
      const std::string between = quoted({span.file, span.begin, end});
      append_text(equation.symbols, between);
      append_text(equation.numbers, between);
    };
    for (const Leaf& leaf : leaves) {
      if (!span.contains(leaf.span)) continue;
      copy_until(leaf.span.begin);
      append_text(equation.symbols, quoted(leaf.span), leaf.kind);
      append_text(equation.numbers, leaf.value, leaf.kind);
      span.begin = leaf.span.end;
    }
    copy_until(span.end);
  }

  void add(Equation equation) {
    const std::string numbers = plain_text(equation.numbers);
    if (numbers == equation.value || numbers == plain_text(equation.symbols)) {
      equation.numbers.clear();
    }
    equation.is_false = equation.value == program_.language->false_word;
    formula_.push_back(std::move(equation));
  }

  Dataflow flow_;
  const lang::Program& program_;
  std::set<std::pair<uint32_t, lang::Operand>> defined_;
  std::set<lang::Pc> updates_shown_;
  Formula formula_;
};

}  // namespace

Formula index_formula(const Trace& trace, Touch touch) {
  const Request& request = trace.requests[touch.request];
  const Dataflow flow(trace, touch);
  const lang::Instruction& code = flow.instruction(request.operation);
  const bool copy_source = code.op == Op::Copy && request.kind == AccessKind::Load;
  Input address = flow.inputs(request.operation)[copy_source ? 1 : 0];
  // Inside the prelude, the address is one that the learner passed.
  bool library = (code.flags & lang::kLibrary) != 0;
  const bool passed = library || code.op == Op::CallNative;
  std::vector<Input> arguments;  // of the outermost call that it came through
  while (library && address.definition.operation != lang::kNone) {
    const Definition inner = address.definition;
    library = (flow.instruction(inner.operation).flags & lang::kLibrary) != 0;
    arguments = flow.inputs(inner.operation);
    if (arguments.empty()) break;
    address = inner.kind == Definition::Kind::Argument ? flow.passed(inner) : arguments.front();
  }

  Span span = trace.program->origins[request.site].span;
  std::string value = trace.cell_name(trace.cell(touch));
  if (uses_texture(*trace.program, request.site)) {
    // The handle says nothing to a reader. The coordinates do.
    std::erase_if(arguments,
                  [&](const Input& each) { return library || each.span == address.span; });
    return Explainer(flow).explain(span, arguments, std::move(value));
  }
  if ((passed || code.op == Op::Copy) && !address.span.empty() && !library) {
    span = address.span;
    const lang::Expression& pointer = trace.program->expression_at(span);
    if (pointer.form == lang::Expression::Form::AddressOf && !pointer.operand.empty())
      span = pointer.operand;
  }
  address.type = lang::Scalar::U64;
  return Explainer(flow).explain(span, {address}, std::move(value));
}

Formula test_formula(const Trace& trace, StatementId statement, uint32_t lane) {
  const Statement& test = trace.statements[statement];
  const Dataflow flow(trace, trace.warps[test.warp], lane);
  std::vector<Input> compared;
  for (uint32_t operation = test.first_operation; operation < test.end_operation; ++operation) {
    const lang::Instruction& code = flow.instruction(operation);
    if (code.op != Op::Branch || (code.flags & lang::kLibrary) != 0 || !flow.ran(operation))
      continue;
    for (const Input& input : flow.inputs(operation)) compared.push_back(input);
  }
  const bool failed = machine::has_lane(test.failed, lane);
  return Explainer(flow).explain(test.span, compared,
                                 std::string(trace.program->language->truth(!failed)));
}

StatementId guard_of(const Trace& trace, ThreadId thread) {
  const WarpTrace* warp = trace.warp_of(thread);
  const bool worked = (trace.overview->activity_of(thread) & (kWrote | kPrinted | kFaulted)) != 0;
  if (warp == nullptr || worked) return lang::kNone;
  for (auto id = warp->statements.rbegin(); id != warp->statements.rend(); ++id) {
    const Statement& statement = trace.statements[*id];
    if (!machine::has_lane(statement.lanes, thread.lane())) continue;
    if (statement.kind == Statement::Kind::Test) return *id;
    if (!statement.requests.empty()) break;
  }
  return lang::kNone;
}

std::string plain_text(const Terms& terms) {
  std::string text;
  for (const Term& term : terms) text += term.text;
  return text;
}

std::string plain_text(const Equation& equation) {
  const std::string symbols = plain_text(equation.symbols);
  std::string text = equation.name.empty() ? symbols : equation.name + " = " + symbols;
  if (!equation.numbers.empty()) text += " = " + plain_text(equation.numbers);
  return symbols == equation.value ? text : text + " = " + equation.value;
}

}  // namespace warpwalk::analysis
