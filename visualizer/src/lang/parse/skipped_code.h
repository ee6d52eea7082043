// Programs often include a header, or declare a helper, that they never use. So one that the
// simulator cannot take is skipped, and is reported only if a name from it turns out to be needed.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "lang/source.h"

namespace warpwalk::lang::cxx {

class SkippedCode {
 public:
  // Starts with what the preprocessor skipped: its remarks of the kind Unsupported.
  explicit SkippedCode(const std::vector<Diagnostic>& remarks);

  // `cause` is what explain() made of the error in the declaration.
  void add_declaration(const Diagnostic& cause, const std::vector<std::string_view>& names);
  void add_using_directive(const Diagnostic& cause);
  [[nodiscard]] bool is_full() const;

  // What to report for an error: the error itself, or the skipping that it follows from.
  [[nodiscard]] Diagnostic explain(const Diagnostic& error) const;

  // Whether a real compiler might accept the code. If so, the error counts only once it is reached.
  [[nodiscard]] bool may_defer(const Diagnostic& error) const;

 private:
  struct Entry {
    Diagnostic cause;
    std::string names;  // that it would have declared, as is_listed takes them
    bool exhaustive = false;
  };

  [[nodiscard]] const Entry* known_to_declare(const Diagnostic::UnknownName& name) const;
  [[nodiscard]] const Entry* may_declare_anything() const;

  std::vector<Entry> entries_;
};

}  // namespace warpwalk::lang::cxx
