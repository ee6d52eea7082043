// Fits a figure's options, and the reader's earlier choices, to the run that has just ended.
// Whatever does not fit is passed over, so an edited program always gets a picture.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "scene/session/navigator.h"

namespace warpwalk::scene {

class Opening {
 public:
  explicit Opening(Navigator& navigator) : navigator_(navigator) {}

  void restart(FigureOptions options);
  [[nodiscard]] const FigureOptions& options() const { return options_; }
  // The author's options that were passed over, each with the reason.
  [[nodiscard]] const std::vector<Message>& errors() const { return errors_; }

  // The view that the reader or the options ask for. If it is null, the run will decide.
  [[nodiscard]] const ViewKind* named_view() const;

  // The three stages, each as soon as there is what it needs: the run, a recording, the picture.
  void choose_viewpoint();
  void resolve_names();
  double choose_time();

  // The one that is named, or else the most telling. A repaired program may have none.
  void choose_finding();

 private:
  enum class Origin : uint8_t { Author, Reader };

  // Returns whether it worked. Only the author's failures are errors.
  bool attempt(Origin origin, const std::function<void()>& action);
  [[nodiscard]] bool as_written() const;
  [[nodiscard]] bool bookmarked_finding() const;
  void choose_launch();
  void forget_zoom_on_other_kernel();
  bool keep_selection(const analysis::Trace& recorded);
  void select_cell_of_finding(const analysis::Trace& recorded);
  void check_settings();
  void check_values(const std::vector<Control>& controls);

  Navigator& navigator_;
  FigureOptions options_;
  std::vector<Message> errors_;
};

}  // namespace warpwalk::scene
