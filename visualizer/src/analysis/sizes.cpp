// A search backwards through the cross-references: from a use of a name to all that gives it a
// value.
#include "analysis/sizes.h"

#include <algorithm>
#include <array>
#include <utility>

namespace warpwalk::analysis {
namespace {

// Each name costs a pass over the program, and a real size is only a few names away.
constexpr size_t kMostNamesFollowed = 64;
// A counter starts at 0 or 1, and neither can be made smaller.
constexpr uint64_t kLeastSize = 2;

class SizeSearch {
 public:
  explicit SizeSearch(const machine::Machine& machine)
      : machine_(machine), program_(machine.program()), names_(program_.sources.references) {
    for (const lang::Function& function : program_.functions) {
      if (function.full_name == "main" && function.parameters >= 2)
        argv_ = function.variables[1].span;
    }
  }

  // Returns whether the expression has a name in it.
  bool follow(lang::Span expression) {
    bool named = false;
    for (const auto& [span, declaration] : names_.uses) {
      if (!expression.contains(span)) continue;
      named = true;
      if (followed_.size() >= kMostNamesFollowed || std::ranges::count(followed_, declaration) > 0)
        continue;
      followed_.push_back(declaration);
      follow_definitions(declaration);
      follow_arguments(declaration);
    }
    return named;
  }

  // The largest so far. What it came from is not followed again.
  std::optional<Size> take() { return std::exchange(best_, std::nullopt); }

 private:
  using Definition = lang::CrossReferences::Definition;

  void follow_definitions(lang::Span declaration) {
    for (const Definition& definition : names_.definitions) {
      if (definition.declaration != declaration) continue;
      const bool derived = follow(definition.value);
      if (definition.kind == Definition::Kind::Other) continue;
      Size size{Size::Kind::Named, definition.name, definition.value, definition.number};
      if (definition.kind == Definition::Kind::Option) size.kind = Size::Kind::Option;
      if (definition.name.empty()) size.kind = Size::Kind::Literal;
      if (!reads_arguments(definition.value)) {
        if (!derived) consider(std::move(size));
        continue;
      }
      // With no arguments it falls back on a number of its own, or on one that has been considered.
      const bool given = machine_.options().arguments.size() > 1;
      if (given) size.kind = Size::Kind::Argument;
      size.value = given ? UINT64_MAX : kLeastSize;
      consider(std::move(size));
    }
  }

  // If the name is a parameter's: to the call that is under way, or failing that to every call.
  void follow_arguments(lang::Span declaration) {
    const auto follow_call = [&](lang::Pc pc) {
      const lang::Instruction& instruction = program_.code[pc];
      if (instruction.op != lang::Op::Call) return false;
      const lang::Call& call = program_.calls[instruction.imm];
      if (call.callee == lang::kNone) return false;
      const lang::Function& callee = program_.functions[call.callee];
      const auto parameters = std::span(callee.variables).first(callee.parameters);
      const auto parameter = std::ranges::find(parameters, declaration, &lang::Variable::span);
      // Hidden arguments, such as `this`, come first.
      const size_t from_end = parameters.end() - parameter;
      if (from_end == 0 || from_end > call.arguments.size()) return false;
      follow_argument(call.arguments[call.arguments.size() - from_end], parameter->name);
      return true;
    };
    for (const machine::HostStep& frame : machine_.host_frames()) {
      if (follow_call(frame.pc)) return;
    }
    for (lang::Pc pc = 0; pc < program_.code.size(); ++pc) follow_call(pc);
  }

  void follow_argument(const lang::Argument& argument, const std::string& parameter) {
    if (follow(argument.span) || !lang::is_constant(argument.operand) ||
        argument.type == lang::kNone || lang::is_float(argument.scalar) ||
        program_.types[argument.type].kind != lang::Type::Kind::Scalar)
      return;
    consider({Size::Kind::Named, parameter, argument.span,
              program_.constants[argument.operand - lang::kConstant]});
  }

  [[nodiscard]] bool reads_arguments(lang::Span value) const {
    return std::ranges::any_of(names_.uses, [&](const lang::CrossReferences::Use& use) {
      return use.declaration == argv_ && value.contains(use.span);
    });
  }

  void consider(Size size) {
    const lang::SourceFile& file = program_.sources.file(size.span.file);
    if (file.library || file.harness || size.value < kLeastSize) return;
    if (!best_ || size.value > best_->value) best_ = std::move(size);
  }

  const machine::Machine& machine_;
  const lang::Program& program_;
  const lang::CrossReferences& names_;
  std::optional<lang::Span> argv_;
  std::vector<lang::Span> followed_;
  std::optional<Size> best_;
};

std::optional<Size> literal_at(lang::Span span, const lang::Sources& sources) {
  const lang::SourceFile& file = sources.file(span.file);
  if (span.empty() || file.library || file.harness) return std::nullopt;
  return Size{.span = span};
}

}  // namespace

std::optional<Size> size_in(lang::Span expression, const machine::Machine& machine) {
  SizeSearch search(machine);
  if (search.follow(expression)) return search.take();
  return literal_at(expression, machine.program().sources);
}

std::optional<Size> size_of(const machine::Launch& launch, const machine::Machine& machine) {
  constexpr size_t kGrid = 0;
  constexpr size_t kBlock = 3;
  const lang::Program& program = machine.program();
  const lang::Instruction& site = program.code[launch.site];
  // A library makes the launch for this call, or a script does, whose arguments have no spans.
  if (site.op != lang::Op::Launch || program.script != nullptr) {
    SizeSearch search(machine);
    search.follow(program.statement_at(launch.site).span);
    return search.take();
  }
  const std::vector<lang::Argument>& arguments = program.calls[site.imm].arguments;
  SizeSearch search(machine);
  // A grid is a size divided by the block, and a smaller block would only make more of them.
  search.follow(arguments[kBlock].span);
  search.take();
  const bool named = search.follow(arguments[kGrid].span);
  // A kernel that loops is told how far, whatever its grid.
  for (const lang::Argument& argument : std::span(arguments).subspan(lang::kLaunchArguments)) {
    if (argument.type != lang::kNone && !lang::is_float(argument.scalar) &&
        program.types[argument.type].kind == lang::Type::Kind::Scalar)
      search.follow(argument.span);
  }
  std::optional<Size> size = search.take();
  if (size || named || launch.grid.volume() < kLeastSize) return size;
  return literal_at(arguments[kGrid].span, program.sources);
}

// An array's extents are in no expression, so this takes the whole line.
std::optional<Size> size_of(const machine::Allocation& allocation,
                            const machine::Machine& machine) {
  const lang::Sources& sources = machine.program().sources;
  const uint32_t line = sources.line_number(allocation.made_at);
  SizeSearch search(machine);
  for (const lang::CrossReferences::Use& use : sources.references.uses) {
    if (use.span.file == allocation.made_at.file && sources.line_number(use.span) == line)
      search.follow(use.span);
  }
  return search.take();
}

Message describe(const Size& size, const lang::Sources& sources, lang::FileId from) {
  const uint32_t line = sources.line_number(size.span);
  const Message place = size.span.file == from
                            ? msg("progress-line", {{"line", line}})
                            : msg("progress-line-of-file",
                                  {{"line", line}, {"file", sources.file(size.span.file).name}});
  constexpr std::array<const char*, 4> kKeys = {"named", "option", "argument", "literal"};
  return msg(
      "progress-size",
      {{"kind", kKeys[static_cast<size_t>(size.kind)]}, {"name", size.name}, {"place", place}});
}

Message advice_on(std::span<const Size> sizes, const lang::Sources& sources, lang::FileId from) {
  text::Messages each;
  for (const Size& size : sizes) each.push_back(describe(size, sources, from));
  if (each.empty()) return {};
  return msg("progress-shrink", {{"sizes", text::any_of(std::move(each))}});
}

}  // namespace warpwalk::analysis
