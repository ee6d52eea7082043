// One array as a grid of cells.
#include "scene/parts/array_panel.h"

#include <cmath>

#include "scene/parts/focus.h"
#include "scene/parts/member_labels.h"
#include "scene/settings.h"

namespace warpwalk::scene {
namespace {

constexpr Look kAbsentLook{Role::Muted, 0};
constexpr float kNumbersHeight = 12;
constexpr uint64_t kMostFolds = 5;
constexpr uint64_t kLongestLabelled =
    100;  // the cells of a longer array are too small for an index

bool padding_is_used(const analysis::Array& array, const analysis::ArrayUse& use) {
  if (array.shape.stride <= array.shape.columns) return false;
  for (size_t index = 0; index < use.cells.size(); ++index) {
    const analysis::CellUse& cell = use.cells[index];
    if (index % array.shape.stride >= array.shape.columns && (cell.reads > 0 || cell.writes > 0))
      return true;
  }
  return false;
}

Message row_name(uint64_t row) { return msg("picture-array-row", {{"row", row}}); }
Message slice_name(uint64_t slice) { return msg("picture-array-slice", {{"slice", slice}}); }

float number_width(uint64_t number) { return text_width(std::to_string(number), kTick); }

}  // namespace

ArrayPanel::ArrayPanel(const analysis::Trace& trace, analysis::ArrayId id, size_t characters,
                       Form form)
    : array_(&trace.arrays[id]), id_(id), form_(form), unit_(trace.launch.block.volume()) {
  const analysis::ArrayShape& shape = array_->shape;
  const analysis::ArrayUse& use = trace.overview->arrays[id];
  const auto elements = static_cast<int64_t>(array_->elements);

  // Cells out of bounds are drawn as far as the array is long; those beyond are only counted.
  const int64_t reach = std::max<int64_t>(elements, 64);
  int64_t end = std::max<int64_t>(elements, 1);
  for (const auto& [index, cell] : use.outside) {
    if (index < -reach || index >= elements + reach) continue;
    first_ = std::min(first_, index);
    end = std::max(end, index + 1);
  }

  if (shape.rows * shape.slices <= 1 || shape.stride == 0) {
    stride_ = columns_ = end - first_;
  } else {
    stride_ = shape.stride;
    squeezed_ = stride_ > shape.columns + 2 && !padding_is_used(*array_, use);
    columns_ = squeezed_ ? shape.columns : stride_;
    const auto row = static_cast<int64_t>(stride_);
    const int64_t whole = shape.slices > 1 ? row * static_cast<int64_t>(shape.rows) : row;
    first_ = -((whole - 1 - first_) / whole * whole);
    rows_ = (end - first_ + whole - 1) / whole * (whole / row);
  }
  keep_pitch(rows_ * columns_, legible_pitch(characters));
  remark_ = remark(false, use.outside.size()).str();
  brief_remark_ = remark(true, use.outside.size()).str();
}

Extent ArrayPanel::extent() const {
  const uint64_t columns = columns_ + (squeezed_ ? 1 : 0);
  if (folds_ > 1) return {columns / folds_, folds_, rows_};
  if (form_ == Form::Flat) {
    // Rows are told apart, by a gap and a caption, while they are few and short.
    return rows_ <= 32 && columns <= 32 ? Extent{columns, 1, rows_} : Extent{columns * rows_};
  }
  const uint64_t rows = array_->shape.slices > 1 ? std::min(rows_, array_->shape.rows) : rows_;
  return {columns, rows, rows_ / rows};
}

bool ArrayPanel::strip() const {
  return form_ == Form::Flat || rows_ == 1 || extent().slices > 1 ||
         (columns_ > 24 && columns_ > 6 * rows_);
}

// Room for the numbers of rows and columns, or for the first index of each wrapped row.
Size ArrayPanel::margin() const {
  const Extent whole = extent();
  if (whole.slices > 1 || (whole.flat() && whole.columns <= kLongestLabelled))
    return {0, kTitleHeight};
  if (whole.flat()) return {std::ceil(number_width(whole.columns)) + 5, kTitleHeight};
  return {std::ceil(number_width(whole.rows - 1)) + 5, kTitleHeight + kNumbersHeight};
}

void ArrayPanel::make_room_for_members(const analysis::Trace& trace) {
  if (!trace.has_members(id_)) return;
  const MemberRoom room = room_for_members(trace, id_);
  if (rows_ * columns_ * room.lines <= kMostLegibleCells) keep_pitch(rows_ * columns_, room.pitch);
}

float ArrayPanel::fit(Size room, float largest) {
  const uint64_t unit = rows_ == 1 && first_ == 0 ? unit_ : 1;
  folds_ = 1;
  lattice_ = Lattice::fitted(extent(), {room.w - margin().w, room.h - margin().h}, largest, unit);
  if (lattice_.scale() >= least_pitch()) return lattice_.scale();

  const uint64_t columns = extent().columns;
  const bool foldable = strip() && rows_ > 1 && array_->shape.slices == 1 && !extent().flat();
  for (; folds_ <= (foldable ? kMostFolds : 1); ++folds_) {
    if (columns % folds_ != 0) continue;
    if (const auto legible =
            Lattice::at_pitch(extent(), room.w - margin().w, least_pitch(), unit)) {
      lattice_ = *legible;
      return lattice_.scale();
    }
  }
  folds_ = 1;
  return lattice_.scale();
}

Size ArrayPanel::size() const {
  return {lattice_.bounds().w + margin().w, lattice_.bounds().h + margin().h};
}

void ArrayPanel::place(Box slot) {
  slot_ = slot;
  lattice_.place({left_in(slot) + margin().w, slot.y + margin().h});
}

std::optional<uint64_t> ArrayPanel::item_of(int64_t index) const {
  if (index < first_) return std::nullopt;
  const auto offset = static_cast<uint64_t>(index - first_);
  if (offset / stride_ >= rows_) return std::nullopt;
  return offset / stride_ * (columns_ + (squeezed_ ? 1 : 0)) + std::min(offset % stride_, columns_);
}

std::optional<int64_t> ArrayPanel::index_of(uint64_t item) const {
  const uint64_t drawn = columns_ + (squeezed_ ? 1 : 0);
  if (item % drawn >= columns_) return std::nullopt;
  return first_ + static_cast<int64_t>(item / drawn * stride_ + item % drawn);
}

std::optional<size_t> ArrayPanel::tile_of(int64_t index) const {
  const std::optional<uint64_t> item = item_of(index);
  return item ? std::optional(lattice_.tile_of(*item)) : std::nullopt;
}

std::optional<Box> ArrayPanel::box(int64_t index) const {
  const std::optional<size_t> tile = tile_of(index);
  return tile ? std::optional(lattice_.tile_box(*tile)) : std::nullopt;
}

std::optional<int64_t> ArrayPanel::index_at(Point point) const {
  const std::optional<uint64_t> item = lattice_.item_at(point);
  return item ? index_of(*item) : std::nullopt;
}

std::optional<int64_t> ArrayPanel::neighbour(int64_t index, Move move) const {
  std::optional<uint64_t> item = item_of(index);
  while (item && (item = lattice_.neighbour(*item, move))) {
    if (const std::optional<int64_t> next = index_of(*item)) return next;
  }
  return std::nullopt;
}

void ArrayPanel::outline_block(Canvas& canvas, const analysis::Trace& trace, uint64_t block,
                               bool stores_only) const {
  if (array_->shared() || trace.launch.grid.volume() == 1) return;
  const auto wanted = [&](const analysis::Request& request) {
    return request.array == id_ && !(stores_only && request.kind == machine::AccessKind::Load);
  };
  std::vector<uint8_t> marked(lattice_.tiles());
  for_each_touch_if(trace, block, wanted, [&](analysis::Touch touch) {
    for_each_tile(trace, touch, [&](size_t tile) { marked[tile] = 1; });
  });
  lattice_.outline_region(canvas, marked, Role::BlockIdx);
}

ArrayPanel::Looks ArrayPanel::blank() const {
  Looks looks(lattice_.tiles(), kBlankLook);
  for (size_t tile = 0; tile < looks.size(); ++tile) {
    const std::optional<int64_t> index = index_of(lattice_.first_in(tile));
    if (index && !array_->holds(*index)) {
      looks[tile] = kAbsentLook;
    } else if (!index ||
               (has_padding() && *index % array_->shape.stride >= array_->shape.columns)) {
      looks[tile] = kIdleLook;
    }
  }
  return looks;
}

void ArrayPanel::paint(Looks& looks, const analysis::Trace& trace, analysis::Touch touch,
                       const Look& look) const {
  const bool outside = trace.requests[touch.request].outside;
  for_each_tile(trace, touch, [&](size_t tile) { looks[tile] = outside ? kFaultLook : look; });
}

Message ArrayPanel::describe_shape(bool brief) const {
  const analysis::ArrayShape& shape = array_->shape;
  if (rows_ == 1)
    return msg("picture-array-flat", {{"elements", array_->elements}, {"type", array_->type_name}});
  if (form_ == Form::Flat)
    return msg(brief ? "picture-array-in-memory-brief" : "picture-array-in-memory");
  if (shape.slices > 1) {
    return msg("picture-array-slices",
               {{"slices", shape.slices}, {"rows", shape.rows}, {"columns", shape.columns}});
  }
  return msg(brief ? "picture-array-rows-brief" : "picture-array-rows",
             {{"rows", shape.rows}, {"columns", shape.columns}});
}

Message ArrayPanel::remark(bool brief, size_t outside) const {
  const analysis::ArrayShape& shape = array_->shape;
  text::Messages parts = {describe_shape(brief)};
  if (array_->space == machine::Space::Constant) parts.push_back(msg("picture-array-constant"));
  if (has_padding())
    parts.push_back(msg("picture-array-padding", {{"columns", shape.stride - shape.columns}}));
  if (outside > 0) parts.push_back(msg("picture-array-outside", {{"cells", outside}}));
  return text::series(std::move(parts));
}

Runs ArrayPanel::title(bool brief) const {
  std::string shown = brief ? brief_remark_ : remark_;
  if (lattice_.binned()) {
    shown = msg("picture-array-zoomed-out", {{"remark", shown}, {"cells", lattice_.items_a_tile()}})
                .str();
  }
  return {{array_->name + " ", kCode.bold()}, {shown, kNote}};
}

void ArrayPanel::draw(Canvas& canvas, const Looks& looks, const Labeller& labeller) const {
  // In words where there is room, since the sizes of grids and blocks name their width first.
  canvas.title_over(lattice_.bounds().x, slot_, title(text_width(title(false)) > slot_.w));
  lattice_.caption_slices(canvas, form_ == Form::Flat || folds_ > 1 ? row_name : slice_name);
  lattice_.paint_tiles(canvas, looks);

  const size_t room = lattice_.binned() ? 0 : label_room(lattice_.tile_box(0));
  if (room == 0) return;
  std::vector<std::string> labels(looks.size());
  for (size_t tile = 0; tile < looks.size(); ++tile) {
    const std::optional<int64_t> index = index_of(tile);
    if (index && looks[tile] != kAbsentLook) labels[tile] = labeller(*index, room);
  }
  lattice_.label_tiles(canvas, labels, looks);
}

void ArrayPanel::draw_numbers(Canvas& canvas, std::optional<int64_t> marked) const {
  if (margin().w == 0) return;
  if (extent().flat()) {
    const uint64_t rows = static_cast<uint64_t>(std::ceil(12 / lattice_.pitch()));
    for (uint64_t item = 0; item < extent().columns; item += rows * lattice_.shape().columns) {
      const Box first = lattice_.box(item);
      const std::optional<int64_t> index = index_of(item);
      if (index >= 0)
        canvas.text({first.x - 5, first.centre().y}, std::to_string(*index), kTick.end_aligned());
    }
    return;
  }
  const uint64_t rows_before = -first_ / stride_;
  lattice_.number_axes(canvas, {columns_, rows_ - rows_before}, kTick,
                       marked ? item_of(*marked) : std::nullopt, rows_before * extent().columns);
}

ArrayChoice choose_arrays(const analysis::Trace& trace, std::string_view names) {
  constexpr size_t kMostOfAKind = 4;
  ArrayChoice choice;
  const auto kind_of = [&](const analysis::Array& array) -> std::vector<analysis::ArrayId>& {
    if (array.shared()) return choice.shared;
    return array.writes > 0 ? choice.outputs : choice.inputs;
  };
  for (const std::string_view name : split_list(names, ',')) {
    const auto found = std::ranges::find(trace.arrays, name, &analysis::Array::name);
    if (found != trace.arrays.end()) kind_of(*found).push_back(found - trace.arrays.begin());
  }
  if (!choice.empty()) return choice;

  for (analysis::ArrayId id = 0; id < trace.arrays.size(); ++id) {
    const analysis::Array& array = trace.arrays[id];
    if (array.reads + array.writes == 0 && trace.overview->arrays[id].outside.empty()) continue;
    if (kind_of(array).size() < kMostOfAKind) {
      kind_of(array).push_back(id);
    } else {
      ++choice.left_out;
    }
  }
  return choice;
}

size_t value_length(const analysis::Trace& trace, analysis::ArrayId id) {
  constexpr size_t kSampled = 2048;
  constexpr size_t kUsualRoom = 3;
  size_t longest = 1;
  const auto note = [&](const std::optional<analysis::Number>& value) {
    longest = std::max(longest, value_label(value, kUsualRoom).size());
  };
  const uint64_t elements = std::min(trace.arrays[id].elements, kMostLegibleCells);
  for (uint64_t index = 0; index < elements && trace.arrays[id].reads > 0; ++index)
    note(trace.first_value({id, static_cast<int64_t>(index)}));
  for (analysis::RequestId number = 0; number < std::min(kSampled, trace.requests.size());
       ++number) {
    const analysis::Request& request = trace.requests[number];
    if (request.array != id || request.kind == machine::AccessKind::Load) continue;
    machine::for_each_lane(request.lanes,
                           [&](uint32_t lane) { note(trace.value({number, lane})); });
  }
  return longest;
}

std::string value_label(const std::optional<analysis::Number>& value, size_t room) {
  if (!value) return "";
  for (int digits = 3; digits >= 1; --digits) {
    std::string text = value->text(digits);
    if (text.size() <= room) return text;
    const size_t zero = text.starts_with('-') ? 1 : 0;
    if (text.size() == room + 1 && text.compare(zero, 2, "0.") == 0) return text.erase(zero, 1);
  }
  return value->text(3);
}

std::string value_label(const analysis::Timeline& timeline, const analysis::Cell& cell, double time,
                        size_t room) {
  return timeline.trace().has_members(cell.array) ? members_label(timeline, cell, time, room)
                                                  : value_label(timeline.value(cell, time), room);
}

}  // namespace warpwalk::scene
