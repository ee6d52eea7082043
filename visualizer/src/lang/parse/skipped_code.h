// Programs often include a header, or declare a helper, that they never use. So one that the
// simulator cannot take is skipped, and is reported only if a name from it turns out to be needed.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "lang/model/unit.h"
#include "lang/source.h"

namespace warpwalk::lang::cxx {

class SkippedCode {
 public:
  // Starts with what the preprocessor skipped: its remarks of the kind Unsupported.
  SkippedCode(Unit& unit, const std::vector<Diagnostic>& remarks);

  // `cause` is what deferrable() made of the error in the declaration.
  void add_declaration(const Diagnostic& cause, const std::vector<std::string_view>& names);
  void add_using_directive(const Diagnostic& cause);
  [[nodiscard]] bool is_full() const;
  [[nodiscard]] bool header_declares(std::string_view name) const;

  // What to report for an error: the error itself, or the skipping that it follows from.
  [[nodiscard]] Diagnostic explain(const Diagnostic& error) const;

  // The same, kept for when the code is reached. Null if no real compiler would accept the code.
  const Diagnostic* deferrable(const Diagnostic& error);

 private:
  struct Entry {
    Diagnostic cause;
    std::string names;  // that it would have declared, as is_listed takes them
    bool exhaustive = false;
  };

  [[nodiscard]] const Entry* known_to_declare(std::string_view name) const;
  [[nodiscard]] const Entry* first_header() const;
  [[nodiscard]] const Entry* may_declare_anything() const;
  [[nodiscard]] bool may_be_valid(const Diagnostic& error) const;

  Unit& unit_;
  std::vector<Entry> entries_;
};

}  // namespace warpwalk::lang::cxx
