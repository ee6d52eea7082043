// Puts the profile's pieces on the page: the headline, what to try, the path of the bytes beside
// the bars, the costly lines, and the small print.
#include "scene/profile/profile_view.h"

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "lang/excerpt.h"
#include "scene/profile/amounts.h"
#include "scene/profile/headline.h"
#include "scene/profile/limit_bars.h"
#include "scene/profile/memory_path.h"
#include "scene/profile/narration.h"

namespace warpwalk::scene::profile {
namespace {

constexpr float kGap = 8;
constexpr float kTwoColumns = 600;  // the least width for the path and the bars side by side
constexpr Font kLineFont{12, Role::Ink, Shape::kMono};
constexpr size_t kLinesListed = 3;
constexpr size_t kMostFolds = 4;  // of one of those

// A canvas has one font to a paragraph, so code loses its marks.
std::string plain(const Message& message) {
  std::string text = message.str();
  std::erase(text, '`');
  return text;
}

float paragraph_height(const Message& message, const Font& font, float width) {
  return kLineHeight * static_cast<float>(wrapped(plain(message), font, width).size());
}

Message code_on(const analysis::LineCost& cost, const lang::Program& program) {
  for (const lang::Statement& statement : program.statements) {
    if (statement.span.file != cost.file ||
        program.sources.line_number(statement.span) != cost.line)
      continue;
    const lang::Excerpt line = lang::excerpt_at(statement.span, program.sources);
    return text::verbatim(lang::printable(line.before + line.marked + line.after));
  }
  return {};
}

class ProfileView : public View {
 public:
  ProfileView(Subject subject, const ViewOptions& options)
      : subject_(std::move(subject)), width_(options.width), headline_(subject_, width_) {
    headline_.list_parts(parts_);
    height_ = headline_.height();
    place_next_step();
    text::Messages notes = subject_.launch.estimate->caveats;
    notes.insert(notes.end(), subject_.notes.begin(), subject_.notes.end());
    notes_ = text::sentences(std::move(notes));
    const float notes_height = notes_.empty() ? 0 : paragraph_height(notes_, kNote, width_ - 8);
    const float floor = options.height - notes_height - kGap;
    place_charts(floor);
    place_lines(floor);
    if (notes_.empty()) return;
    notes_box_ = take(notes_height);
    parts_.push_back({notes_box_, notes_});
  }

  [[nodiscard]] Frame frame(double /*time*/, const Selection& selection) const override {
    Canvas canvas(width_, height_ + 2);
    headline_.draw(canvas);
    draw_next_step(canvas);
    path_->draw(canvas);
    bars_->draw(canvas);
    draw_lines(canvas);
    if (!notes_.empty())
      canvas.paragraph({4, notes_box_.y, width_ - 8, notes_box_.h}, plain(notes_), kNote);

    const Part* part = selected(selection);
    canvas.describe(part != nullptr ? part->sentence : summary(subject_));
    if (part != nullptr) canvas.outline(part->box.inset(1), Role::Ink, 2, 6);
    const std::vector<analysis::LineCost>& lines = subject_.launch.estimate->lines;
    if (part != nullptr && part->line.line != 0) {
      canvas.light(part->line);
    } else if (subject_.program != nullptr && !lines.empty()) {
      canvas.light({lines.front().file, lines.front().line});
    }
    return canvas.finish();
  }

  // What is selected in other views stays.
  [[nodiscard]] std::optional<Selection> hit(Point point, double /*time*/,
                                             const Selection& selection) const override {
    const auto found =
        std::ranges::find_if(parts_, [&](const Part& part) { return part.box.contains(point); });
    if (found == parts_.end()) return std::nullopt;
    Selection chosen = selection;
    chosen.part = static_cast<uint32_t>(found - parts_.begin());
    return chosen;
  }

  [[nodiscard]] Selection move(const Selection& selection, Move move) const override {
    const auto last = static_cast<uint32_t>(parts_.size() - 1);
    const bool back = move == Move::Left || move == Move::Up;
    Selection chosen = selection;
    if (move == Move::Out) {
      chosen.part.reset();
    } else if (selected(selection) == nullptr) {
      chosen.part = back ? last : 0;
    } else if (move != Move::In) {
      chosen.part = back ? std::max(*chosen.part, 1U) - 1 : std::min(*chosen.part + 1, last);
    }
    return chosen;
  }

 private:
  struct CostlyLine {
    analysis::LineCost cost;
    std::string code;
    Box row;
  };

  [[nodiscard]] const Part* selected(const Selection& selection) const {
    return selection.part && *selection.part < parts_.size() ? &parts_[*selection.part] : nullptr;
  }

  // The widths of a costly line's bar, and of its code.
  [[nodiscard]] float track() const { return width_ >= kTwoColumns ? 90 : 24; }
  [[nodiscard]] float code_room() const { return width_ - 2 * kPad - 80 - track(); }

  // The next stretch of the page.
  Box take(float height) {
    const Box box{0, height_ + kGap, width_, height};
    height_ = box.bottom();
    return box;
  }

  void place_next_step() {
    const Message step = next_step(subject_);
    if (step.empty()) return;
    next_step_ = take(paragraph_height(step, kBody, width_ - 2 * kPad) + 12);
    parts_.push_back({next_step_, step});
  }

  // Side by side, they give up what height they can to end above `floor`.
  void place_charts(float floor) {
    const float bars_height = LimitBars::best_height(subject_);
    if (width_ >= kTwoColumns) {
      const Box both = take(std::clamp(floor - height_ - kGap, MemoryPath::kLeastHeight,
                                       std::max(bars_height, MemoryPath::kBestHeight)));
      const float left = (width_ - kGap) * 0.46F;
      path_.emplace(subject_, Box{0, both.y, left, both.h});
      bars_.emplace(subject_, Box{left + kGap, both.y, width_ - left - kGap, both.h});
    } else {
      path_.emplace(subject_, take(MemoryPath::kBestHeight));
      bars_.emplace(subject_, take(bars_height));
    }
    path_->list_parts(parts_);
    bars_->list_parts(parts_);
  }

  // As many as end above `floor`. The editor marks them all.
  void place_lines(float floor) {
    if (subject_.program == nullptr) return;
    const std::vector<analysis::LineCost>& costs = subject_.launch.estimate->lines;
    float top = height_ + kGap + kTitleRoom - 4;
    for (const analysis::LineCost& cost :
         std::span(costs).first(std::min(costs.size(), kLinesListed))) {
      std::string code = code_on(cost, *subject_.program).str();
      const size_t folds =
          std::clamp<size_t>(wrapped(code, kLineFont, code_room()).size(), 1, kMostFolds);
      const Box row{kPad - 5, top, width_ - 2 * kPad + 10,
                    kLineHeight * static_cast<float>(folds) + 3};
      if (cost.share < kLeastShare || row.bottom() + 6 > floor) break;
      top = row.bottom();
      lines_.push_back({cost, std::move(code), row});
      parts_.push_back({row, explain_line(cost), {cost.file, cost.line}});
    }
    if (!lines_.empty()) lines_card_ = take(lines_.back().row.bottom() + 6 - height_ - kGap);
  }

  void draw_next_step(Canvas& canvas) const {
    if (next_step_.h == 0) return;
    const Role role = subject_.launch.estimate->too_small() ? Role::Warning : Role::Read;
    canvas.wash(next_step_, role, 0.12F, 8);
    canvas.paragraph({kPad, next_step_.y + 6, width_ - 2 * kPad, next_step_.h - 12},
                     plain(next_step(subject_)), kBody);
  }

  void draw_lines(Canvas& canvas) const {
    if (lines_.empty()) return;
    canvas.card(lines_card_);
    canvas.heading({kPad, lines_card_.y + 9}, msg("profile-lines-title"),
                   msg("profile-lines-remark"), width_ - 2 * kPad);
    for (const auto& [cost, code, row] : lines_) {
      const float y = row.y + (kLineHeight + 3) / 2;
      const Box bar{kPad + 40, y - 5, track(), 10};
      canvas.text({bar.x - 6, y}, whole_percent(cost.share).str(), Font{12}.bold().end_aligned());
      canvas.fill(bar, Role::Muted, 0.13F, 2);
      canvas.wash({bar.x, bar.y, bar.w * static_cast<float>(cost.share), bar.h}, kLimitRole, 1, 2);
      const float left = width_ - kPad - code_room();
      canvas.text({left - 8, y}, std::to_string(cost.line),
                  kLineFont.in(Role::Muted).end_aligned());
      canvas.paragraph({left, row.y + 1.5F, code_room(), row.h - 3}, code, kLineFont);
    }
  }

  Subject subject_;
  float width_;
  float height_ = 0;
  Headline headline_;
  Box next_step_;
  std::optional<MemoryPath> path_;
  std::optional<LimitBars> bars_;
  Box lines_card_;
  std::vector<CostlyLine> lines_;
  Message notes_;
  Box notes_box_;
  Parts parts_;  // in the order of the arrow keys
};

}  // namespace

std::unique_ptr<View> make_view(Subject subject, const ViewOptions& options) {
  return std::make_unique<ProfileView>(std::move(subject), options);
}

}  // namespace warpwalk::scene::profile
