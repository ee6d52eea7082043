// What the parts of the planning share: the program as the front end read it, and the plan so far.
#pragma once

#include <deque>
#include <set>
#include <string>
#include <vector>

#include "lang/model/unit.h"
#include "lang/nvcc/build_plan.h"
#include "lang/preprocessor.h"

namespace warpwalk::lang::nvcc {

struct Planner {
  const CompileOptions& program;
  Sources sources;
  std::vector<Inclusion> inclusions;
  std::deque<std::vector<Token>> tokens;  // of each translation unit
  std::deque<cxx::Unit> units;
  std::vector<Diagnostic> remarks;

  BuildPlan plan;
  std::set<std::string> missing_headers;  // standard ones, which the program uses without including
  int include_depth = 0;                  // the most `../` that an added header is named with

  // Added headers are named from the folder that -I gives nvcc.
  void add_header(std::string path, std::string text);
  void add_obstacle(Span span, std::string message, std::string advice);
};

// includes.cpp: makes each #include find for nvcc what it found here, and links its library.
void follow_includes(Planner& planner);

// names.cpp: the headers and options that the program's names and device code call for.
void follow_names(Planner& planner);

}  // namespace warpwalk::lang::nvcc
