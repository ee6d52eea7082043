// The files from which a harness can fill an array, and what their headers say.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "text/message.h"

namespace warpwalk::harness {

using Files = std::map<std::string, std::string>;  // bytes, by name

struct DataFile {
  enum class Format : uint8_t {
    Picture,  // a binary PGM or PPM
    NumPy,
    Raw,  // the array's own bytes
  };

  std::string name;
  Format format = Format::Raw;
  uint64_t header = 0;         // bytes before the first number
  std::string type;            // of a number, in C++; empty for Raw
  std::vector<int64_t> shape;  // outermost first. A picture's is height, width and channels
  Message fault;               // why it cannot be used, if it cannot

  [[nodiscard]] int64_t count() const;
};

// The ending of the name decides the format.
DataFile::Format format_of(std::string_view name);
DataFile inspect(const std::string& name, std::string_view bytes);

}  // namespace warpwalk::harness
