// A wave is as many blocks as all the SMs hold at once. They are dealt out to the SMs in turn.
#include "scene/calculators/waves_card.h"

#include <algorithm>

#include "device/gpus.h"
#include "scene/parts/panel.h"

namespace warpwalk::scene {
namespace {

constexpr uint32_t kSms = device::kSimulated.sms;
constexpr float kWavesPad = 14;
constexpr float kWavesTitle = 54;
constexpr float kSmRow = 20;

constexpr uint64_t divided_up(uint64_t count, uint64_t each) { return (count + each - 1) / each; }

}  // namespace

WavesCard::WavesCard(const analysis::LaunchCounters& counted, uint32_t threads,
                     uint32_t blocks_per_sm, Point corner, float width)
    : kernel_(counted.kernel),
      blocks_(divided_up(
          counted.launch.grid.volume() * counted.launch.warps_in_block() * machine::kWarpSize,
          threads)),
      blocks_per_sm_(blocks_per_sm),
      columns_(divided_up(kSms, width < kNarrowWidth ? 4 : 2)),
      card_{corner.x, corner.y, width,
            kWavesTitle + kSmRow * static_cast<float>(divided_up(kSms, columns_)) + 10} {}

uint64_t WavesCard::waves() const { return divided_up(blocks_, uint64_t{kSms} * blocks_per_sm_); }

uint64_t WavesCard::in_last_wave() const { return blocks_ - (waves() - 1) * kSms * blocks_per_sm_; }

Message WavesCard::describe() const {
  const uint64_t idle = kSms - std::min<uint64_t>(kSms, in_last_wave());
  return msg("calculator-grid", {{"kernel", kernel_},
                                 {"blocks", blocks_},
                                 {"waves", waves()},
                                 {"sms", kSms},
                                 {"idle", idle}});
}

void WavesCard::draw(Canvas& canvas) const {
  canvas.card(card_);
  const Box inner = card_.inset(kWavesPad);
  canvas.heading({inner.x, card_.y + 10}, msg("calculator-grid-title"),
                 msg("calculator-grid-remark", {{"blocks", blocks_}, {"waves", waves()}}), inner.w);
  canvas.text_within({inner.x, card_.y + 39},
                     msg("calculator-last-wave", {{"sms", kSms}, {"waves", waves()}}).str(), kNote,
                     inner.w);
  const float pitch = (inner.w + 2) / static_cast<float>(columns_);
  for (uint32_t sm = 0; sm < kSms; ++sm) {
    const uint32_t row = sm / columns_;
    const Box box{inner.x + pitch * static_cast<float>(sm % columns_),
                  card_.y + kWavesTitle + kSmRow * static_cast<float>(row), pitch - 2, kSmRow - 3};
    const uint64_t held = in_last_wave() / kSms + (sm < in_last_wave() % kSms ? 1 : 0);
    canvas.cell(box, held == 0 ? kIdleLook : tinted(Role::BlockIdx));
    const float full = box.h * static_cast<float>(held) / static_cast<float>(blocks_per_sm_);
    const float level = held == 0 ? 0 : std::max(full, 2.0F);
    canvas.fill({box.x, box.bottom() - level, box.w, level}, Role::BlockIdx, 1, 1);
  }
}

}  // namespace warpwalk::scene
