// Operations that become a sequence of instructions: the cycles that a full SM spends on a warp's
// call. Each call is followed by one instruction for every 32 bits of its result, which the
// operation `nothing` measures alone.
#include <type_traits>

#include "measure.cuh"

constexpr int UNROLLED = 8;
constexpr int ROUNDS = 64;
constexpr int CALLS = UNROLLED * ROUNDS;

// Gives x again, since `zero` is 0, but only once `result` is known. It avoids the FP64 pipe.
template <typename T>
__device__ T after(T result, T x, T zero) {
  if constexpr (std::is_same_v<T, float>) {
    return fmaf(result, zero, x);
  } else if constexpr (std::is_same_v<T, double>) {
    return __longlong_as_double(
        after(__double_as_longlong(result), __double_as_longlong(x), __double_as_longlong(zero)));
  } else if constexpr (sizeof(T) == 8) {
    const T high = after<unsigned>(result >> 32, x >> 32, zero);
    return high << 32 | after<unsigned>(result, x, zero);
  } else {
    asm("lop3.b32 %0, %0, %1, %2, 0x78;" : "+r"(x) : "r"(result), "r"(zero));  // x ^ result & zero
    return x;
  }
}

// Both operands lie between `least` and three times that, and differ from lane to lane.
template <typename T, typename Operation>
__global__ void calls(Operation operation, T least, T zero, int rounds) {
  const T step = least / BLOCK;
  const T fixed = least + step;
  T x = least + step * T(2 * threadIdx.x);
  T y = least + step * T(BLOCK - threadIdx.x);
  Stopwatch stopwatch;
#pragma unroll 1
  for (int round = 0; round < rounds; round++) {
#pragma unroll
    for (int i = 0; i < UNROLLED; i += 2) {
      x = after<T>(operation(y, x, fixed), x, zero);
      y = after<T>(operation(x, y, fixed), y, zero);
    }
  }
  keep(x + y);
}

// The operations on one type.
template <typename T>
struct Suite {
  std::string type;
  T least;
  bool profile;

  template <typename Operation>
  void measure(const char* what, Operation operation) const {
    const std::string name = type + "-" + what;
    const auto kernel = calls<T, Operation>;
    if (profile) {
      announce(name, BLOCK / WARP * CALLS);
      kernel<<<1, BLOCK>>>(operation, least, T(0), ROUNDS);
      finish();
    } else {
      const double cycles = cycles_per_warp(kernel, operation, least, T(0), ROUNDS);
      report(name + "-cycles", cycles / CALLS, "SM cycles/warp call");
    }
  }
};

// x and y change from call to call, and `fixed` does not.
#define OF(expression) \
  [] __device__(T x, [[maybe_unused]] T y, [[maybe_unused]] T fixed) -> T { return expression; }

void floats(bool profile) {
  using T = float;
  const Suite<T> suite{"float", 1, profile};
  suite.measure("nothing", OF(x));
  suite.measure("divide", OF(x / y));
  suite.measure("sqrtf", OF(sqrtf(x)));
  suite.measure("rsqrtf", OF(rsqrtf(x)));
  suite.measure("expf", OF(expf(x)));
  suite.measure("exp2f", OF(exp2f(x)));
  suite.measure("logf", OF(logf(x)));
  suite.measure("sinf", OF(sinf(x)));
  suite.measure("tanf", OF(tanf(x)));
  suite.measure("tanhf", OF(tanhf(x)));
  suite.measure("erff", OF(erff(x)));
  suite.measure("powf", OF(powf(x, y)));
  suite.measure("atan2f", OF(atan2f(x, y)));
  suite.measure("fmodf", OF(fmodf(x, y)));
  suite.measure("fast-expf", OF(__expf(x)));
  suite.measure("fast-logf", OF(__logf(x)));
  suite.measure("fast-sinf", OF(__sinf(x)));
  suite.measure("fast-divide", OF(__fdividef(x, y)));
}

void doubles(bool profile) {
  using T = double;
  const Suite<T> suite{"double", 1, profile};
  suite.measure("nothing", OF(x));
  suite.measure("divide", OF(x / y));
  suite.measure("sqrt", OF(sqrt(x)));
  suite.measure("exp", OF(exp(x)));
  suite.measure("log", OF(log(x)));
  suite.measure("sin", OF(sin(x)));
  suite.measure("tanh", OF(tanh(x)));
  suite.measure("pow", OF(pow(x, y)));
}

template <typename T>
void integers(const char* type, T least, bool profile) {
  const Suite<T> suite{type, least, profile};
  suite.measure("nothing", OF(x));
  suite.measure("divide", OF(x / y));
  suite.measure("remainder", OF(x % y));
  suite.measure("divide-by-invariant", OF(x / fixed));
  suite.measure("divide-by-constant", OF(x / 1000));
  suite.measure("remainder-by-constant", OF(x % 1000));
}

int main(int argc, char** argv) {
  const bool profile = asked_to_profile(argc, argv);
  require_gpu();
  floats(profile);
  doubles(profile);
  integers<int>("int32", 1 << 20, profile);
  integers<unsigned>("uint32", 1 << 20, profile);
  // A 64-bit division takes a short cut when both operands fit in 32 bits.
  integers<long long>("int64", 1 << 20, profile);
  integers<long long>("int64-large", 1LL << 40, profile);
}
