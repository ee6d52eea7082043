// From a load to the use of its value: one thread follows a chain of addresses on an idle GPU.
#include "measure.cuh"

using Address = unsigned long long;

constexpr int UNROLLED = 32;
constexpr int STEPS = 1 << 14;
constexpr unsigned SMALL_CHAIN = 64;

// Links the lines in one cycle. The step is a prime, and so reaches every line of any smaller
// count.
__global__ void link_lines(char* buffer, unsigned lines) {
  const unsigned line = thread_index();
  if (line >= lines) return;
  const char* next = buffer + (line + 1000000007u) % lines * LINE;
  *reinterpret_cast<Address*>(buffer + line * LINE) = reinterpret_cast<Address>(next);
}

enum class Through { L1, L2, Atomic };

template <Through WAY>
__device__ Address follow(Address at, int steps) {
#pragma unroll UNROLLED
  for (int i = 0; i < steps; i++) {
    if constexpr (WAY == Through::L1) asm volatile("ld.global.ca.u64 %0, [%0];" : "+l"(at));
    if constexpr (WAY == Through::L2) asm volatile("ld.global.cg.u64 %0, [%0];" : "+l"(at));
    if constexpr (WAY == Through::Atomic) {
      asm volatile("atom.global.add.u64 %0, [%0], %1;" : "+l"(at) : "l"(Address(threadIdx.x)));
    }
  }
  return at;
}

template <Through WAY>
__global__ void chase_global(const char* start, int warm_up_steps) {
  const Address at = follow<WAY>(reinterpret_cast<Address>(start) + threadIdx.x, warm_up_steps);
  Stopwatch stopwatch;
  keep(follow<WAY>(at, STEPS));
}

__global__ void chase_shared() {
  __shared__ unsigned chain[SMALL_CHAIN];
  const unsigned start = __cvta_generic_to_shared(chain);
  for (unsigned i = 0; i < SMALL_CHAIN; i++) chain[i] = start + (i + 1) % SMALL_CHAIN * 4;
  unsigned at = start + threadIdx.x;
  Stopwatch stopwatch;
#pragma unroll UNROLLED
  for (int i = 0; i < STEPS; i++) asm volatile("ld.shared.u32 %0, [%0];" : "+r"(at)::"memory");
  keep(at);
}

__constant__ unsigned constant_chain[SMALL_CHAIN];  // byte offsets

__global__ void chase_constant() {
  const char* start = reinterpret_cast<const char*>(constant_chain);
  unsigned at = threadIdx.x;
  Stopwatch stopwatch;
#pragma unroll UNROLLED
  for (int i = 0; i < STEPS; i++) at = *reinterpret_cast<const unsigned*>(start + at);
  keep(at);
}

enum class Lines { JustRead, JustWritten, Evicted };

template <Through WAY>
double global_latency(unsigned bytes, Lines state) {
  const Buffer chain(bytes);
  const unsigned lines = bytes / LINE;
  link_lines<<<ceil_div(lines, BLOCK), BLOCK>>>(chain.data(), lines);
  if (state == Lines::Evicted) const Buffer larger_than_l2(256 * MIB);
  CHECK(cudaFuncSetAttribute(chase_global<WAY>, cudaFuncAttributePreferredSharedMemoryCarveout,
                             cudaSharedmemCarveoutMaxL1));
  chase_global<WAY><<<1, 1>>>(chain.data(), state == Lines::JustRead ? lines : 0);
  return cycles_per_block(1) / STEPS;
}

double constant_latency() {
  unsigned chain[SMALL_CHAIN];
  for (unsigned i = 0; i < SMALL_CHAIN; i++) chain[i] = (i + 1) % SMALL_CHAIN * 4;
  CHECK(cudaMemcpyToSymbol(constant_chain, chain, sizeof chain));
  return cycles_alone(1, chase_constant) / STEPS;
}

// The longest chain whose loads take at most a quarter longer than hits.
unsigned l1_capacity(double hit) {
  constexpr unsigned STEP = 4 * KIB;
  unsigned bytes = 16 * KIB;
  while (bytes < MIB && global_latency<Through::L1>(bytes + STEP, Lines::JustRead) < 1.25 * hit) {
    bytes += STEP;
  }
  return bytes;
}

int main() {
  require_gpu(GIB);
  const double l1 = global_latency<Through::L1>(16 * KIB, Lines::JustRead);
  report("latency-shared", cycles_alone(1, chase_shared) / STEPS, "cycles");
  report("latency-constant", constant_latency(), "cycles");
  report("latency-l1", l1, "cycles");
  report("latency-l2", global_latency<Through::L2>(4 * MIB, Lines::JustRead), "cycles");
  // L2 has two halves, and a line that other SMs wrote may lie in the far one.
  report("latency-l2-first-read", global_latency<Through::L2>(4 * MIB, Lines::JustWritten),
         "cycles");
  report("latency-dram", global_latency<Through::L2>(256 * MIB, Lines::Evicted), "cycles");
  report("latency-atomic", global_latency<Through::Atomic>(4 * MIB, Lines::JustRead), "cycles");
  report("l1-capacity", l1_capacity(l1) / KIB, "KiB");
}
