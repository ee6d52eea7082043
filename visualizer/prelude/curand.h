// cuRAND's host API: a generator fills an array, as its stream's work or on the host.
#pragma once

#include <curand/ordering.h>
#include <library_types.h>

#define CURAND_H_
#define CURANDAPI
#define CURAND_VER_MAJOR 10
#define CURAND_VER_MINOR 4
#define CURAND_VER_PATCH 0
#define CURAND_VERSION 10400

// clang-format off
typedef enum curandStatus {
  CURAND_STATUS_SUCCESS, CURAND_STATUS_VERSION_MISMATCH = 100, CURAND_STATUS_NOT_INITIALIZED,
  CURAND_STATUS_ALLOCATION_FAILED, CURAND_STATUS_TYPE_ERROR, CURAND_STATUS_OUT_OF_RANGE,
  CURAND_STATUS_LENGTH_NOT_MULTIPLE, CURAND_STATUS_DOUBLE_PRECISION_REQUIRED,
  CURAND_STATUS_LAUNCH_FAILURE = 201, CURAND_STATUS_PREEXISTING_FAILURE,
  CURAND_STATUS_INITIALIZATION_FAILED, CURAND_STATUS_ARCH_MISMATCH,
  CURAND_STATUS_INTERNAL_ERROR = 999
} curandStatus_t;

typedef enum curandRngType {
  CURAND_RNG_TEST, CURAND_RNG_PSEUDO_DEFAULT = 100, CURAND_RNG_PSEUDO_XORWOW,
  CURAND_RNG_PSEUDO_MRG32K3A = 121, CURAND_RNG_PSEUDO_MTGP32 = 141, CURAND_RNG_PSEUDO_MT19937,
  CURAND_RNG_PSEUDO_PHILOX4_32_10 = 161, CURAND_RNG_QUASI_DEFAULT = 200, CURAND_RNG_QUASI_SOBOL32,
  CURAND_RNG_QUASI_SCRAMBLED_SOBOL32, CURAND_RNG_QUASI_SOBOL64, CURAND_RNG_QUASI_SCRAMBLED_SOBOL64
} curandRngType_t;

typedef enum curandOrdering {
  CURAND_ORDERING_PSEUDO_BEST = 100, CURAND_ORDERING_PSEUDO_DEFAULT, CURAND_ORDERING_PSEUDO_SEEDED,
  CURAND_ORDERING_PSEUDO_LEGACY, CURAND_ORDERING_PSEUDO_DYNAMIC, CURAND_ORDERING_QUASI_DEFAULT = 201
} curandOrdering_t;
// clang-format on

typedef struct curandGenerator_st {
  curandRngType_t type;
  bool on_host;
  cudaStream_t stream = nullptr;
  __curand::Start start;
  __curand::Count turns = 0;  // that calls have asked for since the start
  __curand::Progress progress;
}* curandGenerator_t;

namespace __curand {

#define __CURAND_REFUSE(status, ...) (__refuse_argument(#status, __VA_ARGS__), status)

__host__ inline curandStatus_t check(curandGenerator_t generator) {
  if (__was_destroyed(generator, "generator")) return CURAND_STATUS_NOT_INITIALIZED;
  if (generator != nullptr) return CURAND_STATUS_SUCCESS;
  return __CURAND_REFUSE(CURAND_STATUS_NOT_INITIALIZED, "handle", "generator", 0, 0);
}

__host__ inline curandStatus_t create(curandGenerator_t* generator, curandRngType_t type,
                                      bool on_host) {
  if (type == CURAND_RNG_PSEUDO_DEFAULT) type = CURAND_RNG_PSEUDO_XORWOW;
  if (type == CURAND_RNG_PSEUDO_MTGP32)
    __unsupported_option("generator", "CURAND_RNG_PSEUDO_MTGP32");
  if (type == CURAND_RNG_PSEUDO_MT19937)
    __unsupported_option("generator", "CURAND_RNG_PSEUDO_MT19937");
  if (type >= CURAND_RNG_QUASI_DEFAULT && type <= CURAND_RNG_QUASI_SCRAMBLED_SOBOL64)
    __unsupported_option("sobol", "");
  if (type != CURAND_RNG_PSEUDO_XORWOW && type != CURAND_RNG_PSEUDO_MRG32K3A &&
      type != CURAND_RNG_PSEUDO_PHILOX4_32_10)
    return __CURAND_REFUSE(CURAND_STATUS_TYPE_ERROR, "choice", "rng_type", type, 0);
  *generator = new curandGenerator_st{type, on_host};
  return CURAND_STATUS_SUCCESS;
}

// A new seed does not go back to the start. Philox adds to its offset only once for each four.
__host__ inline Start& resume(curandGenerator_t generator) {
  const bool by_fours = generator->type == CURAND_RNG_PSEUDO_PHILOX4_32_10;
  Start& start = generator->start;
  start.offset += by_fours ? (start.offset % 4 + generator->turns) / 4 : generator->turns;
  generator->turns = 0;
  return start;
}

template <class Draw>
__host__ void fill(curandGenerator_t generator, const Draw& draw, const __routine::Matrix& output) {
  typename Draw::Value run[kRun];
  Progress& progress = generator->progress;
  for (__routine::Index first = 0; first < output.rows; first += kRun) {
    const __routine::Index count = min((__routine::Index)kRun, output.rows - first);
    if (generator->type == CURAND_RNG_PSEUDO_XORWOW)
      take_turns<Xorwow>(progress, 4096, draw, run, count);
    if (generator->type == CURAND_RNG_PSEUDO_MRG32K3A)
      take_turns<Mrg>(progress, progress.start.legacy ? 4096 : 81920, draw, run, count);
    if (generator->type == CURAND_RNG_PSEUDO_PHILOX4_32_10)
      count_through(progress, draw, run, count);
    __routine::combine(output.block(first, 0, count, 1), 1, {run, output.element, count, 1, 0}, 0);
  }
}

template <class Draw>
__host__ curandStatus_t generate(curandGenerator_t generator, const Draw& draw, void* data,
                                 __routine::Number number, size_t count) {
  if (const curandStatus_t refused = check(generator)) return refused;
  if (count % Draw::kCount != 0 && generator->type != CURAND_RNG_PSEUDO_PHILOX4_32_10)
    return __CURAND_REFUSE(CURAND_STATUS_LENGTH_NOT_MULTIPLE, "multiple", "n", count, Draw::kCount);
  const __routine::Matrix output(data, {number, false, sizeof(typename Draw::Value)},
                                 min(count, (size_t)1 << 60), 1, 0);
  const Start start = generator->start;
  const bool restarts = generator->turns == 0;
  generator->turns +=
      generator->type == CURAND_RNG_PSEUDO_PHILOX4_32_10 ? count : count / Draw::kCount;
  const auto routine = [=] {
    if (restarts) generator->progress.restart(start);
    const __routine::Side side = generator->on_host ? __routine::kHost : __routine::kDevice;
    if (__use_operand(&output, __routine::kWrite, side, "numbers", "outputPtr", 1))
      fill(generator, draw, output);
  };
  if (generator->on_host) return routine(), CURAND_STATUS_SUCCESS;
  return __routine::issue(generator->stream, routine) ? CURAND_STATUS_SUCCESS
                                                      : CURAND_STATUS_PREEXISTING_FAILURE;
}

__host__ inline curandStatus_t refuse_quasi(curandGenerator_t generator) {
  if (const curandStatus_t refused = check(generator)) return refused;
  return __CURAND_REFUSE(CURAND_STATUS_TYPE_ERROR, "quasi", "", 0, 0);
}

}  // namespace __curand

#define __CURAND_CALL(name, ...) __host__ inline curandStatus_t name(__VA_ARGS__)

__CURAND_CALL(curandCreateGenerator, curandGenerator_t* generator, curandRngType_t type) {
  return __curand::create(generator, type, false);
}
__CURAND_CALL(curandCreateGeneratorHost, curandGenerator_t* generator, curandRngType_t type) {
  return __curand::create(generator, type, true);
}
__CURAND_CALL(curandDestroyGenerator, curandGenerator_t generator) {
  if (const curandStatus_t refused = __curand::check(generator)) return refused;
  if (!generator->on_host) cudaDeviceSynchronize();
  free(generator->progress.lanes);
  delete generator;
  return CURAND_STATUS_SUCCESS;
}

__CURAND_CALL(curandGetVersion, int* version) {
  return *version = CURAND_VERSION, CURAND_STATUS_SUCCESS;
}
__CURAND_CALL(curandGetProperty, libraryPropertyType part, int* value) {
  *value = part == MAJOR_VERSION   ? CURAND_VER_MAJOR
           : part == MINOR_VERSION ? CURAND_VER_MINOR
                                   : CURAND_VER_PATCH;
  return CURAND_STATUS_SUCCESS;
}

__CURAND_CALL(curandSetStream, curandGenerator_t generator, cudaStream_t stream) {
  if (const curandStatus_t refused = __curand::check(generator)) return refused;
  generator->stream = stream;
  return CURAND_STATUS_SUCCESS;
}
__CURAND_CALL(curandSetPseudoRandomGeneratorSeed, curandGenerator_t generator,
              unsigned long long seed) {
  if (const curandStatus_t refused = __curand::check(generator)) return refused;
  __curand::resume(generator).seed = seed;
  return CURAND_STATUS_SUCCESS;
}
__CURAND_CALL(curandSetGeneratorOffset, curandGenerator_t generator, unsigned long long offset) {
  if (const curandStatus_t refused = __curand::check(generator)) return refused;
  __curand::resume(generator).offset = offset;
  return CURAND_STATUS_SUCCESS;
}
// The dynamic ordering is each GPU's own to choose, and here it is the default one.
__CURAND_CALL(curandSetGeneratorOrdering, curandGenerator_t generator, curandOrdering_t order) {
  if (const curandStatus_t refused = __curand::check(generator)) return refused;
  const bool seeded = order == CURAND_ORDERING_PSEUDO_SEEDED;
  if (seeded && generator->type == CURAND_RNG_PSEUDO_XORWOW)
    __unsupported_option("ordering", "CURAND_ORDERING_PSEUDO_SEEDED");
  if (seeded || order < CURAND_ORDERING_PSEUDO_BEST || order > CURAND_ORDERING_PSEUDO_DYNAMIC)
    return __CURAND_REFUSE(CURAND_STATUS_OUT_OF_RANGE, "choice", "order", order, 0);
  __curand::resume(generator).legacy =
      order == CURAND_ORDERING_PSEUDO_LEGACY && !generator->on_host;
  return CURAND_STATUS_SUCCESS;
}
__CURAND_CALL(curandGenerateSeeds, curandGenerator_t generator) {
  return __curand::check(generator);
}
__CURAND_CALL(curandSetQuasiRandomGeneratorDimensions, curandGenerator_t generator,
              unsigned dimensions) {
  return __curand::refuse_quasi(generator);
}
__CURAND_CALL(curandGenerateLongLong, curandGenerator_t generator, unsigned long long* output,
              size_t n) {
  return __curand::refuse_quasi(generator);
}

__CURAND_CALL(curandGenerate, curandGenerator_t generator, unsigned* output, size_t n) {
  return __curand::generate(generator, __curand::Bits(), output, __routine::kInt32, n);
}

// clang-format off
#define __CURAND_NORMAL(name, Real, number, kind) \
  __CURAND_CALL(name, curandGenerator_t generator, Real* output, size_t n, Real mean, Real stddev) { \
    return __curand::generate(generator, __curand::Normals<Real>{__curand::kind, mean, stddev}, \
                              output, __routine::number, n); }
#define __CURAND_REALS(Suffix, Real, number) \
  __CURAND_CALL(curandGenerateUniform##Suffix, curandGenerator_t generator, Real* output, size_t n) { \
    return __curand::generate(generator, __curand::Uniforms<Real>(), output, __routine::number, n); } \
  __CURAND_NORMAL(curandGenerateNormal##Suffix, Real, number, kNormal) \
  __CURAND_NORMAL(curandGenerateLogNormal##Suffix, Real, number, kLogNormal)
// clang-format on
__CURAND_REALS(, float, kFloat)
__CURAND_REALS(Double, double, kDouble)

struct [[unsupported("prelude-curand-tables")]] curandDiscreteDistribution_t;
struct [[unsupported("prelude-curand-tables")]] curandDirectionVectors32_t;
struct [[unsupported("prelude-curand-tables")]] curandDirectionVectors64_t;
[[unsupported("prelude-curand-tables")]] curandStatus_t curandGeneratePoisson(...);
