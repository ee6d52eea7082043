// cuda::atomic and its kin, for every width and on both sides.
#include <cstdio>
#include <cuda/atomic>
#include <cuda/std/atomic>

template <class T>
__host__ __device__ void integers(T& place) {
  cuda::atomic_ref<T, cuda::thread_scope_device> a(place);
  long long seen[16], *next = seen;
  a.store(100, cuda::memory_order_relaxed);
  *next++ = a.fetch_add(100), *next++ = a.fetch_sub(3), *next++ = a.fetch_max(5);
  *next++ = a.fetch_min((T)-2), *next++ = a.fetch_or(24), *next++ = a.fetch_and(60);
  *next++ = a.fetch_xor(7), *next++ = a.exchange((T)-9), *next++ = ++a, *next++ = a--;
  T expected = 1;
  *next++ = a.compare_exchange_strong(expected, 2), *next++ = expected;
  *next++ = a.compare_exchange_strong(expected, 3, cuda::memory_order_acq_rel);
  *next++ = a += 4, *next++ = a ^= 1, *next++ = a.load(cuda::memory_order_acquire);
  for (long long value : seen) printf(" %lld", value);
  printf("\n");
}

struct alignas(8) Pair {
  int first;
  float second;
};
__device__ cuda::atomic<float, cuda::thread_scope_device> real{1.5f};
__device__ cuda::std::atomic<bool> seen;
__device__ cuda::std::atomic<int*> cursor;
__device__ cuda::std::atomic_flag flag;
__device__ Pair pair;
__device__ int slots[64];

__global__ void alone(long long* room) {
  integers(*(signed char*)room), integers(*(unsigned short*)room), integers(*(int*)room);
  integers(*(unsigned*)room), integers(*room);
  const float a = real.fetch_add(2), b = real.fetch_sub(0.25f), c = real.fetch_max(7);
  printf("%g %g %g %g\n", a, b, c, (float)real);
  const bool was_seen = seen.exchange(true), was_set = flag.test_and_set(), is_set = flag.test();
  flag.clear();
  printf("%d %d %d %d %d\n", was_seen, seen.load(), was_set, is_set, flag.test());
  cuda::atomic_ref<Pair> both(pair);
  both = Pair{3, 4};
  printf("%g\n", both.exchange({5, 6}).second);
  cuda::atomic<int> own(5);
  printf("%d\n", own += 2);
  cursor = slots;
  int* hoped = slots;
  const bool swapped = cuda::std::atomic_compare_exchange_strong(&cursor, &hoped, slots + 2);
  printf("%d %d\n", swapped, (int)(cuda::std::atomic_fetch_sub(&cursor, 2) - slots));
}

__global__ void together() {
  __shared__ cuda::atomic<int, cuda::thread_scope_block> total;
  if (threadIdx.x == 0) total = 0;
  __syncthreads();
  total += threadIdx.x;
  *cursor++ = 1;
  real.fetch_min(threadIdx.x - 3.0f, cuda::memory_order_relaxed);
  cuda::atomic_thread_fence(cuda::memory_order_seq_cst, cuda::thread_scope_block);
  __syncthreads();
  if (threadIdx.x == 0) printf("%d %d %g\n", total.load(), (int)(cursor - slots), real.load());
}

int main() {
  long long* room;
  cudaMalloc(&room, sizeof *room);
  cudaMemset(room, 0, sizeof *room);
  alone<<<1, 1>>>(room);
  together<<<1, 64>>>();
  cudaDeviceSynchronize();
  int on_host = 0;
  integers(on_host);
}
