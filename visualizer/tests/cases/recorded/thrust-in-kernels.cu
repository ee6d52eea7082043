// Thrust called from device code, and with a program's own allocator.
#include <thrust/binary_search.h>
#include <thrust/execution_policy.h>
#include <thrust/extrema.h>
#include <thrust/reduce.h>
#include <thrust/scan.h>
#include <thrust/sort.h>
#include <thrust/system/cuda/error.h>
#include <thrust/system_error.h>
#include <thrust/unique.h>

#include "thrust/show.h"

__global__ void each_row(int* rows, int* results) {
  int *first = rows + 5 * threadIdx.x, *last = first + 5;
  thrust::sort(thrust::seq, first, last);
  int local[5];
  thrust::copy(thrust::device, first, last, local);
  const int distinct = thrust::unique(thrust::seq, local, local + 5) - local;
  thrust::inclusive_scan(thrust::device, local, local + distinct, local);
  thrust::swap(local[0], local[distinct - 1]);
  results[threadIdx.x] = thrust::reduce(thrust::device, first, last) * 1000 + local[0] * 10 +
                         thrust::max(0, int(thrust::lower_bound(thrust::seq, first, last, 4) - first));
}

struct Counting {
  typedef char value_type;
  char* allocate(std::ptrdiff_t bytes) {
    char* block;
    cudaMalloc(&block, bytes);
    return ++made, block;
  }
  void deallocate(char* block, size_t) { ++freed, cudaFree(block); }
  int made = 0, freed = 0;
};

template <class T>
struct Loud : thrust::device_allocator<T> {
  thrust::device_ptr<T> allocate(size_t count) {
    printf("allocating %d\n", (int)count);
    return thrust::device_allocator<T>::allocate(count);
  }
};

int main() {
  Ints rows{5, 3, 3, 9, 1, 4, 4, 4, 2, 8}, results(2);
  each_row<<<1, 2>>>(rows.data().get(), results.data().get());
  show("rows", rows), show("results", results);

  Counting allocator;
  thrust::sort(thrust::cuda::par(allocator), ALL(rows)), show("sorted", rows);
  SHOW(allocator.made > 0 && allocator.made == allocator.freed);
  thrust::device_vector<int, Loud<int>> loud(3);
  loud.push_back(1);

  const thrust::system_error error(cudaErrorInvalidValue, thrust::cuda_category(), "here");
  SHOW(error.what());
  SHOW(error.code().value());
  SHOW(THRUST_VERSION);
}
