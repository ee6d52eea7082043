// Says what one warp is doing, and what that costs.
#pragma once

#include "analysis/trace/timeline.h"
#include "text/message.h"

namespace warpwalk::scene {

// `statement` is the one that the warp runs at that time, or null if it runs none.
Message describe_warp(const analysis::Timeline& timeline, const analysis::WarpTrace& warp,
                      const analysis::Statement* statement, double time);

Message describe_request(const analysis::Trace& trace, const analysis::Request& request);
Message why_no_request(const analysis::Request& request);  // for one that nvcc removes

Message describe_shuffle(const analysis::Trace& trace, const analysis::Statement& statement,
                         uint32_t lane);
// A clause: "lane 3 gets 7 from lane 19".
Message describe_lane_in_shuffle(const analysis::Trace& trace, const analysis::Statement& statement,
                                 uint32_t lane);

}  // namespace warpwalk::scene
