// How a request, or a figure's option, is refused.
#pragma once

#include <utility>

#include "text/error.h"
#include "text/message.h"

namespace warpwalk::scene {

// Its message names the option or the field, and what is wrong with it.
struct BadRequest : text::Error {
  using Error::Error;
};

// "a, b and c", to say what could have been named.
template <class Names>
Message list_of_names(const Names& names) {
  text::Messages parts;
  for (const auto& name : names) parts.push_back(text::verbatim(name));
  return text::all_of(std::move(parts));
}

}  // namespace warpwalk::scene
