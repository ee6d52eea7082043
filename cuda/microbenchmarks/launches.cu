// What it costs to start a kernel, and to start a block.
#include "measure.cuh"

__global__ void empty() {}

__global__ void spin(long long cycles) {
  Stopwatch stopwatch;
  for (const long long start = clock64(); clock64() - start < cycles;) continue;
}

// The GPU is kept busy while the host queues the launches, so the host's own pace does not count.
double queued_ns(int launches_between_events) {
  const auto launch = [&] {
    for (int i = 0; i < launches_between_events; i++) empty<<<1, WARP>>>();
  };
  launch();  // loading a kernel may wait for the GPU
  spin<<<1, 1>>>(50'000'000);
  return median_ns(launch, 15) / launches_between_events;
}

// As a program times one launch: an event, the launch and an event, on an idle GPU.
double idle_ns() {
  cudaEvent_t start, stop;
  CHECK(cudaEventCreate(&start));
  CHECK(cudaEventCreate(&stop));
  std::vector<double> times(101);
  for (double& ns : times) {
    CHECK(cudaEventRecord(start));
    empty<<<1, WARP>>>();
    CHECK(cudaEventRecord(stop));
    finish();
    float ms = 0;
    CHECK(cudaEventElapsedTime(&ms, start, stop));
    ns = ms * 1e6;
  }
  CHECK(cudaEventDestroy(start));
  CHECK(cudaEventDestroy(stop));
  return median(times);
}

// From a block's last instruction to its successor's first. A block that takes all the shared
// memory has its SM to itself.
double turnover_cycles(int threads) {
  int shared = 0;
  CHECK(cudaDeviceGetAttribute(&shared, cudaDevAttrMaxSharedMemoryPerBlockOptin, 0));
  CHECK(cudaFuncSetAttribute(spin, cudaFuncAttributeMaxDynamicSharedMemorySize, shared));
  const int blocks = std::min(64 * sm_count(), MAX_RECORDS);
  spin<<<blocks, threads, shared>>>(4000);
  std::vector<double> gaps;
  for (const auto& [sm, spans] : spans_by_sm(blocks)) {
    for (size_t i = 1; i < spans.size(); i++) gaps.push_back(spans[i].start - spans[i - 1].end);
  }
  return median(gaps);
}

void times() {
  report("launch-between-events", queued_ns(1), "ns");
  report("launch-back-to-back", queued_ns(32), "ns");
  report("launch-between-events-idle", idle_ns(), "ns");
  for (int threads : {WARP, BLOCK, LARGEST_BLOCK}) {
    constexpr int BLOCKS = 1 << 20;
    const double ns = median_ns([&] { empty<<<BLOCKS, threads>>>(); });
    report("block-starts-" + std::to_string(threads), BLOCKS / ns, "blocks/ns");
    report("block-turnover-" + std::to_string(threads), turnover_cycles(threads), "cycles");
  }
}

void profiled_launches() {
  for (int run = 0; run < 9; run++) {
    announce("empty", 1);
    empty<<<1, WARP>>>();
  }
  finish();
}

int main(int argc, char** argv) {
  const bool profile = asked_to_profile(argc, argv);
  require_gpu();
  profile ? profiled_launches() : times();
}
