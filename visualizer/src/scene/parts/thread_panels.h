// Threads as cells: those of one block, and those of a whole launch inside their blocks.
#pragma once

#include <functional>
#include <optional>

#include "analysis/trace/trace.h"
#include "scene/parts/lattice.h"
#include "scene/parts/panel.h"

namespace warpwalk::scene {

using analysis::ThreadId;
using ThreadLooks = std::function<Look(ThreadId)>;

std::string dimensions(machine::Dim3 size);  // "8", "4 × 2"

// A thread's threadIdx, as far as it fits the cell.
void label_thread(Canvas& canvas, Box box, machine::Dim3 block, uint32_t thread, const Look& look);

class BlockPanel : public Panel {
 public:
  // `characters` is the length of the longest label that it will be given, besides threadIdx.
  explicit BlockPanel(machine::Dim3 block, size_t characters = 0);

  float fit(Size room, float largest) override;
  [[nodiscard]] Size size() const override;
  void place(Box slot) override;
  [[nodiscard]] bool strip() const override { return block_.y == 1 || block_.z > 1; }
  [[nodiscard]] float title_width() const override;

  [[nodiscard]] const Lattice& lattice() const { return lattice_; }
  void draw_title(Canvas& canvas, std::string_view title, std::string_view remark) const;

 private:
  [[nodiscard]] Size margin() const;

  machine::Dim3 block_;
  Box slot_;
  Lattice lattice_;
};

// When the threads are too many to see, it zooms out and draws each block as one cell.
class LaunchPanel : public Panel {
 public:
  struct Place {
    uint64_t block = 0;
    std::optional<uint32_t> thread;
  };

  // With `footers`, the threads of a small 1-dimensional block each get a box below them.
  // A wide picture has to fit a window, so its threads may lose their labels to stay in view.
  LaunchPanel(const analysis::Trace& trace, float picture_width, bool footers = false);

  float fit(Size room, float largest) override;
  [[nodiscard]] Size size() const override;
  void place(Box slot) override;
  [[nodiscard]] bool strip() const override;
  [[nodiscard]] float title_width() const override;

  [[nodiscard]] bool zoomed_out() const { return zoomed_out_; }
  [[nodiscard]] float thread_pitch() const { return zoomed_out_ ? 0 : threads_.pitch(); }
  [[nodiscard]] const Lattice& blocks() const { return blocks_; }
  [[nodiscard]] Box box(ThreadId thread) const;  // its block's, when zoomed out
  [[nodiscard]] std::optional<Box> footer(ThreadId thread) const;
  [[nodiscard]] std::optional<Place> place_at(Point point) const;
  // Arrow keys cross the borders of blocks.
  [[nodiscard]] ThreadId neighbour(ThreadId thread, Move move) const;

  void draw_title(Canvas& canvas, std::string_view title) const;
  // The block of `marked` is outlined.
  void draw(Canvas& canvas, const ThreadLooks& looks, uint64_t marked) const;
  // One block with its threads, its corner moved to `box`'s.
  void draw_block(Canvas& canvas, uint64_t block, Box box, const ThreadLooks& looks) const;
  // What a block did in all, for when its threads are not drawn.
  [[nodiscard]] Look block_look(uint64_t block) const;

 private:
  float fit_within(Size room, float largest);
  bool fit_threads(Size room, float pitch, bool names = true);

  const analysis::Trace* trace_;
  bool wants_footers_;
  bool footers_ = false;
  bool zoomed_out_ = false;
  bool named_ = false;  // blocks have room for their names
  Box slot_;
  Lattice blocks_;
  Lattice threads_;  // of a block whose corner is at the origin
};

}  // namespace warpwalk::scene
