// The host's memory and the device's, side by side, with what each buffer holds at one step.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "analysis/trace/host_log.h"
#include "scene/canvas.h"

namespace warpwalk::scene {

class MemoryPanel {
 public:
  MemoryPanel(const analysis::HostLog& log, float width);

  [[nodiscard]] float height() const;
  void draw(Canvas& canvas, Moment now) const;

 private:
  struct BufferState {
    bool exists = true;
    std::optional<Role> contents;  // Read for input, Write for a kernel's result, Muted for a fill
    uint64_t bytes = 0;            // that hold them
  };

  [[nodiscard]] std::vector<BufferState> states_after(uint32_t step) const;
  [[nodiscard]] Box card(size_t side) const;
  [[nodiscard]] std::optional<Box> box(uint32_t buffer) const;
  void draw_card(Canvas& canvas, size_t side) const;
  void draw_buffer(Canvas& canvas, uint32_t buffer, const BufferState& state,
                   const std::string& name) const;
  void draw_event(Canvas& canvas, const analysis::HostEvent& event, const BufferState& source,
                  float progress) const;
  void draw_totals(Canvas& canvas, uint32_t step) const;

  const analysis::HostLog* log_;
  float width_;
  std::array<std::vector<uint32_t>, 2> sides_;  // buffers of the host, and of the device
  size_t rows_ = 1;
  std::vector<LegendEntry> legend_;
  bool totals_above_ = false;  // the legend, rather than beside it
};

}  // namespace warpwalk::scene
