// Keeps what the answer prints apart from what the harness says about it.
#pragma once

#include <array>
#include <string>
#include <string_view>

#include "machine/events.h"

namespace warpwalk::analysis {

class Transcript final : public machine::Observer {
 public:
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

  const machine::Machine* machine_ = nullptr;
  std::string answer_;
  std::array<std::string, 2> harness_;
  std::string unflushed_;  // what kernels printed, which comes again as output
};

}  // namespace warpwalk::analysis
