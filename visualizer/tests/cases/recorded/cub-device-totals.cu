// CUB's reductions, scans and histograms of a range.
#include <cub/cub.cuh>
#include <cuda_bf16.h>
#include <cuda_fp16.h>

#include "cub/showing.h"

#define COMMA ,
constexpr int kCount = 200;

struct Square {
  __host__ __device__ long operator()(int x) const { return (long)x * x; }
};

void reductions(int* in, int* out, int* keys, int* number) {
  auto* found = on_device(std::vector<cub::KeyValuePair<int, int>>(3));
  long* wide = on_device(std::vector<long>(1));
  for (int count : {kCount, 0}) {
    TWICE(DeviceReduce::Sum, in, out, count);
    TWICE(DeviceReduce::Min, in, out + 1, count);
    TWICE(DeviceReduce::Max, in, out + 2, count);
    TWICE(DeviceReduce::ArgMin, in, found, count);
    TWICE(DeviceReduce::ArgMax, in, out + 3, wide, count);
    printf("%d %d %d, %d at %d, %d at %ld\n", fetch(out), fetch(out + 1), fetch(out + 2),
           fetch(found).value, fetch(found).key, fetch(out + 3), fetch(wide));
  }
  half* halves = scattered_on_device<half>(4);
  __nv_bfloat16* brains = scattered_on_device<__nv_bfloat16>(1);
  TWICE(DeviceReduce::Max, halves + 1, halves, 3);
  TWICE(DeviceReduce::Max, halves, halves + 1, 0);
  TWICE(DeviceReduce::Min, brains, brains, 0);
  printf("%g %g %g\n", (float)fetch(halves), (float)fetch(halves + 1), (float)fetch(brains));
  TWICE(DeviceReduce::Reduce, in, out, 3, Larger(), 20);
  show_device("Reduce", out, 1);
  TWICE(DeviceReduce::Sum, scattered_on_device<unsigned char>(kCount), wide, kCount);
  show_device("bytes", wide, 1);
  TWICE(DeviceReduce::TransformReduce, in, wide, kCount, Larger(), Square(), 0L);
  show_device("TransformReduce", wide, 1);
  TWICE(DeviceReduce::ReduceByKey, keys, out, in, out + 100, number, Larger(), kCount);
  show_device("keys", out, fetch(number));
  show_device("totals", out + 100, fetch(number));

  int* offsets = on_device(std::vector{0, 70, 70, 199});
  TWICE(DeviceSegmentedReduce::Sum, in, out, 3, offsets, offsets + 1);
  show_device("Sum", out, 3);
  TWICE(DeviceSegmentedReduce::Max, in, out, 3, offsets, offsets + 1);
  TWICE(DeviceSegmentedReduce::ArgMin, in, found, 3, offsets, offsets + 1);
  for (int i = 0; i < 3; ++i) {
    printf("%d, %d at %d\n", fetch(out + i), fetch(found + i).value, fetch(found + i).key);
  }
}

void scans(int* in, int* out, int* keys, int* number) {
#define SCAN(name, ...)                 \
  TWICE(DeviceScan::name, __VA_ARGS__); \
  show_device(#name, out, kCount)
  SCAN(InclusiveSum, in, out, kCount);
  SCAN(ExclusiveSum, out, kCount);
  SCAN(ExclusiveSum, scattered_on_device<unsigned char>(kCount), out, kCount);
  SCAN(InclusiveScan, in, out, Larger(), kCount);
  SCAN(InclusiveScanInit, in, out, Larger(), 20, kCount);
  SCAN(ExclusiveScan, in, out, Larger(), cub::FutureValue<int>(number), kCount);
  SCAN(InclusiveSumByKey, keys, in, out, kCount);
  SCAN(ExclusiveSumByKey, keys, in, out, kCount);
  SCAN(ExclusiveScanByKey, keys, in, out, Larger(), 20, kCount);
}

void histograms(int* in, int* out) {
  TWICE(DeviceHistogram::HistogramEven, in, out, 8, -20, 30, kCount);
  show_device("Even", out, 7);
  TWICE(DeviceHistogram::HistogramEven, scattered_on_device<float>(kCount), out, 7, 0.5f, 90.0f, 7,
        20, 10 * sizeof(float));
  show_device("region", out, 6);
  TWICE(DeviceHistogram::HistogramRange, in, out, 4, on_device(std::vector{-9, 0, 1, 40}), kCount);
  show_device("Range", out, 3);
  int *counts[] = {out, out + 4}, levels[] = {5, 3}, lower[] = {0, 0}, upper[] = {256, 100};
  TWICE(DeviceHistogram::MultiHistogramEven<4 COMMA 2>, scattered_on_device<unsigned char>(kCount),
        counts, levels, lower, upper, kCount / 4);
  show_device("channels", out, 6);
}

int main() {
  std::vector<int> runs(kCount);
  for (int i = 0; i < kCount; ++i) runs[i] = i * i / 700 % 5;
  int *in = scattered_on_device(kCount, 101, -50), *out = scattered_on_device(kCount);
  int *keys = on_device(runs), *number = scattered_on_device(1);
  reductions(in, out, keys, number);
  scans(in, out, keys, number);
  histograms(in, out);
  int ptx, sm;
  cub::PtxVersion(ptx), cub::SmVersion(sm);
  printf("device %d: %d, %d\n", cub::CurrentDevice(), ptx, sm);
  size_t none = 0;
  printf("too little -> %d\n", (int)cub::DeviceScan::ExclusiveSum(keys, none, in, out, kCount));
}
