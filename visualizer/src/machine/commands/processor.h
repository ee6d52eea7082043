// Takes commands from the host, and shares the machine's one thread between the two sides.
//
// A command runs as soon as it is ready, and the host goes on only when the device has nothing to
// do. So most commands are over before the call that issued them is. But a launch that can only
// wait is suspended, and holds back what CUDA orders behind it, and every other launch.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "machine/commands/family.h"
#include "machine/commands/recordings.h"
#include "machine/commands/stream_queues.h"
#include "machine/grid.h"
#include "machine/host.h"
#include "machine/replay.h"

namespace warpwalk::machine {

// What the host waits for, or asks about.
struct Wait {
  enum class For : uint8_t { Device, Stream, Event };

  For what = For::Device;
  uint32_t id = 0;  // of the stream or the event
  Pc site = 0;
  std::string_view function = {};  // that the program called
};

// Gives a struct argument's bytes to an allocation of its size.
void restore_aggregate(World& world, Allocation& copy, const Contents& contents);

// What a library's routine has done so far.
struct RoutineUnderWay {
  const Work* work = nullptr;
  std::string_view function;
  Allocation* closure = nullptr;
  uint64_t bytes_moved = 0;
  double arithmetic_seconds = 0;
  const Allocation* output = nullptr;  // that it wrote last
  uint64_t output_bytes = 0;
};

class CommandProcessor {
 public:
  explicit CommandProcessor(World& world);

  // For the host.

  void issue(Command command);
  // Returns whether the wait is over. If not, the host must yield, and next runs when it is.
  bool synchronize(const Wait& wait);
  // Whether the work is over by the host's clock. That tells the host as much as a wait does.
  bool query(const Wait& wait);
  [[nodiscard]] bool is_clear(StreamId stream) const { return queues_.is_clear(stream); }
  [[nodiscard]] const EventRecord* latest_record(EventId event) const;  // null if it has none
  void host_function_returned();
  [[nodiscard]] RoutineUnderWay* routine() { return routine_ ? &*routine_ : nullptr; }
  // The host is in a loop that only others can end. Throws the deadlock if none of them will.
  void host_spins(Pc site);
  // Lets a suspended launch go on after the host yields. Returns false if it could only wait again.
  bool wake_launch();
  [[nodiscard]] bool has_launch() const { return grid_ != nullptr; }
  // In no stream: for a replay, whose launch has its work.
  void begin_launch(Launch launch, const Frontier& before = {});
  [[nodiscard]] Recordings& recordings() { return recordings_; }

  // For a thread of the launch that is running.

  void issue_from_kernel(const Actor& thread, Command command);
  void await_children(const Actor& thread);  // its warp must then pause
  [[nodiscard]] Family& family() { return families_.back(); }

  // For whoever changes memory from outside the kernels. A write takes effect at `time`.

  void note_write(const Allocation& allocation, uint64_t offset, uint64_t bytes, double time) {
    if (suspension_) write_under_launch(allocation, offset, bytes, time);
  }
  void note_allocation(const Allocation& allocation);  // made, freed, pinned or unpinned

  // For the machine.

  // Lets the device or the host run, at most until World::steps comes to `pause_at`. Returns false
  // if neither has anything to do yet.
  bool advance(Host& host, uint64_t pause_at);
  void close_launch();  // when the run ends
  [[nodiscard]] const Grid* running_grid() const {
    return grid_ && !suspension_ ? grid_.get() : nullptr;
  }
  // Starts to keep what reaches the present launch from outside.
  std::shared_ptr<const LaunchInputs> record_inputs();

 private:
  struct Suspension {
    bool stuck = false;      // rather than polling, which may end by itself
    uint64_t next_turn = 0;  // the step at which it goes on anyway
    bool written = false;    // something that it can reach has changed,
    bool woken = false;      // and it is to go on
  };

  [[nodiscard]] QueuedCommand with_record(Command command);
  void dispatch();
  void start(const QueuedCommand& queued);
  void execute(const QueuedCommand& queued, const Copy& copy);
  void execute(const QueuedCommand& queued, const Fill& fill);
  void execute(const QueuedCommand& queued, const LaunchKernel& command);
  void execute(const QueuedCommand& queued, const RecordEvent& record);
  void execute(const QueuedCommand& queued, const WaitForEvent& wait);
  void execute(const QueuedCommand& queued, const CallHostFunction& call);
  void execute(const QueuedCommand& queued, const RunRoutine& routine);
  void execute(const QueuedCommand& queued, const Allocate& allocate);
  void execute(const QueuedCommand& queued, const Free& free);

  [[nodiscard]] bool device_has_turn() const {
    return grid_ && (!suspension_ || suspension_->woken);
  }
  void run_launch();
  void end_launch();
  void stand_aside();
  void take_up_parent();
  void run_children();
  void write_under_launch(const Allocation& allocation, uint64_t offset, uint64_t bytes,
                          double time);

  void run_host(Host& host);
  void finish_routine(const RoutineUnderWay& routine);
  void retire_host_function();
  [[nodiscard]] bool is_over(const Wait& wait) const;
  [[nodiscard]] Frontier frontier_of(const Wait& wait);

  World& world_;
  WarpRunner runner_;
  StreamQueues queues_;
  std::vector<std::shared_ptr<EventRecord>> records_;  // the latest, by event

  Recordings recordings_;

  std::unique_ptr<Grid> grid_;
  std::vector<Family> families_;  // of the host's launch, and each generation down to the present
  uint32_t device_calls_ = 0;
  std::vector<Observer*> muted_;
  std::optional<StreamId> launch_stream_;  // none in a replay
  std::optional<Suspension> suspension_;
  std::shared_ptr<LaunchInputs> inputs_;

  // What the program is blocked in, and then each host function that has interrupted it.
  std::vector<std::optional<Wait>> blocked_ = {std::nullopt};
  std::optional<Command> next_host_function_;     // that the host is yet to be given
  std::optional<StreamId> host_function_stream_;  // that one holds back
  std::optional<RoutineUnderWay> routine_;        // if that is what the host function is
  std::optional<Ending> exit_;                    // while the device finishes what it can
};

}  // namespace warpwalk::machine
