// An image as an address that an SVG file can hold.
#pragma once

#include <string>

#include "scene/shape.h"

namespace warpwalk::scene {

std::string png_data_url(const Image& image);

}  // namespace warpwalk::scene
