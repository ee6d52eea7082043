// Says what the data view shows: of the selected cell and its block, or else of a whole array.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "scene/data/dataset.h"

namespace warpwalk::scene::data {

struct Topic {
  size_t layer = 0;  // that has the selected cell, if any has
  uint32_t still = 0;
  Selection selection;
  std::optional<Stretch> visible;  // of that layer, unless all of it is
};

Message narrate(const analysis::Trace& trace, const Dataset& dataset, const Topic& topic);

std::string name_of(const analysis::Trace& trace, const Layer& layer);  // "c", or "c − a"
std::string_view key_of(When when);  // what a catalogue's `$when` selects on
std::string scale_text(double value);

}  // namespace warpwalk::scene::data
