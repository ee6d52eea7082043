// What the data view's settings ask to see of a launch, and the controls that offer the rest.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "scene/data/colouring.h"
#include "scene/data/sheet.h"
#include "scene/view.h"

namespace warpwalk::scene::data {

enum class When : uint8_t {
  After,
  Before,
  Change,       // after, less before
  EveryLaunch,  // a film
};

// One panel.
struct Layer {
  Sheet sheet;
  std::optional<Sheet> subtracted;
  When when = When::After;
  Paint paint;
  std::optional<Range> scale;  // if the settings give one

  bool operator==(const Layer&) const = default;
};

struct Plan {
  // `repeated` says whether the kernel is launched more than once.
  Plan(const analysis::Trace& trace, const ViewOptions& options, bool repeated);

  std::vector<Layer> layers;  // none if the launch reaches no numbers
  std::vector<Control> controls;
};

}  // namespace warpwalk::scene::data
