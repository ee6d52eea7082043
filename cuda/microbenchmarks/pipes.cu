// The arithmetic pipes: how many instructions of a kind an SM issues in a cycle, and how long an
// instruction waits for the one before it.
#include "measure.cuh"

// Each of these is one instruction: x from itself, the latest y, and a run-time constant.
#define INSTRUCTION(Name, T, expression)                                                \
  struct Name {                                                                         \
    using Value = T;                                                                    \
    __device__ static T apply([[maybe_unused]] T x, T y, [[maybe_unused]] T constant) { \
      return expression;                                                                \
    }                                                                                   \
  }

__device__ float bare_exp2(float x) {
  asm("ex2.approx.ftz.f32 %0, %0;" : "+f"(x));
  return x;
}

__device__ unsigned majority(unsigned a, unsigned b, unsigned c) {
  asm("lop3.b32 %0, %0, %1, %2, 0xe8;" : "+r"(a) : "r"(b), "r"(c));
  return a;
}

__device__ unsigned sum_of_three(unsigned a, unsigned b, unsigned c) {
  asm("add.u32 %0, %0, %1; add.u32 %0, %0, %2;" : "+&r"(a) : "r"(b), "r"(c));
  return a;
}

__device__ long long product_of_halves(long long x) {
  asm("{ .reg .s32 low, high; mov.b64 {low, high}, %0; mul.wide.s32 %0, low, high; }" : "+l"(x));
  return x;
}

INSTRUCTION(Ffma, float, fmaf(y, constant, x));
INSTRUCTION(Iadd3, unsigned, sum_of_three(x, y, constant));
INSTRUCTION(Lop3, unsigned, majority(x, y, constant));
INSTRUCTION(Shift, unsigned, __funnelshift_l(x, y, constant));
INSTRUCTION(Imad, unsigned, x* y + constant);
INSTRUCTION(ImadWide, long long, product_of_halves(y));
INSTRUCTION(Dfma, double, fma(y, constant, x));
INSTRUCTION(Mufu, float, bare_exp2(y));
INSTRUCTION(FloatToInt, float, __int_as_float(__float2int_rz(y)));
INSTRUCTION(IntToFloat, float, __int2float_rn(__float_as_int(y)));
INSTRUCTION(FloatToDouble, float, __int_as_float(__double2hiint(double(y))));
INSTRUCTION(DoubleToFloat, double, __hiloint2double(__double2hiint(x), __float_as_int(float(y))));
INSTRUCTION(Shfl, unsigned, __shfl_xor_sync(~0u, y, constant));

constexpr int UNROLLED = 256;
constexpr int ROUNDS = 256;
constexpr double INSTRUCTIONS = UNROLLED * ROUNDS;

// Each value is made from its neighbour in a ring. In a ring of two, that is the result of the
// instruction before; in a larger ring, it is long since ready.
template <typename Instruction, int RING>
__global__ void ring(typename Instruction::Value constant, int rounds) {
  typename Instruction::Value x[RING];
  for (int i = 0; i < RING; i++) x[i] = constant * (threadIdx.x + i);
  Stopwatch stopwatch;
#pragma unroll 1
  for (int round = 0; round < rounds; round++) {
#pragma unroll
    for (int i = 0; i < UNROLLED; i++) {
      x[i % RING] = Instruction::apply(x[i % RING], x[(i + 1) % RING], constant);
    }
  }
  for (int i = 0; i < RING; i++) keep(x[i]);
}

template <int LENGTH>
__global__ void loop_of_ffma(float constant, int rounds) {
  float x = threadIdx.x;
  Stopwatch stopwatch;
#pragma unroll 1
  for (int round = 0; round < rounds; round++) {
#pragma unroll
    for (int i = 0; i < LENGTH; i++) x = fmaf(x, constant, 1);
  }
  keep(x);
}

__global__ void barriers(int rounds) {
  Stopwatch stopwatch;
#pragma unroll 1
  for (int round = 0; round < rounds; round++) {
#pragma unroll
    for (int i = 0; i < UNROLLED; i++) __syncthreads();
  }
}

template <typename Instruction>
void rate(const std::string& name) {
  const double cycles = cycles_per_warp(ring<Instruction, 8>, 3, ROUNDS);
  report("rate-" + name, INSTRUCTIONS / cycles, "warp instructions/cycle/SM");
}

template <typename Instruction>
void latency(const std::string& name) {
  const double cycles = cycles_alone(WARP, ring<Instruction, 2>, 3, ROUNDS);
  report("latency-" + name, cycles / INSTRUCTIONS, "cycles");
}

void clock_under_load() {
  const int blocks = full_wave(ring<Ffma, 8>);
  const double ns = median_ns([&] { ring<Ffma, 8><<<blocks, BLOCK>>>(1e-6f, 64 * ROUNDS); });
  report("sm-clock", cycles_per_block(blocks) * blocks / sm_count() / ns, "GHz");
}

void control_flow() {
  constexpr int TRIPS = 1 << 14;
  const auto trip = [](auto kernel) { return cycles_alone(WARP, kernel, 0.5f, TRIPS) / TRIPS; };
  // Twice a loop, less one that is twice as long, leaves what going round again costs.
  report("latency-taken-branch", 2 * trip(loop_of_ffma<16>) - trip(loop_of_ffma<32>), "cycles");
  report("latency-shortest-loop", trip(loop_of_ffma<1>), "cycles");
  report("latency-syncthreads", cycles_alone(BLOCK, barriers, ROUNDS) / INSTRUCTIONS, "cycles");
}

int main() {
  require_gpu();
  clock_under_load();

  rate<Ffma>("ffma");
  rate<Iadd3>("iadd3");
  rate<Lop3>("lop3");
  rate<Shift>("shift");
  rate<Imad>("imad");
  rate<ImadWide>("imad-wide");
  rate<Dfma>("dfma");
  rate<Mufu>("mufu");
  rate<FloatToInt>("float-to-int");
  rate<IntToFloat>("int-to-float");
  rate<FloatToDouble>("float-to-double");
  rate<DoubleToFloat>("double-to-float");
  rate<Shfl>("shfl");

  latency<Ffma>("ffma");
  latency<Iadd3>("iadd3");
  latency<Imad>("imad");
  latency<Dfma>("dfma");
  latency<Mufu>("mufu");
  latency<Shfl>("shfl");
  control_flow();
}
