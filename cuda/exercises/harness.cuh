// What the exercises' checks share: a device array that frees itself, and the verdict on one.
#pragma once

// Many answers define a ceil_div of their own, so the checks call theirs by another name.
#define ceil_div check_ceil_div
#include "../common/common.h"
#undef ceil_div

// The ceil_div of an answer that defines none. Its arguments need converting, so any other wins.
struct AnySize {
  AnySize(size_t size) : value(size) {}
  size_t value;
};
inline int ceil_div(AnySize n, AnySize step) {
  return check_ceil_div(n.value, step.value);
}

template <typename T>
struct DeviceArray {
  // Poisoned, so that an element which nothing writes cannot pass as right.
  explicit DeviceArray(int count) : size(count) {
    CHECK(cudaMalloc(&data, size * sizeof(T)));
    poison(data, size * sizeof(T));
  }
  explicit DeviceArray(const std::vector<T>& values) : size(values.size()) {
    CHECK(cudaMalloc(&data, size * sizeof(T)));
    CHECK(cudaMemcpy(data, values.data(), size * sizeof(T), cudaMemcpyHostToDevice));
  }
  DeviceArray(const DeviceArray&) = delete;
  ~DeviceArray() { cudaFree(data); }

  std::vector<T> to_host() const {
    CHECK(cudaGetLastError());
    return copy_to_host(data, size);
  }

  T* data = nullptr;
  size_t size;
};

// The program's exit status.
template <typename T>
int verdict(const char* name, const DeviceArray<T>& got, const std::vector<T>& expected,
            double tolerance = 0) {
  return matches(name, got.to_host(), expected, tolerance) ? 0 : 1;
}

// The same, where the kernel adds `mark` to each result. The answer does not, if it computes them.
inline int marked_verdict(const char* name, const std::vector<float>& got,
                          const std::vector<float>& expected, int mark) {
  if (matches(name, got, expected, 1e-6)) return 0;
  if (mark != 0)
    printf("%s does not hold the kernel's results: copy them back from the GPU\n", name);
  return 1;
}
