// Threads as cells: those of one block, and those of a whole launch inside their blocks.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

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
  [[nodiscard]] float title_width() const override { return title_width_; }

  [[nodiscard]] const Lattice& lattice() const { return lattice_; }
  void draw_title(Canvas& canvas, const Message& title, const Message& remark) const;

 private:
  [[nodiscard]] Size margin() const;

  machine::Dim3 block_;
  float title_width_;
  Box slot_;
  Lattice lattice_;
};

// When the threads are too many to see, it zooms out and draws each block as one cell.
class LaunchPanel : public Panel {
 public:
  struct Hit {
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
  [[nodiscard]] float title_width() const override { return title_width_; }

  [[nodiscard]] bool zoomed_out() const { return zoomed_out_; }
  [[nodiscard]] float thread_pitch() const { return zoomed_out_ ? 0 : threads_.pitch(); }
  [[nodiscard]] const Lattice& blocks() const { return blocks_; }
  [[nodiscard]] Box box(ThreadId thread) const;  // its block's, when zoomed out
  [[nodiscard]] std::optional<Box> footer(ThreadId thread) const;
  [[nodiscard]] std::optional<Hit> hit(Point point) const;
  // Arrow keys cross the borders of blocks.
  [[nodiscard]] ThreadId neighbour(ThreadId thread, Move move) const;

  void draw_title(Canvas& canvas, const Message& title) const;
  // The block of `marked` is outlined.
  void draw(Canvas& canvas, const ThreadLooks& looks, uint64_t marked) const;

 private:
  float fit_within(Size room, float largest);
  bool fit_threads(Size room, float pitch, bool names = true);
  void name_blocks();
  [[nodiscard]] Runs size_remark(bool brief, uint64_t blocks) const;
  void draw_block(Canvas& canvas, uint64_t block, Box box, const ThreadLooks& looks) const;
  // What a block did in all, for when its threads are not drawn.
  [[nodiscard]] Look block_look(uint64_t block) const;

  const analysis::Trace* trace_;
  bool wants_footers_;
  bool footers_ = false;
  bool zoomed_out_ = false;
  bool named_ = false;  // blocks have room for their names
  std::vector<std::string> block_names_;
  // Of the brief remark, which draw_title keeps to the last. It is measured in the plural, so that
  // the layout does not jump as a grid grows from one block.
  float title_width_;
  Box slot_;
  Lattice blocks_;
  Lattice threads_;  // of a block whose corner is at the origin
};

}  // namespace warpwalk::scene
