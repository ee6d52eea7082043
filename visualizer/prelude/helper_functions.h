// In NVIDIA's samples, this header brings in the other helpers and much of the standard library.
#pragma once

#include <helper_cuda.h>
#include <helper_image.h>
#include <helper_timer.h>

#include <algorithm>
#include <fstream>
#include <string>
#include <vector>

// Whether the difference, as a vector, is shorter than `epsilon` times the reference.
__host__ inline bool sdkCompareL2fe(const float* reference, const float* data, unsigned count,
                                    float epsilon) {
  float error = 0, size = 0;
  for (unsigned index = 0; index < count; ++index) {
    error += (reference[index] - data[index]) * (reference[index] - data[index]);
    size += reference[index] * reference[index];
  }
  return size >= 1e-7f && sqrtf(error) / sqrtf(size) < epsilon;
}

// `share` is the part of the elements that may be further apart than `epsilon`.
template <class T, class Tolerance>
__host__ bool compareData(const T* reference, const T* data, unsigned count, Tolerance epsilon,
                          float share) {
  unsigned wrong = 0;
  for (unsigned index = 0; index < count; ++index) {
    wrong += !(fabsf((float)reference[index] - (float)data[index]) <= epsilon);
  }
  return share == 0 ? wrong == 0 : wrong < count * share;
}
