// Writes out what a name stands for, as its declaration would.
#pragma once

#include <span>
#include <string_view>

#include "lang/assist.h"
#include "lang/assist/tolerant_parse.h"
#include "lang/model/scope.h"

namespace warpwalk::lang::assist {

class Describer {
 public:
  Describer(const Sources& sources, const Reading& reading)
      : sources_(sources), reading_(reading) {}

  [[nodiscard]] Name symbol(const cxx::Symbol& symbol) const;
  // The variable, parameter, member, type or function whose declaration has its name there.
  [[nodiscard]] std::optional<Name> declared_at(Span span) const;

 private:
  [[nodiscard]] std::string object(const cxx::Type* type, std::string_view name, Span span) const;
  [[nodiscard]] std::string variable(const cxx::Variable& variable) const;
  [[nodiscard]] std::string function(const cxx::Function& function) const;
  [[nodiscard]] std::string as_written(Span name) const;

  const Sources& sources_;
  const Reading& reading_;
};

// `definition` runs from the macro's name to the end of its body.
Name describe_macro(const Sources& sources, Span definition);

// Whether a program may use it: the prelude also has names that are for itself alone.
bool is_public(const Sources& sources, std::string_view name, Span declaration);

}  // namespace warpwalk::lang::assist
