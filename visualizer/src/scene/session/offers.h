// The views and the controls that a figure offers its reader.
#pragma once

#include <string>
#include <vector>

#include "scene/session/navigator.h"

namespace warpwalk::scene {

std::vector<const ViewKind*> offered_views(const Navigator& navigator,
                                           const FigureOptions& options);
// Those of the view on show, and those for its launch and its arrays' shapes.
std::vector<Control> all_controls(const Navigator& navigator);
std::vector<Control> offered_controls(const Navigator& navigator, const FigureOptions& options);
// Those of the options' views that need no checked run.
std::vector<std::string> views_of_profile(const FigureOptions& options);

}  // namespace warpwalk::scene
