// Switches with too many cases to try in turn, over each kind of key, on both sides.
#include <cstdio>

#define ONE(k) case (Key)((long long)(k) * step): return k;
#define FOUR(k) ONE(k + 9) ONE(k) ONE(k + 6) ONE(k + 3)
#define TWENTY(k) FOUR(k + 24) FOUR(k) FOUR(k + 48) FOUR(k + 12) FOUR(k + 36)

enum class Small : signed char {};

template <class Key, long long step>
__host__ __device__ int choose(Key key) {
  switch (key) {
    TWENTY(30)
    default: return 1000;
    TWENTY(-90)
    TWENTY(-30)
  }
}

template <class Key, long long step>
__host__ __device__ int mistakes(int k) {
  const int expected = k % 3 == 0 && k >= -90 && k < 90 ? k : 1000;
  return choose<Key, step>((Key)(k * step)) != expected;
}

__host__ __device__ int all_mistakes(int k) {
  return mistakes<int, 1>(k) + mistakes<unsigned, 1>(k) + mistakes<Small, 1>(k) +
         mistakes<long long, 1LL << 40>(k) + mistakes<unsigned long long, 1LL << 40>(k);
}

__device__ int device_total;
__global__ void try_all() { atomicAdd(&device_total, all_mistakes((int)threadIdx.x - 100)); }

int main() {
  int host = 0, device = -1;
  for (int k = -100; k < 100; ++k) host += all_mistakes(k);
  try_all<<<1, 200>>>();
  cudaMemcpyFromSymbol(&device, device_total, sizeof device);
  printf("%d %d %d\n", host, device, choose<int, 1>(-87));  // out: 0 0 -87
}
