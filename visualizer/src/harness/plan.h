// A harness as data: what it calls, with which sizes and arrays, and why each was guessed so.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "harness/data_file.h"
#include "lang/bytecode.h"
#include "lang/inventory.h"

namespace warpwalk::harness {

// An expression of the written program, in terms of the plan's sizes and scalars: "rows * cols".
using Formula = std::string;

// A value for some of a plan's sizes, by name. The others keep their own.
using Values = std::map<std::string, int64_t>;

// One run of a harness.
struct Case {
  Values values;
  uint64_t schedule = 0;

  bool operator==(const Case&) const = default;
};

// A whole number that the written program takes as `--name=value`.
struct Size {
  enum class Role : uint8_t {
    Extent,  // of the data: trials make it awkward
    Small,   // a radius, a count of channels or of rounds
    Block,   // threads along one axis
  };

  std::string name;
  std::string type = "int";
  Role role = Role::Extent;
  int64_t value = 0;  // the default. For an Extent, 0 leaves it to the trials
  int64_t min = 1;    // if it equals `max`, the size is a constant and takes no argument
  int64_t max = 4096;
  bool capped = false;  // the code allows no more than that, where otherwise only trials stop there
  int64_t multiple = 1;  // only multiples of this are allowed,
  bool power_of_two = false;
  int64_t tile = 32;      // and at multiples of this, everything divides
  bool internal = false;  // the survey's own, which no message names
  bool stated = false;    // the learner gave its value
  Message reason;

  void fix(int64_t only) { min = max = value = only; }
  [[nodiscard]] bool fixed() const { return min == max; }
  [[nodiscard]] int64_t value_in(const Values& values) const;
  [[nodiscard]] int64_t allowed(int64_t wanted) const;  // the next at or above it, within range
};

// A variable of `main` that is not varied: `float alpha = 2`. It may use sizes and earlier scalars.
struct Scalar {
  std::string name;
  std::string type;  // empty for a template's argument, which is written into the call
  Formula value;
  Message reason;
};

enum class Contents : uint8_t {
  Digits,     // 1 to 9
  Signed,     // -4 to 4
  Fractions,  // 0.1 to 0.9
  Zeros,
  Ones,
  Flags,        // 0 or 1
  Letters,      // 'a' to 'z'
  Ascending,    // sorted, with repeats
  Indices,      // below `bound`, with repeats
  Permutation,  // below `bound`, with no more repeats than there must be
  Offsets,      // rising from 0 to `bound`
  Poison,       // all bits set, which is NaN or -1
  Custom,       // `bound` itself, in terms of the index `i`
  File,         // the one that `bound` names
};

// An array in device memory. `main` has a pointer to it under its name.
struct Array {
  // A number within an element.
  struct Part {
    std::string path;  // ".x", or empty
    std::string type;  // "float", "__half"
    lang::Scalar scalar = lang::Scalar::F32;
    bool narrow = false;  // a float of fewer than 32 bits, held in that scalar
  };

  struct FileInput {
    DataFile source;
    int64_t channels = 0;  // of a pixel in the array, if the file is a picture
  };

  std::string name;
  std::string type;  // of an element, without const
  uint64_t element_size = 4;
  std::vector<Part> parts;
  Formula length;      // in elements. If a draft leaves it empty, it is fitted to watched runs
  Formula guard;       // the size that a thread's index into it is kept below, if there is one
  int64_t margin = 0;  // the pointer that is passed is this many elements into the array
  Contents contents = Contents::Digits;
  Formula bound;
  bool stated = false;  // the learner gave the contents
  bool symbol = false;  // the learner's own __constant__ or __device__ variable
  bool length_stated = false;
  bool unsure = false;  // of its length, so that running past its end is no finding
  bool read = true;     // these two are first guessed, and then seen
  bool written = false;
  bool filled = false;               // it is only written, and all of it is where the sizes divide
  bool on_host = false;              // the function copies it to the device for itself
  std::string dtype;                 // "float32", if it is passed as a PyTorch tensor,
  std::vector<Formula> shape;        // of these sizes, or else of its length
  std::vector<std::string> strides;  // an input's name for each term of an index that has it
  std::string wanted_file;           // by a hint. Until the trials are over, `contents` stands in
  lang::Span wanted_at;
  std::optional<FileInput> file;
  Message length_reason;
  Message contents_reason;

  // Whether it is nothing but numbers of one type, which can be printed and compared.
  [[nodiscard]] bool is_plain() const;
  [[nodiscard]] bool is_generator() const { return type.starts_with("curandState"); }
};

// Each is the name of a size or a scalar.
struct Launch {
  std::vector<Formula> grid;  // one to three of each
  std::vector<Formula> block;
  Formula shared;  // bytes, or empty. If a draft leaves that scalar empty, it is fitted
};

struct Call {
  std::string function;            // with any template arguments
  std::vector<Formula> arguments;  // an array is passed by its name
  std::optional<Launch> launch;    // of a kernel
  std::string result;              // a variable for what it returns, if that is printed
  bool on_host = false;            // a reference that takes the host's copies of the arrays
};

// A second way to the same results.
struct Reference {
  Call call;
  lang::Span span;
  std::vector<std::string> arrays;  // those that are compared
  std::string returned;             // the one of those, if any, whose only element it returns
  Message reason;
};

// What cannot be guessed.
struct Question {
  lang::Span span;
  Message message;
  std::string line;  // a comment that would answer it, to be completed; may be empty
  std::string name;  // of the parameter that it is about, if any
};

struct Plan {
  std::vector<Size> sizes;
  std::vector<Scalar> scalars;
  std::vector<Array> arrays;
  std::vector<std::string> setup;  // statements between the arrays and the call
  Call call;
  std::vector<std::string> finish;  // and after it, once the device is idle
  std::optional<Reference> reference;
  std::vector<Question> questions;  // with any of these, it cannot run
  std::vector<Formula> factors;     // extents that the code works out, which lengths may be made of
  std::vector<Message> notes;       // on what is not tried, which the learner may expect to be

  [[nodiscard]] const Size* size(std::string_view name) const;
  [[nodiscard]] Size* size(std::string_view name);
  [[nodiscard]] const Scalar* scalar(std::string_view name) const;
  [[nodiscard]] Scalar* scalar(std::string_view name);
  [[nodiscard]] const Array* array(std::string_view name) const;
  [[nodiscard]] Array* array(std::string_view name);
  [[nodiscard]] bool has(std::string_view name) const;  // any of the three
  [[nodiscard]] std::vector<Size*> extents();
  [[nodiscard]] size_t extent_count() const;
  [[nodiscard]] bool compares(const Array& array) const;
  // Makes a size follow from the others.
  void derive(const std::string& size, Formula value, Message reason);
  [[nodiscard]] Values defaults() const;
};

// "--n=90", "--block=32"
std::vector<std::string> arguments_of(const Values& values);

}  // namespace warpwalk::harness
