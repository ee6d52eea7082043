// Two `extern __shared__` arrays that are taken for separate ones. Reading the same bytes under
// another name is fine, and so is using them again for something else.
#include <vector>

#include "analysis/checks/checks.h"

namespace warpwalk::analysis {
namespace {

class DynamicSharedCheck final : public Check {
 public:
  using Check::Check;

  [[nodiscard]] unsigned interests(const machine::Block& /*block*/) const override {
    return program().dynamic_arrays.size() > 1 ? kAccesses : 0;
  }

  void on_block_begin(const machine::Block& block) override {
    if (block.slot < slots_.size()) slots_[block.slot].clear();
  }

  void on_access(const machine::Access& access) override {
    if (!is_dynamic_shared(program(), *access.allocation)) return;
    const lang::Root root = root_of(access);
    const uint32_t name = root.kind == lang::Root::Kind::DynamicShared ? root.index : lang::kNone;
    const uint32_t slot = access.actor.warp->block->slot;
    if (slot >= slots_.size()) slots_.resize(slot + 1);
    machine::for_each_lane(access.actor.lanes, [&](uint32_t lane) {
      std::vector<Mark>& marks = slots_[slot];
      const uint32_t offset = access.offsets[lane];
      if (offset >= marks.size()) marks.resize(offset + 1);
      Mark& mark = marks[offset];
      if (access.kind != machine::AccessKind::Store && name != lang::kNone) {
        if (mark.lost == name) report(access, lane, mark);
        if (mark.holder != lang::kNone && mark.lost != name) mark.holder = name;
      }
      if (access.kind == machine::AccessKind::Load || mark.holder == name) return;
      mark = {name, name == lang::kNone ? name : mark.holder, access.actor.site};
    });
  }

 private:
  struct Mark {
    uint32_t holder = lang::kNone;  // the array whose element this is
    uint32_t lost = lang::kNone;    // the one whose element it replaced, unseen
    lang::Pc site = 0;              // of that write
  };

  void report(const machine::Access& read, uint32_t lane, const Mark& mark) {
    const lang::DynamicArray& writer = program().dynamic_arrays[mark.holder];
    const lang::DynamicArray& victim = program().dynamic_arrays[mark.lost];
    const FindingKey key{.kind = FindingKind::OverlappingShared, .span = span_of(mark.site)};
    findings().raise(key, {read.actor.warp, 1U << lane, read.actor.site}, [&] {
      return Description{
          .message = msg("aliasing-dynamic-shared",
                         {{"written", text::excerpt(writer.name)},
                          {"changed", text::excerpt(victim.name)},
                          {"line", line_of(span_of(read.actor.site), mark.site)}}),
          .related = {{writer.span, msg("finding-declared-here")}},
          .element =
              array_of(*read.allocation, read.actor).element(read.offsets[lane], read.width)};
    });
  }

  std::vector<std::vector<Mark>> slots_;  // by byte
};

}  // namespace

std::unique_ptr<Check> make_dynamic_shared_check(Findings& findings) {
  return std::make_unique<DynamicSharedCheck>(findings);
}

}  // namespace warpwalk::analysis
