// Says what the threads of a launch are doing.
#pragma once

#include "analysis/trace/timeline.h"
#include "text/message.h"

namespace warpwalk::scene {

Message describe_launch(const analysis::Trace& trace);
Message describe_launch_step(const analysis::Timeline& timeline, uint32_t step);

// Once the launch is over. `guard` is the test that stopped the idle threads, if it is known.
Message describe_launch_end(const analysis::Trace& trace, const analysis::Statement* guard);
Message describe_thread_end(const analysis::Trace& trace, const analysis::Statement* guard,
                            analysis::ThreadId thread, bool with_lane);

}  // namespace warpwalk::scene
