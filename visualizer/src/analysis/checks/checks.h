// Every check. To add one, write its file, declare its maker here and list it below.
#pragma once

#include <array>
#include <memory>

#include "analysis/check.h"

namespace warpwalk::analysis {

std::unique_ptr<Check> make_memory_check(Findings& findings);
std::unique_ptr<Check> make_host_address_check(Findings& findings);
std::unique_ptr<Check> make_unwritten_check(Findings& findings);
std::unique_ptr<Check> make_absent_lane_check(Findings& findings);
std::unique_ptr<Check> make_race_check(Findings& findings);
std::unique_ptr<Check> make_barrier_check(Findings& findings);
std::unique_ptr<Check> make_arithmetic_check(Findings& findings);
std::unique_ptr<Check> make_non_finite_check(Findings& findings);
std::unique_ptr<Check> make_restrict_check(Findings& findings);
std::unique_ptr<Check> make_dynamic_shared_check(Findings& findings);
std::unique_ptr<Check> make_foreign_local_check(Findings& findings);
std::unique_ptr<Check> make_misuse_check(Findings& findings);
std::unique_ptr<Check> make_api_error_check(Findings& findings);
std::unique_ptr<Check> make_waiting_check(Findings& findings);
std::unique_ptr<Check> make_pipeline_check(Findings& findings);
std::unique_ptr<Check> make_divergence_check(Findings& findings);
std::unique_ptr<Check> make_leak_check(Findings& findings);

// The notes on memory traffic come from the counters, in counters/counting.h. Refusals come
// first, so that a failed allocation is listed before the null pointer that follows from it.
inline constexpr std::array kCheckMakers = {
    make_api_error_check,      make_memory_check,        make_host_address_check,
    make_unwritten_check,      make_absent_lane_check,   make_race_check,
    make_barrier_check,        make_arithmetic_check,    make_misuse_check,
    make_waiting_check,        make_pipeline_check,      make_divergence_check,
    make_leak_check,           make_non_finite_check,    make_restrict_check,
    make_dynamic_shared_check, make_foreign_local_check,
};

}  // namespace warpwalk::analysis
