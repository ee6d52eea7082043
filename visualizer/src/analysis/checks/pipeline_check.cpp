// Shared memory that is used while a `__pipeline_memcpy_async` may still be filling it.
#include <algorithm>
#include <unordered_map>

#include "analysis/checks/checks.h"
#include "machine/warp/builtins.h"

namespace warpwalk::analysis {
namespace {

using machine::Actor;

class PipelineCheck final : public Check {
 public:
  using Check::Check;

  void on_start(const machine::Machine& machine) override {
    Check::on_start(machine);
    used_ = std::ranges::any_of(program().natives, [](const std::string& name) {
      return machine::has_trait(name, machine::WarpBuiltin::kCopiesAsync);
    });
  }
  [[nodiscard]] unsigned interests(const machine::Block& /*block*/) const override {
    return used_ ? kAccesses : 0;
  }
  void on_block_end(const machine::Block& block) override { slots_.erase(block.slot); }
  void on_launch_begin(const machine::Launch& /*launch*/) override { slots_.clear(); }

  void on_pipeline_copy(const Actor& actor, const machine::Value& to,
                        const machine::Value& bytes) override {
    BlockSlot& slot = slot_of(actor);
    machine::for_each_lane(actor.lanes, [&](uint32_t lane) {
      const uint32_t thread = actor.warp->thread(lane);
      const auto address = to.get<lang::Address>(lane);
      for (uint32_t byte = 0; byte < std::min(bytes.low[lane], kWidestCopy); byte += kWordBytes) {
        slot.copies[(address + byte) / kWordBytes] = {thread, slot.threads[thread].committed,
                                                      actor.site};
      }
    });
  }

  void on_pipeline_commit(const Actor& actor) override {
    BlockSlot& slot = slot_of(actor);
    machine::for_each_lane(
        actor.lanes, [&](uint32_t lane) { ++slot.threads[actor.warp->thread(lane)].committed; });
  }

  void on_pipeline_wait(const Actor& actor, const machine::Value& batches_left) override {
    BlockSlot& slot = slot_of(actor);
    machine::for_each_lane(actor.lanes, [&](uint32_t lane) {
      Batches& batches = slot.threads[actor.warp->thread(lane)];
      const uint32_t left = std::min(batches_left.low[lane], batches.committed);
      batches.finished = std::max(batches.finished, batches.committed - left);
    });
  }

  void on_access(const machine::Access& access) override {
    if (access.allocation->space != machine::Space::Shared) return;
    const BlockSlot& slot = slot_of(access.actor);
    machine::for_each_lane(access.actor.lanes, [&](uint32_t lane) {
      for (uint32_t byte = 0; byte < access.width; byte += kWordBytes) {
        const uint32_t offset = access.offsets[lane] + byte;
        const auto found = slot.copies.find((access.allocation->address() + offset) / kWordBytes);
        if (found == slot.copies.end()) continue;
        const Copy& copy = found->second;
        const Batches& batches = slot.threads[copy.thread];
        if (copy.batch < batches.finished) continue;
        const Actor actor{access.actor.warp, 1U << lane, access.actor.site};
        findings().raise({.kind = FindingKind::MissingSync, .span = span_of(actor.site)}, actor,
                         [&] { return describe(access, actor, offset, copy, batches); });
      }
    });
  }

 private:
  static constexpr uint32_t kWordBytes = 4;
  static constexpr uint32_t kWidestCopy = 16;

  struct Batches {
    uint32_t committed = 0;
    uint32_t finished = 0;
  };
  struct Copy {
    uint32_t thread = 0;
    uint32_t batch = 0;
    lang::Pc site = 0;
  };
  struct BlockSlot {
    std::vector<Batches> threads;
    std::unordered_map<lang::Address, Copy> copies;  // the last into each word
  };

  BlockSlot& slot_of(const Actor& actor) {
    BlockSlot& slot = slots_[actor.warp->block->slot];
    slot.threads.resize(launch_of(actor)->block.volume());
    return slot;
  }

  [[nodiscard]] Description describe(const machine::Access& access, const Actor& actor,
                                     uint32_t offset, const Copy& copy,
                                     const Batches& batches) const {
    const ArrayName array = array_of(*access.allocation, actor);
    std::string_view state = copy.batch != batches.committed ? "committed" : "started";
    if (program().called_at(copy.site) == "memcpy_async") state = "library";
    return {.message =
                msg("unsynced-pipeline", {{"thread_count", kCountedLater},
                                          {"access", key_of(access.kind)},
                                          {"array", array.quoted()},
                                          {"first", first_thread(actor)},
                                          {"element", array.at(offset)},
                                          {"copier", thread_name(*launch_of(actor), copy.thread)},
                                          {"line", line_of(span_of(copy.site), actor.site)},
                                          {"state", state}}),
            .related = {{span_of(copy.site), msg("unsynced-copy-starts-here")}},
            .element = array.element(offset, kWordBytes)};
  }

  bool used_ = false;
  std::unordered_map<uint32_t, BlockSlot> slots_;
};

}  // namespace

std::unique_ptr<Check> make_pipeline_check(Findings& findings) {
  return std::make_unique<PipelineCheck>(findings);
}

}  // namespace warpwalk::analysis
