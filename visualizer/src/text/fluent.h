// Reads the part of Fluent (projectfluent.org) that the catalogues use: messages, attributes,
// variables, references to other messages, string literals, functions of one argument, and
// selection. What is read refers to the source, which must outlive it.
#pragma once

#include <cstdint>
#include <map>
#include <string_view>
#include <vector>

namespace warpwalk::text::fluent {

struct Variant;

struct Element {
  enum class Kind : uint8_t { Text, Variable, Reference };

  Kind kind = Kind::Text;
  std::string_view text;  // or the name of the variable, or the id referred to
  std::string_view attribute;
  std::string_view function;      // that is applied to it
  std::vector<Variant> variants;  // if it selects one of these
};

using Pattern = std::vector<Element>;

struct Variant {
  std::string_view key;
  bool is_default = false;
  Pattern pattern;
};

// By attribute. The message's own value has the empty name.
using Entry = std::map<std::string_view, Pattern>;

// The source of each entry of a file, from just after its `=`, by id.
std::map<std::string_view, std::string_view> split_entries(std::string_view file);

// Throws std::invalid_argument if it is malformed.
Entry parse_entry(std::string_view source);

}  // namespace warpwalk::text::fluent
