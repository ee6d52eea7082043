// One block, entered.
#include "scene/hierarchy/block_detail.h"

#include <cmath>
#include <string>

namespace warpwalk::scene {
namespace {

using machine::kWarpSize;

std::string warp_label(uint32_t warp) { return msg("picture-warp-label", {{"warp", warp}}).str(); }
std::string lane_axis_label() { return msg("picture-lane-axis").str(); }

// The same for any number of warps, so that the lanes keep their place as a block grows.
float warp_labels_width() {
  return std::ceil(5 + std::max(text_width(warp_label(machine::kMaxWarps - 1), kTick),
                                text_width(lane_axis_label(), kTick)));
}

// Odd warps are darker, so that neighbours can be told apart.
Look shaded_by_warp(Look look, uint32_t thread) {
  if (look.fill < 0.7F && !look.hatched) look.fill *= thread / kWarpSize % 2 == 1 ? 1.7F : 0.6F;
  return look;
}

}  // namespace

BlockDetail::BlockDetail(const analysis::Trace& trace, bool warps, Point corner, float width)
    : trace_(&trace),
      size_(static_cast<uint32_t>(trace.launch.block.volume())),
      block_(trace.launch.block) {
  // A few warps go below, where their lanes have room for the threads' numbers.
  const bool beside =
      warps && !block_.strip() && width >= kNarrowWidth && trace.launch.warps_in_block() > 4;
  const float block_width = beside ? std::floor(width * 0.36F) : width;
  block_.fit({block_width, 280}, 28);
  block_.place({corner.x, corner.y,
                warps ? block_width : std::max(block_.size().w, std::min(width, 280.0F)), 0});
  bottom_ = corner.y + block_.size().h;
  if (!warps) return;

  // A flat block is already in the order of its warps, so only they are drawn.
  const bool alone = Extent::of(trace.launch.block).flat();
  warps_slot_ = {corner.x, alone ? corner.y : bottom_ + kSectionGap, width, 0};
  if (beside) warps_slot_ = {corner.x + block_width + 20, corner.y, width - block_width - 20, 0};
  const float labels = warp_labels_width();
  const uint32_t count = trace.launch.warps_in_block();
  // Short of width, a few warps take two lines each, which keeps their threads' numbers.
  const auto across = static_cast<float>(width < kNarrowWidth && count <= 8 ? 16 : kWarpSize);
  const float pitch = std::min(22.0F, std::floor((warps_slot_.w - labels) / across));
  const float row = count > 16 ? 11 : count > 8 ? 15 : std::max(pitch, 16.0F) + 2;
  lanes_.emplace(Extent{uint64_t{count} * kWarpSize},
                 Lattice::Spacing{{pitch, row}, pitch >= 20 ? 2.0F : 1.0F}, pitch * across);
  lanes_->place({warps_slot_.x + labels, warps_slot_.y + kTitleHeight + 12});
  bottom_ = std::max(alone ? 0 : bottom_, lanes_->bounds().bottom());
}

std::optional<uint32_t> BlockDetail::thread_at(Point point) const {
  std::optional<uint64_t> thread = lanes_ ? lanes_->item_at(point) : std::nullopt;
  if (!thread && shows_shape()) thread = threads().item_at(point);
  return thread && *thread < size_ ? std::optional(static_cast<uint32_t>(*thread)) : std::nullopt;
}

bool BlockDetail::shows_shape() const {
  return !lanes_ || !Extent::of(trace_->launch.block).flat();
}

void BlockDetail::draw(Canvas& canvas, const ThreadLooks& looks, ThreadId marked) const {
  if (lanes_) draw_warps(canvas, looks, marked);
  if (!shows_shape()) return;
  const machine::Dim3 shape = trace_->launch.block;
  block_.draw_title(
      canvas, msg("grid-block-title", {{"block", trace_->block_name(marked.block)}}),
      lanes_ ? msg("grid-block-by-warp")
             : msg("grid-block-size", {{"size", dimensions(shape)}, {"threads", size_}}));
  std::vector<uint8_t> in_warp(size_);
  for (uint32_t thread = 0; thread < size_; ++thread) {
    const Box box = threads().box(thread);
    const Look look = lanes_ ? shaded_by_warp(looks({marked.block, thread}), thread)
                             : looks({marked.block, thread});
    canvas.cell(box, look);
    if (lanes_) {
      canvas.label(box, std::to_string(thread / kWarpSize), look, size_ > 10 * kWarpSize ? 2 : 1);
    } else {
      label_thread(canvas, box, shape, thread, look);
    }
    in_warp[thread] = thread / kWarpSize == marked.warp() ? 1 : 0;
  }
  if (lanes_) threads().outline_region(canvas, in_warp, Role::ThreadIdx);
  canvas.ring(threads().box(marked.thread));
}

void BlockDetail::draw_warps(Canvas& canvas, const ThreadLooks& looks, ThreadId marked) const {
  const auto places = static_cast<uint32_t>(lanes_->tiles());
  const Message title = msg(shows_shape() ? "grid-its-warps-title" : "grid-warps-title",
                            {{"block", trace_->block_name(marked.block)}});
  const Message remark =
      msg("grid-warps-remark", {{"warps", places / kWarpSize}, {"unused", places - size_}});
  canvas.heading({warps_slot_.x, warps_slot_.y}, title, remark, warps_slot_.w);
  const float top = lanes_->bounds().y - 8;
  canvas.text({warps_slot_.x, top}, lane_axis_label(), kTick);
  const auto across = static_cast<uint32_t>(lanes_->shape().columns);
  for (const uint32_t lane : {0U, across / 4, across / 2, across / 4 * 3, across - 1}) {
    canvas.text({lanes_->box(lane).centre().x, top}, std::to_string(lane), kTick.centred());
  }
  for (uint32_t thread = 0; thread < places; ++thread) {
    const Box box = lanes_->box(thread);
    if (thread % kWarpSize == 0) {
      const Font font = thread / kWarpSize == marked.warp() ? kTick.in(Role::Ink).bold() : kTick;
      canvas.text({warps_slot_.x, box.centre().y}, warp_label(thread / kWarpSize), font);
    } else if (thread % across == 0) {
      canvas.text({box.x - 5, box.centre().y}, "+" + std::to_string(across), kTick.end_aligned());
    }
    if (thread >= size_) {
      canvas.outline(box.inset(0.5F), Role::Rule, 1, 2);
      continue;
    }
    const Look look = shaded_by_warp(looks({marked.block, thread}), thread);
    canvas.cell(box, look);
    canvas.label(box, std::to_string(thread), look, std::to_string(size_ - 1).size());
  }
  canvas.ring(lanes_->box(marked.thread));
}

}  // namespace warpwalk::scene
