// What the host did, in order: allocations, copies, launches and waits.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "machine/events.h"
#include "machine/work.h"

namespace warpwalk::analysis {

// An allocation that the device, or a copy, had to do with.
struct Buffer {
  // By the first event from which each holds: a move or a swap gives storage to another vector.
  std::map<size_t, std::string> names;
  machine::Space space = machine::Space::Host;
  uint64_t bytes = 0;
  const machine::Allocation* holder = nullptr;  // the variable that lent the latest name
  bool scratch = false;  // a library's own, whose name would mean nothing to the learner

  [[nodiscard]] const std::string& name_at(size_t event) const;
  [[nodiscard]] bool on_host() const { return machine::host_can_touch(space); }
};

struct HostEvent {
  enum class Kind : uint8_t { Allocate, Free, Copy, Fill, Launch, Wait, Clock, Failure };

  Kind kind = Kind::Allocate;
  lang::Pc site = 0;
  std::string function;         // "cudaMemcpy", or the kernel's name
  uint32_t from = lang::kNone;  // in HostLog::buffers: Copy
  uint32_t to = lang::kNone;    // Allocate, Free, Copy, Fill
  uint64_t bytes = 0;
  machine::StreamId stream = 0;
  machine::WorkId work = lang::kNone;
  machine::WorkId last_work = lang::kNone;  // of a launch: its own, or its last descendant's
  bool blocking = false;                    // Copy: the host waited for it
  int error = 0;                            // Failure, and a Wait or Copy that heard of a fault
  bool faulted = false;                     // Launch
  bool by_library = false;                  // a Launch of a stand-in, or a routine's Fill
  bool in_graph = false;
  uint64_t children = 0;  // Launch: those that its threads make, and theirs
  double waited = 0;      // how long the host stood still in this call
  double issued = 0;      // simulated seconds
  double start = 0;
  double end = 0;
  uint64_t steps = 0;  // that the machine had taken
  machine::Launch launch;
  std::vector<uint32_t> reads;  // Launch: the buffers that its threads touched
  std::vector<uint32_t> writes;

  [[nodiscard]] bool computes() const { return kind == Kind::Launch || by_library; }
};

class HostLog : public machine::Observer {
 public:
  [[nodiscard]] const std::vector<HostEvent>& events() const { return events_; }
  [[nodiscard]] const std::vector<Buffer>& buffers() const { return buffers_; }
  [[nodiscard]] uint64_t left_out() const { return left_out_; }  // events past the log's limit
  // Fills in the times of queued work. Call it when the run is over, while its machine is still
  // there.
  void finish();

  void on_start(const machine::Machine& machine) override { machine_ = &machine; }
  void on_allocate(const machine::Allocation& allocation, lang::Pc site) override;
  void on_free(const machine::Allocation& allocation, lang::Pc site) override;
  void on_transfer(const machine::Transfer& transfer) override;
  void on_host_wait(lang::Pc site, std::string_view function) override;
  void on_host_blocked(double seconds) override { blocked_ = seconds; }
  void on_clock_read(lang::Pc site) override;
  void on_call_failed(lang::Pc site, std::string_view function, int code) override;
  void on_launch_begin(const machine::Launch& launch) override;
  [[nodiscard]] unsigned interests(const machine::Block& /*block*/) const override {
    return launch_ ? kAccesses : 0;
  }
  void on_access(const machine::Access& access) override;
  void on_strided_loads(std::span<const machine::StridedLoad> loads, uint32_t /*laps*/) override {
    Observer::on_strided_loads(loads, 1);  // the other laps read the same buffers
  }

 private:
  [[nodiscard]] bool full();
  HostEvent& add(HostEvent::Kind kind, lang::Pc site, std::string_view function,
                 const machine::Work* work = nullptr);
  uint32_t buffer_of(const machine::Allocation& allocation);

  const machine::Machine* machine_ = nullptr;
  std::vector<HostEvent> events_;
  std::vector<Buffer> buffers_;
  std::map<uint64_t, uint32_t> by_serial_;
  uint64_t left_out_ = 0;
  double blocked_ = 0;
  std::optional<size_t> launch_;  // the latest launch's event, if it was kept
  std::vector<std::pair<const machine::Allocation*, bool>> noted_;  // what it loads, or stores
};

}  // namespace warpwalk::analysis
