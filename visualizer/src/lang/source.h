// Source files, places in them, and what the compiler has to say about those places.
#pragma once

#include <compare>
#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "lang/finding_kind.h"
#include "lang/quotation.h"
#include "text/message.h"

namespace warpwalk::lang {

using FileId = uint32_t;

// Bytes [begin, end) of a file. Text that a macro's body made has the range of the macro's use;
// text from a macro's argument keeps its own.
struct Span {
  FileId file = 0;
  uint32_t begin = 0;
  uint32_t end = 0;

  [[nodiscard]] bool empty() const { return begin == end; }
  [[nodiscard]] bool contains(Span part) const {
    return part.file == file && part.begin >= begin && part.end <= end;
  }
  auto operator<=>(const Span&) const = default;
};

// Both count from 1. A column counts characters, not bytes.
struct Position {
  uint32_t line = 1;
  uint32_t column = 1;
};

class SourceFile {
 public:
  SourceFile(std::string name, std::string text, bool library);

  std::string name;
  bool library = false;  // part of the prelude: never shown to the learner
  bool harness = false;  // part of a Harness, or included by one

  [[nodiscard]] size_t size() const { return text_.size(); }

 private:
  friend class Sources;
  friend struct SourceText;  // source_text.h, which is for front ends alone

  std::string text_;
  std::vector<uint32_t> line_starts_;
};

// Code that is compiled around a learner's file, out of reach of that file's macros.
struct Harness {
  std::string name;  // of the file that both texts come from
  std::string before;
  std::string after;
};

// Where the learner's names are used, and where they get their values. Macros and folded constants
// leave no trace in the code, so only this leads back to them. A name is known by its declaration.
struct CrossReferences {
  struct Use {
    Span span;  // inside a macro: that of the macro's own use
    Span declaration;
  };
  // An initializer, an assignment, or the body of a macro that is only a number.
  struct Definition {
    enum class Kind : uint8_t { Other, Integer, Option };  // the last is an integer that -D sets

    std::string name;  // empty if the value only sizes what is declared: `x = np.zeros(100)`
    Span declaration;
    Span value;
    Kind kind = Kind::Other;
    uint64_t number = 0;  // if the value is a constant integer
  };

  std::vector<Use> uses;
  std::vector<Definition> definitions;
};

// Every file of one program. Views into a file's text stay valid as others are added.
class Sources {
 public:
  // Takes UTF-8, with any line ends.
  FileId add(std::string name, std::string_view saved, bool library = false);

  void mark_as_harness(FileId id) { files_[id].harness = true; }

  // Stores text that is in no file, such as a token that a macro pasted together.
  std::string_view keep(std::string text) { return kept_.emplace_back(std::move(text)); }

  [[nodiscard]] const SourceFile& file(FileId id) const { return files_[id]; }
  [[nodiscard]] size_t size() const { return files_.size(); }
  [[nodiscard]] bool in_library(Span span) const { return files_[span.file].library; }
  [[nodiscard]] Position position(Span span) const;
  [[nodiscard]] uint32_t line_number(Span span) const;  // quicker than position()
  [[nodiscard]] Span line_start(Span span) const;       // an empty one
  [[nodiscard]] Quotation quote(Span span) const;

  CrossReferences references;

 private:
  std::deque<SourceFile> files_;
  std::deque<std::string> kept_;
};

struct Diagnostic {
  enum class Kind : uint8_t {
    Error,        // not valid CUDA
    Unsupported,  // valid, but only nvcc can build it
    Limit,        // too large or too deep for us
    Warning,      // accepted, and probably wrong
    Note,         // accepted, with advice
  };
  struct Related {
    Span span;
    Message message;
  };
  // A name that has no declaration, or a class that has no definition.
  struct UnknownName {
    // What is most likely to mend it.
    enum class Remedy : uint8_t { None, Respell, IncludeHeader, DeclareVariable };

    std::string spelling;  // without its qualifier
    Remedy remedy = Remedy::None;
  };

  Kind kind = Kind::Error;
  Span span;
  Message message;
  Message advice;                                   // the likely cause or the way on; may be empty
  FindingKind topic = FindingKind::CompileWarning;  // of a warning or a note
  std::vector<Related> related;

  // These tell whether an error follows from code that was skipped: see parse/skipped_code.h.
  std::optional<UnknownName> unknown_name = {};
  std::string skipped_header = {};  // its path, as the #include has it
  std::string skipped_names = {};   // of skipped functions, as is_listed takes them
};

// Thrown to abandon a compilation. The first error ends it, so there are no follow-on errors.
struct Rejection {
  Diagnostic diagnostic;
};

}  // namespace warpwalk::lang
