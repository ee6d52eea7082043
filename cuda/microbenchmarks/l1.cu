// What a request costs an SM in L1, shared memory and constant memory, by where its lanes point.
// One block of 32 warps has the GPU to itself.
#include "measure.cuh"

constexpr int UNROLLED = 8;
constexpr int ROUNDS = 512;
constexpr double REQUESTS = LARGEST_BLOCK / WARP * UNROLLED * ROUNDS;
constexpr unsigned PAGE = WARP * LINE;  // between one unrolled request and the next

// Where lanes point: a lane is `lane_stride` bytes past the one before, and each group of
// `group` lanes a further `group_stride`.
struct Pattern {
  unsigned lane_stride;
  unsigned group = WARP;
  unsigned group_stride = 0;

  __device__ unsigned offset() const {
    const unsigned lane = threadIdx.x % WARP;
    return lane * lane_stride + lane / group * group_stride;
  }
};

template <typename T>
__global__ void global_loads(const char* buffer, Pattern pattern, unsigned zero) {
  const char* at = buffer + pattern.offset();
  float sum = 0;
  Stopwatch stopwatch;
#pragma unroll 1
  for (int round = 0; round < ROUNDS; round++, at += zero) {
#pragma unroll
    for (int i = 0; i < UNROLLED; i++)
      sum = absorb(sum, *reinterpret_cast<const T*>(at + i * PAGE));
  }
  keep(sum);
}

// Stores go through to L2, where those to one line would queue. So each warp has its own lines.
template <typename T>
__global__ void global_stores(char* buffer, Pattern pattern, T value, unsigned zero) {
  char* at = buffer + threadIdx.x / WARP * UNROLLED * PAGE + pattern.offset();
  Stopwatch stopwatch;
#pragma unroll 1
  for (int round = 0; round < ROUNDS; round++, at += zero) {
#pragma unroll
    for (int i = 0; i < UNROLLED; i++) *reinterpret_cast<T*>(at + i * PAGE) = value;
  }
  __threadfence();
}

template <typename T>
__global__ void shared_loads(Pattern pattern, unsigned zero) {
  __shared__ T tile[LARGEST_BLOCK];
  tile[threadIdx.x] = T{float(zero)};
  const T* at = tile + pattern.offset() / sizeof(T);
  float sum = 0;
  Stopwatch stopwatch;
#pragma unroll 1
  for (int round = 0; round < ROUNDS; round++, at += zero) {
#pragma unroll
    for (int i = 0; i < UNROLLED; i++) sum = absorb(sum, at[i * WARP]);
  }
  keep(sum);
}

__constant__ float table[UNROLLED * WARP];

__global__ void constant_loads(Pattern pattern, unsigned zero) {
  unsigned at = pattern.offset() / sizeof(float);
  float sum = 0;
  Stopwatch stopwatch;
#pragma unroll 1
  for (int round = 0; round < ROUNDS; round++, at += zero) {
    const float* column = table + at;
#pragma unroll
    for (int i = 0; i < UNROLLED; i++) sum += column[i * WARP];
  }
  keep(sum);
}

template <typename Kernel, typename... Args>
void measure(const std::string& name, Kernel kernel, Args... args) {
  report(name, cycles_alone(LARGEST_BLOCK, kernel, args..., 0u) / REQUESTS, "cycles/request/SM");
}

template <typename T = float>
void load_and_store(const std::string& name, Pattern pattern) {
  const Buffer buffer(2 * MIB);
  measure("l1-load-" + name, global_loads<T>, buffer.data(), pattern);
  measure("l1-store-" + name, global_stores<T>, buffer.data(), pattern, T{});
}

int main() {
  require_gpu();
  for (unsigned lines = 1; lines <= WARP; lines *= 2) {  // each lane keeps a bank of its own
    load_and_store("lines-" + std::to_string(lines), {4, WARP / lines, LINE});
  }
  for (unsigned stride : {0, 8, 16, 32, 64, 128, 256, 512, 1024, 8192, 8196}) {
    load_and_store("stride-" + std::to_string(stride), {stride});
  }
  load_and_store<float2>("coalesced-8", {8});
  load_and_store<float4>("coalesced-16", {16});

  measure("shared-load-4-all-differ", shared_loads<float>, Pattern{4});
  measure("shared-load-4-one-address", shared_loads<float>, Pattern{0});
  measure("shared-load-16-one-address", shared_loads<float4>, Pattern{0});
  measure("shared-load-16-two-addresses", shared_loads<float4>, Pattern{0, WARP / 2, 16});
  measure("shared-load-16-all-differ", shared_loads<float4>, Pattern{16});

  measure("constant-load-one-address", constant_loads, Pattern{0});
  measure("constant-load-all-differ", constant_loads, Pattern{4});
}
