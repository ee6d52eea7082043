// Sorts of plain numbers, which go by their bits: every width and sign, the two zeros, and ties.
#include <thrust/execution_policy.h>
#include <thrust/iterator/zip_iterator.h>
#include <thrust/sequence.h>
#include <thrust/sort.h>

#include "thrust/show.h"

struct Padded {
  char letter;
  double weight;
};

template <class Key, class Less>
void order(const char* label, thrust::device_vector<Key> keys, Less less) {
  Ints places(keys.size());
  thrust::sequence(ALL(places));
  thrust::stable_sort_by_key(ALL(keys), places.begin(), less);
  show(label, places);
}

template <class Key>
void both_ways(const char* label, std::initializer_list<Key> keys) {
  order<Key>(label, keys, thrust::less<Key>());
  order<Key>(label, keys, thrust::greater<Key>());
}

__global__ void sort_own(int* medians) {
  const int lane = threadIdx.x;
  int own[] = {7 - lane, lane, -3, 2 * lane, 4};
  thrust::sort(thrust::seq, own, own + 5);
  medians[lane] = own[2];
}

int main() {
  both_ways<bool>("bool", {true, false, true, false});
  both_ways<signed char>("char", {5, -128, 127, 0, -1, 5});
  both_ways<unsigned short>("unsigned short", {256, 65535, 255, 0, 256});
  both_ways<int>("int", {INT_MAX, -1, 65536, INT_MIN, 0, -1, 255});
  both_ways<unsigned>("unsigned", {1u << 31, 1, ~0u, 1, 1 << 24});
  both_ways<long>("long", {1L << 40, -(1L << 40), -1, LONG_MIN, 1L << 40, 3});
  both_ways<float>("float", {0.0f, -0.0f, 1e-45f, -INFINITY, 0.0f, -NAN, NAN, -2.5f, -1e-45f});
  both_ways<double>("double", {-0.0, 1e300, 0.0, -1e-300, INFINITY, -1e300, 0.5});

  Ints keys{3, 1, 2}, others{7, 8, 9};
  thrust::device_vector<Padded> padded{{'c', 0.5}, {'a', 1.5}, {'b', 2.5}};
  thrust::sort_by_key(ALL(keys), thrust::make_zip_iterator(padded.begin(), others.begin()));
  SHOW(Padded(padded[2]).letter);
  show("zipped values", others);
  thrust::sort(others.rbegin(), others.rend()), show("backwards", others);

  Ints medians(6);
  sort_own<<<1, 6>>>(medians.data().get());
  show("medians", medians);
}
