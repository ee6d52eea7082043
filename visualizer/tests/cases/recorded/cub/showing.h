// Prints arrays briefly: their ends, and a checksum that depends on the order of all between.
#pragma once
#include <cstdio>
#include <vector>

__host__ __device__ inline int scattered(int i, int range = 101) { return (i * 37 + 11) % range; }

template <class T>
__host__ __device__ void show(const char* label, const T* values, int count) {
  unsigned checksum = 0;
  for (int i = 0; i < count; ++i) checksum = checksum * 31 + (int)(values[i] * 4);
  printf("%s:", label);
  for (int i = 0; i < count && i < 4; ++i) printf(" %g", (double)values[i]);
  if (count > 4) printf(" ... %g, %08x", (double)values[count - 1], checksum);
  printf("\n");
}

// Shows the items of a block's threads in the order of the threads.
template <class T, int count>
__device__ void show_items(const char* label, const T (&items)[count]) {
  __shared__ double all[512];
  const int rank = threadIdx.x + blockDim.x * threadIdx.y;
  for (int i = 0; i < count; ++i) all[rank * count + i] = items[i];
  __syncthreads();
  if (rank == 0) show(label, all, blockDim.x * blockDim.y * count);
  __syncthreads();
}
template <class T>
__device__ void show_each(const char* label, T item) {
  const T items[] = {item};
  show_items(label, items);
}

// Associative and not commutative, so it shows which operand came first.
struct Affine {
  unsigned char times;
  unsigned plus;
};
struct Compose {
  __host__ __device__ Affine operator()(Affine a, Affine b) const {
    return {(unsigned char)(a.times * b.times), (a.plus * b.times + b.plus) % 256};
  }
};
struct Larger {
  template <class T>
  __host__ __device__ T operator()(T a, T b) const {
    return a > b ? a : b;
  }
};

template <class T>
T* on_device(const std::vector<T>& values) {
  T* copy;
  cudaMalloc(&copy, values.size() * sizeof(T));
  cudaMemcpy(copy, values.data(), values.size() * sizeof(T), cudaMemcpyHostToDevice);
  return copy;
}
template <class T = int>
T* scattered_on_device(int count, int range = 101, int shift = 0) {
  std::vector<T> values(count);
  for (int i = 0; i < count; ++i) values[i] = scattered(i, range) + shift;
  return on_device(values);
}
template <class T>
T fetch(const T* place) {
  T value;
  cudaMemcpy(&value, place, sizeof value, cudaMemcpyDeviceToHost);
  return value;
}
template <class T>
void show_device(const char* label, const T* values, int count) {
  std::vector<T> copy(count);
  cudaMemcpy(copy.data(), values, count * sizeof(T), cudaMemcpyDeviceToHost);
  show(label, copy.data(), count);
}

#define TWICE(algorithm, ...)                                                   \
  do {                                                                          \
    void* storage = nullptr;                                                    \
    size_t bytes = 0;                                                           \
    cub::algorithm(storage, bytes, __VA_ARGS__);                                \
    cudaMalloc(&storage, bytes);                                                \
    if (cub::algorithm(storage, bytes, __VA_ARGS__)) puts(#algorithm " fails"); \
    cudaFree(storage);                                                          \
  } while (false)
