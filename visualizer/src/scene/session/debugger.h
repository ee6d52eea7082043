// Moves the picture as a debugger does: by steps, to a line, or to a breakpoint anywhere in the
// run.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "analysis/trace/breakpoint_search.h"
#include "scene/session/navigator.h"

namespace warpwalk::scene {

class Debugger {
 public:
  explicit Debugger(Navigator& navigator) : navigator_(navigator) {}

  [[nodiscard]] bool offers(StepUnit unit) const;
  // Throws BadRequest.
  void seek(StepUnit unit, analysis::Direction direction,
            std::span<const analysis::Breakpoint> breakpoints);
  // Stays where it is if the picture has no moment for that line.
  void go_to_line(const std::string& file, uint32_t line);

  // A breakpoint outside the recording is searched for by running the program again.
  [[nodiscard]] bool searching() const { return search_ != nullptr; }
  bool search(uint64_t steps);  // returns whether there is more to do
  [[nodiscard]] Progress progress() const;
  void stop() { search_->stop(); }
  void abandon_search();

 private:
  using Query = analysis::BreakpointSearch::Query;

  void pace_for(StepUnit unit);
  void step(StepUnit unit, analysis::Direction direction);
  void stop_at(analysis::Stop stop);
  bool stop_in_view(const Query& query);
  void plan_search(Query query);
  void start_search();
  void go_to_hit(const analysis::Hit& hit, const Query& query);
  void enter_block(uint32_t launch, uint64_t block);
  double arrive_in_block(uint64_t block, const Query& query);
  double arrive_on_host(const analysis::Hit& hit);

  Navigator& navigator_;
  const ViewKind* thread_view_ = nullptr;  // the last in which it followed a thread
  std::unique_ptr<analysis::BreakpointSearch> search_;
  std::vector<Query> queries_;  // to try if that finds nothing; the next is last
  bool wraps_around_ = false;   // with the final one of those
};

}  // namespace warpwalk::scene
