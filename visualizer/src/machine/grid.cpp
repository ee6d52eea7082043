#include "machine/grid.h"

#include <algorithm>
#include <utility>

#include "device/occupancy.h"
#include "machine/clock.h"

namespace warpwalk::machine {
namespace {

constexpr uint32_t kSharedAlignment = 16;

size_t most_resident_blocks(const Launch& launch, const std::vector<Allocation*>& shared) {
  device::BlockNeeds needs{.threads = static_cast<uint32_t>(launch.block.volume())};
  for (const Allocation* array : shared)
    needs.shared_bytes = std::max<uint32_t>(needs.shared_bytes, array->shared_offset + array->size);
  const uint32_t per_sm = device::occupancy(device::kSimulated.architecture, needs).blocks;
  return size_t{device::kSimulated.sms} * std::max(per_sm, 1U);
}

// Static arrays first, then the dynamic one.
std::vector<Allocation*> lay_out_shared(World& world, const Launch& launch) {
  std::vector<Allocation*> laid_out;
  uint64_t offset = 0;
  for (const lang::Storage storage : {lang::Storage::Shared, lang::Storage::DynamicShared}) {
    for (const uint32_t global : world.program.functions[launch.kernel].shared) {
      if (world.program.globals[global].storage != storage) continue;
      Allocation* array = laid_out.emplace_back(world.memory.find(lang::global_address(global)));
      if (storage == lang::Storage::DynamicShared) array->size = launch.dynamic_shared;
      array->shared_offset = static_cast<uint32_t>(offset);
      offset += (array->size + kSharedAlignment - 1) / kSharedAlignment * kSharedAlignment;
    }
  }
  return laid_out;
}

// Whether the loop that ends at `back` has a volatile load, or a call that could hold one.
bool may_poll(const lang::Program& program, Pc back) {
  const lang::Instruction& jump = program.code[back];
  if (!lang::is_jump(jump.op)) return true;
  return std::any_of(&program.code[jump.imm], &jump, [](const lang::Instruction& code) {
    return (code.flags & lang::kVolatile) != 0 || code.op >= lang::Op::Call;
  });
}

}  // namespace

Grid::Grid(World& world, WarpRunner& runner, Launch launch)
    : world_(world),
      runner_(runner),
      launch_(std::move(launch)),
      schedule_(world.options.schedule, launch_.index, launch_.grid.volume()),
      shared_(lay_out_shared(world, launch_)),
      first_step_(world.steps),
      other_changes_(world.changes) {
  world_.launch = &launch_;
}

Grid::State Grid::run() {
  try {
    if (slots_.empty()) add_slots(schedule_.blocks_at_once());
    const State state = run_slots();
    // What it waits for may have been left out.
    return world_.sampled && state != State::Running ? State::Over : state;
  } catch (const LaunchAborted&) {
    return State::Over;
  }
}

Grid::State Grid::run_slots() {
  while (blocks_done_ < launch_.grid.volume()) {
    if (world_.steps >= world_.give_up_at) return State::Over;
    if (world_.should_pause()) return State::Running;
    if (slot_ == slots_.size()) {
      if (const State state = end_round(); state != State::Running) return state;
    }
    BlockSlot& slot = slots_[slot_];
    if (slot.taken && !slot.at_grid_barrier) {
      activate(&slot);
      if (!give_turns(slot)) continue;
      settle(slot);
    }
    ++slot_;
  }
  return State::Over;
}

bool Grid::can_go_on(const Path& path) const {
  return path.state == Path::State::Ready ||
         (path.state == Path::State::Stuck && path.stuck_since != world_.changes);
}

// One turn for each warp. Returns false if the slice ran out first.
bool Grid::give_turns(BlockSlot& slot) {
  for (; turn_ < slot.warps.size(); ++turn_) {
    WarpState& warp = slot.warps[slot.order[turn_]];
    if (!in_turn_) {
      requests_ = schedule_.next_turn();
      for (Path& path : warp.paths) {
        if (path.state == Path::State::Yielded || can_go_on(path)) path.state = Path::State::Ready;
      }
    }
    in_turn_ = !runner_.run(warp, requests_);
    if (in_turn_) return false;
  }
  turn_ = 0;
  schedule_.order_warps(slot.order);
  return true;
}

// Opens the block's barrier or ends the block, if it has come to that.
void Grid::settle(BlockSlot& slot) {
  bool waiting = false;
  for (const WarpState& warp : slot.warps) {
    for (const Path& path : warp.paths) {
      if (path.state != Path::State::AtBarrier) return;
      waiting = true;
    }
  }
  if (waiting) {
    if (!arrive_at_grid_barrier(slot)) runner_.release_barrier(slot.warps);
    return;
  }
  for (const WarpState& warp : slot.warps) longest_wait_ = std::max(longest_wait_, warp.cycles);
  world_.announce(&Observer::on_block_end, slot.block);
  ++blocks_done_;
  ++world_.blocks_done;
  admit(slot);
}

// Every slot has had its round. If all that is left is waiting, it may be for a block that has
// not started; and if the device has no room for another, only the host or a copy can end the wait.
Grid::State Grid::end_round() {
  slot_ = 0;
  if (blocks_at_barrier_ + blocks_done_ == launch_.grid.volume()) {
    open_grid_barrier();
    return State::Running;
  }
  bool going = false;
  bool polling = false;
  bool has_polled = false;
  bool could_be_woken = false;
  const Path* stuck = nullptr;
  for (const BlockSlot& slot : slots_) {
    for (const WarpState& warp : slot.warps) {
      has_polled |= warp.gave_way == SpinWatch::Verdict::Polling;
      for (const Path& path : warp.paths) {
        if (can_go_on(path)) {
          if (warp.gave_way == SpinWatch::Verdict::Busy) return State::Running;
          going = true;
        }
        polling |= path.state == Path::State::Yielded;
        if (path.state != Path::State::Stuck) continue;
        if (stuck == nullptr) stuck = &path;
        could_be_woken = could_be_woken || may_poll(world_.program, path.loop);
      }
    }
  }
  if (going) return has_polled ? judge_polling() : State::Running;
  if (!polling && stuck == nullptr) return State::Running;  // an exchange is about to be forced
  const size_t room = most_resident_blocks(launch_, shared_) - slots_.size();
  if (has_unstarted_blocks() && room > 0) {
    // A block that polls may only be slow. But each round costs every slot, so these grow too.
    add_slots(std::min(polling ? std::max<size_t>(1, slots_.size() / 8) : slots_.size(), room));
    return State::Running;
  }
  if (polling) return judge_polling();
  stuck_loop_ = stuck->loop;
  return could_be_woken && !failed(world_.runtime.pending_error) ? State::Stuck : State::Deadlocked;
}

// Every warp has given way in a loop. One that counts its laps never comes round unchanged, so it
// is told from a loop that is merely long by what it reads.
Grid::State Grid::judge_polling() {
  constexpr uint32_t kLongestRest = 64;
  for (BlockSlot& slot : slots_) {
    for (WarpState& warp : slot.warps) warp.gave_way = SpinWatch::Verdict::Busy;
  }
  if (failed(world_.runtime.pending_error)) return State::Running;
  if (watching_ && watch_.saw_waiting()) {
    rest_ = 0;
    return State::Polling;
  }
  if (watching_) {
    set_watching(false);
    rests_left_ = rest_;
    rest_ = std::min(2 * rest_ + 1, kLongestRest);
  } else if (rests_left_ > 0) {
    --rests_left_;
  } else {
    set_watching(true);
  }
  return State::Running;
}

void Grid::set_watching(bool watching) {
  watch_.clear();
  watching_ = watching;
  for (BlockSlot& slot : slots_) slot.subscribers.set_watch(watching ? &watch_ : nullptr);
}

// Returns the steps that it took.
uint64_t Grid::leave_device() {
  const uint64_t steps = world_.steps - std::exchange(first_step_, world_.steps);
  world_.device_steps += steps;
  other_changes_ = std::exchange(world_.changes, other_changes_ + 1);
  return steps;
}

uint64_t Grid::suspend() {
  const uint64_t steps = leave_device();
  world_.announce(&Observer::on_launch_suspend, launch_);
  activate(nullptr);
  world_.launch = nullptr;
  return steps;
}

void Grid::resume(bool memory_changed) {
  first_step_ = world_.steps;
  other_changes_ = std::exchange(world_.changes, other_changes_ + (memory_changed ? 1 : 0));
  world_.launch = &launch_;
  set_watching(true);
  world_.announce(&Observer::on_launch_resume, launch_);
}

void Grid::stand_aside() {
  collect_counts();
  suspend();
}

void Grid::take_up() {
  lay_out_shared(world_, launch_);
  resume(true);
  set_watching(false);
  for (const BlockSlot& slot : slots_) {
    if (slot.taken) world_.announce(&Observer::on_block_resume, slot.block);
  }
}

// The runner counts for one launch at a time.
void Grid::collect_counts() {
  for (const SiteCounts& more : runner_.take_counts()) {
    auto site = std::ranges::lower_bound(counts_, more.site, {}, &SiteCounts::site);
    if (site == counts_.end() || site->site != more.site)
      site = counts_.insert(site, {.site = more.site});
    site->instructions += more.instructions;
    site->lanes += more.lanes;
    site->flops += more.flops;
    site->divergent += more.divergent;
  }
}

void Grid::add_slots(size_t count) {
  const auto threads = static_cast<uint32_t>(launch_.block.volume());
  for (; count > 0 && has_unstarted_blocks(); --count) {
    BlockSlot& slot = slots_.emplace_back();
    slot.block.launch = &launch_;
    slot.block.slot = end_of_slots() - 1;
    slot.subscribers.watch = watching_ ? &watch_ : nullptr;
    slot.shared.resize(shared_.size());
    slot.warps.resize(launch_.warps_in_block());
    slot.order.resize(slot.warps.size());
    for (uint32_t thread = 0; thread < threads; ++thread) {
      WarpState& warp = slot.warps[thread / kWarpSize];
      const uint32_t lane = thread % kWarpSize;
      const Dim3 index = launch_.block.at(thread);
      warp.block = &slot.block;
      warp.index = thread / kWarpSize;
      warp.present |= 1U << lane;
      warp.thread_index[0][lane] = index.x;
      warp.thread_index[1][lane] = index.y;
      warp.thread_index[2][lane] = index.z;
    }
    admit(slot);
  }
}

void Grid::skip_blocks() {
  const uint64_t count = world_.sampler->blocks_to_skip();
  if (count == 0) return;
  world_.leave_out_work();
  schedule_.skip_blocks(count);
  blocks_started_ += count;
  blocks_done_ += count;
  world_.blocks_done += count;
}

// Gives the slot to the next block, if there is one.
void Grid::admit(BlockSlot& slot) {
  activate(&slot);
  for (Allocation* array : shared_) world_.memory.discard(array->contents);
  if (world_.sampler != nullptr && has_unstarted_blocks()) skip_blocks();
  slot.taken = has_unstarted_blocks();
  if (!slot.taken) return;
  ++blocks_started_;
  world_.here = launch_.site;
  slot.block.linear = schedule_.next_block();
  slot.block.index = launch_.grid.at(slot.block.linear);
  schedule_.order_warps(slot.order);
  for (WarpState& warp : slot.warps) runner_.start(warp);
  for (Allocation* array : shared_) world_.steps += array->size / kBytesPerStep;

  world_.announce(&Observer::on_block_begin, slot.block);
  slot.subscribers.gather(world_.observers, slot.block);
}

void Grid::activate(BlockSlot* slot) {
  if (slot == active_) return;
  for (BlockSlot* swapped : {active_, slot}) {
    for (size_t index = 0; swapped != nullptr && index < shared_.size(); ++index) {
      std::swap(shared_[index]->contents, swapped->shared[index]);
    }
  }
  active_ = slot;
  world_.subscribers = slot == nullptr ? nullptr : &slot->subscribers;
}

// A timer is asked only if the program could tell, or wants to know.
double Grid::seconds_taken() {
  if (world_.timer != nullptr) {
    if (const std::optional<double> seconds = world_.timer->seconds_of(launch_)) return *seconds;
  }
  uint64_t instructions = 0;
  for (const SiteCounts& site : counts_) instructions += site.instructions;
  return static_cast<double>(instructions) * clock_model::kWarpInstruction;
}

void Grid::close() {
  leave_device();
  collect_counts();
  const Work& work = world_.work[launch_.work];
  const double latency =
      work.origin.in_graph ? clock_model::kGraphLatency : clock_model::kWorkLatency;
  const double busy = latency + seconds_taken() +
                      static_cast<double>(longest_wait_) / clock_model::kCyclesPerSecond;
  const double held = released_at_ + latency - work.start;
  world_.work.set_duration(launch_.work, std::max(busy, held));
  world_.announce(&Observer::on_launch_end, launch_, std::span<const SiteCounts>(counts_));

  activate(nullptr);
  for (BlockSlot& slot : slots_) {
    for (Contents& contents : slot.shared) world_.memory.discard(contents);
    for (WarpState& warp : slot.warps) runner_.release_locals(warp);
  }
  for (const Address address : launch_.arguments) {
    Allocation* argument = world_.memory.find(address);
    if (argument != nullptr && argument->live && argument->space == Space::Parameter) {
      world_.memory.release(*argument, world_.span_at(launch_.site));
    }
  }
  world_.launch = nullptr;
  world_.give_up_at = UINT64_MAX;
}

}  // namespace warpwalk::machine
