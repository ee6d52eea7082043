// An array panel that knows who touched each of its cells, and when.
#pragma once

#include <vector>

#include "analysis/trace/timeline.h"
#include "scene/parts/array_panel.h"

namespace warpwalk::scene {

inline constexpr Look kNeverWrittenLook{Role::Warning, 0.1F, true, true};
inline constexpr Look kWrittenOnceLook{Role::Good, 0.25F};
inline constexpr Look kWrittenBySeveralLook{Role::Error, 0.85F};
inline constexpr Look kAtomicLook = framed(Role::Shared);

class CellMap : public ArrayPanel {
 public:
  using ArrayPanel::ArrayPanel;

  // Once its size is settled.
  void survey(const analysis::Timeline& timeline);

  // What has been read and written by then; neighbouring blocks differ in shade.
  [[nodiscard]] Looks by_access(uint32_t step) const;
  // How many threads write each cell.
  [[nodiscard]] Looks by_coverage(uint32_t step, bool ended) const;

 private:
  // In rising order of what a bin of several cells should show.
  enum class Coverage : uint8_t { None, Once, Atomic, Never, Several };

  struct TileUse {
    uint32_t first_read = lang::kNone;  // steps
    uint32_t first_write = lang::kNone;
    Coverage coverage = Coverage::None;
    bool outside = false;
    bool darker = false;
  };

  void note(const analysis::Timeline& timeline, int64_t index, const analysis::CellUse& use);

  std::vector<TileUse> uses_;
};

struct CoverageCounts {
  uint64_t never = 0;
  uint64_t once = 0;
  uint64_t several = 0;
  uint64_t atomic = 0;
  uint64_t outside = 0;

  [[nodiscard]] Message describe(std::string_view array) const;
};

// Padding is not counted as never written.
CoverageCounts count_coverage(const analysis::Trace& trace, analysis::ArrayId id);

}  // namespace warpwalk::scene
