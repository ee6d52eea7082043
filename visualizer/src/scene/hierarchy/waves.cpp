// Blocks handed to SMs in waves.
#include "scene/hierarchy/waves.h"

#include <cmath>
#include <numeric>
#include <string>
#include <utility>

#include "analysis/wording.h"

namespace warpwalk::scene {
namespace {

constexpr float kSmGap = 8;
constexpr float kSmPadding = 6;
constexpr float kSmHeader = 22;
constexpr uint64_t kMostShuffled = 4096;

Message describe_running(machine::Dim3 grid, std::span<const uint64_t> blocks) {
  constexpr size_t kMostNamed = 4;
  if (blocks.size() > kMostNamed) return msg("grid-many-blocks-run", {{"blocks", blocks.size()}});
  text::Messages positions;
  for (const uint64_t block : blocks)
    positions.push_back(text::verbatim(analysis::position_in(grid, block)));
  return msg("grid-few-blocks-run",
             {{"blocks", blocks.size()}, {"positions", text::all_of(std::move(positions))}});
}

}  // namespace

Waves::Waves(const analysis::Trace& trace, Gpu gpu, Point corner, float width)
    : trace_(&trace),
      gpu_(gpu),
      blocks_(trace.launch.grid.volume()),
      corner_(corner),
      width_(width) {
  if (gpu.shuffled) {
    order_.resize(std::min(blocks_, kMostShuffled));
    std::iota(order_.begin(), order_.end(), 0);
    // Sattolo's shuffle, which leaves no block in its place, with the same numbers everywhere.
    uint32_t random = 1;
    for (size_t left = order_.size() - 1; left > 0; --left) {
      random = random * 1664525 + 1013904223;
      std::swap(order_[left], order_[(random >> 16) % left]);
    }
    turns_.resize(order_.size());
    for (uint32_t turn = 0; turn < order_.size(); ++turn) turns_[order_[turn]] = turn;
  }

  const auto fit = static_cast<uint32_t>((width + kSmGap) / 76);
  const uint32_t rows = (gpu.sms + fit - 1) / fit;
  const uint32_t across = (gpu.sms + rows - 1) / rows;
  const float pitch = std::min(244.0F, std::floor((width + kSmGap) / static_cast<float>(across)));
  const bool roomy = rows * gpu.blocks_per_sm <= 2;
  slot_height_ = !roomy ? 24 : trace.launch.block.y > 1 ? 68 : 44;
  const float height =
      kSmHeader + static_cast<float>(gpu.blocks_per_sm) * (slot_height_ + kSmPadding);
  sms_ =
      Lattice({gpu.sms}, {.pitch = {pitch, height + kSmGap}, .gap = kSmGap, .unit = across}, width);
  sms_.place({corner.x, corner.y + kTitleHeight});
}

uint32_t Waves::step_at(uint64_t turn) const {
  return static_cast<uint32_t>(std::min<uint64_t>(turn / capacity(), UINT32_MAX - 2)) + 1;
}

uint64_t Waves::turn_of(uint64_t block) const {
  return block < turns_.size() ? turns_[block] : block;
}

uint32_t Waves::step_of(uint64_t block) const { return step_at(turn_of(block)); }

std::vector<uint64_t> Waves::wave(uint32_t step) const {
  std::vector<uint64_t> blocks;
  if (step == 0) return blocks;
  for (uint64_t turn = (step - 1) * capacity(); turn < std::min(blocks_, step * capacity());
       ++turn) {
    blocks.push_back(turn < order_.size() ? order_[turn] : turn);
  }
  return blocks;
}

// Every SM gets a block before any gets a second.
Box Waves::slot(uint64_t number) const {
  const Box sm = sms_.box(number % gpu_.sms);
  const uint64_t row = number / gpu_.sms;
  return {sm.x + kSmPadding,
          sm.y + kSmHeader + static_cast<float>(row) * (slot_height_ + kSmPadding),
          sm.w - 2 * kSmPadding, slot_height_};
}

std::optional<uint64_t> Waves::block_at(Point point, uint32_t step) const {
  const std::vector<uint64_t> blocks = wave(step);
  for (size_t number = 0; number < blocks.size(); ++number) {
    if (slot(number).contains(point)) return blocks[number];
  }
  return std::nullopt;
}

void Waves::draw_block(Canvas& canvas, uint64_t block, Box box, float opacity, bool marked) const {
  canvas.fill(box, Role::Paper, opacity, 5);
  canvas.wash(box, Role::BlockIdx, 0.08F * opacity, 5);
  canvas.outline(box.inset(0.5F), Role::BlockIdx, marked ? 2 : 1, 5, opacity);
  if (box.h < 14) return;

  const Font font = Font{10.5F, Role::BlockIdx, Shape::kMono}.bold().centred().faded(opacity);
  std::string name = analysis::position_in(trace_->launch.grid, block);
  std::erase_if(name, [](char c) { return c == ' ' || c == '(' || c == ')'; });
  const std::string in_words = msg("picture-block-label", {{"block", name}}).str();
  if (text_width(in_words, font) <= box.w - 4) name = in_words;
  const Box inside{box.x + 4, box.y + 19, box.w - 8, box.h - 23};
  const Lattice::Spacing least = Lattice::square(3);
  Lattice threads = Lattice::fitted(Extent::of(trace_->launch.block), {inside.w, inside.h}, 16);
  const Box needed = threads.bounds();
  const bool shows_threads =
      inside.h > least.pitch.h && !threads.binned() && needed.w <= inside.w && needed.h <= inside.h;
  canvas.text({box.centre().x, shows_threads ? box.y + 10 : box.centre().y},
              shortened(name, font, box.w - 2), font);
  if (!shows_threads) return;

  threads.place(
      {std::round(inside.centre().x - needed.w / 2), std::round(inside.centre().y - needed.h / 2)});
  for (uint32_t thread = 0; thread < threads.tiles(); ++thread) {
    const bool idle = trace_->overview->idle({block, thread});
    canvas.cell(threads.box(thread),
                {idle ? Role::Muted : Role::ThreadIdx, (idle ? 0.15F : 0.85F) * opacity});
  }
}

void Waves::draw(Canvas& canvas, const LaunchPanel& grid, Moment now, uint64_t marked) const {
  canvas.heading(corner_, msg("grid-gpu-title"),
                 msg("grid-gpu-remark", {{"sms", gpu_.sms}, {"blocks", gpu_.blocks_per_sm}}),
                 width_);
  for (uint32_t sm = 0; sm < gpu_.sms; ++sm) {
    const Box box = sms_.box(sm);
    canvas.card(box);
    canvas.text_within({box.x + kSmPadding + 2, box.y + 12},
                       msg("grid-sm-label", {{"sm", sm}}).str(), Font{11, Role::Muted}.bold(),
                       box.w - 2 * kSmPadding);
  }
  for (uint64_t number = 0; number < capacity(); ++number)
    canvas.dashed_outline(slot(number).inset(0.5F), Role::Rule, 1, 5);
  if (now.step == 0) return;

  // The old wave fades where it is, and the new one comes down from the grid.
  const float left = 1 - eased(now.progress * 3);
  const std::vector<uint64_t> leaving = left > 0 ? wave(now.step - 1) : std::vector<uint64_t>();
  for (size_t number = 0; number < leaving.size(); ++number)
    draw_block(canvas, leaving[number], slot(number), left, false);
  const std::vector<uint64_t> coming = wave(now.step);
  for (size_t number = 0; number < coming.size(); ++number) {
    const float delay = 0.25F * static_cast<float>(number) / static_cast<float>(coming.size());
    const float along = eased((now.progress - delay) / 0.75F);
    const Box box = mix(grid.blocks().box(coming[number]), slot(number), along);
    draw_block(canvas, coming[number], box, eased(along * 6), coming[number] == marked);
  }
}

Message Waves::describe(uint32_t step, uint64_t marked) const {
  const uint32_t waves = steps() - 1;
  if (step == 0) return msg("grid-waves-ahead", {{"blocks", blocks_}, {"room", capacity()}});
  if (step > waves) {
    return msg("grid-waves-done", {{"blocks", blocks_},
                                   {"waves", waves},
                                   {"sms", gpu_.sms},
                                   {"block", trace_->block_name(marked)},
                                   {"sm", turn_of(marked) % gpu_.sms}});
  }
  const std::vector<uint64_t> blocks = wave(step);
  const uint64_t waiting = blocks_ - std::min(blocks_, step * capacity());
  const uint64_t empty = capacity() - blocks.size();
  return msg(empty > 0 ? "grid-wave-partial" : "grid-wave-full",
             {{"wave", step},
              {"waves", waves},
              {"running", describe_running(trace_->launch.grid, blocks)},
              {"empty", empty},
              {"waiting", waiting}});
}

}  // namespace warpwalk::scene
