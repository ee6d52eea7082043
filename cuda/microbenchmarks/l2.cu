// L2: its rates, for the whole GPU and for one SM, and under Nsight Compute how much it holds.
#include "measure.cuh"

constexpr unsigned RESIDENT = 16 * MIB;
constexpr int UNROLLED = 8;
constexpr int ACCESSES = 512;  // by each thread
constexpr int REREADS = 8;

// Where a thread's nth access goes. The grid sweeps round the buffer, LANES lanes to a line.
template <typename T, unsigned LANES>
__device__ T* place(char* buffer, unsigned n) {
  const unsigned i = thread_index() + n * gridDim.x * blockDim.x;
  return reinterpret_cast<T*>(buffer + i / LANES * LINE % RESIDENT) + threadIdx.x % LANES;
}

template <typename T, unsigned LANES>
__global__ void read_resident(char* buffer) {
  float sum = 0;
  Stopwatch stopwatch;
#pragma unroll UNROLLED
  for (int n = 0; n < ACCESSES; n++) sum = absorb(sum, __ldcg(place<T, LANES>(buffer, n)));
  keep(sum);
}

template <typename T, unsigned LANES>
__global__ void write_resident(char* buffer) {
  Stopwatch stopwatch;
#pragma unroll UNROLLED
  for (int n = 0; n < ACCESSES; n++) *place<T, LANES>(buffer, n) = T{float(threadIdx.x)};
  __threadfence();
}

// Block b reads `count` elements from b * `spacing` on, again and again.
__global__ void reread(const float4* buffer, unsigned count, unsigned spacing) {
  const float4* part = buffer + blockIdx.x * spacing;
  float sum = 0;
  for (int pass = 0; pass <= REREADS; pass++) {
#pragma unroll UNROLLED
    for (unsigned i = threadIdx.x; i < count; i += LARGEST_BLOCK)
      sum = absorb(sum, __ldcg(part + i));
    __syncthreads();
  }
  keep(sum);
}

__global__ void write_once(float4* buffer) { buffer[thread_index()] = {float(thread_index())}; }

template <typename T, unsigned LANES>
void whole_gpu(const std::string& what, const Buffer& buffer) {
  const auto rate = [&](const std::string& name, auto kernel) {
    const int blocks = full_wave(kernel);
    const double lines = double(blocks) * BLOCK * ACCESSES / LANES;
    const double ns = median_ns([&] { kernel<<<blocks, BLOCK>>>(buffer.data()); });
    report(name, lines * ceil_div(LANES * sizeof(T), SECTOR) / ns, "sectors/ns");
  };
  rate("l2-read-" + what, read_resident<T, LANES>);
  rate("l2-write-" + what, write_resident<T, LANES>);
}

void rates() {
  const Buffer buffer(RESIDENT);
  whole_gpu<float4, 8>("lines", buffer);
  whole_gpu<float, 32>("lines-by-words", buffer);
  whole_gpu<float4, 2>("one-sector", buffer);
  whole_gpu<float, 1>("one-word", buffer);

  const auto one_sm = [&](const char* name, auto kernel) {
    const double bytes = double(LARGEST_BLOCK) * ACCESSES * sizeof(float4);
    report(name, bytes / cycles_alone(LARGEST_BLOCK, kernel, buffer.data()), "bytes/cycle");
  };
  one_sm("l2-read-one-sm", read_resident<float4, 8>);
  one_sm("l2-write-one-sm", write_resident<float4, 8>);
}

void capacities() {
  const Buffer buffer(256 * MIB);
  const int sms = sm_count();
  for (const bool shared : {true, false}) {
    for (unsigned mib = 12; mib <= 60; mib += 4) {
      const unsigned count = mib * MIB / LINE / (shared ? 1 : sms) * (LINE / sizeof(float4));
      announce((shared ? "shared-" : "private-") + std::to_string(mib), REREADS * mib * MIB);
      reread<<<sms, LARGEST_BLOCK>>>(buffer.data<float4>(), count, shared ? 0 : count);
    }
  }
  for (unsigned mib : {8, 16, 32, 64, 256}) {
    announce("written-" + std::to_string(mib), mib * MIB);
    write_once<<<mib * MIB / sizeof(float4) / BLOCK, BLOCK>>>(buffer.data<float4>());
  }
  finish();
}

int main(int argc, char** argv) {
  const bool profile = asked_to_profile(argc, argv);
  require_gpu(GIB);
  profile ? capacities() : rates();
}
