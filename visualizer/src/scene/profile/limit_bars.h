// A bar for the time that each limit would take alone. Two launches share one scale.
#pragma once

#include <vector>

#include "scene/canvas.h"
#include "scene/profile/part.h"
#include "scene/profile/subject.h"

namespace warpwalk::scene::profile {

class LimitBars {
 public:
  static float best_height(const Subject& subject);

  // The subject must outlive it. A lower card than is best leaves out the shortest bars.
  LimitBars(const Subject& subject, Box card);

  void draw(Canvas& canvas) const;
  void list_parts(Parts& parts) const;

 private:
  [[nodiscard]] Box row(size_t number) const;
  void draw_bar(Canvas& canvas, Box slot, const Launch& launch, analysis::Limit limit) const;

  const Subject& subject_;
  Box card_;
  std::vector<analysis::Limit> limits_;
  float label_width_ = 0;
  float scale_ = 0;  // pixels a microsecond
};

}  // namespace warpwalk::scene::profile
