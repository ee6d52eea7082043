// One figure or playground: a program's run, the reader's choices, and the picture that follows.
//
// Nothing here takes long. A call that needs a run or a replay only asks for it, and work() then
// does it in slices; until it is done, frames come from the old picture.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "scene/schema/bad_request.h"
#include "scene/session/debugger.h"
#include "scene/session/enlargement.h"
#include "scene/session/harnessing.h"
#include "scene/session/load.h"
#include "scene/session/navigator.h"
#include "scene/session/opening.h"

namespace warpwalk::scene {

class Session {
 public:
  Session() = default;
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;
  ~Session() = default;

  void load(Load load);
  // Works for about this many steps; returns whether there is more to do.
  bool work(uint64_t steps);
  void finish_work();
  void stop();
  [[nodiscard]] bool busy() const { return navigator_.under_way(); }
  [[nodiscard]] Progress progress() const;                                       // while busy
  [[nodiscard]] Execution* execution() const { return navigator_.execution(); }  // or null
  // Options that did not fit this program, and were passed over.
  [[nodiscard]] const std::vector<Message>& option_errors() const { return opening_.errors(); }

  // The reader's actions, which throw BadRequest and change nothing if they make no sense.
  void stand_at(double time, float width) { navigator_.stand_at(time, width); }
  void set(const std::string& name, const std::string& value);
  void pick(Point point);
  void move(Move move);
  void steer(const Gesture& gesture);
  void select(const NamedSelection& named);  // with nothing named, goes back to the opening one
  void show_finding(size_t index);
  void seek(StepUnit unit, analysis::Direction direction,
            std::span<const analysis::Breakpoint> breakpoints = {});
  void go_to_line(const std::string& file, uint32_t line);
  void try_schedules();
  // What that found, once.
  std::optional<schema::Schedules> take_schedules() { return std::exchange(schedules_, {}); }
  void check();  // makes the checked run, where a profile has stood in for it
  void pin(bool pinned);
  void enlarge();
  // What that found, once.
  std::optional<schema::Enlarged> take_enlarged() { return std::exchange(enlarged_, {}); }

  // The picture, once there is one.
  [[nodiscard]] const Picture& picture() const { return navigator_.picture; }
  [[nodiscard]] const View& view() const { return picture().view(); }
  [[nodiscard]] Frame frame() const { return picture().frame(std::nullopt); }
  [[nodiscard]] double time() const { return picture().time; }
  [[nodiscard]] const Selection& selection() const { return picture().selection; }
  [[nodiscard]] const analysis::Trace* trace() const { return picture().trace().get(); }
  [[nodiscard]] analysis::ThreadId thread() const { return picture().thread(); }
  [[nodiscard]] Message notice() const;
  [[nodiscard]] Message caveat() const;  // holds for as long as this launch is drawn

  // What the reader has chosen, and may choose.
  [[nodiscard]] const ViewKind& kind() const { return *navigator_.viewpoint.kind; }
  [[nodiscard]] const Viewpoint& viewpoint() const { return navigator_.viewpoint; }
  [[nodiscard]] std::optional<uint32_t> launch() const { return navigator_.viewpoint.launch; }
  [[nodiscard]] bool has_own_selection() const;
  [[nodiscard]] bool offers(StepUnit unit) const { return debugger_.offers(unit); }
  [[nodiscard]] std::vector<const ViewKind*> offered_views() const;
  [[nodiscard]] std::vector<Control> offered_controls() const;
  [[nodiscard]] std::optional<schema::Profile> profile_state() const;  // in the profile view
  // The options that would open the present picture again.
  [[nodiscard]] FigureOptions bookmark() const;

 private:
  // Each changes the viewpoint, and says where that leaves the time.
  Navigator::Arrival set_view(const std::string& name);
  Navigator::Arrival set_launch(const std::string& name);
  Navigator::Arrival set_setting(const std::string& name, const std::string& value);
  Navigator::Arrival to_finding();
  void choose(const Selection& selection, std::optional<Move> key = std::nullopt);
  std::shared_ptr<Execution> start_execution(Load load);
  bool run(uint64_t steps);
  [[nodiscard]] bool can_turn_to_profile() const;
  void turn_to_profile(const ViewKind& kind);
  void end_schedule_search();
  void end_enlargement();

  Load load_;
  Navigator navigator_;
  Opening opening_{navigator_};
  Debugger debugger_{navigator_};
  Harnessing harnessing_;
  std::unique_ptr<harness::ScheduleSearch> schedule_search_;
  std::optional<schema::Schedules> schedules_;
  std::unique_ptr<profile::Enlargement> enlargement_;
  std::optional<schema::Enlarged> enlarged_;
  bool must_check_ = false;  // even for a view of the profile
  bool opened_ = false;      // the options have been fitted to the run
};

}  // namespace warpwalk::scene
