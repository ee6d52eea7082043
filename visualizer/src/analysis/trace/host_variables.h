// The host's variables, read from a machine that has just finished one of its statements.
#pragma once

#include <string_view>
#include <vector>

#include "analysis/trace/variable_value.h"
#include "machine/machine.h"

namespace warpwalk::analysis {

// Those in scope after the statement that began with `step`, and then the learner's globals. With a
// name, only that one.
std::vector<VariableValue> host_variables(const machine::Machine& machine,
                                          const machine::HostStep& step,
                                          std::string_view name = {});

}  // namespace warpwalk::analysis
