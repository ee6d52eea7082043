// Shuffles, votes, matches, reductions and counting barriers, in whole warps and in parts of them.
#include <cuda_bf16.h>
#include <cuda_fp16.h>

#include "sweep/operands.h"

constexpr unsigned kAll = 0xffffffff;
__device__ int widths[] = {1, 2, 4, 8, 16, 32};

// The block picks the selector, and the first block's is 7.
__global__ void shuffles(Table table) {
  const int lane = threadIdx.x, selector = int_edges[(blockIdx.x + 11) % kEdges];
  for (int width : widths) {
    DECIMAL(width);
    DECIMAL(__shfl_sync(kAll, lane, selector, width));
    DECIMAL(__shfl_sync(kAll, lane, lane + selector, width));
    DECIMAL(__shfl_up_sync(kAll, lane, selector, width));
    DECIMAL(__shfl_down_sync(kAll, lane, selector, width));
    DECIMAL(__shfl_xor_sync(kAll, lane, selector, width));
  }
}

__global__ void types(Table table) {
  const long long l = operand<long long>(long_edges, 0);
  const __half h = operand<__half>(half_edges, 0);
  const __nv_bfloat16 b = operand<__nv_bfloat16>(bfloat16_edges, 0);
  BITS(__shfl_xor_sync(kAll, l, 1));
  BITS(__shfl_xor_sync(kAll, (unsigned long)l, 2));
  BITS(__shfl_xor_sync(kAll, (unsigned)l, 3));
  BITS(__shfl_xor_sync(kAll, (char)l, 1));
  BITS(__shfl_down_sync(kAll, operand<float>(float_edges, 0), 16));
  BITS(__shfl_up_sync(kAll, operand<double>(double_edges, 0), 1));
  BITS(__shfl_sync(kAll, h, threadIdx.x + 16));
  BITS(__shfl_down_sync(kAll, __half2(h, __half(1)), 2, 8));
  BITS(__shfl_up_sync(kAll, b, 3));
  BITS(__shfl_xor_sync(kAll, __nv_bfloat162(b, b), 5));
  BITS(__match_any_sync(kAll, (unsigned)l));
  BITS(__match_any_sync(kAll, l >> 32 << 32));
  BITS(__match_any_sync(kAll, operand<float>(float_edges, 0)));
  BITS(__match_any_sync(kAll, operand<double>(double_edges, 0)));
}

// Each lane is in one of `groups` masks, which may name lanes that the block does not have.
__global__ void votes(Table table, int groups) {
  const int lane = threadIdx.x % 32;
  const unsigned mask = groups == 1 ? kAll : 0x55555555u << lane % 2;
  const int i = int_edges[lane];
  const unsigned u = i;
  int alike;
  BITS(__ballot_sync(mask, i < 0));
  BITS(__ballot_sync(mask, i));
  BITS(__any_sync(mask, lane == 3));
  BITS(__all_sync(mask, i));
  BITS(__all_sync(mask, 2));
  BITS(__uni_sync(mask, lane % 2));
  BITS(__uni_sync(mask, i));
  BITS(__match_any_sync(mask, lane / 3));
  BITS(__match_all_sync(mask, lane % 2, &alike));
  BITS(alike);
  BITS(__match_all_sync(mask, 0.5, &alike));
  BITS(alike);
  BITS(__reduce_add_sync(mask, i));
  BITS(__reduce_min_sync(mask, i));
  BITS(__reduce_max_sync(mask, i));
  BITS(__reduce_add_sync(mask, u));
  BITS(__reduce_min_sync(mask, u));
  BITS(__reduce_max_sync(mask, u));
  BITS(__reduce_and_sync(mask, u | 0x50));
  BITS(__reduce_or_sync(mask, u & 0xf0f));
  BITS(__reduce_xor_sync(mask, u));
}

// Threads from `staying` on have left.
__global__ void barriers(Table table, int staying) {
  const int t = threadIdx.x;
  for (int row = 0; row < 8; ++row) table.cells[row * table.cases + t] = 0;
  if (t >= staying) return;
  DECIMAL(__syncthreads_count(t % 3));
  DECIMAL(__syncthreads_and(t < staying));
  DECIMAL(__syncthreads_and(t - 1));
  DECIMAL(__syncthreads_or(t == 33 ? -4 : 0));
  DECIMAL(__syncthreads_or(t >= staying));
  __syncthreads();
  __threadfence_block();
  __threadfence();
  __threadfence_system();
  const long long start = clock64();
  __nanosleep(100);
  __syncwarp();
  DECIMAL(clock64() > start);
  DECIMAL(__reduce_add_sync(kAll, 1));
  __syncwarp();
  BITS(__activemask());
}

int main(int argc, char**) {
  const auto shown = [&](int all, int few) { return argc > 1 ? all : few; };
  sweep(1024, shown(1024, 32), [](Table table) { shuffles<<<32, 32>>>(table); });
  sweep_operands(types, 1, argc > 1);
  for (int threads : {32, 20, 45}) {
    for (int groups : {1, 2}) {
      printf("%d threads, %d masks\n", threads, groups);
      sweep(threads, shown(threads, 4), [&](Table table) { votes<<<1, threads>>>(table, groups); });
    }
  }
  for (int staying : {70, 40, 5}) {
    printf("%d of 70 threads\n", staying);
    sweep(70, shown(70, 2), [&](Table table) { barriers<<<1, 70>>>(table, staying); });
  }
}
