// Atomic additions whose results go unused, in global and in shared memory, by how they collide.
#include "measure.cuh"

constexpr int WORD_BITS = 22;  // 16 MiB
constexpr int SHARED_ROUNDS = 256;

// Where the ith addition goes. The compiler sees that `Uniform` is the same in every lane, and may
// then add for the whole warp at once; it cannot see that of `Hidden`.
enum class Target { Uniform, Hidden, FirstLane, Bins, Coalesced, Random };

template <typename T, Target TARGET>
__global__ void add_global(T* words, int rounds, unsigned zero, int bin_bits) {
  if (TARGET == Target::FirstLane && threadIdx.x % WARP != 0) return;
  for (int round = 0; round < rounds; round++) {
    const unsigned i = thread_index() + round * gridDim.x * blockDim.x;
    unsigned word = 0;
    if (TARGET == Target::Hidden) word = i * zero;
    if (TARGET == Target::Bins) word = scatter(i, WORD_BITS) >> (WORD_BITS - bin_bits);
    if (TARGET == Target::Coalesced) word = i % (1 << WORD_BITS);
    if (TARGET == Target::Random) word = scatter(i, WORD_BITS);
    atomicAdd(&words[word], T(1));
  }
}

// Each run of `sharing` threads adds to one word. Adding a literal 1 has an instruction of its own.
template <typename T, bool INCREMENT>
__global__ void add_shared(unsigned sharing, T amount) {
  __shared__ T words[BLOCK];
  words[threadIdx.x] = 0;
  T* word = &words[threadIdx.x / sharing];
  {
    Stopwatch stopwatch;
#pragma unroll 8
    for (int round = 0; round < SHARED_ROUNDS; round++) atomicAdd(word, INCREMENT ? T(1) : amount);
  }
  keep(words[threadIdx.x]);
}

template <typename T, Target TARGET>
void in_global(const std::string& name, int rounds, int bin_bits = 8) {
  const Buffer words(sizeof(T) << WORD_BITS);
  const auto kernel = add_global<T, TARGET>;
  const int blocks = full_wave(kernel);
  const double lanes = blocks * BLOCK / (TARGET == Target::FirstLane ? WARP : 1);
  const double ns =
      median_ns([&] { kernel<<<blocks, BLOCK>>>(words.data<T>(), rounds, 0, bin_bits); }, 5);
  report("atomic-" + name, ns / (lanes * rounds), "ns/operation");
}

template <typename T, bool INCREMENT = false>
void in_shared(const std::string& name) {
  const auto measure = [&](const char* where, unsigned sharing) {
    const double cycles = cycles_per_warp(add_shared<T, INCREMENT>, sharing, T(3));
    report("shared-atomic-" + name + where, cycles / SHARED_ROUNDS, "cycles/request/SM");
  };
  measure("-no-conflict", 1);
  measure("-one-address-a-warp", WARP);
  measure("-one-address-a-block", BLOCK);
}

int main() {
  require_gpu();
  in_global<float, Target::Uniform>("float-one-address", 8);
  in_global<float, Target::FirstLane>("float-one-address-one-lane", 64);
  in_global<int, Target::Uniform>("int-one-address-uniform", 64);
  in_global<int, Target::Hidden>("int-one-address-indexed", 8);
  in_global<int, Target::FirstLane>("int-one-address-one-lane", 64);
  for (int bits = 3; bits <= 16; bits++)
    in_global<int, Target::Bins>("int-" + std::to_string(1 << bits) + "-bins", 32, bits);
  in_global<float, Target::Bins>("float-256-bins", 32);
  in_global<int, Target::Coalesced>("int-coalesced", 1024);
  in_global<float, Target::Coalesced>("float-coalesced", 1024);
  in_global<int, Target::Random>("int-random", 256);
  in_global<float, Target::Random>("float-random", 256);

  in_shared<int>("int");
  in_shared<int, true>("increment");
  in_shared<float>("float");
}
