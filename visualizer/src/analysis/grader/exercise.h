// How an answer to an exercise is graded: its exercise.json. docs/authoring.md gives the format.
#pragma once

#include <cstdint>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <vector>

namespace warpwalk::analysis {

struct Bound {
  std::string counter;  // "global_load.sectors", "launches" or "threads.longest"
  uint64_t value = 0;
};

struct ExerciseCase {
  std::string label;
  std::vector<std::string> arguments;
  std::vector<std::string> defines;
  uint64_t schedule = 0;
  std::vector<std::string> provoked;  // kinds of finding that the harness causes on purpose
  std::vector<Bound> at_most;
  std::vector<Bound> at_least;
};

struct Exercise {
  std::vector<ExerciseCase> cases;     // smallest first
  std::vector<std::string> forbidden;  // kinds of note that fail an answer
};

// Throws text::Error, naming the field that is wrong.
Exercise parse_exercise(const nlohmann::json& manifest);
Exercise parse_exercise_text(const std::string& manifest);

}  // namespace warpwalk::analysis
