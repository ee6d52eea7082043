// Copies arrays at the end of each launch of a kernel.
#include "analysis/trace/film.h"

#include <algorithm>
#include <utility>

#include "analysis/trace/array_table.h"

namespace warpwalk::analysis {
namespace {

// A report lists only so many launches, and any of the others may be of this kernel.
uint64_t last_launch_of(const Report& report, uint32_t kernel) {
  if (report.launches.size() < report.launch_count) return report.launch_count - 1;
  uint64_t last = 0;
  for (const LaunchCounters& listed : report.launches) {
    if (listed.launch.kernel == kernel) last = listed.launch.index;
  }
  return last;
}

}  // namespace

FilmRecorder::FilmRecorder(const Trace& trace, std::span<const ArrayId> arrays,
                           const Report& report, machine::RunOptions options, FilmLimits limits)
    : kernel_(trace.launch.kernel), last_launch_(last_launch_of(report, kernel_)) {
  uint64_t bytes_a_still = 0;
  for (const ArrayId id : arrays) {
    arrays_.push_back(trace.arrays[id]);
    bytes_a_still += arrays_.back().elements * arrays_.back().element_size;
  }
  most_stills_ =
      std::clamp<uint64_t>(limits.bytes / std::max<uint64_t>(bytes_a_still, 1), 2, limits.stills);
  // A run that had to be stopped might never end.
  if (report.outcome == Outcome::Stopped) options.limits.steps = report.steps;
  machine_ = std::make_unique<machine::Machine>(trace.program, std::move(options),
                                                std::vector<Observer*>{this});
}

bool FilmRecorder::run(uint64_t steps) { return machine_->run(steps) && !over_; }

std::optional<FilmRecorder::Addresses> FilmRecorder::addresses_in(
    const machine::Launch& launch) const {
  ArrayTable table(machine_->program(), launch, machine_->memory(), {});
  Addresses addresses;
  for (const Array& array : arrays_) {
    // What is no parameter, such as a `__device__` variable, stays where it is.
    const auto parameter = std::ranges::find(table.arrays(), array.name, &Array::name);
    addresses.push_back(lang::address_of(parameter != table.arrays().end() ? parameter->allocation
                                                                           : array.allocation));
    const machine::Allocation* allocation = machine_->memory().find(addresses.back());
    if (allocation == nullptr || !allocation->live ||
        allocation->size / array.element_size != array.elements)
      return std::nullopt;
  }
  return addresses;
}

void FilmRecorder::on_launch_begin(const machine::Launch& launch) {
  launch_ = launch.index;
  if (launch.kernel != kernel_) return;
  std::optional<Addresses> addresses = addresses_in(launch);
  if (!addresses) return;
  if (film_.stills.empty()) add_still(*addresses);
  running_[launch.index] = std::move(*addresses);
}

void FilmRecorder::on_launch_end(const machine::Launch& launch,
                                 std::span<const machine::SiteCounts> /*counts*/) {
  over_ |= launch.index == last_launch_;
  const auto ended = running_.extract(launch.index);
  if (ended.empty()) return;
  ++launches_filmed_;
  const auto wanted = [&] { return over_ || launches_filmed_ % film_.interval == 0; };
  while (wanted() && film_.stills.size() >= most_stills_) {
    film_.interval *= 2;
    std::erase_if(film_.stills,
                  [&](const Film::Still& still) { return still.launches % film_.interval != 0; });
  }
  if (wanted()) add_still(ended.mapped());
}

void FilmRecorder::add_still(const Addresses& addresses) {
  Film::Still& still = film_.stills.emplace_back(Film::Still{.launches = launches_filmed_});
  for (const lang::Address address : addresses)
    still.arrays.push_back(
        std::make_shared<machine::Allocation>(*machine_->memory().find(address)));
}

}  // namespace warpwalk::analysis
