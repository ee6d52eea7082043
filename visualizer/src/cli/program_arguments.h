// The part of the command line that says which program to simulate, and in what surroundings.
#pragma once

#include <string>
#include <vector>

#include "lang/compile.h"
#include "machine/machine.h"

namespace warpwalk::cli {

// Half of this computer's memory, from 1 to 8 GiB.
uint64_t default_memory_limit();

struct ProgramArguments {
  std::vector<std::string> files;
  std::vector<std::string> defines;
  std::vector<std::string> include_directories;

  std::vector<std::string> arguments;  // those after "--"
  uint64_t schedule = 0;
  uint64_t other_schedules = 0;  // how many to try after that one
  std::string function;          // the one to try, in a source with no `main`
  machine::Limits limits{.memory = default_memory_limit()};
  std::string input_path;
  std::vector<std::string> input_files;  // PATH, or NAME=PATH
  std::string save_folder;               // for the files that it writes
  std::vector<std::string> environment;  // NAME=VALUE

  [[nodiscard]] lang::CompileOptions compile_options() const;
  // These two read files, and throw UsageError if they cannot.
  [[nodiscard]] lang::CompileOptions read_sources() const;
  [[nodiscard]] machine::RunOptions run_options() const;
  void protect_inputs() const;  // from outputs, even if they are never read
};

}  // namespace warpwalk::cli
