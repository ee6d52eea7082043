// Sorts output by the file of the call that printed it.
#include "analysis/grader/transcript.h"

#include <algorithm>

#include "analysis/grader/submission.h"
#include "machine/machine.h"

namespace warpwalk::analysis {
namespace {

std::string_view without_last_line(std::string_view text) {
  if (text.ends_with('\n')) text.remove_suffix(1);
  return text.substr(0, text.rfind('\n') + 1);
}

}  // namespace

std::string Transcript::from_answer() const {
  constexpr size_t kLinesShown = 200;
  constexpr size_t kBytesShown = 20'000;
  const std::string_view all = sealed() ? without_last_line(without_last_line(answer_)) : answer_;
  size_t end = 0;
  for (size_t line = 0; line < kLinesShown && end < all.size(); ++line) {
    end = std::min(all.find('\n', end), all.size()) + 1;
  }
  std::string shown(all.substr(0, std::min(end, kBytesShown)));
  const size_t more = all.size() - shown.size();
  if (!shown.empty() && !shown.ends_with('\n')) shown += '\n';
  return more == 0 ? shown : shown + msg("grader-more-output", {{"bytes", more}}).str() + "\n";
}

void Transcript::add(machine::Pc site, machine::Channel channel, std::string_view text) {
  const lang::Program& program = machine_->program();
  const bool own = is_in_answer(program.origins[site].span, program.sources);
  (own ? answer_ : harness_[static_cast<size_t>(channel)]) += text;
}

void Transcript::on_device_print(const machine::Actor& actor, std::string_view text) {
  if (!seal_.empty()) return;
  add(actor.site, machine::Channel::Out, text);
  unflushed_ += text;
}

void Transcript::on_output(machine::Channel channel, std::string_view text) {
  if (!seal_.empty()) {
    (channel == machine::Channel::Out ? answer_ : harness_[static_cast<size_t>(channel)]) += text;
  } else if (text == unflushed_) {
    unflushed_.clear();
  } else {
    add(machine_->progress().site, channel, text);
  }
}

}  // namespace warpwalk::analysis
