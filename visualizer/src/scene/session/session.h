// One figure or playground: a program's run, the reader's choices, and the picture that follows.
//
// Nothing here takes long. A call that needs a run or a replay only asks for it, and work() then
// does it in slices; until it is done, frames come from the old picture.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/trace/breakpoint_search.h"
#include "scene/session/catalogue.h"
#include "scene/session/execution.h"
#include "scene/session/figure_options.h"

namespace warpwalk::scene {

struct Load {
  lang::CompileOptions compile;  // with no files, there are only the calculators
  machine::RunOptions run;       // the options' arguments follow these
  FigureOptions options;
  bool keep = false;                    // the reader's choices since the last load
  float height = ViewOptions{}.height;  // for a wide picture to keep within; a phone scrolls
};

enum class StepUnit : uint8_t { Line, Warp, Barrier, Breakpoint };
inline constexpr std::array<std::string_view, 4> kStepUnitNames = {"line", "warp", "barrier",
                                                                   "breakpoint"};

class Session {
 public:
  void load(Load load);
  // Works for about this many steps; returns whether there is more to do.
  bool work(uint64_t steps);
  void finish_work();
  void stop();
  [[nodiscard]] bool busy() const { return static_cast<bool>(arrive_); }
  [[nodiscard]] Progress progress() const;                                 // while busy
  [[nodiscard]] Execution* execution() const { return execution_.get(); }  // null with no files
  // Options that did not fit this program, and were passed over.
  [[nodiscard]] const std::vector<std::string>& misfits() const { return misfits_; }

  // The reader's actions, which throw BadRequest and change nothing if they make no sense.
  void stand_at(double time, float width);
  void set(const std::string& name, const std::string& value);
  void pick(Point point);
  void move(Move move);
  void select(const NamedSelection& named);  // with nothing named, goes back to the opening one
  void show_finding(size_t index);
  void seek(StepUnit unit, analysis::Direction direction,
            std::span<const analysis::Breakpoint> breakpoints = {});
  // Stays where it is if the picture has no moment for that line.
  void go_to_line(const std::string& file, uint32_t line);

  // The picture, once there is one.
  [[nodiscard]] const View& view() const;
  [[nodiscard]] Frame frame(const std::optional<Selection>& hovered = {}) const;
  [[nodiscard]] double time() const { return time_; }
  [[nodiscard]] const Selection& selection() const { return picture_.selection; }
  [[nodiscard]] bool has_own_selection() const { return !chosen_.select.empty(); }
  [[nodiscard]] const lang::Program* program() const;  // the picture's; these two may be null
  [[nodiscard]] const analysis::Trace* trace() const { return picture_.trace.get(); }
  [[nodiscard]] analysis::ThreadId thread() const;  // the one followed, if there is a trace
  [[nodiscard]] std::string notice() const;
  [[nodiscard]] bool offers(StepUnit unit) const;
  [[nodiscard]] const analysis::Hit* host_stop() const;  // if the debugger stands in host code

  [[nodiscard]] const ViewKind& kind() const { return *kind_; }
  [[nodiscard]] std::optional<uint32_t> launch() const { return launch_; }
  [[nodiscard]] std::vector<const ViewKind*> offered_views() const;
  [[nodiscard]] std::vector<Control> offered_controls() const;
  [[nodiscard]] bool can_show(const analysis::Finding& finding) const;
  // The options that would open the present picture again.
  [[nodiscard]] FigureOptions bookmark() const;

 private:
  // The frame that shows a finding says what the finding says, and likewise a stop in host code.
  struct Verdict {
    double time = 0;
    Selection selection;
    std::string sentence;
    LitLine line;
    std::optional<analysis::Hit> host = std::nullopt;
  };
  struct Picture {
    std::shared_ptr<const Execution> execution;
    std::shared_ptr<const analysis::Trace> trace;
    std::shared_ptr<const analysis::Trace> second;
    std::unique_ptr<View> view;
    Selection selection;
    std::optional<Verdict> verdict;
    std::optional<uint64_t> scouted;  // the block for whose breakpoint the trace was recorded
  };
  // What the reader has chosen since the run, and so where a search for a breakpoint begins.
  enum class Anchor : uint8_t { Run, Launch, Time };
  // Gives the time to stand at, once the picture is ready.
  using Arrival = std::function<double()>;

  // Returns whether it worked. Only the author's options become misfits, not the reader's.
  bool attempt(bool authors, const std::function<void()>& action);
  [[nodiscard]] bool as_written() const { return chosen_.view.empty() && chosen_.launch.empty(); }
  void open();
  void open_launch();
  void open_finding();
  [[nodiscard]] bool bookmarked_finding() const;
  void resolve_selection();
  bool keep_selection(const analysis::Trace& recorded);
  double opening_time();
  void check_settings();

  void aim_at_finding(size_t index);
  double arrive_at_finding();
  [[nodiscard]] double time_of_finding() const;
  [[nodiscard]] Arrival same_moment() const;
  void choose(const Selection& selection);
  void pace_for(StepUnit unit);
  void step(StepUnit unit, analysis::Direction direction);
  void stop_at(analysis::Stop stop);
  void search(analysis::BreakpointSearch::Query search, bool none_set);
  void send_scout();
  bool scout(uint64_t steps);
  void go_to_hit(const analysis::Hit& hit, const analysis::BreakpointSearch::Query& search);
  void show_view(const ViewKind& kind);
  void enter_block(uint32_t launch, uint64_t block);
  double arrive_in_block(uint64_t block, const analysis::BreakpointSearch::Query& search);
  double arrive_on_host(const analysis::Hit& hit);

  [[nodiscard]] const analysis::Finding* finding() const;
  [[nodiscard]] const ViewKind& drawn_kind() const;
  [[nodiscard]] Execution::Wanted wanted() const;
  bool record(uint64_t steps);
  void compose();
  [[nodiscard]] std::unique_ptr<View> make_view(const ViewKind& kind) const;
  [[nodiscard]] std::vector<Control> all_controls() const;
  void reshape(std::string_view setting, const std::string& shape);

  FigureOptions options_;
  FigureOptions chosen_;  // what the reader has changed: the view, launch, settings and selection
  std::shared_ptr<Execution> execution_;
  std::vector<std::string> misfits_;
  bool opened_ = false;

  const ViewKind* kind_ = &view_named("host");
  std::optional<uint32_t> launch_;
  std::optional<uint32_t> compared_;
  std::optional<size_t> finding_;
  SettingMap settings_;
  Selection selection_;
  bool selection_resolved_ = false;
  std::optional<double> selected_at_;  // a cell is explained at this time, and at others marked
  float width_ = ViewOptions{}.width;
  float height_ = ViewOptions{}.height;

  Anchor anchor_ = Anchor::Run;
  const ViewKind* thread_view_ = nullptr;  // the last in which the debugger followed a thread
  std::unique_ptr<analysis::BreakpointSearch> scout_;  // while it searches what is out of view
  std::vector<analysis::BreakpointSearch::Query>
      searches_;              // if it finds nothing; the next is last
  bool starts_over_ = false;  // with the final one of those

  Arrival arrive_;
  bool stale_ = true;  // the view must be made again
  Picture picture_;
  double time_ = 0;
  std::string remark_;  // about the reader's last action
};

}  // namespace warpwalk::scene
