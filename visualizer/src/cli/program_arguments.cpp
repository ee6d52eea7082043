// Turns arguments into the options of the compiler and the machine.
#include "cli/program_arguments.h"

#include <unistd.h>

#include <algorithm>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <utility>

#include "cli/files.h"
#include "cli/terminal.h"

namespace warpwalk::cli {
namespace {

// A pipe that is merely left open must not be waited on, so it is read only if the program asks.
// A picture may run the program again, which must then find the same input.
std::function<std::string()> piped_input() {
  return [text = std::make_shared<std::optional<std::string>>()] {
    flush_output();  // a prompt, perhaps
    if (!*text) *text = read_file("-");
    return **text;
  };
}

// The path of `[NAME=]PATH`.
std::string path_given(const std::string& file) { return file.substr(file.find('=') + 1); }

}  // namespace

uint64_t default_memory_limit() {
  constexpr uint64_t kGiB = uint64_t{1} << 30U;
  const auto bytes = static_cast<uint64_t>(sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE));
  return std::clamp<uint64_t>((bytes + kGiB) / (2 * kGiB), 1, 8) * kGiB;
}

lang::CompileOptions ProgramArguments::compile_options() const {
  return {.files = files,
          .defines = defines,
          .include_directories = include_directories,
          .read = try_read_text,
          .function = function};
}

lang::CompileOptions ProgramArguments::read_sources() const {
  if (files.size() > 1 && compile_options().is_python())
    throw UsageError(msg("interpreter-one-script"));
  std::map<std::string, std::string> sources;
  for (const std::string& file : files) sources[file] = read_text(file);
  lang::CompileOptions options = compile_options();
  options.read = [sources = std::move(sources)](const std::string& path) {
    const auto known = sources.find(path);
    return known != sources.end() ? known->second : try_read_text(path);
  };
  return options;
}

void ProgramArguments::protect_inputs() const {
  for (const std::string& file : files) protect_input(file);
  for (const std::string& file : input_files) protect_input(path_given(file));
  if (!input_path.empty()) protect_input(input_path);
}

machine::RunOptions ProgramArguments::run_options() const {
  machine::RunOptions options{.arguments = arguments, .schedule = schedule, .limits = limits};
  options.arguments.insert(options.arguments.begin(),
                           std::filesystem::path(files.front()).stem().string());

  if (!input_path.empty()) {
    options.input = [text = read_file(input_path)] { return text; };
  } else if (!is_terminal(stdin)) {
    options.input = piped_input();
  }
  for (const std::string& file : input_files) {
    options.files[file.substr(0, file.find('='))] = read_file(path_given(file));
  }
  for (const std::string& variable : environment) {
    const size_t equals = variable.find('=');
    if (equals == std::string::npos)
      throw UsageError(msg("command-bad-variable", {{"given", variable}}));
    options.environment[variable.substr(0, equals)] = variable.substr(equals + 1);
  }
  return options;
}

}  // namespace warpwalk::cli
