// Makes sure that the verdict is the harness's own, whatever the answer defines or calls.
#pragma once

#include <optional>
#include <set>
#include <string>

#include "analysis/finding.h"
#include "lang/bytecode.h"
#include "machine/events.h"

namespace warpwalk::analysis {

// A function of the answer that stands in for one of the harness's, such as a closer overload.
std::optional<Finding> find_stand_in(const lang::Program& program,
                                     const std::set<std::string>& entry_points);

// An `exit` by the answer, or by what it calls, which leaves its results unchecked.
std::optional<Finding> find_early_exit(const lang::Program& program, const machine::Ending& ending);

}  // namespace warpwalk::analysis
