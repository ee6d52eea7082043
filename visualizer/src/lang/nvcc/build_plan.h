// How nvcc builds a program that the simulator reads. The lessons, the zips, the notebook and the
// playground all take their build line from here.
#pragma once

#include <nlohmann/json_fwd.hpp>
#include <set>
#include <string>
#include <vector>

#include "lang/compile.h"

namespace warpwalk::lang::nvcc {

// A header that the build needs beside the program's own files.
struct AddedFile {
  std::string name;
  std::string text;
};

// What nvcc will want, and no option or added file can give it.
struct Obstacle {
  std::string file;
  uint32_t line = 0;
  Message message;
  Message advice;
};

inline constexpr int kOldestArchitecture = 75;

struct BuildPlan {
  std::vector<std::string> sources;
  std::string executable;
  int standard = 17;
  int architecture = kOldestArchitecture;  // the oldest that the code can be built for
  bool relocatable = false;                // whether device code is linked across files
  std::set<std::string> options;
  std::vector<std::string> include_directories;
  std::set<std::string> libraries;
  std::vector<AddedFile> added_files;
  std::vector<Obstacle> obstacles;

  // nvcc and its arguments, unquoted.
  [[nodiscard]] std::vector<std::string> command() const;
};

// Plans for a program that the simulator rejects too, from as much of it as can be read.
BuildPlan plan_build(const CompileOptions& program, const std::string& name);

// As docs/reference/downloads.md describes it.
nlohmann::json as_json(const BuildPlan& plan);

}  // namespace warpwalk::lang::nvcc
