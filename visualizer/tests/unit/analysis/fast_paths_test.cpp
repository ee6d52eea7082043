// A warp gives the same by its fast paths as lane by lane and lap by lap: output, findings,
// counters and steps. A warp whose steps are traced takes none of them.
#include <gtest/gtest.h>

#include <cstdlib>
#include <nlohmann/json.hpp>
#include <random>
#include <string>
#include <string_view>
#include <vector>

#include "simulate.h"

namespace warpwalk::machine {
namespace {

constexpr std::string_view kBeforeKernelLoop = R"(const int n = 1024;
struct Pair { float x, y; };
__constant__ float weights[64];
__global__ void work(float* f, double* d, int* p, char* c, float* unwritten, double* out, int laps) {
  __shared__ float tile[40][9];
  const int t = threadIdx.y * blockDim.x + threadIdx.x, id = blockIdx.x * 48 + t;
  for (int at = t; at < 360; at += 48) tile[at / 9][at % 9] = f[at];
  __syncthreads();
  float sum = 0, last = 1, own[40] = {}, *walker = f + t;
  double wide = 0; int total = 0, j = t, k = 0; unsigned hash = t; long far = 0;
)";

constexpr std::string_view kAfterKernelLoop = R"(
  out[id] = sum + 3.0 * last + wide + 5.0 * total + j + 7 * k + hash + far + (walker - f);
}
template <class T> T* filled(int hole = -1) {
  T* values;
  cudaMallocManaged(&values, n * sizeof(T));
  for (int i = 0; i < n; ++i) if (i != hole) values[i] = i * 7 % 61;
  return values;
}
int main() {
  double* out = filled<double>();
  work<<<2, dim3(8, 6)>>>(filled<float>(), filled<double>(), filled<int>(), filled<char>(),
                          filled<float>(70), out, 36);
  cudaDeviceSynchronize();
  for (int i = 0; i < 96; ++i) printf("%a\n", out[i]);
})";

class Watcher final : public Observer {
 public:
  explicit Watcher(unsigned interests) : interests_(interests) {}
  [[nodiscard]] unsigned interests(const Block& /*block*/) const override { return interests_; }
  void on_strided_loads(std::span<const StridedLoad> /*loads*/, uint32_t more) override {
    laps += more;
  }

  uint64_t laps = 0;  // that ran together

 private:
  unsigned interests_;
};

// Returns how many laps ran together.
uint64_t expect_agreement(const std::string& loop, RunOptions options = {}) {
  const lang::Compilation compilation = testing::compile_source(
      std::string(kBeforeKernelLoop) + loop + std::string(kAfterKernelLoop));
  EXPECT_TRUE(compilation.accepted) << loop;
  options.arguments = {"test"};
  const auto outcome_under = [&](Watcher& watcher) {
    analysis::Run run(compilation, options, {&watcher});
    run.advance();
    return run.output() + analysis::to_json(run.report(), text::english()).dump(1);
  };
  Watcher fast(Observer::kAccesses);
  Watcher traced(Observer::kSteps);
  EXPECT_EQ(outcome_under(fast), outcome_under(traced)) << loop;
  return fast.laps;
}

std::string each_lap(std::string_view body) {
  return "for (k = 0; k < laps; ++k) { " + std::string(body) + " }";
}

const std::vector<std::string> kStrided = {
    "sum += f[threadIdx.y * laps + k] * f[512 + k * 8 + threadIdx.x];",
    "sum += tile[k][threadIdx.x] * tile[threadIdx.y][3];",
    "wide += d[id + 3 * k] - d[n - 1 - k];",
    "total += p[k * 5 + t] ^ k;",
    "total += c[t + k] + c[k];",
    "last = f[id + k] + f[id + k + 1] - last;",
    "sum += *walker; walker += 3;",
    "sum += weights[k] + k * 0.5f;",
    "hash = hash * 31 + p[j]; j += 2;",
    "far += k * 1000000007L; sum += ((Pair*)f)[k + t].y;",
    "hash += 3; sum += f[(size_t)k << 2];",
};

// These go wrong in a late lap, or only look strided.
const std::vector<std::string> kAwkward = {
    "sum += f[k * 29 + t];",
    "sum += f[t + 20 - k];",
    "sum += tile[0][k / 3];",
    "sum += tile[1][k];",
    "sum += unwritten[k + t];",
    "last = unwritten[2 * k];",
    "last *= 100 * f[k + 1];",
    "total += 70000000;",
    "total += k * 70000000;",
    "total += 9 / (p[k] - 14 * t);",
    "hash -= 2; far += hash; sum += f[k];",
    "j += k; sum += f[j];",
    "sum += f[k * t];",
    "sum += f[p[k + t]];",
    "sum += own[k];",
    "sum += *(float*)(c + 2 * k);",
    "total += (id + k) % 12 + (id * 3 + k) / 7 + ((t + k) & 15) + (id + k >> 3);",
    "sum += expf(f[k + t]) + fmaxf(last, sqrtf(f[k] - 1));",
    "f[k + t] = sum;",
    "d[id] += f[k];",
    "p[t] += k; last += p[t + k / 30];",
    "d[id / 2] += 1;",
    "sum += __shfl_down_sync(__activemask(), last + t, k);",
};

// These race with the loop's loads.
const std::vector<std::string> kWrites = {"", "", "f[id + 9] = 1;", "tile[t % 40][3] = t;",
                                          "if (id == 50) atomicAdd(p + 35, 1), d[40] = 0;"};

TEST(FastPaths, RunStridedLoopsToTheSameEnd) {
  for (const std::string& body : kStrided) EXPECT_GT(expect_agreement(each_lap(body)), 100) << body;
}

TEST(FastPaths, LeaveWhatGoesWrongToTheInterpreter) {
  for (const std::string& body : kAwkward) expect_agreement(each_lap(body));
}

TEST(FastPaths, StopAtTheSameStepLimit) {
  EXPECT_GT(expect_agreement("for (;k >= 0; ++k) sum += f[t];", {.limits = {.steps = 300'000}}), 0);
}

// FAST_PATH_SEEDS=1000 tries more of them.
TEST(FastPaths, AgreeOnRandomMixtures) {
  const std::vector<std::string> heads = {"for (k = 0; k < laps; ++k)",
                                          "for (k = laps - 1; k >= 0; --k)",
                                          "for (k = 0; k != laps; k += 2)",
                                          "for (size_t k = 1; k <= laps; k++)",
                                          "for (unsigned k = laps; --k;)",
                                          "for (k = threadIdx.x; k < laps; k += 3)",
                                          "if (t % 3 != 0) for (k = 0; k < t / 2; ++k)",
                                          "for (int r = 0; r < 3; ++r) for (k = r; k < 20; ++k)"};
  const char* seeds = std::getenv("FAST_PATH_SEEDS");
  for (int seed = 0; seed < (seeds != nullptr ? std::stoi(seeds) : 30); ++seed) {
    std::mt19937 random(seed);
    const auto any_of = [&](const auto& choices) { return choices[random() % choices.size()]; };
    std::string loop = random() % 3 == 0 ? any_of(kWrites) : "";
    loop += any_of(heads) + " {\n";
    for (int count = 0; count < 2; ++count)
      loop += any_of(random() % 4 == 0 ? kAwkward : kStrided) + "\n";
    loop += "}\n" + any_of(kWrites);
    expect_agreement(loop, {.schedule = random() % 3 == 0 ? random() : 0});
  }
}

}  // namespace
}  // namespace warpwalk::machine
