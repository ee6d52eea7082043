// A card for what one statement of a warp moves: a tab for each of its requests, and a picture of
// the one that is open. A shuffle is shown in their place.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "scene/parts/focus.h"
#include "scene/warp/request_picture.h"

namespace warpwalk::scene {

class RequestCard {
 public:
  // Requests to arrays other than `shown` get no tab.
  RequestCard(const analysis::Trace& trace, std::vector<analysis::ArrayId> shown, float top,
              float width);

  [[nodiscard]] float bottom() const { return bounds_.bottom(); }
  [[nodiscard]] bool can_show(const analysis::Statement& statement) const;
  // How much there is to see in a statement: 0 for nothing, and over 1 for waste or a shuffle.
  [[nodiscard]] double interest(const analysis::Statement& statement) const;

  // These take a statement that it can show.
  void draw(Canvas& canvas, const analysis::Statement& statement, const Focus& focus,
            float progress) const;
  [[nodiscard]] Message describe(const analysis::Statement& statement, const Focus& focus) const;
  [[nodiscard]] std::optional<Selection> hit(Point point, const analysis::Statement& statement,
                                             const Focus& focus) const;

  void draw_empty(Canvas& canvas) const;

 private:
  using Tabs = std::vector<analysis::RequestId>;

  [[nodiscard]] double waste(analysis::RequestId id) const;
  [[nodiscard]] Tabs tabs_of(const analysis::Statement& statement) const;
  [[nodiscard]] analysis::RequestId open_tab(const Tabs& tabs, const Focus& focus) const;
  [[nodiscard]] Box tab_box(size_t tab, size_t tabs) const;
  [[nodiscard]] Selection select_touch(analysis::Touch touch) const;
  [[nodiscard]] std::string expression_of(const analysis::Request& request) const;
  void draw_tab(Canvas& canvas, Box box, const analysis::Request& request, bool open) const;

  const analysis::Trace* trace_;
  std::vector<analysis::ArrayId> shown_;
  bool narrow_;
  RequestPicture picture_;
  Box bounds_;
};

// Nothing for a lane that a block's last warp lacks.
std::optional<Selection> select_lane(const analysis::WarpTrace& warp, uint32_t lane);

}  // namespace warpwalk::scene
