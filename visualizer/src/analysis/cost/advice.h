// Says in words what holds a launch back, and how far to trust its estimate.
#pragma once

#include <vector>

#include "analysis/cost/estimate.h"
#include "analysis/cost/workload.h"
#include "lang/bytecode.h"

namespace warpwalk::analysis::cost {

Message advice_for(const Workload& workload, const Estimate& estimate,
                   const lang::Program& program);
std::vector<Message> caveats_for(const Workload& workload, const lang::Function& kernel);

}  // namespace warpwalk::analysis::cost
