// CUB's sorts, selections and transformations of a range.
#include <cub/cub.cuh>
#include <cuda/std/mdspan>
#include <cuda/std/tuple>

#include "cub/showing.h"

constexpr int kCount = 70;

struct Above {
  int limit;
  __host__ __device__ bool operator()(int x) const { return x > limit; }
};
struct ByLastDigit {
  __host__ __device__ bool operator()(int a, int b) const { return a % 10 < b % 10; }
};
struct Weighted {
  __host__ __device__ int operator()(int a, int b = 1) const { return 3 * a - b; }
};
struct Doubler {
  __device__ void operator()(int& x) const { x *= 2; }
};
struct Indexer {
  int* data;
  __device__ void operator()(int i) const { data[i] += i; }
};

struct Locator {
  int* data;
  __device__ void operator()(int i, int z, int y, int x) const { data[i] = 100 * z + 10 * y + x; }
};

#define SHOWN(count, name, ...) \
  TWICE(name, __VA_ARGS__);     \
  show_device(#name, out, count)

void sorts(int* in, int* out, int* other) {
  float *reals = scattered_on_device<float>(kCount, 13, -6), *sorted = scattered_on_device<float>(kCount);
  SHOWN(kCount, DeviceRadixSort::SortKeys, in, out, kCount);
  SHOWN(kCount, DeviceRadixSort::SortKeysDescending, in, out, kCount, 2, 5);
  SHOWN(kCount, DeviceRadixSort::SortPairsDescending, reals, sorted, in, out, kCount);
  cub::DoubleBuffer<float> keys(reals, sorted);
  cub::DoubleBuffer<int> values(out, other);
  TWICE(DeviceRadixSort::SortPairs, keys, values, kCount);
  show_device("keys", keys.Current(), kCount), show_device("values", values.Current(), kCount);

  SHOWN(kCount, DeviceMergeSort::StableSortKeysCopy, in, out, kCount, ByLastDigit());
  SHOWN(kCount, DeviceMergeSort::StableSortPairs, scattered_on_device(kCount), out, kCount,
        ByLastDigit());
  int *begins = on_device(std::vector{40, 3, 30}), *ends = on_device(std::vector{69, 30, 30});
  SHOWN(kCount, DeviceSegmentedRadixSort::SortKeys, in, out, kCount, 3, begins, ends);
  SHOWN(kCount, DeviceSegmentedSort::StableSortPairsDescending, scattered_on_device(kCount, 5), other,
        in, out, kCount, 3, begins, ends);
  SHOWN(7, DeviceMerge::MergeKeys, on_device(std::vector{1, 4, 9}), 3,
        on_device(std::vector{0, 4, 5, 12}), 4, out);
}

void selections(int* in, int* out, int* other) {
  std::vector<int> repeats(kCount);
  for (int i = 0; i < kCount; ++i) repeats[i] = i * i / 90 % 5;
  int *runs = on_device(repeats), *number = scattered_on_device(2);
  char* flags = scattered_on_device<char>(kCount, 3);
  SHOWN(fetch(number), DeviceSelect::Flagged, in, flags, out, number, kCount);
  SHOWN(fetch(number), DeviceSelect::If, out, number, 40, Above{-9});
  SHOWN(fetch(number), DeviceSelect::FlaggedIf, in, runs, out, number, kCount, Above{2});
  SHOWN(fetch(number), DeviceSelect::Unique, runs, out, number, kCount);
  SHOWN(fetch(number), DeviceSelect::UniqueByKey, runs, in, other, out, number, kCount);
  SHOWN(kCount, DevicePartition::Flagged, in, flags, out, number, kCount);
  SHOWN(kCount, DevicePartition::If, in, out, number, kCount, Above{7});
  SHOWN(kCount - fetch(number) - fetch(number + 1), DevicePartition::If, in, other,
        scattered_on_device(kCount), out, number, kCount, Above{20}, Above{0});
  SHOWN(fetch(number), DeviceRunLengthEncode::Encode, runs, other, out, number, kCount);
  show_device("values", other, fetch(number));
  SHOWN(fetch(number), DeviceRunLengthEncode::NonTrivialRuns, runs, other, out, number, kCount);
  show_device("offsets", other, fetch(number));
}

void maps(int* in, int* out) {
  SHOWN(kCount, DeviceAdjacentDifference::SubtractLeftCopy, in, out, kCount);
  SHOWN(kCount, DeviceAdjacentDifference::SubtractRight, out, kCount, Weighted());
  cub::DeviceTransform::Transform(cuda::std::make_tuple(in, out), out, kCount, Weighted());
  cub::DeviceTransform::Transform(out, out, kCount, Weighted(), cudaStreamLegacy);
  cub::DeviceFor::ForEach(out, out + 9, Doubler());
  cub::DeviceFor::ForEachN(out, 20, Doubler());
  cub::DeviceFor::Bulk(30, Indexer{out});
  SHOWN(kCount, DeviceFor::Bulk, kCount, Indexer{out});
  SHOWN(24, DeviceFor::ForEachInExtents, cuda::std::extents<int, 2, 3, 4>(), Locator{out});
  int **from = on_device(std::vector{in, in + 9}), **to = on_device(std::vector{out + 20, out + 1});
  SHOWN(kCount, DeviceMemcpy::Batched, from, to, on_device(std::vector{8, 12}), 2);
  SHOWN(kCount, DeviceCopy::Batched, from, to, on_device(std::vector{8, 12}), 2);
}

int main() {
  cub::CachingDeviceAllocator allocator;
  int *in = scattered_on_device(kCount, 101, -50), *out = scattered_on_device(kCount), *other;
  CubDebugExit(allocator.DeviceAllocate((void**)&other, kCount * sizeof(int)));
  sorts(in, out, other);
  selections(in, out, other);
  maps(in, out);
  CubDebugExit(allocator.DeviceFree(other));
}
