// Keeping the host's side of a run.
#include "analysis/trace/host_log.h"

#include <algorithm>

#include "analysis/trace/trace.h"
#include "lang/name_list.h"
#include "machine/machine.h"
#include "machine/status.h"

namespace warpwalk::analysis {
namespace {

constexpr size_t kMostHostEvents = 2000;

bool points_at(const machine::Allocation& holder, const machine::Allocation& held) {
  constexpr uint64_t kLargestHolder = 64;
  if (!holder.live || holder.type == lang::kNone || holder.size > kLargestHolder ||
      holder.name.empty())
    return false;
  for (uint64_t offset = 0; offset < holder.size; offset += sizeof(lang::Address)) {
    const std::optional<Number> pointer = number_in(holder, offset, lang::Scalar::U64);
    if (pointer && pointer->bits == held.address()) return true;
  }
  return false;
}

// The oldest variable that points at the allocation. A vector comes before a bare pointer.
const machine::Allocation* holder_of(const machine::Memory& memory,
                                     const machine::Allocation& held) {
  const auto rank = [](const machine::Allocation& holder) {
    return std::pair(holder.size == sizeof(lang::Address), holder.serial);
  };
  const machine::Allocation* best = nullptr;
  for (const machine::Allocation& holder : memory.allocations()) {
    if (points_at(holder, held) && (best == nullptr || rank(holder) < rank(*best))) best = &holder;
  }
  return best;
}

// A texture object is the runtime's too, but it is a literal, and holds no data.
bool is_runtime_buffer(const machine::Allocation& allocation) {
  return allocation.maker >= machine::Maker::CudaMalloc &&
         allocation.space != machine::Space::Literal;
}

}  // namespace

const std::string& Buffer::name_at(size_t event) const {
  const auto later = names.upper_bound(event);
  return (later == names.begin() ? later : std::prev(later))->second;
}

bool HostLog::full() {
  if (events_.size() < kMostHostEvents) return false;
  ++left_out_;
  return true;
}

HostEvent& HostLog::add(HostEvent::Kind kind, lang::Pc site, std::string_view function,
                        const machine::Work* work) {
  HostEvent event{.kind = kind, .site = site, .function = std::string(function)};
  event.issued = event.start = event.end = machine_->host_seconds();
  event.steps = machine_->progress().steps;
  if (work != nullptr) {
    event.issued = work->issued;
    event.work = event.last_work = work->id;
    event.stream = work->stream;
    event.in_graph = work->origin.in_graph;
  }
  return events_.emplace_back(std::move(event));
}

uint32_t HostLog::buffer_of(const machine::Allocation& allocation) {
  const auto [known, added] = by_serial_.try_emplace(allocation.serial, buffers_.size());
  if (added) buffers_.push_back({{{0, allocation.name}}, allocation.space, allocation.size});
  Buffer& buffer = buffers_[known->second];
  if (allocation.type != lang::kNone && machine_->program().sources.in_library(allocation.made_at))
    buffer.scratch = true;
  const bool named = !allocation.name.empty() || allocation.maker >= machine::Maker::CudaMalloc;
  if (added ? !named : buffer.holder != nullptr && !points_at(*buffer.holder, allocation)) {
    buffer.holder = holder_of(machine_->memory(), allocation);
    if (buffer.holder != nullptr)
      buffer.names[added ? 0 : events_.size() - 1] = buffer.holder->name;
  }
  return known->second;
}

void HostLog::on_allocate(const machine::Allocation& allocation, lang::Pc site) {
  if (!is_runtime_buffer(allocation) || full()) return;
  HostEvent& event = add(HostEvent::Kind::Allocate, site, "");
  event.to = buffer_of(allocation);
  const std::string_view called = machine_->program().called_at(site);
  buffers_[event.to].scratch = allocation.name.empty() && !called.starts_with("cu");
  event.bytes = allocation.size;
}

void HostLog::on_free(const machine::Allocation& allocation, lang::Pc site) {
  const bool collected = machine_->program().script != nullptr;
  if (collected || !is_runtime_buffer(allocation) || full()) return;
  HostEvent& event = add(HostEvent::Kind::Free, site, "");
  event.to = buffer_of(allocation);
  event.bytes = allocation.size;
}

void HostLog::on_transfer(const machine::Transfer& transfer) {
  if (transfer.work == nullptr || transfer.work->origin.by_kernel() || transfer.to == nullptr ||
      full())
    return;
  const auto kind = transfer.from != nullptr ? HostEvent::Kind::Copy : HostEvent::Kind::Fill;
  HostEvent& event = add(kind, transfer.work->site, transfer.function, transfer.work);
  if (transfer.from != nullptr) event.from = buffer_of(*transfer.from);
  event.to = buffer_of(*transfer.to);
  event.bytes = transfer.bytes;
  event.by_library = transfer.work->kind == machine::Work::Kind::Routine;
}

void HostLog::on_host_wait(lang::Pc site, std::string_view function) {
  // A blocking copy waits too, but it is one call.
  if (!events_.empty() && events_.back().site == site &&
      events_.back().kind == HostEvent::Kind::Copy) {
    events_.back().blocking = true;
    events_.back().waited += blocked_;
  } else if (lang::is_listed(function, "*Synchronize *.synchronize ") && !full()) {
    HostEvent& event = add(HostEvent::Kind::Wait, site, function);
    event.waited = blocked_;
    event.issued -= blocked_;
  }
}

void HostLog::on_clock_read(lang::Pc site) {
  if (events_.empty() ||
      (events_.back().kind == HostEvent::Kind::Clock && events_.back().site == site))
    return;
  if (!full()) add(HostEvent::Kind::Clock, site, "");
}

void HostLog::on_call_failed(lang::Pc site, std::string_view function, int code) {
  if (full()) return;
  const bool same_call = !events_.empty() && events_.back().site == site &&
                         events_.back().error == 0 &&
                         (events_.back().kind == HostEvent::Kind::Wait || events_.back().blocking);
  if (!same_call) add(HostEvent::Kind::Failure, site, function);
  events_.back().error = code;
  // No launch runs after the one that faults.
  const auto launch = std::find_if(events_.rbegin(), events_.rend(), [](const HostEvent& event) {
    return event.kind == HostEvent::Kind::Launch;
  });
  if (launch != events_.rend() && machine::sticks(static_cast<machine::Status>(code)))
    launch->faulted = true;
}

void HostLog::on_launch_begin(const machine::Launch& launch) {
  if (launch.is_child()) {  // to the host, it is part of its ancestor
    if (!launch_) return;
    events_[*launch_].last_work = launch.work;
    ++events_[*launch_].children;
    return;
  }
  launch_.reset();
  if (full()) return;
  launch_ = events_.size();
  const std::string_view kernel = machine_->program().launch_name(launch.kernel, launch.site);
  add(HostEvent::Kind::Launch, launch.site, kernel, &machine_->work()[launch.work]).launch = launch;
  events_.back().by_library = machine_->program().functions[launch.kernel].stand_in;
  noted_.clear();
}

void HostLog::on_access(const machine::Access& access) {
  const bool load = access.kind == machine::AccessKind::Load;
  const machine::Space space = access.allocation->space;
  const std::pair use(access.allocation, load);
  if (space > machine::Space::Constant || space == machine::Space::Literal) return;
  if (std::ranges::find(noted_, use) != noted_.end()) return;
  noted_.push_back(use);
  HostEvent& event = events_[launch_.value()];
  (load ? event.reads : event.writes).push_back(buffer_of(*access.allocation));
}

void HostLog::finish() {
  if (machine_ == nullptr) return;
  for (HostEvent& event : events_) {
    if (event.work == lang::kNone) continue;
    event.start = machine_->work()[event.work].start;
    event.end = std::max(machine_->work()[event.work].end, machine_->work()[event.last_work].end);
  }
  machine_ = nullptr;
}

}  // namespace warpwalk::analysis
