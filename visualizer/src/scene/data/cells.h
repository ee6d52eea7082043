// The cells in a viewport: as an image, and from close by with their values.
#pragma once

#include "scene/canvas.h"
#include "scene/data/pyramid.h"
#include "scene/data/viewport.h"

namespace warpwalk::scene::data {

// The pitch at which all of a cell's values can be read in comfort.
double closest_pitch(const Sheet& sheet);

// Of a place that holds no number.
Pixel colour_of(Holds holds);

void draw_cells(Canvas& canvas, const Viewport& viewport, const Pyramid& still,
                const Colouring& colouring, const Paint& paint);

}  // namespace warpwalk::scene::data
