// A function is compiled by way of a `main` that only takes its address.
#include "harness/subject.h"

#include <algorithm>
#include <array>
#include <utility>

#include "harness/formula.h"
#include "harness/names.h"

namespace warpwalk::harness {
namespace {

struct TemplateGuess {
  std::string_view words;
  std::string_view in_a_line;
  std::string_view in_a_plane = in_a_line;
};

// The first that fits.
constexpr std::array<TemplateGuess, 9> kTemplateGuesses = {{
    {"use* has* enable causal transpose* with ", "1"},
    {"bm bn ", "64"},
    {"bk ", "8"},
    {"per tm tn coarse* unroll vec* pack ", "4"},
    {"warp ", "32"},
    {"radius halo stages ", "2"},
    {"threads nthreads block blocksize blockdim bs tpb ", "128", "16"},
    {"tile* br bc dim ", "32", "16"},
    {"* ", "4"},
}};

std::vector<Scalar> template_arguments(const Subject& subject, const lang::Definition& definition,
                                       bool plane) {
  std::vector<Scalar> arguments;
  size_t needed = 0;
  for (const auto& parameter : definition.template_parameters) {
    const size_t index = arguments.size();
    Scalar& made = arguments.emplace_back(Scalar{.name = parameter.name});
    const Hint* hint = find_hint(subject.hints, definition, Hint::Kind::Value, parameter.name);
    const bool instantiated = index < definition.instance.size();
    if (hint != nullptr) {
      made.value = hint->value;
    } else if (instantiated) {
      made.value = definition.instance[index];
    } else if (parameter.is_type) {
      made.value = has_word(parameter.name, "index idx int size offset ") ? "int" : "float";
    } else {
      const auto guess = std::ranges::find_if(kTemplateGuesses, [&](const TemplateGuess& each) {
        return has_word(parameter.name, each.words);
      });
      made.value = plane ? guess->in_a_plane : guess->in_a_line;
    }
    made.reason = msg(instantiated ? "guess-as-instantiated" : "guess-by-name");
    if (hint != nullptr || instantiated || !parameter.has_default) needed = index + 1;
  }
  arguments.resize(needed);
  return arguments;
}

Instance compile_instance(const Subject& subject, const lang::Definition& definition, bool plane) {
  Instance made{.definition = &definition,
                .name = definition.name,
                .arguments = template_arguments(subject, definition, plane)};
  std::vector<std::string> parts;
  for (const Scalar& each : made.arguments) {
    if (parts.size() >= definition.instance.size() &&
        find_hint(subject.hints, definition, Hint::Kind::Value, each.name) == nullptr)
      made.guessed.push_back(each.name);
    parts.push_back(each.value);
  }
  if (!definition.template_parameters.empty()) made.name += "<" + joined(parts, ", ") + ">";

  const std::string variable = subject.free_name("entry");
  std::string declarator = "auto* " + variable;
  const auto& all = subject.inventory->definitions;
  if (definition.template_parameters.empty() &&
      std::ranges::count(all, definition.name, &lang::Definition::name) > 1) {
    parts.clear();
    for (const auto& each : definition.parameters) parts.push_back(each.type);
    declarator = definition.result + " (*" + variable + ")(" + joined(parts, ", ") + ")";
  }
  made.compilation = subject.compile("int main() { " + declarator + " = " + made.name + "; }\n");
  if (!made.compilation.accepted) return made;

  const auto& functions = made.program().functions;
  const auto found = std::ranges::find_if(functions, [&](const lang::Function& each) {
    return each.name == definition.name.substr(definition.name.rfind(':') + 1) &&
           each.span.file == definition.span.file;
  });
  made.function = static_cast<uint32_t>(found - functions.begin());
  made.usage = usage_of(made.program(), made.function, subject.inventory->names);
  return made;
}

}  // namespace

lang::Compilation Subject::compile(std::string host_program) const {
  lang::CompileOptions whole = options;
  whole.appendix = {"harness.cu", std::move(host_program)};
  return lang::compile(whole);
}

std::string Subject::free_name(std::string wanted) const {
  while (inventory->names.contains(wanted)) wanted += '_';
  return wanted;
}

Instance instantiate(const Subject& subject, const lang::Definition& definition) {
  // A block's side is smaller if there are two of them, which shows only once it is compiled.
  Instance made = compile_instance(subject, definition, /*plane=*/true);
  const bool plane = made.usage.block_axes() > 1 || made.usage.grid_axes() > 1;
  if (made.arguments.empty() || !definition.instance.empty() || plane) return made;
  Instance in_a_line = compile_instance(subject, definition, /*plane=*/false);
  return in_a_line.compilation.accepted ? std::move(in_a_line) : std::move(made);
}

}  // namespace warpwalk::harness
