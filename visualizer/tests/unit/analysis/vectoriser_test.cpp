// Host loops give the same in vectors as lap by lap: output, findings and steps.
#include <gtest/gtest.h>

#include <cstdlib>
#include <random>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "simulate.h"

namespace warpwalk::machine {
namespace {

constexpr std::string_view kBeforeLoop = R"(#include <algorithm>
#include <random>
#include <vector>
struct Point { float x, y; int tag; };
float twice(float value) { float both[2] = {value, value}; return both[0] + both[1]; }
Point point_at(int i) { return {i * 0.5f, 1, i}; }
template <class T> void print(const T* values, int count) {
  double digest = 0;
  for (int at = 0; at < count; ++at) digest += (double)values[at] * (at % 13 + 1);
  printf("%.17g\n", digest);
}
const int n = 600;
float f[n], g[n], grid[n / 4][4]; double d[n]; int p[n], q[n]; signed char c[n]; Point points[n];
int main() {
  float *unwritten = new float[n], *managed;
  cudaMallocManaged(&managed, n * sizeof(float));
  for (int i = 0; i < n; ++i) {
    managed[i] = d[i] = g[i] = f[i] = i % 17 - 5.5f;
    c[i] = q[i] = p[i] = i * 7 % n;
    if (i != 450) unwritten[i] = i;
  }
  int total = 0, i = 0, *walker = q; unsigned hash = 1; float sum = 0, last = 0; long wide = 0;
  float (*function)(float) = twice;
  std::mt19937 engine;
)";

constexpr std::string_view kAfterLoop = R"(
  print(f, n); print(g, n); print(d, n); print(p, n); print(q, n); print(c, n); print(managed, n);
  for (Point& point : points) wide += point.tag + 3 * (long)point.x + 5 * (long)point.y;
  printf("%d %d %d %u %.9g %.9g %ld %d %lu\n", total, i, (int)(walker - q), hash, sum, last, wide,
         rand(), engine());
})";

struct Outcome {
  std::string all;
  uint64_t vector_steps = 0;
};

// With `host_steps`, the interpreter runs every lap.
Outcome run_loop(const std::string& loop, bool host_steps, Limits limits = {}) {
  const std::string source = std::string(kBeforeLoop) + loop + std::string(kAfterLoop);
  analysis::Run run(testing::compile_source(source),
                    {.arguments = {"test"}, .host_steps = host_steps, .limits = limits});
  run.advance();
  if (run.machine() == nullptr) throw std::runtime_error(analysis::to_text(run.report()));
  return {run.output() + analysis::to_text(run.report()) + std::to_string(run.report().steps),
          run.machine()->progress().vector_steps};
}

std::string counting(std::string_view body) {
  return "for (i = 1; i < n - 1; ++i) { " + std::string(body) + " }";
}

const std::vector<std::string> kSuitable = {
    "f[i] = g[i - 1] + g[i + 1] * 0.25f;",
    "f[i] += f[i + 1];",
    "sum += f[i] * g[n - i]; total += p[i];",
    "d[0] += f[i];",
    "p[i] = rand() % 100; f[i] = drand48();",
    "c[i] = c[i] * 3 + (int)f[i];",
    "hash = hash * 31 + p[i]; q[i] = hash >> 8;",
    "last = fmaxf(last, fabsf(f[i]));",
    "g[i] = last; last = f[i];",
    "f[i] = g[p[i]] + managed[p[i]];",
    "q[i] = i * 2654435761u;",
    "g[i] = expf(f[i]) + logf(f[i] + i / 9) + sinf(i) * cosf(i) + tanhf(f[i]);",
    "d[i] = pow(d[i], 3);",
    "*walker++ = i / 3;",
    "g[i] = function(f[i]);",
    "points[i] = point_at(i); points[i].y += points[i].x;",
    "for (int k = -1; k <= 1; ++k) d[i] += f[i + k];",
    "last = std::max(last, f[i]);",
    "managed[i] *= 2;",
    "q[i] = engine() % 1000;",
    // Each of these meets something that is the interpreter's, late in the loop.
    "p[i] = rand(); if (p[i] % 90 == 0 && i > 300) break; q[i] = rand();",
    "if (i == 400) continue; wide += i;",
    "f[i + 40] = i;",
    "g[i] = unwritten[i] + 1;",
    "q[i] = i * 5000000;",
    "total += 5000000;",
    "q[i] = 1 << i / 16;",
    "q[i] = (int)(i * 5e6f); c[i] = (unsigned char)(i * 0.5f);",
    "d[i] = 1 / (f[i] * 0 + (i - 400)) * 0;",
    "sum += grid[0][i / 120];",
    "f[i] = g[p[i] + i / 500 * 700];",
    "if (i - 400 < 0u + 50) total++; if (i - 500 < -20) wide++;",
};

const std::vector<std::string> kDependent = {
    "f[i] = f[i - 1] + 1;",     "p[p[i] % 8]++;",
    "p[i] = p[p[i]];",          "f[n - i] = f[i] + 1;",
    "f[i] = f[400] + 1;",       "f[i * (n - 600)] += 1;",
    "q[i] = i; q[i + 1] = -i;", "q[i] = i; total += c[i] + ((signed char*)q)[4 * i];",
    "total = p[total];",
};

TEST(Vectoriser, RunsSuitableLoopsInVectorsToTheSameEnd) {
  const uint64_t elsewhere = run_loop("", false).vector_steps;
  for (const std::string& body : kSuitable) {
    const Outcome vectors = run_loop(counting(body), false);
    EXPECT_EQ(vectors.all, run_loop(counting(body), true).all) << body;
    EXPECT_GT(vectors.vector_steps, elsewhere) << body;
  }
}

TEST(Vectoriser, KeepsDependencesBetweenLaps) {
  for (const std::string& body : kDependent)
    EXPECT_EQ(run_loop(counting(body), false).all, run_loop(counting(body), true).all) << body;
}

// VECTORISER_SEEDS=1000 tries more of them.
TEST(Vectoriser, AgreesOnRandomMixtures) {
  const std::vector<std::string> heads = {
      "for (i = 1; i < n - 1; ++i)",     "for (i = n - 2; i > 0; --i)",
      "for (i = 1; i != n - 1; i += 2)", "for (size_t i = 1; i <= n - 2; i++)",
      "for (unsigned i = n - 1; --i;)",  "for (int j = 0; j < 9; ++j) for (i = 1; i < 60; ++i)"};
  const char* seeds = std::getenv("VECTORISER_SEEDS");
  for (int seed = 0; seed < (seeds != nullptr ? std::stoi(seeds) : 30); ++seed) {
    std::mt19937 random(seed);
    const auto any_of = [&](const auto& choices) { return choices[random() % choices.size()]; };
    std::string loop = any_of(heads) + " {\n";
    for (int count = 0; count < 3; ++count)
      loop += any_of(random() % 8 == 0 ? kDependent : kSuitable) + "\n";
    loop += "}";
    constexpr Limits kLimits{.steps = 1'000'000};
    EXPECT_EQ(run_loop(loop, false, kLimits).all, run_loop(loop, true, kLimits).all) << loop;
  }
}

TEST(Vectoriser, StopsAtTheSameStepLimit) {
  const std::string loop = "for (;;) sum += ++wide;";
  const Outcome vectors = run_loop(loop, false, {.steps = 500'000});
  EXPECT_EQ(vectors.all, run_loop(loop, true, {.steps = 500'000}).all);
  EXPECT_GT(vectors.vector_steps, 400'000);
}

TEST(Vectoriser, CrashesInTheSameLap) {
  const std::string loop = counting("q[i] = 1000 / (500 - i);");
  EXPECT_EQ(run_loop(loop, false).all, run_loop(loop, true).all);
}

TEST(Vectoriser, LeavesAWaitToBeFound) {
  EXPECT_NE(run_loop("while (total < 5) total += n - 600;", false).all.find("[deadlock]"),
            std::string::npos);
}

}  // namespace
}  // namespace warpwalk::machine
