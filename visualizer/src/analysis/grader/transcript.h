// Keeps what the answer prints apart from what the harness says about it.
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <utility>

#include "machine/events.h"

namespace warpwalk::analysis {

class Transcript final : public machine::Observer {
 public:
  // With a submission's seal, the run is Python's, whose output does not say where it came from.
  // Its check gives a failure on standard error, and a pass as the last line before the seal.
  explicit Transcript(std::string seal) : seal_(std::move(seal)) {}

  [[nodiscard]] bool sealed() const { return !seal_.empty() && answer_.ends_with(seal_ + '\n'); }
  // Both channels in order, cut after a few screens with a line that says so.
  [[nodiscard]] std::string from_answer() const;
  [[nodiscard]] const std::string& from_harness(machine::Channel channel) const {
    return harness_[static_cast<size_t>(channel)];
  }

  void on_start(const machine::Machine& machine) override { machine_ = &machine; }
  void on_device_print(const machine::Actor& actor, std::string_view text) override;
  void on_output(machine::Channel channel, std::string_view text) override;

 private:
  void add(machine::Pc site, machine::Channel channel, std::string_view text);

  std::string seal_;
  const machine::Machine* machine_ = nullptr;
  std::string answer_;
  std::array<std::string, 2> harness_;
  std::string unflushed_;  // what kernels printed, which comes again as output
};

}  // namespace warpwalk::analysis
