// What the C library remembers between calls. Files exist only here, never on a real disk.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <memory>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "lang/instruction.h"
#include "text/message.h"

namespace warpwalk::machine {

// glibc's rand(): an additive generator in which each value is the sum of those 31 and 3 before.
class GlibcRandom {
 public:
  explicit GlibcRandom(uint32_t seed = 1);
  int32_t next();
  void fill(std::span<uint32_t> numbers);  // with what next() would give

 private:
  std::array<uint32_t, 31> values_{};
  size_t front_ = 3;
  size_t rear_ = 0;
};

struct Generators {
  GlibcRandom random;
  uint64_t random48 = 0;
};

// An open FILE, which also carries a C++ stream.
struct Stream {
  enum class Kind : uint8_t { Closed, Input, Output, ErrorOutput, File, String };

  Kind kind = Kind::Closed;
  std::shared_ptr<std::string> bytes;  // null for standard input until it is first used
  bool readable = false;
  bool writable = false;
  bool appends = false;
  bool at_end = false;
  uint64_t position = 0;
  uint64_t string_position = 0;  // a string stream writes here, apart from where it reads

  [[nodiscard]] std::string_view unread() const {
    if (!readable || position >= bytes->size()) return {};
    return std::string_view(*bytes).substr(static_cast<size_t>(position));
  }
};

struct ThrownException {
  Message description;
  lang::Pc site = 0;
  lang::Address event = 0;  // these two are for the prelude's std/catching.h
  lang::Address record = 0;
};

struct LibraryState {
  // A program's FILE* is an index here plus one, so stdin, stdout and stderr are 1, 2 and 3.
  std::vector<Stream> streams;
  std::map<std::string, std::shared_ptr<std::string>> files;
  std::set<std::string> written;  // the names of those that were opened for writing
  std::map<std::string, std::string> environment;
  Generators generators;
  ThrownException thrown;  // the latest
};

}  // namespace warpwalk::machine
