// Each parameter, and each member of one that is a struct, becomes a variable of `main`.
#include "harness/parameters.h"

#include <algorithm>
#include <array>
#include <utility>

#include "harness/contents.h"
#include "harness/names.h"
#include "harness/sizes.h"
#include "lang/name_list.h"

namespace warpwalk::harness {
namespace {

using TypeKind = lang::Type::Kind;

constexpr size_t kMostParts = 16;
constexpr std::string_view kIntegerTypes = "*char *short *int *long ";

struct RealGuess {
  std::string_view words;
  std::string_view value;
};

constexpr std::array<RealGuess, 5> kRealGuesses = {{
    {"eps* tol* softening ", "1e-5"},
    {"lr rate dt eta decay ", "0.125"},
    {"beta* p prob* *dropout momentum gamma ", "0.5"},
    {"min* lo low* ", "0"},
    {"max* hi high* upper ", "10"},
}};

// A float that a class holds in fewer than 32 bits.
bool is_narrow_float(const lang::Type& type) {
  return type.kind == TypeKind::Record && type.fields.size() == 1 && type.fields[0].name == "__x";
}

class ParameterPlanner {
 public:
  ParameterPlanner(const Instance& instance, const Usage& usage)
      : instance_(instance), program_(instance.program()), usage_(usage) {}

  Plan run() {
    const lang::Function& function = program_.functions[instance_.function];
    plan_.scalars = instance_.arguments;
    plan_.call = {.function = instance_.name,
                  .arguments = std::vector<Formula>(function.parameters)};
    for (const Input& input : usage_.inputs) {
      const lang::Variable& parameter = function.variables[input.parameter];
      const Formula value = plan_input(input);
      Formula& argument = plan_.call.arguments[input.parameter];
      if (value.empty()) {
        ask(input, msg("hint-no-value", {{"name", parameter.name + input.member},
                                         {"type", program_.types[input.type].name}}));
      } else if (input.member.empty()) {
        argument = value;
      } else {
        if (argument.empty()) argument = declare_struct(parameter);
        plan_.setup.push_back(argument + input.member + " = " + value + ";");
      }
    }
    for (uint32_t i = 0; i < function.parameters; ++i) {
      // A struct with no members, such as a functor.
      if (std::ranges::count(usage_.inputs, i, &Input::parameter) == 0)
        plan_.call.arguments[i] = declare_struct(function.variables[i]);
    }
    add_symbols();
    relate_sizes(usage_, plan_);
    plan_contents(instance_, usage_, plan_);
    for (const Input& input : usage_.inputs) {
      const Scalar* scalar = plan_.scalar(input.name);
      if (scalar != nullptr && scalar->value.empty())
        ask(input, msg("hint-no-pitch", {{"name", input.name}}));
    }
    return std::move(plan_);
  }

 private:
  void ask(const Input& input, Message message) {
    const Hint answer{.name = input.name, .value = "..."};
    plan_.questions.push_back(
        {.span = program_.functions[instance_.function].variables[input.parameter].span,
         .message = std::move(message),
         .line = input.member.empty() || plan_.has(input.name) ? comment_of(answer) : "",
         .name = input.name});
  }

  std::string declare_struct(const lang::Variable& parameter) {
    std::string name = usage_.free_name(parameter.name.empty() ? "argument" : parameter.name);
    plan_.setup.push_back(program_.types[parameter.type].plain_name + " " + name + " = {};");
    return name;
  }

  // Gives what to pass, or nothing.
  Formula plan_input(const Input& input) {
    const lang::Type& type = program_.types[input.type];
    const std::string& spelt = type.plain_name;
    if (type.kind == TypeKind::Pointer) return plan_pointer(input, type);
    if (is_narrow_float(type) || (type.kind == TypeKind::Scalar && lang::is_float(type.scalar))) {
      const auto guess = std::ranges::find_if(
          kRealGuesses, [&](const RealGuess& each) { return has_word(input.name, each.words); });
      const bool named = guess != kRealGuesses.end();
      plan_.scalars.push_back({input.name, spelt, Formula(named ? guess->value : "2"),
                               msg(named ? "guess-by-name" : "guess-not-size")});
    } else if (type.kind != TypeKind::Scalar ||
               (type.size == 8 && has_word(input.name, "tex* surf* "))) {
      return "";
    } else if (spelt == "bool") {
      plan_.scalars.push_back({input.name, spelt, "true", msg("guess-not-size")});
    } else if (!lang::is_listed(spelt, kIntegerTypes)) {
      plan_.scalars.push_back({input.name, spelt, "(" + spelt + ")0", msg("guess-not-size")});
    } else {
      plan_integer(usage_, input, spelt, plan_);
    }
    return input.name;
  }

  Formula plan_pointer(const Input& input, const lang::Type& pointer) {
    const std::optional<Array> array = array_of(input.name, pointer.element);
    if (!array) return "";
    plan_.arrays.push_back(*array);
    const bool rows = program_.types[pointer.element].kind == TypeKind::Array;
    return rows ? "(" + pointer.plain_name + ")" + input.name : input.name;
  }

  [[nodiscard]] std::optional<Array> array_of(const std::string& name, lang::TypeId id) const {
    while (program_.types[id].kind == TypeKind::Array) id = program_.types[id].element;
    const lang::Type& element = program_.types[id];
    Array array{
        .name = name, .type = element.plain_name, .element_size = element.size, .read = false};
    if (element.kind == TypeKind::Void) {
      array.type = "unsigned char";
      array.element_size = 1;
      array.parts = {{"", array.type, lang::Scalar::U8}};
    } else if (element.size == 0 || !add_parts(id, "", array.parts)) {
      return std::nullopt;
    }
    // The members of the library's own structs are not for a program to set. But a generator with
    // any words but zeros is as good as a seeded one.
    const std::string_view seeded =
        array.is_generator() ? ".v[* .key.* .output.* .s1[* .s2[* " : "";
    if (lang::is_listed(array.type, "curand* cuda::* ")) {
      std::erase_if(array.parts,
                    [&](const Array::Part& part) { return !lang::is_listed(part.path, seeded); });
    }
    return array;
  }

  // False if the type holds a pointer.
  bool add_parts(lang::TypeId id, const std::string& path, std::vector<Array::Part>& parts) const {
    const lang::Type& type = program_.types[id];
    const bool narrow = is_narrow_float(type);
    if (narrow || type.kind == TypeKind::Scalar) {
      const lang::Scalar scalar = narrow ? program_.types[type.fields[0].type].scalar : type.scalar;
      if (parts.size() < kMostParts) parts.push_back({path, type.plain_name, scalar, narrow});
      return true;
    }
    for (uint64_t i = 0; i < std::min<uint64_t>(type.count, kMostParts); ++i) {
      if (!add_parts(type.element, path + "[" + std::to_string(i) + "]", parts)) return false;
    }
    return (type.kind == TypeKind::Array || type.kind == TypeKind::Record) &&
           std::ranges::all_of(type.fields, [&](const lang::Type::Field& field) {
             return add_parts(field.type, field.name.empty() ? path : path + "." + field.name,
                              parts);
           });
  }

  // The `__constant__` variables that nothing in the source fills.
  void add_symbols() {
    const auto& code = program_.natives;
    if (std::ranges::any_of(code, [](const std::string& name) {
          return name.find("ToSymbol") != std::string::npos;
        }))
      return;
    for (const lang::Global& global : program_.globals) {
      if (global.storage != lang::Storage::Constant || program_.sources.in_library(global.span) ||
          std::ranges::any_of(global.bytes, [](uint8_t byte) { return byte != 0; }))
        continue;
      std::optional<Array> array = array_of(global.name, global.type);
      if (!array) continue;
      array->symbol = true;
      array->length = std::to_string(global.size / array->element_size);
      array->length_reason = msg("guess-declared");
      plan_.arrays.push_back(std::move(*array));
    }
  }

  const Instance& instance_;
  const lang::Program& program_;
  const Usage& usage_;
  Plan plan_;
};

}  // namespace

Plan plan_parameters(const Subject& /*subject*/, const Instance& instance, const Usage& usage) {
  return ParameterPlanner(instance, usage).run();
}

}  // namespace warpwalk::harness
