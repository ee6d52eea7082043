// The tables that all of a program's functions share.
#include "lang/builder/program_builder.h"

#include <algorithm>
#include <cctype>
#include <utility>

#include "lang/flow/device_code.h"
#include "lang/source_text.h"

namespace warpwalk::lang {
namespace {

// Expressions nest, so reading all of each would take time that grows with the square of a text.
constexpr size_t kLongestIdentified = 256;

uint32_t intern(std::deque<std::string>& names, std::string_view name) {
  const size_t index = std::ranges::find(names, name) - names.begin();
  if (index == names.size()) names.emplace_back(name);
  return index;
}

bool designates_object(Expression::Form form) {
  return form >= Expression::Form::Name && form <= Expression::Form::Call;
}

}  // namespace

Operand ProgramBuilder::constant(uint64_t bits) {
  const auto [entry, added] = constants_.emplace(bits, kConstant + program_.constants.size());
  if (added) program_.constants.push_back(bits);
  return entry->second;
}

Operand ProgramBuilder::constant_plus(Operand base, uint64_t offset) {
  return constant(program_.constants[base - kConstant] + offset);
}

TypeId ProgramBuilder::add_type(Type type) {
  program_.types.emplace_back();
  define_type(program_.types.size() - 1, std::move(type));
  return program_.types.size() - 1;
}

void ProgramBuilder::define_type(TypeId id, Type type) {
  if (type.plain_name.empty()) type.plain_name = type.name;
  program_.types[id] = std::move(type);
}

uint32_t ProgramBuilder::add_global(Global global) {
  if (global.storage == Storage::DynamicShared) {
    if (dynamic_shared_ != kNone) return dynamic_shared_;
    dynamic_shared_ = program_.globals.size();
  }
  program_.globals.push_back(std::move(global));
  return program_.globals.size() - 1;
}

void ProgramBuilder::initialize_global(uint32_t global, std::vector<uint8_t> bytes) {
  program_.globals[global].bytes = std::move(bytes);
}

Operand ProgramBuilder::address_of_global(uint32_t global, std::string_view name,
                                          Span declaration) {
  if (global != dynamic_shared_) return constant(global_address(global));
  std::vector<DynamicArray>& arrays = program_.dynamic_arrays;
  const auto known = std::ranges::find(arrays, name, &DynamicArray::name);
  if (known != arrays.end()) return known->address;
  const auto own = static_cast<Operand>(kConstant + program_.constants.size());
  program_.constants.push_back(global_address(global));
  arrays.push_back({std::string(name), declaration, own});
  return own;
}

Address ProgramBuilder::string(std::string_view text, TypeId type, Span span) {
  const auto [entry, added] = strings_.emplace(text, program_.globals.size());
  if (added) {
    add_global({.type = type,
                .span = span,
                .storage = Storage::Literal,
                .size = text.size() + 1,
                .bytes = {text.begin(), text.end()}});
  }
  return global_address(entry->second);
}

uint32_t ProgramBuilder::declare_function() {
  program_.functions.emplace_back();
  graph_.functions.emplace_back();
  return program_.functions.size() - 1;
}

Address ProgramBuilder::function_pointer(uint32_t function) {
  graph_.pointed_at.push_back(function);
  return function_address(function);
}

uint32_t ProgramBuilder::native(std::string_view name) { return intern(program_.natives, name); }

uint32_t ProgramBuilder::inlined(std::string_view name) { return intern(program_.inlined, name); }

void ProgramBuilder::describe(Span span, Expression expression) {
  if (span.empty() || program_.sources.in_library(span)) return;
  if (expression.operand == span || !span.contains(expression.operand)) expression.operand = {};
  if (const std::string_view written = text_of(program_.sources, span);
      written.size() <= kLongestIdentified) {
    std::string spelling(written);
    std::erase_if(spelling, [](unsigned char letter) { return std::isspace(letter) != 0; });
    expression.identity = identities_.emplace(spelling, identities_.size() + 1).first->second;
    if (designates_object(expression.form)) expression.name = written;
  }
  program_.expressions[span] = std::move(expression);
}

void ProgramBuilder::finish(uint32_t entry) {
  program_.entry = entry;
  const uint32_t first = std::exchange(finished_, program_.functions.size());
  assign_device_memory(program_, graph_, first);
  flow::analyse_device_code(program_, first);
}

}  // namespace warpwalk::lang
