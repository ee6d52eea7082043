// The top of the profile: a launch's name, shape and time, or those of two side by side.
#pragma once

#include "scene/canvas.h"
#include "scene/profile/part.h"
#include "scene/profile/subject.h"

namespace warpwalk::scene::profile {

class Headline {
 public:
  // The subject must outlive it.
  Headline(const Subject& subject, float width);

  [[nodiscard]] float height() const { return height_; }
  void draw(Canvas& canvas) const;
  void list_parts(Parts& parts) const;

 private:
  void draw_alone(Canvas& canvas) const;
  void draw_one_of_two(Canvas& canvas, const Launch& launch, Box card) const;
  void draw_verdict(Canvas& canvas) const;

  const Subject& subject_;
  Box baseline_;
  Box launch_;
  Box verdict_;
  float height_ = 0;
};

}  // namespace warpwalk::scene::profile
