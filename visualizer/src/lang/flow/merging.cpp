#include "lang/flow/merging.h"

#include <algorithm>
#include <vector>

namespace warpwalk::lang::flow {
namespace {

constexpr size_t kLookahead = 64;

class Merger {
 public:
  Merger(const Function& function, const ControlFlow& control)
      : function_(function), control_(control) {}

  // A store is dead if another replaces it before anything could read it.
  [[nodiscard]] bool is_overwritten(const Effect& store, std::span<const Effect> later) const {
    for (const Effect& next : later) {
      if (next.kind == Effect::Kind::Write) {
        if (next.location.contains(store.location) && control_.run_together(store.pc, next.pc))
          return true;
      } else if (next.is_kept() && conflicts(next, store)) {
        return false;
      }
    }
    return false;
  }

  // The first effect, and the later ones on members of the same vector that can be moved to it.
  [[nodiscard]] std::vector<const Effect*> members(std::span<const Effect> effects) const {
    const Effect& first = effects.front();
    std::vector<const Effect*> found;
    std::vector<const Effect*> between;
    for (const Effect& next : effects) {
      const auto meets_next = [&](const Effect* other) { return conflicts(*other, next); };
      if (!next.is_kept()) continue;
      // A vector is loaded where its first member is, and stored where its last is.
      if (first.kind == Effect::Kind::Write && std::ranges::any_of(found, meets_next)) break;
      const bool joins = is_sibling(first, next) && (first.kind == Effect::Kind::Write ||
                                                     std::ranges::none_of(between, meets_next));
      (joins ? found : between).push_back(&next);
    }
    return found;
  }

 private:
  [[nodiscard]] bool conflicts(const Effect& a, const Effect& b) const {
    if (a.kind == Effect::Kind::Fence || b.kind == Effect::Kind::Fence) return true;
    return (a.kind == Effect::Kind::Write || b.kind == Effect::Kind::Write) &&
           may_alias(function_, a.location, b.location);
  }

  [[nodiscard]] bool is_sibling(const Effect& a, const Effect& b) const {
    const Location& one = a.location;
    const Location& other = b.location;
    return a.kind == b.kind && b.use != nullptr && b.use->fate == a.use->fate &&
           b.use->width == 0 && one.bytes == other.bytes && one.alignment == other.alignment &&
           one.address.number == other.address.number &&
           static_cast<uint64_t>(one.address.addend) - one.misalignment ==
               static_cast<uint64_t>(other.address.addend) - other.misalignment &&
           control_.run_together(a.pc, b.pc);
  }

  const Function& function_;
  const ControlFlow& control_;
};

// Measured on Hopper: a store needs every member of the `width` bytes. A load needs the first, and
// more than half of them. What falls short is tried again in halves.
void merge_vector(std::span<const Effect* const> members, uint32_t start, uint32_t width) {
  std::vector<const Effect*> inside;
  bool has_first = false;
  for (const Effect* member : members) {
    if (member->location.misalignment - start >= width) continue;
    inside.push_back(member);
    has_first |= member->location.misalignment == start;
  }
  if (inside.size() < 2) return;
  const Effect& leader = *inside.front();
  const uint64_t covered = inside.size() * leader.location.bytes;
  const bool is_load = leader.kind == Effect::Kind::Read;
  if (is_load ? has_first && 2 * covered > width : covered == width) {
    leader.use->width = static_cast<uint8_t>(width);
    for (const Effect* member : std::span(inside).subspan(1)) member->use->fate = Fate::Merged;
  } else if (width > 2 * leader.location.bytes) {
    merge_vector(inside, start, width / 2);
    merge_vector(inside, start + (width / 2), width / 2);
  }
}

}  // namespace

void merge_accesses(const Function& function, const ControlFlow& control,
                    std::span<const Effect> effects) {
  const Merger merger(function, control);
  const auto window = [&](size_t start) {
    return effects.subspan(start, std::min(kLookahead, effects.size() - start));
  };
  for (size_t index = 0; index < effects.size(); ++index) {
    const Effect& effect = effects[index];
    if (effect.kind == Effect::Kind::Write && effect.use != nullptr &&
        merger.is_overwritten(effect, window(index + 1))) {
      effect.use->fate = Fate::Dropped;
    }
  }
  for (size_t index = 0; index < effects.size(); ++index) {
    const Effect& effect = effects[index];
    const Location& location = effect.location;
    if (effect.use != nullptr && effect.use->fate <= Fate::Hoisted && effect.use->width == 0 &&
        location.bytes < location.alignment) {
      merge_vector(merger.members(window(index)), 0, location.alignment);
    }
  }
}

}  // namespace warpwalk::lang::flow
