// The frame that shows a finding.
#pragma once

#include "scene/session/navigator.h"

namespace warpwalk::scene {

// The Arrival of a move to the viewpoint's finding. It captions that frame with the finding.
double arrive_at_finding(Navigator& navigator);

}  // namespace warpwalk::scene
