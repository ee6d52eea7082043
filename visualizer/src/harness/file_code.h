// The part of a host program that reads its inputs from files, and saves its results likewise.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "harness/plan.h"

namespace warpwalk::harness {

// A function that is written before `main`, if `main` mentions it.
struct Helper {
  std::string_view name;
  text::Id comment;
  std::string_view code;
};

std::span<const Helper> file_helpers();

// The variables of those, which a macro of the learner's could spoil.
constexpr std::string_view kFileHelperWords =
    "read_bytes Stored path header file stored bytes pixels pixel channels channel from light "
    "level columns rows to ";

// The call of a helper.
struct HelperCall {
  std::string_view helper;  // empty if there is nothing to call
  std::string rest;         // what follows its name
};

// `numbers` is a pointer to the host's copy of the array, and `count` says how many those are.
HelperCall reading_call(const Array& array, const std::string& numbers, const Formula& count);
// A result is saved if an input came from a picture of its size, or from NumPy.
HelperCall saving_call(const Plan& plan, const Array& array, const std::string& numbers,
                       const Formula& count);

}  // namespace warpwalk::harness
