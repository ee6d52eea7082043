// Host and device: the two memories with their buffers, and the calls that move work between them.
#pragma once

#include <memory>

#include "analysis/trace/host_log.h"
#include "scene/view.h"

namespace warpwalk::scene {

// axis (order or time). Step k shows the log's event k - 1.
std::unique_ptr<View> make_host_view(const analysis::HostLog& log, const lang::Program& program,
                                     const ViewOptions& options);

}  // namespace warpwalk::scene
