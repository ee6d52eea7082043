// Threads as cells.
#include "scene/parts/thread_panels.h"

#include "text/numbers.h"

namespace warpwalk::scene {
namespace {

constexpr float kNameHeight = 16;
constexpr float kFooterHeight = 20;
constexpr float kLeastThread = 12;  // that is easy to point at
constexpr Font kBlockName{10.5F, Role::BlockIdx, Shape::kMono | Shape::kBold};

std::string joined_axes(machine::Dim3 size, machine::Dim3 values, std::string_view separator) {
  std::string text = std::to_string(values.x);
  if (size.y > 1 || size.z > 1) text.append(separator).append(std::to_string(values.y));
  if (size.z > 1) text.append(separator).append(std::to_string(values.z));
  return text;
}

size_t thread_label_length(machine::Dim3 block) {
  const machine::Dim3 plane{block.x, block.y};
  return joined_axes(plane, plane.at(plane.volume() - 1), ",").size();
}

std::string block_numbers(machine::Dim3 grid, uint64_t block) {
  return joined_axes(grid, grid.at(block), ",");
}

Message thread_slice_name(uint64_t z) { return text::verbatim("z = " + std::to_string(z)); }
Message block_slice_name(uint64_t z) { return text::verbatim("blockIdx.z = " + std::to_string(z)); }

}  // namespace

std::string dimensions(machine::Dim3 size) {
  return Extent::of(size).flat() ? text::grouped(size.x) : joined_axes(size, size, " × ");
}

void label_thread(Canvas& canvas, Box box, machine::Dim3 block, uint32_t thread, const Look& look) {
  if (label_room(box) == 0) return;
  const machine::Dim3 plane{block.x, block.y};  // slices have captions
  canvas.label(box, joined_axes(plane, block.at(thread), ","), look, thread_label_length(block));
}

BlockPanel::BlockPanel(machine::Dim3 block, size_t characters)
    : block_(block),
      title_width_(
          text_width(titled(msg("picture-threads-title"), text::verbatim(dimensions(block))))) {
  keep_pitch(block.volume(), legible_pitch(std::max(characters, thread_label_length(block))));
}

float BlockPanel::fit(Size room, float largest) {
  // Every thread keeps a cell of its own, however tall that makes the panel.
  room = {room.w - margin().w, std::max(0.0F, room.h - margin().h)};
  for (;; room.h = room.h * 1.5F + 8) {
    lattice_ = Lattice::fitted(Extent::of(block_), room, largest, machine::kWarpSize);
    if (lattice_.scale() < least_pitch())
      lattice_ = Lattice::at_pitch(Extent::of(block_), room.w, least_pitch()).value_or(lattice_);
    if (!lattice_.binned()) return lattice_.pitch();
    if (room.h > 400) break;
  }
  lattice_ = Lattice({block_.volume()},
                     Lattice::square(std::max(3.0F, std::min(largest, room.w / 32))), room.w);
  return lattice_.pitch();
}

// As a matrix has, so that the two line up.
Size BlockPanel::margin() const {
  return strip() ? Size{0, kTitleHeight} : Size{block_.y > 10 ? 18.0F : 12.0F, kTitleHeight + 12};
}

Size BlockPanel::size() const {
  return {lattice_.bounds().w + margin().w, lattice_.bounds().h + margin().h};
}

void BlockPanel::place(Box slot) {
  slot_ = slot;
  lattice_.place({left_in(slot) + margin().w, slot.y + margin().h});
}

void BlockPanel::draw_title(Canvas& canvas, const Message& title, const Message& remark) const {
  canvas.title_over(lattice_.bounds().x, slot_, titled(title, remark));
  if (!strip() && lattice_.shape().columns == block_.x) {
    lattice_.number_axes(canvas, {block_.x, block_.y}, kTick.in(Role::ThreadIdx));
  }
  lattice_.caption_slices(canvas, thread_slice_name);
}

LaunchPanel::LaunchPanel(const analysis::Trace& trace, float picture_width, bool footers)
    : trace_(&trace), wants_footers_(footers), title_width_(text_width(size_remark(true, 2))) {
  const machine::Launch& launch = trace.launch;
  if (launch.grid.volume() > kMostLegibleCells) return;
  const size_t characters = std::max<size_t>(thread_label_length(launch.block), footers ? 2 : 1);
  keep_pitch(launch.grid.volume() * launch.block.volume(),
             picture_width < kNarrowWidth ? legible_pitch(characters) : kLeastThread);
}

bool LaunchPanel::strip() const {
  const machine::Launch& launch = trace_->launch;
  return launch.grid.y * launch.block.y == 1 || launch.grid.z * launch.block.z > 1;
}

bool LaunchPanel::fit_threads(Size room, float pitch, bool names) {
  const machine::Launch& launch = trace_->launch;
  const float padding = pitch >= 14 ? 5 : pitch >= 7 ? 3 : 1;
  const float gap = pitch >= 14 ? 6 : pitch >= 7 ? 4 : 2;
  Lattice::Spacing spacing = Lattice::square(pitch, machine::kWarpSize);
  footers_ = wants_footers_ && pitch >= 16 && Extent::of(launch.block).flat();
  if (footers_) spacing.pitch.h += kFooterHeight;
  // The slices of a block go one below another if a row of the grid would not fit otherwise.
  const bool in_rows = launch.block.z > 1 && !Extent::of(launch.grid).flat();
  const float each = in_rows ? (room.w + gap) / static_cast<float>(launch.grid.x) - gap : room.w;
  threads_ = Lattice(Extent::of(launch.block), spacing, std::min(each - 2 * padding, 32 * pitch));
  const Box inside = threads_.bounds();
  const std::string last = block_numbers(launch.grid, launch.grid.volume() - 1);
  named_ = names && pitch >= 7 && text_width(last, kBlockName) <= inside.w + padding;
  const float header = named_ ? kNameHeight + 1 : padding;
  threads_.place({padding, header});
  const Size step{inside.w + 2 * padding + gap, inside.h + header + padding + gap};
  blocks_ = Lattice(Extent::of(launch.grid), {.pitch = step, .gap = gap, .unit = 2}, room.w);

  return blocks_.bounds().w <= room.w && blocks_.bounds().h <= room.h;
}

float LaunchPanel::fit(Size room, float largest) {
  const float pitch = fit_within(room, largest);
  if (pitch >= least_pitch()) return pitch;
  zoomed_out_ = false;
  if (fit_threads({room.w, Lattice::kTallest}, least_pitch(), least_pitch() > kLeastThread))
    return least_pitch();
  return fit_within(room, largest);
}

float LaunchPanel::fit_within(Size room, float largest) {
  constexpr uint64_t kMostThreads = 4608;
  constexpr int kLegible = 17;
  const machine::Launch& launch = trace_->launch;
  room.h -= kTitleHeight;
  zoomed_out_ = false;
  if (launch.grid.volume() <= kMostThreads / launch.block.volume()) {
    const int top = std::max(3, static_cast<int>(largest));
    const auto fits = [&](int pitch) { return fit_threads(room, static_cast<float>(pitch)); };
    for (int pitch = top; pitch >= kLegible; --pitch) {
      if (!fits(pitch) || blocks_.shape().rows * threads_.shape().rows > 1) continue;
      // With the gaps between blocks shared out, an array of this pitch lines up with the threads.
      const float shared_out = blocks_.pitch() / static_cast<float>(launch.block.x);
      if (shared_out <= largest || launch.block.x < 4) return shared_out;
    }
    // Rows that wrap look best when they are full.
    for (int pitch = std::min(top, kLegible + 9); strip() && pitch >= kLegible; --pitch) {
      if (fits(pitch) && blocks_.bounds().w > 0.88F * room.w) return threads_.pitch();
    }
    for (int pitch = top; pitch >= 3; --pitch) {
      if (fits(pitch)) return threads_.pitch();
    }
  }
  zoomed_out_ = true;
  footers_ = false;
  blocks_ = Lattice::fitted(Extent::of(launch.grid), room, largest);
  return std::min(blocks_.pitch(), 2.0F);
}

Size LaunchPanel::size() const { return {blocks_.bounds().w, blocks_.bounds().h + kTitleHeight}; }

void LaunchPanel::place(Box slot) {
  slot_ = slot;
  blocks_.place({left_in(slot), slot.y + kTitleHeight});
  name_blocks();
}

// All in words, or all by their numbers alone.
void LaunchPanel::name_blocks() {
  block_names_.clear();
  if (!named_ || zoomed_out_) return;
  const machine::Dim3 grid = trace_->launch.grid;
  const auto in_words = [&](uint64_t block) {
    return msg("picture-block-label", {{"block", block_numbers(grid, block)}}).str();
  };
  const bool roomy =
      text_width(in_words(grid.volume() - 1), kBlockName) <= threads_.bounds().right();
  for (uint64_t block = 0; block < grid.volume(); ++block)
    block_names_.push_back(roomy ? in_words(block) : block_numbers(grid, block));
}

Box LaunchPanel::box(ThreadId thread) const {
  const Box block = blocks_.box(thread.block);
  if (zoomed_out_) return block;
  const Box cell = threads_.box(thread.thread);
  return {block.x + cell.x, block.y + cell.y, cell.w, cell.w};
}

std::optional<Box> LaunchPanel::footer(ThreadId thread) const {
  if (!footers_) return std::nullopt;
  const Box above = box(thread);
  return Box{above.x, above.bottom() + 2, above.w, kFooterHeight - 4};
}

std::optional<LaunchPanel::Hit> LaunchPanel::hit(Point point) const {
  const std::optional<uint64_t> block = blocks_.item_at(point);
  if (!block) return std::nullopt;
  if (zoomed_out_) return Hit{*block, std::nullopt};
  const Box card = blocks_.box(*block);
  return Hit{*block, threads_.item_at({point.x - card.x, point.y - card.y})};
}

ThreadId LaunchPanel::neighbour(ThreadId thread, Move move) const {
  const std::optional<uint64_t> next_block = blocks_.neighbour(thread.block, move);
  if (zoomed_out_) return {next_block.value_or(thread.block), thread.thread};

  const machine::Dim3 size = trace_->launch.block;
  const auto count = static_cast<uint32_t>(size.volume());
  const auto columns = static_cast<uint32_t>(threads_.shape().columns);
  const bool sideways = move == Move::Left || move == Move::Right;
  const bool forwards = move == Move::Right || move == Move::Down;
  // Sideways, a thread of a flat block runs on through its wrapped rows.
  const bool at_side = thread.thread % size.x == (forwards ? size.x - 1 : 0);
  const std::optional<uint64_t> next = threads_.neighbour(thread.thread, move);
  if (next && !(sideways && at_side)) return {thread.block, static_cast<uint32_t>(*next)};
  if (!next_block) return thread;
  if (sideways)
    return {*next_block, forwards ? thread.thread + 1 - size.x : thread.thread + size.x - 1};
  const uint32_t column = thread.thread % columns;
  return {*next_block,
          forwards ? column : std::min(count - 1, (count - 1) / columns * columns + column)};
}

Runs LaunchPanel::size_remark(bool brief, uint64_t blocks) const {
  const machine::Launch& launch = trace_->launch;
  Message remark = msg(brief ? "picture-launch-size-brief" : "picture-launch-size",
                       {{"grid", dimensions(launch.grid)},
                        {"block", dimensions(launch.block)},
                        {"blocks", blocks},
                        {"threads", launch.block.volume()}});
  if (zoomed_out_) {
    remark =
        msg("picture-launch-zoomed-out", {{"size", remark}, {"blocks", blocks_.items_a_tile()}});
  }
  return styled(
      remark, kNote,
      {{"grid", kNote.in(Role::GridDim).bold()}, {"block", kNote.in(Role::BlockDim).bold()}});
}

// Short of room, the remark becomes brief, and then the title goes.
void LaunchPanel::draw_title(Canvas& canvas, const Message& title) const {
  const uint64_t blocks = trace_->launch.grid.volume();
  const auto with_title = [&](Runs remark) {
    remark.insert(remark.begin(), titled(title, {}).front());
    return remark;
  };
  Runs runs = with_title(size_remark(false, blocks));
  if (text_width(runs) > slot_.w) runs = with_title(size_remark(true, blocks));
  if (text_width(runs) > slot_.w) runs.erase(runs.begin());
  canvas.title_over(blocks_.bounds().x, slot_, runs);
}

Look LaunchPanel::block_look(uint64_t block) const {
  const analysis::Overview& overview = *trace_->overview;
  if (block >= overview.working.size() || overview.idle_threads == 0)
    return {Role::BlockIdx, 0.35F};
  if (overview.working[block] == 0) return kIdleLook;
  const bool all_work = overview.working[block] == overview.block_size;
  return {Role::BlockIdx, all_work ? 0.35F : 0.12F, false, !all_work};
}

void LaunchPanel::draw_block(Canvas& canvas, uint64_t block, Box box,
                             const ThreadLooks& looks) const {
  const machine::Launch& launch = trace_->launch;
  const float radius = std::min(6.0F, threads_.pitch() / 3);

  canvas.outline(box.inset(0.5F), Role::BlockIdx, 1, radius, 0.5F);
  Lattice threads = threads_;
  const Box inside = threads_.bounds();
  threads.place({box.x + inside.x, box.y + inside.y});
  if (named_) canvas.text({box.x + inside.x, box.y + 9}, block_names_[block], kBlockName);
  threads.caption_slices(canvas, thread_slice_name);
  for (uint32_t thread = 0; thread < launch.block.volume(); ++thread) {
    Box cell = threads.box(thread);
    cell.h = cell.w;
    const Look look = looks({block, thread});
    canvas.cell(cell, look);
    label_thread(canvas, cell, launch.block, thread, look);
  }
}

void LaunchPanel::draw(Canvas& canvas, const ThreadLooks& looks, uint64_t marked) const {
  blocks_.caption_slices(canvas, block_slice_name);
  for (size_t tile = 0; tile < blocks_.tiles(); ++tile) {
    if (zoomed_out_) {
      canvas.cell(blocks_.tile_box(tile), block_look(blocks_.first_in(tile)));
    } else {
      draw_block(canvas, tile, blocks_.tile_box(tile), looks);
    }
  }
  if (zoomed_out_) {
    canvas.cell(blocks_.box(marked), solid(Role::BlockIdx));
    canvas.ring(blocks_.box(marked));
  } else {
    canvas.outline(blocks_.box(marked).inset(0.5F), Role::BlockIdx, 2,
                   std::min(6.0F, threads_.pitch() / 3));
  }
}

}  // namespace warpwalk::scene
