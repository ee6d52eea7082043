// Adds to the plan, each thing once.
#include "lang/nvcc/planner.h"

#include <algorithm>
#include <utility>

namespace warpwalk::lang::nvcc {

void Planner::add_header(std::string path, std::string text) {
  if (std::ranges::count(plan.added_files, path, &AddedFile::name) != 0) return;
  plan.added_files.push_back({std::move(path), std::move(text)});
}

void Planner::add_obstacle(Span span, const Message& message, const Message& advice) {
  if (std::ranges::count(plan.obstacles, message, &Obstacle::message) != 0) return;
  plan.obstacles.push_back(
      {sources.file(span.file).name, sources.position(span).line, message, advice});
}

}  // namespace warpwalk::lang::nvcc
