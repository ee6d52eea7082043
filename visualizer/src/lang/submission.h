// Takes the answer out of a learner's file, and puts it in the exercise's own harness.
#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "lang/compile.h"

namespace warpwalk::lang {

// The texts are bytes as they were saved.
struct Starter {
  std::string path;  // Python if it ends in .py
  std::string text;
  std::string solution;  // may be empty. It shows where the answer is if the starter has no markers
};

struct Submission {
  CompileOptions program;
  std::set<std::string> entry_points;  // the answer's names that the harness may call
  std::vector<uint32_t> ignored;       // lines where the learner's code outside the answer starts
  Span unclosed;  // the start of a definition in the answer that lacks a `}`, or empty
  // Python alone: the line that the harness prints once its check has run to the end. It depends on
  // the answer's text, so that no answer can hold it.
  std::string seal;
};

// `file` is an answer alone or a whole edited starter, and is known by the first of the program's
// files. What remains of it keeps its lines and columns.
Submission submit(const Starter& starter, std::string_view file, CompileOptions program);

}  // namespace warpwalk::lang
