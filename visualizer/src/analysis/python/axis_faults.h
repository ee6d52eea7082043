// The words for an index that is outside its own axis.
#pragma once

#include "analysis/findings.h"
#include "machine/events.h"

namespace warpwalk::analysis::python {

Description describe(const lang::Program& program, const machine::AxisFault& fault);

}  // namespace warpwalk::analysis::python
