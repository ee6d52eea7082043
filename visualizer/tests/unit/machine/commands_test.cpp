// Commands, issued by a host that has no bytecode and makes no call of the CUDA runtime.
#include <gmock/gmock.h>

#include <cstring>
#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "machine/commands/processor.h"
#include "machine/heap.h"
#include "machine/machine.h"
#include "program_of.h"

namespace warpwalk::machine {
namespace {

using ::testing::ElementsAre;

// `main` only keeps the kernels in the program. It never runs.
constexpr const char* kCommandKernels = R"(
__global__ void twice(int* x) { x[threadIdx.x] *= 2; }
__global__ void wait(volatile int* flag) { while (*flag == 0) {} }
int main() {
  twice<<<1, 1>>>(nullptr);
  wait<<<1, 1>>>(nullptr);
  return 99;
})";

// Does one step each time that it runs, so that the device has its turn between any two.
class ScriptedHost final : public Host {
 public:
  using Step = std::function<void(ScriptedHost&)>;

  ScriptedHost(World& world, std::vector<Step> steps) : world(world), steps_(std::move(steps)) {}

  void run() override {
    if (std::exchange(interrupted_, false)) return world.commands->host_function_returned();
    if (next_ == steps_.size()) throw Ending{};
    steps_[next_++](*this);
  }
  void interrupt(Address function, std::span<const uint64_t> arguments, Pc /*site*/) override {
    calls.emplace_back(function, arguments[0]);
    interrupted_ = true;
  }
  [[nodiscard]] Pc site() const override { return 0; }

  Address allocate(Space space, const std::vector<int>& values) {
    const Maker maker = space == Space::Pinned ? Maker::CudaMallocHost : Maker::CudaMalloc;
    const Address address = heap_allocate(world, 0, space, maker, 4 * values.size()).address();
    Contents& contents = world.memory.touch(*world.memory.find(address));
    std::memcpy(contents.bytes.data(), values.data(), contents.bytes.size());
    contents.set_state(0, contents.bytes.size(), ByteState::Written);
    return address;
  }
  [[nodiscard]] std::vector<int> read(Address address) const {
    const Buffer<uint8_t>& bytes = world.memory.find(address)->contents.bytes;
    std::vector<int> values(bytes.size() / 4);
    std::memcpy(values.data(), bytes.data(), bytes.size());
    return values;
  }
  void write(Address address, int value) {
    std::memcpy(world.access({}, address, 4, AccessKind::Store).bytes(), &value, 4);
  }
  [[nodiscard]] LaunchKernel kernel(const std::string& name, uint32_t threads, Address x) const {
    const auto& functions = world.program.functions;
    const auto found = std::ranges::find(functions, name, &lang::Function::name);
    return {.launch = {.kernel = static_cast<uint32_t>(found - functions.begin()),
                       .block = {threads},
                       .arguments = {x},
                       .unwritten = {lang::kNone}}};
  }
  void issue(StreamId stream, Action action) {
    world.commands->issue({.action = std::move(action), .stream = stream});
  }

  World& world;
  std::vector<std::pair<Address, uint64_t>> calls;

 private:
  std::vector<Step> steps_;
  size_t next_ = 0;
  bool interrupted_ = false;
};

class Commands : public ::testing::Test, public Observer {
 protected:
  Ending::Kind run(const std::vector<ScriptedHost::Step>& steps) {
    Machine machine(testing::program_of(kCommandKernels), {}, {this},
                    [&](World& world) { return std::make_unique<ScriptedHost>(world, steps); });
    machine.run();
    EXPECT_EQ(machine.ending().value().status, 0);
    return machine.ending().value().kind;
  }

  void on_launch_begin(const Launch& /*launch*/) override { log.emplace_back("begin"); }
  void on_launch_suspend(const Launch& /*launch*/) override { log.emplace_back("suspend"); }
  void on_launch_resume(const Launch& /*launch*/) override { log.emplace_back("resume"); }
  void on_launch_end(const Launch& /*launch*/, std::span<const SiteCounts> /*counts*/) override {
    log.emplace_back("end");
  }
  void on_transfer(const Transfer& transfer) override {
    log.push_back((transfer.from != nullptr ? "copy in " : "fill in ") +
                  std::to_string(transfer.work->stream));
  }
  void on_free(const Allocation& /*allocation*/, Pc /*site*/) override { log.emplace_back("free"); }
  void on_memory_fault(const MemoryFault& /*fault*/) override { log.emplace_back("fault"); }

  std::vector<std::string> log;
  Address flag = 0;
  Address data = 0;
};

TEST_F(Commands, RunInTheOrderOfTheirStreamAndCanBeIssuedAgain) {
  Address result = 0;
  const auto issue_all = [&](ScriptedHost& host) {
    data = host.allocate(Space::Global, {1, 2, 3, 4});
    result = host.allocate(Space::Pinned, {9, 9, 9, 9});
    const std::vector<Action> graph = {host.kernel("twice", 4, data), Fill{{data + 4}, {4}, 0},
                                       Copy{{result}, {data}, {16}}};
    for (int round = 0; round < 2; ++round) {
      for (const Action& action : graph) host.issue(0, action);
    }
    EXPECT_FALSE(host.world.commands->synchronize({}));
  };
  const auto check = [&](ScriptedHost& host) {
    EXPECT_THAT(host.read(result), ElementsAre(4, 0, 12, 16));
  };
  EXPECT_EQ(run({issue_all, check}), Ending::Kind::Exited);
  EXPECT_THAT(log, ElementsAre("begin", "end", "fill in 0", "copy in 0", "begin", "end",
                               "fill in 0", "copy in 0"));
}

TEST_F(Commands, AWaitingLaunchHoldsBackOnlyWhatIsOrderedBehindIt) {
  const auto launch = [&](ScriptedHost& host) {
    flag = host.allocate(Space::Pinned, {0, 0});
    data = host.allocate(Space::Global, {1});
    for (const bool blocking : {true, true, false, false}) host.world.work.add_stream(blocking);
    host.issue(1, host.kernel("wait", 1, flag));
  };
  const auto fill_every_stream = [&](ScriptedHost& host) {
    host.issue(1, RecordEvent{0});
    host.issue(4, WaitForEvent{0});
    host.issue(3, RecordEvent{0});  // too late to matter to that wait
    for (const StreamId stream : {1, 2, 0, 2, 3, 4}) host.issue(stream, Fill{{data}, {4}, 0});
    host.issue(1, CallHostFunction{.function = 77, .arguments = {5}});
    host.issue(1, Free{data});
    EXPECT_FALSE(host.world.commands->query({Wait::For::Stream, 4}));
    EXPECT_TRUE(host.world.commands->synchronize({Wait::For::Event, 0}));
  };
  const auto release = [&](ScriptedHost& host) {
    EXPECT_THAT(std::exchange(log, {}),
                ElementsAre("begin", "suspend", "fill in 2", "resume", "suspend", "fill in 3"))
        << "the first write wakes it, to learn what it polls";
    EXPECT_THAT(host.calls, ElementsAre());
    host.write(flag + 4, 1);
  };
  const auto set_flag = [&](ScriptedHost& host) {
    EXPECT_THAT(log, ElementsAre()) << "the word beside its flag does not wake it";
    host.write(flag, 1);
  };
  const auto check = [&](ScriptedHost& host) {
    EXPECT_THAT(host.calls, ElementsAre(std::pair<Address, uint64_t>(77, 5)));
  };
  EXPECT_EQ(run({launch, fill_every_stream, release, set_flag, check}), Ending::Kind::Exited);
  EXPECT_THAT(log, ElementsAre("resume", "end", "fill in 1", "fill in 0", "fill in 2", "fill in 4",
                               "free"));
}

TEST_F(Commands, ATransferOutsideItsAllocationIsAFaultAndMovesNothing) {
  EXPECT_EQ(run({[&](ScriptedHost& host) {
              data = host.allocate(Space::Global, {1, 2});
              host.issue(0, Fill{{data}, {12}, 0});
              host.issue(0, Copy{{data}, {0}, {4}});
              EXPECT_THAT(host.read(data), ElementsAre(1, 2));
            }}),
            Ending::Kind::Exited);
  EXPECT_THAT(log, ElementsAre("fault", "fault"));
}

TEST_F(Commands, AHostThatWaitsForALaunchThatWaitsIsADeadlock) {
  EXPECT_EQ(run({[&](ScriptedHost& host) {
                   host.issue(0, host.kernel("wait", 1, host.allocate(Space::Pinned, {0})));
                   host.world.commands->synchronize({});
                 },
                 [](ScriptedHost& /*host*/) { ADD_FAILURE() << "the host went on"; }}),
            Ending::Kind::Deadlock);
}

}  // namespace
}  // namespace warpwalk::machine
