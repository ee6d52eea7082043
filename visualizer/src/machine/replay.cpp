#include "machine/replay.h"

#include <algorithm>
#include <iterator>
#include <set>

#include "machine/commands/processor.h"
#include "machine/machine.h"
#include "machine/world.h"

namespace warpwalk::machine {
namespace {

constexpr uint64_t kMostInputBytes = uint64_t{32} << 20;

class ReplayHost final : public Host {
 public:
  ReplayHost(World& world, const Snapshot& snapshot)
      : world_(world), launch_(snapshot.launch), inputs_(snapshot.inputs) {
    world_.memory = snapshot.memory.device_copy();
    world_.work = snapshot.work;
    world_.runtime = snapshot.runtime;
    // The kernel's own allocations must not take the numbers of those that the host will make.
    std::set<uint64_t> reserved;
    for (const LaunchInputs::Patch& patch : inputs_->patches()) {
      if (reserved.insert(patch.allocation.serial).second) world_.memory.reserve(patch.allocation);
    }
  }

  void start() override { world_.commands->begin_launch(launch_); }

  // The launch is suspended, or over. Under another schedule it may be stuck sooner than it was,
  // and then gets the next patches early.
  void run() override {
    const auto& patches = inputs_->patches();
    if (!world_.commands->has_launch()) throw Ending{.site = world_.here};
    if (next_ == patches.size() && inputs_->overflowed())
      throw Ending{.kind = Ending::Kind::Limit, .site = world_.here};
    apply_patches_up_to(suspensions_++);
    while (!world_.commands->wake_launch()) {
      if (next_ == patches.size()) throw Ending{.site = world_.here};
      apply_patches_up_to(patches[next_].suspension);
    }
  }

  [[nodiscard]] Pc site() const override { return launch_.site; }

 private:
  void apply_patches_up_to(uint64_t suspension) {
    const auto& patches = inputs_->patches();
    for (; next_ < patches.size() && patches[next_].suspension <= suspension; ++next_) {
      const LaunchInputs::Patch& patch = patches[next_];
      Allocation& allocation = world_.memory.adopt(patch.allocation);
      const uint64_t bytes = patch.contents.bytes.size();
      if (bytes == 0) continue;
      world_.memory.touch(allocation, patch.offset, bytes)
          .copy_from(patch.offset, patch.contents, 0, bytes);
      world_.commands->note_write(allocation, patch.offset, bytes, 0);
    }
  }

  World& world_;
  Launch launch_;
  std::shared_ptr<const LaunchInputs> inputs_;
  size_t next_ = 0;  // patch
  uint64_t suspensions_ = 0;
};

}  // namespace

void LaunchInputs::note(const Allocation& allocation, uint64_t offset, uint64_t bytes) {
  if (overflowed()) return;
  Address begin = allocation.address() + offset;
  Address end = begin + bytes;
  auto range = changed_.upper_bound(begin);
  if (range != changed_.begin() && std::prev(range)->second >= begin) --range;
  for (; range != changed_.end() && range->first <= end; range = changed_.erase(range)) {
    begin = std::min(begin, range->first);
    end = std::max(end, range->second);
  }
  changed_[begin] = end;
}

void LaunchInputs::end_suspension(const Memory& memory) {
  const size_t earlier = patches_.size();
  for (const auto& [begin, end] : changed_) {
    const Allocation& allocation = *memory.find(begin);
    const auto offset = static_cast<uint64_t>(lang::offset_of(begin));
    const bool has_bytes = device_can_touch(allocation.space) &&
                           end - allocation.address() <= allocation.contents.size();
    const uint64_t bytes = has_bytes ? end - begin : 0;
    bytes_ += sizeof(Patch) + bytes;
    if (overflowed()) break;
    patches_.push_back(
        {suspensions_, allocation, offset, allocation.contents.slice(offset, bytes)});
  }
  if (overflowed() && !changed_.empty()) patches_.resize(earlier);
  changed_.clear();
  ++suspensions_;
}

bool LaunchInputs::overflowed() const { return bytes_ > kMostInputBytes; }

std::unique_ptr<Host> make_replay_host(World& world, const Snapshot& snapshot) {
  return std::make_unique<ReplayHost>(world, snapshot);
}

}  // namespace warpwalk::machine
