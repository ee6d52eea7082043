// One array as a grid of cells: in its rows and slices, or as the flat memory that it really is.
// Cells that threads reached for just outside it are drawn too, and unused padding is squeezed.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "analysis/trace/timeline.h"
#include "scene/parts/lattice.h"
#include "scene/parts/panel.h"

namespace warpwalk::scene {

class ArrayPanel : public Panel {
 public:
  enum class Form : uint8_t { Shaped, Flat };
  using Looks = std::vector<Look>;  // by tile
  // The text for an element, in at most so many characters if it can be.
  using Labeller = std::function<std::string(int64_t index, size_t room)>;

  // `characters` is the length of the longest label that it will be given.
  ArrayPanel(const analysis::Trace& trace, analysis::ArrayId id, size_t characters,
             Form form = Form::Shaped);

  float fit(Size room, float largest) override;
  [[nodiscard]] Size size() const override;
  void place(Box slot) override;
  [[nodiscard]] bool strip() const override;
  [[nodiscard]] float title_width() const override { return text_width(title(true)); }

  // Keeps cells tall enough for the values of a struct, if they are few.
  void make_room_for_members(const analysis::Trace& trace);
  void set_remark(const Message& remark) {
    remark_ = brief_remark_ = remark.str();
  }  // in its title

  [[nodiscard]] analysis::ArrayId id() const { return id_; }
  [[nodiscard]] const analysis::Array& array() const { return *array_; }
  [[nodiscard]] const Lattice& lattice() const { return lattice_; }
  [[nodiscard]] bool has_padding() const { return array_->shape.stride > array_->shape.columns; }

  [[nodiscard]] std::optional<size_t> tile_of(int64_t index) const;  // nothing if it is not drawn
  [[nodiscard]] std::optional<Box> box(int64_t index) const;
  [[nodiscard]] std::optional<int64_t> index_at(Point point) const;
  [[nodiscard]] std::optional<int64_t> neighbour(int64_t index, Move move) const;

  // One access can cover several elements, as a float4 does.
  template <class Visit>
  void for_each_tile(const analysis::Trace& trace, analysis::Touch touch, Visit visit) const {
    for (const int64_t index : trace.indices(touch)) {
      if (const std::optional<size_t> tile = tile_of(index)) visit(*tile);
    }
  }

  // Round the cells that a block touches, or with `stores_only` writes.
  void outline_block(Canvas& canvas, const analysis::Trace& trace, uint64_t block,
                     bool stores_only) const;

  [[nodiscard]] Looks blank() const;  // padding is hatched, and what lies outside is not there
  // An access out of bounds gets the look of a fault instead.
  void paint(Looks& looks, const analysis::Trace& trace, analysis::Touch touch,
             const Look& look) const;
  void draw(Canvas& canvas, const Looks& looks, const Labeller& labeller) const;
  // Beside the rows and above the columns, with those of `marked` in bold.
  void draw_numbers(Canvas& canvas, std::optional<int64_t> marked) const;

 private:
  [[nodiscard]] Extent extent() const;
  [[nodiscard]] Size margin() const;
  [[nodiscard]] std::optional<uint64_t> item_of(int64_t index) const;
  [[nodiscard]] std::optional<int64_t> index_of(uint64_t item) const;
  [[nodiscard]] Message describe_shape(bool brief) const;
  [[nodiscard]] Message remark(bool brief, size_t outside) const;
  [[nodiscard]] Runs title(bool brief) const;

  const analysis::Array* array_;
  analysis::ArrayId id_;
  Form form_;
  uint64_t unit_;
  // Rows of `stride_` elements from `first_` on, of which the first `columns_` are drawn.
  int64_t first_ = 0;
  uint64_t stride_ = 1;
  uint64_t columns_ = 1;
  uint64_t rows_ = 1;
  bool squeezed_ = false;  // one more column stands for the rest of each row
  uint64_t folds_ = 1;     // lines to a row, when a row is too long for its labels
  std::string remark_;     // after its name
  std::string brief_remark_;
  Box slot_;
  Lattice lattice_;
};

// The arrays worth drawing: those that `names` lists, or else the first few that were touched.
struct ArrayChoice {
  std::vector<analysis::ArrayId> inputs;  // only read
  std::vector<analysis::ArrayId> shared;
  std::vector<analysis::ArrayId> outputs;
  size_t left_out = 0;

  [[nodiscard]] bool empty() const { return inputs.empty() && shared.empty() && outputs.empty(); }
};

ArrayChoice choose_arrays(const analysis::Trace& trace, std::string_view names);

// Of the longest label that a value of this array needs, as far as the recording shows.
size_t value_length(const analysis::Trace& trace, analysis::ArrayId id);

// A value with as many digits as fit, or too long if even one does not.
std::string value_label(const std::optional<analysis::Number>& value, size_t room);
// Likewise of a cell at a time, with a line for each member of a struct.
std::string value_label(const analysis::Timeline& timeline, const analysis::Cell& cell, double time,
                        size_t room);

}  // namespace warpwalk::scene
