// A template has no types until it is used, so its declaration is quoted from the source.
#include "lang/assist/descriptions.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <utility>

#include "lang/name_list.h"
#include "lang/source_text.h"

namespace warpwalk::lang::assist {
namespace {

using SymbolKind = cxx::Symbol::Kind;

constexpr size_t kMostOverloads = 4;

// By cxx::Storage, and by cxx::ExecutionSpace.
constexpr std::array<std::string_view, 7> kStorageWords = {
    "", "", "__device__ ", "__constant__ ", "__managed__ ", "__shared__ ", "extern __shared__ "};
constexpr std::array<std::string_view, 4> kSpaceWords = {"", "__device__ ", "__host__ __device__ ",
                                                         "__global__ "};

std::string on_one_line(std::string_view code) {
  constexpr size_t kLongest = 240;
  std::string line;
  bool gap = false;
  for (size_t at = 0; at < code.size(); ++at) {
    const char byte = code[at];
    if (byte == ' ' || byte == '\t' || byte == '\n' || code.substr(at, 2) == "\\\n") {
      gap = !line.empty();
      continue;
    }
    if (gap && line.size() > kLongest) return line + " ...";
    if (std::exchange(gap, false)) line += ' ';
    line += byte;
  }
  return line;
}

std::string with_value(std::string declaration, const cxx::Type* type, uint64_t bits) {
  if (type->is(cxx::TypeKind::Bool)) return declaration.append(bits != 0 ? " = true" : " = false");
  if (!type->arithmetic()->is_integer()) return declaration;
  return declaration + " = " +
         (type->is_signed() ? std::to_string(static_cast<int64_t>(bits)) : std::to_string(bits));
}

std::string type_declaration(const cxx::Symbol& symbol) {
  const std::string name(symbol.name);
  const std::string spelt = symbol.type->spelling();
  if (spelt != name && !spelt.ends_with("::" + name)) return "using " + name + " = " + spelt;
  if (!symbol.type->is_class()) return "enum " + spelt;
  return (symbol.type->record->is_union ? "union " : "struct ") + spelt;
}

}  // namespace

std::string Describer::as_written(Span name) const {
  const std::string_view text = text_of(sources_.file(name.file));
  const size_t start = sources_.line_start(name).begin;
  return on_one_line(text.substr(start, text.find_first_of("{;", name.end) - start));
}

std::string Describer::object(const cxx::Type* type, std::string_view name, Span span) const {
  const std::string element = type->innermost()->spelling();
  std::string bounds = type->spelling().substr(element.size());
  // In a template, the numbers would be those of the stand-ins.
  if (type->is_array() && (!reading_.parameters.empty() || type->has_variable_size())) {
    const std::string_view rest = text_of(sources_.file(span.file)).substr(span.end);
    const std::string_view written = rest.substr(0, rest.find_first_of(",;={\n"));
    bounds = on_one_line(written.substr(0, written.rfind(']') + 1));
  }
  return element + (name.empty() ? "" : " ") + std::string(name) + bounds;
}

std::string Describer::variable(const cxx::Variable& variable) const {
  std::string text = std::string(kStorageWords[static_cast<size_t>(variable.storage)]) +
                     object(variable.type, variable.name, variable.span);
  if (!variable.constant || !reading_.parameters.empty()) return text;
  return with_value(std::move(text), variable.type, *variable.constant);
}

std::string Describer::function(const cxx::Function& function) const {
  if (function.generic != nullptr && text_of(sources_, function.span) == function.name) {
    std::string written = as_written(function.span);
    for (const std::string_view word : {"__host__ ", "inline "}) {
      if (function.library && written.starts_with(word)) written.erase(0, word.size());
    }
    return written.starts_with("template") ? written : "template <...> " + written;
  }
  std::string list;
  for (const cxx::Parameter& parameter : function.parameters)
    list += (list.empty() ? "" : ", ") + object(parameter.type, parameter.name, parameter.span);
  if (function.type->variadic) list += ", ...";
  // The prelude lets either side call most of its functions, which says nothing of CUDA's.
  const bool shows_space = !function.library || function.runs_on_device();
  return std::string(shows_space ? kSpaceWords[static_cast<size_t>(function.space)] : "") +
         function.result()->spelling() + " " + std::string(function.name) + "(" + list +
         (function.is_const() ? ") const" : ")");
}

Name Describer::symbol(const cxx::Symbol& symbol) const {
  Name name{.text = std::string(symbol.name), .own = !symbol.library};
  const auto is = [&](NameKind kind, std::string declaration) {
    name.kind = kind;
    name.declarations = {std::move(declaration)};
    return name;
  };
  const auto open = std::ranges::find(reading_.parameters, symbol.span, &OpenParameter::span);
  if (open != reading_.parameters.end())
    return is(symbol.is(SymbolKind::Type) ? NameKind::Type : NameKind::Constant, open->declaration);
  switch (symbol.kind) {
    case SymbolKind::Namespace:
      return is(NameKind::Namespace, "namespace " + name.text);
    case SymbolKind::Type:
      return is(NameKind::Type, type_declaration(symbol));
    case SymbolKind::Variable:
      return is(NameKind::Variable, variable(*symbol.variable));
    case SymbolKind::Field:
      return is(NameKind::Member, object(symbol.field->type, symbol.name, symbol.span));
    case SymbolKind::Constant:
      return is(NameKind::Constant, with_value(object(symbol.type, symbol.name, symbol.span),
                                               symbol.type, symbol.value));
    case SymbolKind::Template:
      return is(NameKind::Type, "template <...> " + name.text);
    case SymbolKind::Pack:
      return name;
    case SymbolKind::Functions:
      break;
  }
  name.kind = NameKind::Function;
  for (const cxx::Function* each : symbol.functions) {
    if (each->availability.kind == cxx::Availability::Kind::Unsupported) continue;
    if (name.declarations.size() == kMostOverloads) {
      name.declarations.emplace_back("...");
      break;
    }
    name.declarations.push_back(function(*each));
  }
  return name;
}

std::optional<Name> Describer::declared_at(Span span) const {
  const std::string text(text_of(sources_, span));
  const auto own = [&](NameKind kind, std::string declaration) {
    return Name{.text = text, .kind = kind, .declarations = {std::move(declaration)}, .own = true};
  };
  for (const cxx::Function& each : reading_.unit->all<cxx::Function>()) {
    if (each.span == span && each.kind == cxx::FunctionKind::Ordinary)
      return own(NameKind::Function, function(each));
    for (const cxx::Parameter& parameter : each.parameters) {
      if (parameter.span == span && each.generic == nullptr)
        return own(NameKind::Variable, object(parameter.type, text, span));
    }
  }
  for (const cxx::Symbol& each : reading_.unit->all<cxx::Symbol>()) {
    if (each.span == span && each.name == text) return symbol(each);
  }
  return std::nullopt;
}

Name describe_macro(const Sources& sources, Span definition) {
  const std::string_view text = text_of(sources, definition);
  const size_t length = std::min(text.find_first_of(" \t\\(/"), text.size());
  const bool takes_arguments = text.substr(length).starts_with('(');
  const bool own = !sources.in_library(definition);
  // The body of one of the prelude's is often not CUDA's.
  const std::string_view shown =
      takes_arguments && !own ? text.substr(0, text.find(')') + 1) : text;
  return {.text = std::string(text.substr(0, length)),
          .kind = takes_arguments ? NameKind::Function : NameKind::Constant,
          .declarations = {"#define " + on_one_line(shown)},
          .own = own};
}

bool is_public(const Sources& sources, std::string_view name, Span declaration) {
  if (name.empty() || name.starts_with("operator") || name.starts_with('~')) return false;
  const SourceFile& file = sources.file(declaration.file);
  if (!file.library) return !file.name.empty();
  if (!name.starts_with('_')) return true;
  return is_listed(file.name, "cuda/intrinsics.h cuda/warp.h cuda_fp16.h cuda_bf16.h ") &&
         name.size() > 2 && std::islower(static_cast<unsigned char>(name[2])) != 0 &&
         !is_listed(name, "__warp_* __on_device __builtin_* __clamped __narrow* __widen* ");
}

}  // namespace warpwalk::lang::assist
