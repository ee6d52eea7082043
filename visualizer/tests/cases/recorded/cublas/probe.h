// Three arrays of small whole numbers, on which a call's arithmetic is exact in any order.
#pragma once
#include <cstdio>
#include <cstdlib>
#include <cublas_v2.h>

const cublasOperation_t N = CUBLAS_OP_N, T = CUBLAS_OP_T, H = CUBLAS_OP_C;
const cublasFillMode_t LOWER = CUBLAS_FILL_MODE_LOWER, UPPER = CUBLAS_FILL_MODE_UPPER;
const cublasSideMode_t LEFT = CUBLAS_SIDE_LEFT, RIGHT = CUBLAS_SIDE_RIGHT;
const cublasDiagType_t UNIT = CUBLAS_DIAG_UNIT, STORED = CUBLAS_DIAG_NON_UNIT;

inline cublasHandle_t h;

// Part is float or double, and an Element is one or two of them.
template <class Element, class Part>
struct Arrays {
  static const int kLength = 40, kParts = kLength * sizeof(Element) / sizeof(Part);
  Part start[3 * kParts], scalars[4] = {2, 1, -1, 3}, result[2];
  Element *a, *b, *c, *alpha = (Element*)scalars, *beta = (Element*)(scalars + 2);
  Element* out = (Element*)result;
  Part *real_alpha = scalars, *real_beta = scalars + 2, *real_out = result;

  Arrays() {
    const Part values[] = {1, -2, 2, -1, 4, 1, -1};
    for (int i = 0; i < 3 * kParts; ++i) start[i] = values[(i * i / 3 + i) % 7];
    cudaMalloc(&a, sizeof start);
    b = a + kLength, c = b + kLength;
  }
  Arrays& reset() {
    cudaMemcpy(a, start, sizeof start, cudaMemcpyHostToDevice);
    result[0] = result[1] = 0;
    return *this;
  }
  // What has changed in each array, weighted by its place.
  void show(const char* name, int status) {
    Part end[3 * kParts];
    cudaMemcpy(end, a, sizeof end, cudaMemcpyDeviceToHost);
    double sums[3] = {};
    for (int i = 0; i < 3 * kParts; ++i) {
      if (end[i] != start[i]) sums[i / kParts] += (end[i] - start[i]) * (i % kParts + 1.0);
    }
    const int length = strcspn(name, "_");  // some names are macros, which add `_v2`
    printf("%.*s -> %d: %.2f %.2f %.2f, %.3f %.3f\n", length, name, status, sums[0], sums[1], sums[2],
           result[0], result[1]);
  }
};
inline Arrays<float, float> s;
inline Arrays<double, double> d;
inline Arrays<cuComplex, float> c;
inline Arrays<cuDoubleComplex, double> z;

#define ONE(arrays, name, ...) { auto& v = arrays.reset(); v.show(#name, name(h, __VA_ARGS__)); }
#define REAL(S, D, ...) { ONE(s, S, __VA_ARGS__) ONE(d, D, __VA_ARGS__) }
#define COMPLEX(C, Z, ...) { ONE(c, C, __VA_ARGS__) ONE(z, Z, __VA_ARGS__) }
#define ALL(S, D, C, Z, ...) { REAL(S, D, __VA_ARGS__) COMPLEX(C, Z, __VA_ARGS__) }
#define PROBE(...) printf("%s -> %d\n", #__VA_ARGS__, (int)(__VA_ARGS__))
