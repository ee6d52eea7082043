// All that the checks for races remember about the accesses of kernels.
#pragma once

#include "analysis/finding.h"
#include "analysis/races/handoffs.h"
#include "analysis/races/ordering.h"
#include "analysis/races/polls.h"
#include "analysis/races/shadow.h"
#include "analysis/races/sites.h"
#include "analysis/races/work_order.h"

namespace warpwalk::analysis {

struct History {
  [[nodiscard]] Participant participant(Epoch epoch) const {
    return {.launch = ordering.launch_of(epoch).index,
            .block = ordering.block_of(epoch),
            .thread = epoch.thread(),
            .site = sites[epoch.site()].pc};
  }

  Ordering ordering;
  Sites sites;
  Shadows shadows;
  Families families{ordering};
  WorkOrder works;
  Handoffs handoffs{ordering, works, families};
  Polls polls{ordering};
};

}  // namespace warpwalk::analysis
