// How cuRAND turns a generator's bits into uniform, normal and Poisson numbers.
#pragma once

#include <curand/generators.h>

namespace __curand {

inline float to_uniform(unsigned word) { return word * 0x1p-32f + 0x1p-33f; }

// Each is above 0, and at most 1. The type of the second argument chooses the precision.
template <class State>
float uniform(State* state, float) {
  return to_uniform(bits(state));
}
template <class State>
double uniform(State* state, double) {
  const Count low = bits(state), high = bits(state);
  return (low ^ high << 21) * 0x1p-53 + 0x1p-54;
}
inline double uniform(Mrg* state, double) { return residue(state) * 2.3283065498378288e-10; }
inline float uniform(Mrg* state, float) { return uniform(state, 0.0); }

// Box and Muller's transform.
template <class State>
float2 normal_pair(State* state, float) {
  const float radius = sqrtf(-2 * logf(uniform(state, 0.0f))),
              angle = uniform(state, 0.0f) * 6.2831855f;
  return {radius * sinf(angle), radius * cosf(angle)};
}
template <class State>
double2 normal_pair(State* state, double) {
  const double radius = sqrt(-2 * log(uniform(state, 0.0))), half_turns = 2 * uniform(state, 0.0);
  return {radius * sinpi(half_turns), radius * cospi(half_turns)};
}

enum Kind { kNoSpare, kNormal, kLogNormal };

template <class State, class Real>
auto pair_of(State* state, Kind kind, Real mean, Real deviation) {
  auto pair = normal_pair(state, mean);
  pair = {mean + deviation * pair.x, mean + deviation * pair.y};
  if (kind == kLogNormal) pair = {exp(pair.x), exp(pair.y)};
  return pair;
}

// The spare if it is of this kind, and otherwise the first of a new pair.
template <class State, class Real>
Real one_of(State* state, int& flag, Real& spare, Kind kind, Real mean, Real deviation) {
  if (flag == kind) return flag = kNoSpare, spare;
  const auto pair = pair_of(state, kind, mean, deviation);
  flag = kind, spare = pair.y;
  return pair.x;
}

// Knuth's way: how many uniforms multiply before they fall below e to the minus mean.
template <class State>
unsigned poisson_by_products(State* state, float mean) {
  unsigned count = 0;
  for (float product = expf(mean); (product *= uniform(state, 0.0f)) > 1;) ++count;
  return count;
}

// Draws from a logistic fit to the cumulative distribution, and rejects by the true probability.
template <class State>
unsigned poisson_by_rejection(State* state, float mean) {
  const float slope = 1.4324803508f * rsqrtf(mean - 0.1240097933f) + 0.0002536107f;
  const float shift = 0.2109673487f * rsqrtf(mean - 1.9738116409f) + 0.9420173408f;
  const auto fit = [&](float x) {
    const float root = 1 + expf(slope * (mean - x) - shift);
    return 1 / (root * root);
  };
  while (true) {
    const float odds = rsqrtf(uniform(state, 0.0f)) - 1, height = uniform(state, 0.0f);
    const float count = odds > 0 ? floorf(mean - (shift + logf(odds)) / slope) : -1;
    if (count < 0) continue;
    const float ceiling = 1.3f * (fit(count + 1) - fit(count));
    const float probability = expf(fmaf(count, logf(mean), -mean) - (float)lgamma(count + 1.0));
    if (height * ceiling < probability && ceiling >= 1e-20) return (unsigned)count;
  }
}

constexpr double kPoissonIsNormal = 4000;  // for a mean above this

inline unsigned poisson_from_normal(double normal, double mean) {
  return (unsigned)(sqrt(mean) * normal + mean + 0.5);
}

template <class State>
unsigned poisson(State* state, double mean) {
  if (mean < 64) return poisson_by_products(state, mean);
  if (mean <= kPoissonIsNormal) return poisson_by_rejection(state, mean);
  return poisson_from_normal(
      one_of(state, state->boxmuller_flag_double, state->boxmuller_extra_double, kNormal, 0.0, 1.0),
      mean);
}

}  // namespace __curand
