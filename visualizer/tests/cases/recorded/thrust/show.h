// What the probes of Thrust print with.
#pragma once

#include <thrust/device_vector.h>
#include <thrust/host_vector.h>

#include <cstdio>
#include <iostream>

typedef thrust::device_vector<int> Ints;

template <class It>
void show(const char* label, It first, It last) {
  thrust::host_vector<typename std::iterator_traits<It>::value_type> items(first, last);
  std::cout << label << ":";
  for (size_t i = 0; i < items.size(); ++i) std::cout << " " << items[i];
  std::cout << std::endl;
}

template <class Vector>
void show(const char* label, const Vector& items) {
  show(label, items.begin(), items.end());
}

// For a long range. It depends on the order.
template <class It>
void digest(const char* label, It first, It last) {
  thrust::host_vector<int> items(first, last);
  unsigned hash = 0;
  for (int item : items) hash = hash * 31 + item;
  std::cout << label << ": " << items.size() << " items, " << hash << std::endl;
}

#define SHOW(...) std::cout << #__VA_ARGS__ ": " << (__VA_ARGS__) << std::endl
#define ALL(items) items.begin(), items.end()

struct Odd {
  __host__ __device__ bool operator()(int x) const { return x % 2 != 0; }
};
