// Some mistakes of a wrapper show only in the host program, which the learner has not seen.
#pragma once

#include "analysis/report.h"
#include "lang/inventory.h"

namespace warpwalk::harness::wrappers {

// Puts them down to the function's own lines: a launch that failed, and a result never written.
void blame_wrapper(const lang::Definition& function, analysis::Report& report);

// The note on a kernel that is tried alone because its wrapper cannot run.
Message tried_alone(const lang::Definition& kernel, const lang::Definition& wrapper,
                    const Message& why);

}  // namespace warpwalk::harness::wrappers
