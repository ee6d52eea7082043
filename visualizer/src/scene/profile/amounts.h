// Times, bytes and rates, each in the unit that suits its size.
#pragma once

#include "analysis/cost/estimate.h"
#include "text/message.h"

namespace warpwalk::scene::profile {

Message duration(double microseconds);
Message bytes(double count);  // in powers of 1000, as bandwidth is given
Message bandwidth(double count, double microseconds);
Message amount(double count);  // "4.19 million"
Message whole_percent(double share);

inline double total(const analysis::Link& link) { return link.read_bytes + link.write_bytes; }

}  // namespace warpwalk::scene::profile
