#include "machine/machine.h"

#include <gtest/gtest.h>

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "program_of.h"

namespace warpwalk::machine {
namespace {

constexpr const char* kRacyProgram = R"(
__global__ void count(int* total) {
  __shared__ int steps[64];
  int own[2] = {0, 1};
  steps[threadIdx.x] = own[1];
  __syncthreads();
  for (int k = 0; k <= threadIdx.x % 3; ++k) *total += steps[63 - threadIdx.x];
}
int main() {
  int *d_total, total = 0;
  cudaMalloc(&d_total, sizeof total);
  cudaMemset(d_total, 0, sizeof total);
  count<<<5, 64>>>(d_total);
  cudaMemcpy(&total, d_total, sizeof total, cudaMemcpyDeviceToHost);
  printf("%d", total);
})";

using testing::program_of;

struct EventLog : Observer {
  [[nodiscard]] unsigned interests(const Block& /*block*/) const override {
    return kAccesses | kLocalAccesses | kSteps;
  }
  void on_start(const Machine& started) override { machine = &started; }
  void on_launch_begin(const Launch& /*launch*/) override { snapshot = machine->snapshot(); }
  void on_output(Channel /*channel*/, std::string_view text) override { output += text; }
  void on_step(const Step& step) override {
    const Warp& warp = *step.actor.warp;
    events.insert(events.end(), {warp.block->linear, warp.index, step.actor.lanes, step.pc});
  }
  void on_access(const Access& access) override {
    const uint32_t lane = first_lane(access.actor.lanes);
    events.insert(events.end(), {access.allocation->id, access.offsets[lane],
                                 access.stored != nullptr ? access.stored->low[lane] : 0});
  }

  const Machine* machine = nullptr;
  std::optional<Snapshot> snapshot;
  std::vector<uint64_t> events;
  std::string output;
};

void expect_same_events_in_slices_and_replays(const char* source) {
  const auto program = program_of(source);
  for (const uint64_t schedule : {0, 1, 2}) {
    const RunOptions options{.schedule = schedule};
    EventLog whole;
    EXPECT_FALSE(Machine(program, options, {&whole}).run());
    ASSERT_GT(whole.events.size(), 1000);

    EventLog sliced;
    Machine machine(program, options, {&sliced});
    int slices = 0;
    while (machine.run(1)) ++slices;
    EXPECT_GT(slices, 10);
    EXPECT_EQ(sliced.events, whole.events);
    EXPECT_EQ(sliced.output, whole.output);

    EventLog replayed;
    Machine(program, options, {&replayed}, whole.snapshot.value()).run();
    EXPECT_EQ(replayed.events, whole.events);
  }
}

TEST(MachineTest, SlicesAndReplaysGiveTheSameEvents) {
  expect_same_events_in_slices_and_replays(kRacyProgram);
}

// The first loop counts its laps, so that it shows every turn that it gets. The second is stuck,
// until it is handed memory that did not exist when the launch began.
TEST(MachineTest, SlicesAndReplaysOfALaunchThatWaitsGiveTheSameEvents) {
  expect_same_events_in_slices_and_replays(R"(
struct Mailbox { volatile int go; int* volatile input; int sum; };
__global__ void serve(Mailbox* box) {
  int laps = 0;
  while (box->go == 0) ++laps;
  while (box->input == nullptr) {}
  atomicAdd(&box->sum, laps + box->input[threadIdx.x]);
}
int main() {
  Mailbox* box;
  cudaMallocHost(&box, sizeof *box);
  memset(box, 0, sizeof *box);
  cudaStream_t stream;
  cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking);
  serve<<<2, 33, 0, stream>>>(box);
  for (volatile int i = 0; i < 50000; i = i + 1) {}
  box->go = 1;
  int* input;
  cudaMalloc(&input, 33 * sizeof(int));
  cudaMemset(input, 1, 33 * sizeof(int));
  box->input = input;
  cudaStreamSynchronize(stream);
  printf("%d", box->sum);
})");
}

TEST(MachineTest, AReplayFindsTheHeapAsTheLaunchDid) {
  const auto program = program_of(R"(
__global__ void take(size_t bytes) { printf("%d", malloc(bytes) != nullptr); }
__global__ void take_two(size_t bytes) {
  printf("%d", malloc(bytes) != nullptr);
  printf("%d", malloc(bytes) != nullptr);
}
int main() {
  cudaDeviceSetLimit(cudaLimitMallocHeapSize, 64 << 20);
  take<<<1, 1>>>(24 << 20);
  take_two<<<1, 1>>>(24 << 20);
})");
  EventLog whole;
  Machine(program, {}, {&whole}).run();
  EXPECT_EQ(whole.output, "110");
  EventLog replayed;
  Machine(program, {}, {&replayed}, whole.snapshot.value()).run();
  EXPECT_EQ(replayed.output, "10");
}

TEST(MachineTest, SchedulesGiveARaceSeveralAnswers) {
  const auto program = program_of(kRacyProgram);
  std::set<std::string> answers;
  for (uint64_t schedule = 0; schedule < 6; ++schedule) {
    EventLog log;
    Machine(program, {.schedule = schedule}, {&log}).run();
    answers.insert(log.output);
  }
  EXPECT_GT(answers.size(), 2);
}

TEST(MachineTest, AnEndlessLoopGivesWayAndKeepsItsOutputUpToTheLimit) {
  EventLog log;
  Machine machine(program_of("int main() { for (;;) printf(\"ab\"); }"),
                  {.limits = {.output = 1001}}, {&log});
  EXPECT_TRUE(machine.run(100));
  EXPECT_FALSE(machine.run());
  EXPECT_EQ(machine.ending().value().kind, Ending::Kind::Limit);
  EXPECT_EQ(log.output.size(), 1001);
}

}  // namespace
}  // namespace warpwalk::machine
