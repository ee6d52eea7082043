#include "machine/work.h"

#include <algorithm>
#include <utility>

namespace warpwalk::machine {

bool WorkLog::covers(const Frontier& frontier, WorkId id) const {
  return clocks_.includes(frontier.clock, work_[id].clock);
}

bool WorkLog::ordered(WorkId first, WorkId second) const {
  return first < second && clocks_.includes(work_[second].clock, work_[first].clock);
}

bool WorkLog::awaited(WorkId id) const {
  return id < first_unawaited_ || covers(timelines_[kHost], id);
}

bool WorkLog::awaited(const Frontier& frontier) const {
  if (clocks_.includes(timelines_[kHost].clock, frontier.clock)) return true;
  // The host may have waited for each of its streams in turn.
  for (auto id = static_cast<WorkId>(work_.size()); id-- > first_unawaited_;) {
    if (covers(frontier, id) && !awaited(id)) return false;
  }
  return true;
}

WorkId WorkLog::horizon() const { return horizon_of(timelines_[kHost]); }

WorkId WorkLog::horizon_of(const Frontier& frontier) const {
  return frontier.launches < launches_.size() ? launches_[frontier.launches] : kNoWork;
}

StreamId WorkLog::add_stream(bool blocking) {
  timelines_.emplace_back();
  blocking_.push_back(blocking);
  return static_cast<StreamId>(blocking_.size() - 1);
}

const Work& WorkLog::queue(Work::Kind kind, StreamId stream, Pc site, double issued,
                           double not_before, WorkOrigin origin) {
  join(kFirstStream + stream, frontier(stream));
  Frontier& done = timelines_[kFirstStream + stream];
  done.clock = clocks_.tick(done.clock, kFirstStream + stream);
  done.end = std::max({issued, not_before, done.end});
  const Work& work = work_.emplace_back(Work{.id = static_cast<WorkId>(work_.size()),
                                             .kind = kind,
                                             .stream = stream,
                                             .site = site,
                                             .issued = issued,
                                             .start = done.end,
                                             .end = done.end,
                                             .clock = done.clock,
                                             .horizon = horizon_of(done),
                                             .origin = origin});
  if (kind == Work::Kind::Launch) launches_.push_back(work.id);
  publish(stream);
  return work;
}

void WorkLog::set_duration(WorkId id, double seconds) {
  Work& work = work_[id];
  work.end = work.start + seconds;
  double& end = timelines_[kFirstStream + work.stream].end;
  end = std::max(end, work.end);
  publish(work.stream);
}

Frontier WorkLog::frontier(StreamId stream) {
  const VectorClocks::Timeline timeline = stream == 0 ? kAllBlocking : kFirstStream + stream;
  join(timeline, timelines_[kHost]);
  if (blocking_[stream]) join(timeline, timelines_[kFirstStream]);
  return timelines_[timeline];
}

Frontier WorkLog::everything() {
  join(kAll, timelines_[kAllBlocking]);
  return timelines_[kAll];
}

void WorkLog::stream_waits(StreamId stream, const Frontier& frontier) {
  join(kFirstStream + stream, frontier);
  publish(stream);
}

void WorkLog::host_waits(const Frontier& frontier) {
  join(kHost, frontier);
  while (first_unawaited_ < work_.size() && awaited(first_unawaited_)) ++first_unawaited_;
}

int64_t WorkLog::take_growth() {
  constexpr size_t kKeptByObservers = 48;
  const size_t bytes = clocks_.bytes() + (work_.size() * (sizeof(Work) + kKeptByObservers)) +
                       (timelines_.size() * sizeof(Frontier));
  return static_cast<int64_t>(bytes - std::exchange(bytes_taken_, bytes));
}

void WorkLog::join(VectorClocks::Timeline timeline, const Frontier& other) {
  Frontier& into = timelines_[timeline];
  into.clock = clocks_.join(into.clock, other.clock, timeline);
  into.end = std::max(into.end, other.end);
  into.launches = std::max(into.launches, other.launches);
  while (into.launches < launches_.size() && covers(into, launches_[into.launches])) {
    ++into.launches;
  }
}

// Keeping the sums up to date saves a wait from visiting every stream.
void WorkLog::publish(StreamId stream) {
  join(blocking_[stream] ? kAllBlocking : kAll, timelines_[kFirstStream + stream]);
}

}  // namespace warpwalk::machine
