// What the microbenchmarks share: two clocks, and the lines that they print. Each kernel takes a
// `zero` or the like as an argument where the compiler must not see that its work repeats.
#pragma once

#include <algorithm>
#include <map>
#include <string>
#include <vector>

#include "../common/common.h"

inline constexpr int WARP = 32;
inline constexpr int BLOCK = 256;
inline constexpr int LARGEST_BLOCK = 1024;
inline constexpr unsigned SECTOR = 32;
inline constexpr unsigned LINE = 128;
inline constexpr unsigned KIB = 1 << 10;
inline constexpr unsigned MIB = 1 << 20;
inline constexpr unsigned GIB = 1 << 30;

// ---- Output ----

inline void report(const std::string& name, double value, const char* unit) {
  printf("figure %s %.6g %s\n", name.c_str(), value, unit);
}

// Names the next launch, and says by what to divide its counters, for a run under Nsight Compute.
inline void announce(const std::string& name, double work) {
  printf("launch %s %.0f\n", name.c_str(), work);
}

// With --profile=1, a program launches only what it announces.
inline bool asked_to_profile(int argc, char** argv) {
  Arguments arguments(argc, argv);
  const bool profile = arguments.number("profile", 0, 0, 1) != 0;
  arguments.done();
  return profile;
}

// ---- The GPU ----

inline int sm_count() {
  int count = 0;
  CHECK(cudaDeviceGetAttribute(&count, cudaDevAttrMultiProcessorCount, 0));
  return count;
}

// As many blocks of BLOCK threads as the GPU holds at once.
template <typename Kernel>
int full_wave(Kernel kernel) {
  int resident = 0;
  CHECK(cudaOccupancyMaxActiveBlocksPerMultiprocessor(&resident, kernel, BLOCK, 0));
  return resident * sm_count();
}

inline void finish() {
  CHECK(cudaGetLastError());
  CHECK(cudaDeviceSynchronize());
}

// Device memory in which every byte is 1.
class Buffer {
 public:
  explicit Buffer(size_t bytes) {
    CHECK(cudaMalloc(&data_, bytes));
    CHECK(cudaMemset(data_, 1, bytes));
  }
  Buffer(const Buffer&) = delete;
  Buffer& operator=(const Buffer&) = delete;
  ~Buffer() { CHECK(cudaFree(data_)); }

  template <typename T = char>
  T* data() const {
    return static_cast<T*>(data_);
  }

 private:
  void* data_ = nullptr;
};

// ---- Inside a kernel ----

__device__ double sink;

// Makes the compiler compute a value, at the cost of a comparison.
template <typename T>
__device__ void keep(T value) {
  if (value == T(123456)) sink = double(value);
}

// Uses every word of a load, in as few instructions as can.
__device__ inline float absorb(float sum, float v) { return sum + v; }
__device__ inline float absorb(float sum, float2 v) { return fmaf(v.x, v.y, sum); }
__device__ inline float absorb(float sum, float4 v) { return fmaf(v.z, v.w, fmaf(v.x, v.y, sum)); }

__device__ inline unsigned thread_index() { return blockIdx.x * blockDim.x + threadIdx.x; }

// A number that looks random, and differs for each i, below 2^bits.
__device__ inline unsigned scatter(unsigned i, int bits) {
  const unsigned mask = (1u << bits) - 1;
  for (int round = 0; round < 2; round++) {
    i = i * 0x9E3779B1u & mask;
    i ^= i >> (bits / 2);
  }
  return i;
}

// ---- Time between events ----

inline double median(std::vector<double> values) {
  std::sort(values.begin(), values.end());
  return values[values.size() / 2];
}

// Warms up, then queues the runs with an event between each and the next.
template <typename Launch>
double median_ns(Launch launch, int runs = 9) {
  std::vector<cudaEvent_t> events(runs + 1);
  for (cudaEvent_t& event : events) CHECK(cudaEventCreate(&event));
  for (cudaEvent_t event : events) {
    launch();
    CHECK(cudaEventRecord(event));
  }
  finish();
  std::vector<double> times;
  for (int run = 0; run < runs; run++) {
    float ms = 0;
    CHECK(cudaEventElapsedTime(&ms, events[run], events[run + 1]));
    times.push_back(ms * 1e6);
  }
  for (cudaEvent_t event : events) CHECK(cudaEventDestroy(event));
  return median(times);
}

// ---- Time on an SM's own clock ----

struct Span {
  long long start, end;
};

struct BlockRecord {
  unsigned sm;
  Span span;
};

inline constexpr int MAX_RECORDS = 1 << 14;
__device__ BlockRecord records[MAX_RECORDS];

// Records the cycles in which its block ran the rest of the scope.
class Stopwatch {
 public:
  __device__ Stopwatch() {
    __syncthreads();
    start_ = clock64();
  }

  __device__ ~Stopwatch() {
    __syncthreads();
    if (threadIdx.x != 0) return;
    const long long end = clock64();
    unsigned sm;
    asm("mov.u32 %0, %%smid;" : "=r"(sm));
    records[blockIdx.x] = {sm, {start_, end}};
  }

 private:
  long long start_;
};

// The spans of the last launch's blocks, for each SM in the order in which they started.
inline std::map<unsigned, std::vector<Span>> spans_by_sm(int blocks) {
  finish();
  std::vector<BlockRecord> all(blocks);
  CHECK(cudaMemcpyFromSymbol(all.data(), records, blocks * sizeof(BlockRecord)));
  std::sort(all.begin(), all.end(), [](auto& a, auto& b) { return a.span.start < b.span.start; });
  std::map<unsigned, std::vector<Span>> spans;
  for (const BlockRecord& record : all) spans[record.sm].push_back(record.span);
  return spans;
}

// The cycles that the median SM spent for each of its blocks in the last launch.
inline double cycles_per_block(int blocks) {
  std::vector<double> cycles;
  for (const auto& [sm, spans] : spans_by_sm(blocks)) {
    long long end = 0;
    for (const Span& span : spans) end = std::max(end, span.end);
    cycles.push_back(double(end - spans.front().start) / spans.size());
  }
  return median(cycles);
}

// The cycles of one block that has the GPU to itself. Its kernel holds a Stopwatch.
template <typename Kernel, typename... Args>
double cycles_alone(int threads, Kernel kernel, Args... args) {
  for (int run = 0; run < 2; run++) kernel<<<1, threads>>>(args...);
  return cycles_per_block(1);
}

// The cycles that a full SM spends for each of its warps. The kernel holds a Stopwatch.
template <typename Kernel, typename... Args>
double cycles_per_warp(Kernel kernel, Args... args) {
  const int blocks = full_wave(kernel);
  for (int run = 0; run < 2; run++) kernel<<<blocks, BLOCK>>>(args...);
  return cycles_per_block(blocks) / (BLOCK / WARP);
}
