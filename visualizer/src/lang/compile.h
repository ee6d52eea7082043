// The front end's one entry point: source text in, bytecode or a rejection out.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "lang/bytecode.h"
#include "lang/inventory.h"
#include "lang/source.h"

namespace warpwalk::lang {

namespace python {
struct Invocation;
}

// Returns a file's bytes, or nothing if there is no such file.
using FileReader = std::function<std::optional<std::string>(const std::string& path)>;

struct Appendix {
  std::string name;  // to call it by, as a file
  std::string text;
};

struct CompileOptions {
  std::vector<std::string> files;    // the translation units
  std::vector<std::string> defines;  // NAME or NAME=VALUE
  std::vector<std::string> include_directories;
  FileReader read;
  std::optional<Harness> harness;  // around the first of the files
  // Compiled as if it stood at the end of the first file. Kernels that it does not reach are then
  // left out of the program.
  std::optional<Appendix> appendix;

  // A Python script is compiled only as it runs, so its run must know what that is for.
  enum class Task : uint8_t { Run, Check, PrintHarness };
  Task task = Task::Run;
  std::string function;  // the one to try, if it launches none

  [[nodiscard]] bool is_python() const { return !files.empty() && is_script(files.front()); }
};

struct Compilation {
  std::shared_ptr<const Program> program;  // after a rejection, only its sources are there
  std::vector<Diagnostic> diagnostics;     // warnings and notes, then the rejection if any
  bool accepted = false;
  std::shared_ptr<const Inventory> inventory;  // only of a source that parses, and has no `main`
  bool lacks_only_main = false;                // which is then the rejection
  // Of a Python script. The program has only its source, and each run grows one of its own.
  std::shared_ptr<const python::Invocation> invocation;
};

Compilation compile(const CompileOptions& options);

}  // namespace warpwalk::lang
