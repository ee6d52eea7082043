// Brings the picture to where the viewpoint is. A move changes the viewpoint at once, but may need
// a recording first, so it leaves an Arrival that gives the time once the new picture is there.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <utility>

#include "scene/session/picture.h"

namespace warpwalk::scene {

class Navigator {
 public:
  // How much of the position was chosen rather than defaulted. A search for a breakpoint begins at
  // the start of the run, at that of the launch, or at the present time.
  enum class Anchor : uint8_t { Run, Launch, Time };
  using Arrival = std::function<double()>;

  // The old picture stays until the first arrival. There is no execution without a program.
  void restart(std::shared_ptr<Execution> execution);
  [[nodiscard]] Execution* execution() const { return execution_.get(); }
  [[nodiscard]] const analysis::Report* report() const;
  [[nodiscard]] const analysis::Report* listing() const;  // as the viewpoint's
  [[nodiscard]] bool on_profile() const;
  // Makes the viewpoint's launch one of the listing's. The two runs need not have got equally far.
  void fit_launch();

  // A move ends with this, and is then under way until arrive().
  void head_for(Arrival arrival) { arrival_ = std::move(arrival); }
  [[nodiscard]] bool under_way() const { return static_cast<bool>(arrival_); }
  // These two return whether there is more to do.
  bool record(uint64_t steps);
  bool prepare(uint64_t steps);  // the view's groundwork, once the launch is recorded
  [[nodiscard]] Groundwork* preparing() const { return preparing_ ? groundwork_.get() : nullptr; }
  void arrive();

  [[nodiscard]] Arrival same_moment() const;
  [[nodiscard]] Arrival opening_step() const;

  // Each changes the viewpoint, and is remembered among the reader's choices.
  void choose_view(const ViewKind& kind);
  void choose_launch(uint32_t launch);
  void choose_setting(const std::string& name, const std::string& value);
  // And heads for the same moment, with the selection in sight.
  void choose_selection(const Selection& selection, std::optional<Move> key = std::nullopt);

  // These need no recording, so they take effect at once.
  void stand_at(double time, float width);
  void steer(const Gesture& gesture);
  void lay_out_again();  // at the same moment, after a change of settings

  void invalidate_view() { stale_ = true; }

  Viewpoint viewpoint;
  Picture picture;
  std::string kernel_opened;  // the one that the last run opened on
  FigureOptions choices;      // the reader's, by name, so that they can outlast the run
  Anchor anchor = Anchor::Run;
  Message remark;  // about the reader's last action

 private:
  void update_picture();

  std::shared_ptr<Execution> execution_;
  std::shared_ptr<Groundwork> groundwork_;  // kept while other views are shown
  const ViewKind* prepared_ = nullptr;      // whose that is
  bool preparing_ = false;
  Arrival arrival_;
  bool stale_ = true;  // the view must be made again
};

}  // namespace warpwalk::scene
