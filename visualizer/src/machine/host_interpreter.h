// Runs host code: the interpreter with one lane.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "machine/bindings.h"
#include "machine/datapath.h"
#include "machine/host.h"
#include "machine/loops/vectoriser.h"
#include "machine/spin_watch.h"
#include "machine/world.h"

namespace warpwalk::machine {

class HostInterpreter final : public Host {
 public:
  HostInterpreter(World& world, std::span<const Binding> bindings);

  void start() override;
  void run() override;
  void interrupt(Address function, std::span<const uint64_t> arguments, Pc site) override;
  void end_loop(Pc foot) override;
  [[nodiscard]] Pc site() const override { return actor(pc_).site; }
  [[nodiscard]] HostStack stack() const override { return {registers_, slots_}; }
  [[nodiscard]] std::vector<HostStep> frames() const override;

 private:
  using Reg = Register<1>;
  using Code = Decoded<1>;

  // What a stream's host function has put aside.
  struct Interruption {
    size_t floor = 0;
    std::function<void(NativeCall&)> continuation;
  };

  [[nodiscard]] Actor actor(Pc pc) const {
    return {nullptr, 1, site_of(datapath_.code()[pc], pc, calls_)};
  }

  void interpret();
  void unwind(Pc from);
  [[nodiscard]] bool has_handler(Pc from) const;
  void yield_at(Pc pc) { pc_ = pc; }
  void announce_step(Pc pc, bool returns);
  Reg* enter(const Code& instruction, Pc& pc);
  Reg* leave(const Code& instruction, Pc& pc);
  void leave_outermost(const Code& instruction, Pc pc);
  void finish_native_call();
  Reg* open_frame(const lang::Function& function, size_t arguments);
  void close_slots(size_t count, Pc pc);
  bool must_pause_at_lap(const Code& instruction, Pc pc);
  void run_laps_in_vectors(const Code& jump, Pc pc);

  Allocation*& slot_of(const Code& instruction);
  Allocation& make_local(const Code& instruction, uint64_t size, Pc pc);
  void expire(const Code& instruction);
  void declare(const Code& instruction, const Reg* frame, Pc pc);

  Location locate(const Reg& pointer, uint64_t offset, uint64_t bytes, AccessKind kind, Pc pc);
  Location locate_with_care(const Reg& pointer, uint64_t offset, uint64_t bytes, AccessKind kind,
                            Pc pc);
  void load(const Code& instruction, Reg* frame, Pc pc);
  void store(const Code& instruction, const Reg* frame, Pc pc);
  void copy_or_zero(const Code& instruction, const Reg* frame, Pc pc);
  void launch(const Code& instruction, const Reg* frame, Pc pc);

  World& world_;
  std::span<const Binding> bindings_;
  Datapath<1> datapath_;
  Active<1> active_;
  SpinWatch spin_;
  loops::Vectoriser vectoriser_;

  Pc pc_ = 0;
  std::vector<Pc> last_laps_;  // the feet of loops that are to end there,
  Pc ended_at_ = lang::kNone;  // and the one that the host has just come to
  uint32_t base_ = 0;
  std::vector<Reg> registers_;
  std::vector<CallRecord> calls_;
  size_t floor_ = 0;  // how many of those are under `main`, or under the running host function
  std::vector<Interruption> interruptions_;
  std::vector<Allocation*> slots_;  // the running function's are the last; null until first used
};

}  // namespace warpwalk::machine
