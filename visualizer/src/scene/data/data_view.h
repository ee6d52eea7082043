// The values in a launch's arrays, as images and heat maps that can be zoomed down to single cells.
#pragma once

#include <memory>

#include "analysis/trace/trace.h"
#include "scene/groundwork.h"
#include "scene/view.h"

namespace warpwalk::scene::data {

std::shared_ptr<Groundwork> make_groundwork();

// arrays, array, when, paint, range, zoom, centre. The groundwork is one of the above, and done.
// Without it, the view has its controls and no picture.
std::unique_ptr<View> make_view(const analysis::Trace& trace, const Groundwork* groundwork,
                                const ViewOptions& options);

}  // namespace warpwalk::scene::data
