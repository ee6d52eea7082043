// What an editor asks about the names in a program, which need not compile.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "lang/compile.h"

namespace warpwalk::lang::assist {

// A place between two characters: before the one at `position`.
struct Caret {
  std::string file;
  Position position;
};

enum class NameKind : uint8_t { Variable, Member, Constant, Function, Type, Namespace, Keyword };

struct Name {
  std::string text;
  NameKind kind = NameKind::Variable;
  std::vector<std::string> declarations;  // one for each overload; none for a keyword
  bool own = false;                       // the learner declared it
  Message summary;                        // of a built-in
  std::string lesson;                     // likewise: its page and section, within the site
};

// The names that could stand for the word which ends at the caret, in no order.
std::vector<Name> complete(const CompileOptions& program, const Caret& caret);

// The name that the caret touches, if it is known.
std::optional<Name> describe(const CompileOptions& program, const Caret& caret);

}  // namespace warpwalk::lang::assist
