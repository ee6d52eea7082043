// Compiles and runs a program given as a string, for tests.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "analysis/run.h"
#include "lang/compile.h"

namespace warpwalk::testing {

inline lang::Compilation compile_source(std::string source, std::vector<std::string> defines = {}) {
  return lang::compile({.files = {"test.cu"},
                        .defines = std::move(defines),
                        .read = analysis::reader_of({{"test.cu", std::move(source)}})});
}

struct Simulation {
  analysis::Report report;
  std::string output;

  // Each error and warning as "kind:line".
  [[nodiscard]] std::vector<std::string> problems() const {
    std::vector<std::string> found;
    for (const analysis::Finding& finding : report.findings) {
      if (finding.severity == analysis::Severity::Note) continue;
      const uint32_t line = report.program->sources.position(finding.span).line;
      found.push_back(std::string(name_of(finding.kind)) + ":" + std::to_string(line));
    }
    return found;
  }
  [[nodiscard]] std::string text() const { return analysis::to_text(report); }
};

inline Simulation simulate(std::string source, machine::RunOptions options = {},
                           const std::vector<machine::Observer*>& observers = {}) {
  if (options.arguments.empty()) options.arguments = {"test"};
  analysis::Run run(compile_source(std::move(source)), std::move(options), observers);
  run.advance();
  return {.report = run.report(), .output = run.output()};
}

}  // namespace warpwalk::testing
