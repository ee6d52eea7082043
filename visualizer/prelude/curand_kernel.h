// cuRAND in a kernel: each thread draws from a state of its own.
#pragma once

#include <curand.h>

#define CURAND_KERNEL_H_
#define CURAND_2POW32_INV 0x1p-32f
#define CURAND_2POW32_INV_DOUBLE 0x1p-32
#define CURAND_2PI 6.2831855f

inline float _curand_uniform(unsigned word) { return __curand::to_uniform(word); }

// clang-format off
#define __CURAND_NORMALS(State, Real, suffix) \
  inline Real curand_normal##suffix(State* state) { \
    return __curand::one_of(state, state->boxmuller_flag##suffix, state->boxmuller_extra##suffix, \
                            __curand::kNormal, (Real)0, (Real)1); } \
  inline Real curand_log_normal##suffix(State* state, Real mean, Real stddev) { \
    return __curand::one_of(state, state->boxmuller_flag##suffix, state->boxmuller_extra##suffix, \
                            __curand::kLogNormal, mean, stddev); } \
  inline Real##2 curand_normal2##suffix(State* state) { \
    return __curand::normal_pair(state, (Real)0); } \
  inline Real##2 curand_log_normal2##suffix(State* state, Real mean, Real stddev) { \
    return __curand::pair_of(state, __curand::kLogNormal, mean, stddev); }

#define __CURAND_DRAWS(State) \
  inline void curand_init(unsigned long long seed, unsigned long long subsequence, \
                          unsigned long long offset, State* state) { \
    __curand::start(state, seed, subsequence, offset); } \
  inline unsigned curand(State* state) { return __curand::bits(state); } \
  inline float curand_uniform(State* state) { return __curand::uniform(state, 0.0f); } \
  inline unsigned curand_poisson(State* state, double lambda) { \
    return __curand::poisson(state, lambda); } \
  __CURAND_NORMALS(State, float, ) \
  __CURAND_NORMALS(State, double, _double)
// clang-format on
__CURAND_DRAWS(curandStateXORWOW_t)
__CURAND_DRAWS(curandStatePhilox4_32_10_t)
__CURAND_DRAWS(curandStateMRG32k3a_t)

inline double curand_uniform_double(curandStateXORWOW_t* state) {
  return __curand::uniform(state, 0.0);
}
inline void skipahead(unsigned long long n, curandStateXORWOW_t* state) {
  __curand::jump(state, n, 0);
}
inline void skipahead_sequence(unsigned long long n, curandStateXORWOW_t* state) {
  __curand::jump(state, n, __curand::kXorwowSubsequence);
}

inline double curand_MRG32k3a(curandStateMRG32k3a_t* state) { return __curand::residue(state); }
inline double curand_uniform_double(curandStateMRG32k3a_t* state) {
  return __curand::uniform(state, 0.0);
}
inline void skipahead(unsigned long long n, curandStateMRG32k3a_t* state) {
  __curand::jump(state, n, 0);
}
inline void skipahead_subsequence(unsigned long long n, curandStateMRG32k3a_t* state) {
  __curand::jump(state, n, __curand::kMrgSubsequence);
}
inline void skipahead_sequence(unsigned long long n, curandStateMRG32k3a_t* state) {
  __curand::jump(state, n, __curand::kMrgSequence);
}

// Alone, a double of Philox's has only 32 random bits.
inline double curand_uniform_double(curandStatePhilox4_32_10_t* state) {
  return (curand(state) + 1.0) * 0x1p-32;
}
inline void skipahead(unsigned long long n, curandStatePhilox4_32_10_t* state) {
  __curand::jump(state, n);
}
inline void skipahead_sequence(unsigned long long n, curandStatePhilox4_32_10_t* state) {
  __curand::count_on(state, 0, n);
}
inline double2 curand_uniform2_double(curandStatePhilox4_32_10_t* state) {
  return {__curand::uniform(state, 0.0), __curand::uniform(state, 0.0)};
}

#define __CURAND_FOUR(Type, name, draw) \
  inline Type name(curandStatePhilox4_32_10_t* state) { return {draw, draw, draw, draw}; }
__CURAND_FOUR(uint4, curand4, curand(state))
__CURAND_FOUR(float4, curand_uniform4, curand_uniform(state))
__CURAND_FOUR(double4, curand_uniform4_double, __curand::uniform(state, 0.0))

#define __CURAND_TWO_PAIRS(Real, suffix)                                                  \
  inline Real##4 curand_normal4##suffix(curandStatePhilox4_32_10_t* state) {              \
    const Real##2 a = curand_normal2##suffix(state), b = curand_normal2##suffix(state);   \
    return {a.x, a.y, b.x, b.y};                                                          \
  }                                                                                       \
  inline Real##4 curand_log_normal4##suffix(curandStatePhilox4_32_10_t* state, Real mean, \
                                            Real stddev) {                                \
    const Real##2 a = curand_log_normal2##suffix(state, mean, stddev);                    \
    const Real##2 b = curand_log_normal2##suffix(state, mean, stddev);                    \
    return {a.x, a.y, b.x, b.y};                                                          \
  }
__CURAND_TWO_PAIRS(float, )
__CURAND_TWO_PAIRS(double, _double)

inline uint4 curand_poisson4(curandStatePhilox4_32_10_t* state, double lambda) {
  const auto draw = [&] { return curand_poisson(state, lambda); };
  if (lambda <= __curand::kPoissonIsNormal) return {draw(), draw(), draw(), draw()};
  const auto count = [&](double normal) { return __curand::poisson_from_normal(normal, lambda); };
  const double4 normals = curand_normal4_double(state);
  return {count(normals.x), count(normals.y), count(normals.z), count(normals.w)};
}

#define __CURAND_ABSENT(name)                           \
  struct [[unsupported("prelude-curand-tables")]] name; \
  struct [[unsupported("prelude-curand-tables")]] name##_t;
__CURAND_ABSENT(curandStateSobol32)
__CURAND_ABSENT(curandStateSobol64)
__CURAND_ABSENT(curandStateScrambledSobol32)
__CURAND_ABSENT(curandStateScrambledSobol64)
__CURAND_ABSENT(curandStateMtgp32)
