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
  void add_obstacle(Span span, const Message& message, const Message& advice);
  void add_obstacle(Span span, const Message& message) {
    add_obstacle(span, message, message.advice());
  }
};

}  // namespace warpwalk::lang::nvcc
