// A file's top-level pieces, found without preprocessing or parsing it, so a file that does not
// compile has an outline too.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace warpwalk::lang {

struct Item {
  enum class Kind : uint8_t {
    Declaration,
    Kernel,
    Macro,
    Include,        // with quotes; its name has no folders
    SystemInclude,  // with angle brackets, or Python's `import`
    Directive,      // any other
  };

  Kind kind = Kind::Declaration;
  std::string name;      // the first that it declares; empty if that is not plain to see
  std::string spelling;  // its tokens, without comments or layout
  uint32_t begin = 0;    // in bytes
  uint32_t end = 0;
  bool unclosed = false;  // the file ends before its last `}`
};

// The bytes [begin, end) of a file that lie between the comments `[name]` and `[/name]`.
struct Part {
  size_t begin = 0;
  size_t end = 0;
  bool marked = false;  // if not, the part is the whole file
};

// All take UTF-8 with LF line ends.
std::vector<Item> outline(std::string_view text);
std::vector<Item> outline_script(std::string_view text);  // of Python
Part find_part(std::string_view text, std::string_view name, std::string_view comment = "//");

}  // namespace warpwalk::lang
