// Where a launch's time goes, by its estimate. It has no settings and no steps.
#pragma once

#include <memory>

#include "scene/profile/subject.h"
#include "scene/view.h"

namespace warpwalk::scene::profile {

// The view refers to the subject's program for as long as it lives.
std::unique_ptr<View> make_view(Subject subject, const ViewOptions& options);

}  // namespace warpwalk::scene::profile
