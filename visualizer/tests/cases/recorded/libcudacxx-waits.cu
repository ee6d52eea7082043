// Barriers, latches, semaphores, pipelines and asynchronous copies, within one block.
#include <cooperative_groups.h>
#include <cooperative_groups/memcpy_async.h>

#include <cuda/barrier>
#include <cuda/latch>
#include <cuda/pipeline>
#include <cuda/semaphore>

#include "cub/showing.h"

#pragma nv_diag_suppress static_var_with_dynamic_init

namespace cg = cooperative_groups;
constexpr auto kBlock = cuda::thread_scope_block;
constexpr int kThreads = 64, kBatches = 5;

struct CountPhase {
  int* phases;
  __device__ void operator()() const { ++*phases; }
};

__global__ void barriers(const int* data) {
  using Counting = cuda::barrier<kBlock, CountPhase>;
  __shared__ cuda::barrier<kBlock> barrier;
  __shared__ alignas(Counting) char room[sizeof(Counting)];
  __shared__ alignas(16) int tile[kThreads];
  __shared__ int phases;
  const auto block = cg::this_thread_block();
  const int rank = threadIdx.x;
  if (rank == 0) {
    init(&barrier, kThreads);
    new (room) Counting(kThreads, CountPhase{&phases});
    phases = 0;
  }
  block.sync();
  int total = 0;
  for (int batch = 0; batch < kBatches; ++batch) {
    cuda::memcpy_async(block, tile, data + batch * kThreads, cuda::aligned_size_t<16>(sizeof tile),
                       barrier);
    barrier.arrive_and_wait();
    total += tile[kThreads - 1 - rank];
    auto token = barrier.arrive();
    total *= 2;
    barrier.wait(std::move(token));
  }
  show_each("barrier", total);

  Counting& counting = *(Counting*)room;
  for (int round = 0; round < rank % 3; ++round) counting.arrive_and_wait();
  counting.arrive_and_drop();
  block.sync();
  show_each("phases", phases);
}

__device__ cuda::binary_semaphore<cuda::thread_scope_device> turn(1);
__device__ int guarded;

__global__ void latches() {
  using Latch = cuda::latch<kBlock>;
  __shared__ alignas(Latch) char room[sizeof(Latch)];
  if (threadIdx.x == 0) new (room) Latch(kThreads);
  __syncthreads();
  Latch& latch = *(Latch*)room;
  turn.acquire();
  guarded += threadIdx.x;
  turn.release();
  latch.arrive_and_wait();
  show_each("latch", guarded + latch.try_wait());
}

template <bool partitioned>
__global__ void staged(const int* data) {
  __shared__ cuda::pipeline_shared_state<kBlock, 2> state;
  __shared__ int tiles[2][kThreads];
  const auto block = cg::this_thread_block();
  const int rank = threadIdx.x;
  const bool produces = !partitioned || rank < 32, consumes = !partitioned || rank >= 32;
  const auto role = produces ? cuda::pipeline_role::producer : cuda::pipeline_role::consumer;
  auto pipe = partitioned ? cuda::make_pipeline(block, &state, role) : cuda::make_pipeline(block, &state);
  int total = 0;
  for (int batch = 0, fetched = 0; batch < kBatches; ++batch) {
    for (; produces && fetched < kBatches && fetched < batch + 2; ++fetched) {
      pipe.producer_acquire();
      cuda::memcpy_async(&tiles[fetched % 2][rank], data + fetched * 64 + rank, sizeof(int), pipe);
      pipe.producer_commit();
    }
    if (!consumes) continue;
    pipe.consumer_wait();
    total = 2 * total + tiles[batch % 2][kThreads - 1 - rank];
    pipe.consumer_release();
  }
  show_each("pipeline", total);
}

__global__ void simple_copies(const int* data) {
  __shared__ int tiles[3][kThreads];
  const int rank = threadIdx.x;
  cuda::pipeline<cuda::thread_scope_thread> pipe = cuda::make_pipeline();
  for (int i = 0; i < 3; ++i) {
    pipe.producer_acquire();
    cuda::memcpy_async(&tiles[i][rank], data + i * kThreads + rank, sizeof(int), pipe);
    pipe.producer_commit();
  }
  pipe.consumer_wait();
  show_each("first", tiles[0][rank]);
  pipe.consumer_release();
  cuda::pipeline_consumer_wait_prior<0>(pipe);
  show_each("last", tiles[2][rank]);

  const auto block = cg::this_thread_block();
  cg::memcpy_async(block, (char*)tiles[0], (const char*)data + 1, 41);
  cg::memcpy_async(block, tiles[1], 64, data + 7, 50);
  cg::wait_prior<1>(block);
  show_each("bytes", tiles[0][rank] % 1000);
  cg::wait(block);
  show_each("elements", tiles[1][rank]);
}

int main() {
  const int* data = scattered_on_device(kThreads * kBatches);
  barriers<<<1, kThreads>>>(data);
  latches<<<1, kThreads>>>();
  staged<false><<<1, kThreads>>>(data);
  staged<true><<<1, kThreads>>>(data);
  simple_copies<<<1, kThreads>>>(data);
  cudaDeviceSynchronize();
}
