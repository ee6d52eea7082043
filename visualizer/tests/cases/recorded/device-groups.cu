// Cooperative groups: blocks, grids, tiles, coalesced groups, partitions, reductions and scans.
#include <cooperative_groups.h>
#include <cooperative_groups/reduce.h>
#include <cooperative_groups/scan.h>

#include "sweep/operands.h"

namespace cg = cooperative_groups;

struct Three {
  short a;
  float b;
  char c;
};

__device__ int packed(dim3 size) { return size.x * 10000 + size.y * 100 + size.z; }

__global__ void ranks(Table table) {
  const cg::thread_block block = cg::this_thread_block();
  const cg::grid_group grid = cg::this_grid();
  DECIMAL(block.size()); DECIMAL(block.num_threads()); DECIMAL(block.thread_rank());
  DECIMAL(packed(block.thread_index())); DECIMAL(packed(block.group_index()));
  DECIMAL(packed(block.group_dim())); DECIMAL(packed(block.dim_threads()));
  DECIMAL(grid.size()); DECIMAL(grid.num_threads()); DECIMAL(grid.thread_rank());
  DECIMAL(grid.num_blocks()); DECIMAL(grid.block_rank()); DECIMAL(grid.is_valid());
  DECIMAL(packed(grid.block_index())); DECIMAL(packed(grid.dim_blocks()));
  DECIMAL(packed(grid.group_dim())); DECIMAL(packed(grid.thread_index()));
  DECIMAL(packed(grid.dim_threads()));
  DECIMAL(cg::this_thread().size()); DECIMAL(cg::this_thread().thread_rank());
  DECIMAL(cg::this_thread().meta_group_rank()); DECIMAL(cg::this_thread().meta_group_size());
  DECIMAL(cg::thread_rank(block)); DECIMAL(cg::group_size(block));
  const cg::thread_group eight = cg::tiled_partition(block, 8);
  const cg::thread_group two = cg::tiled_partition(eight, 2);
  DECIMAL(eight.size()); DECIMAL(eight.thread_rank()); DECIMAL(two.size());
  DECIMAL(two.thread_rank());
  const auto four = cg::tiled_partition<4>(cg::tiled_partition<16>(block));
  DECIMAL(four.thread_rank()); DECIMAL(four.meta_group_rank()); DECIMAL(four.meta_group_size());
  int invoked = 0;
  cg::invoke_one(four, [&](int by) { invoked += by; }, 3);
  DECIMAL(cg::reduce(four, invoked, cg::plus<int>()));
  DECIMAL(cg::invoke_one_broadcast(four, [&] { return block.thread_rank() / 4; }));
  eight.sync();
  cg::sync(block);
  cg::sync(four);
}

template <class Group>
__device__ void exchange(Table& table, const Group& g) {
  const int t = cg::this_thread_block().thread_rank(), i = int_edges[t % kEdges];
  const float x = 1.0f / (t + 3);
  int alike;
  DECIMAL(g.size()); DECIMAL(g.thread_rank());
  DECIMAL(g.meta_group_size()); DECIMAL(g.meta_group_rank());
  DECIMAL(g.shfl(t, 0)); DECIMAL(g.shfl(t, g.size() - 1));
  DECIMAL(g.shfl_up(t, 2)); DECIMAL(g.shfl_down(t, 1)); DECIMAL(g.shfl_down(t, 3));
  DECIMAL(g.shfl_down(Three{1, 2, (char)t}, 1).c);
  DECIMAL(g.any(t == 9)); DECIMAL(g.all(t < 12));
  BITS(g.ballot(t % 5 < 2)); BITS(g.match_any(t % 4)); BITS(g.match_all(t / 16, alike));
  DECIMAL(alike);
  BITS(cg::reduce(g, (unsigned)i, cg::plus<unsigned>())); BITS(cg::reduce(g, x, cg::plus<float>()));
  BITS(cg::reduce(g, i, cg::less<int>())); BITS(cg::reduce(g, x, cg::greater<float>()));
  BITS(cg::reduce(g, i | 6, cg::bit_and<int>())); BITS(cg::reduce(g, t, cg::bit_or<int>()));
  BITS(cg::reduce(g, i, cg::bit_xor<int>()));
  DECIMAL(cg::reduce(g, t, [](int a, int b) { return a - b; }));
  DECIMAL(cg::inclusive_scan(g, t)); DECIMAL(cg::exclusive_scan(g, t));
  BITS(cg::inclusive_scan(g, x)); BITS(cg::exclusive_scan(g, i, cg::less<int>()));
}

template <unsigned width>
__global__ void tiles(Table table) {
  const auto tile = cg::tiled_partition<width>(cg::this_thread_block());
  const int t = threadIdx.x;
  exchange(table, tile);
  DECIMAL(tile.shfl(t, 35)); DECIMAL(tile.shfl_xor(t, 1)); DECIMAL(tile.shfl_xor(t, 9));
}

// Blocks of 40 threads, whose second warp has 8.
__global__ void partitions(Table table, int how) {
  const int t = threadIdx.x;
  const cg::coalesced_group warp = cg::coalesced_threads();
  if (how == 0) exchange(table, warp);
  if (how == 1) exchange(table, cg::labeled_partition(warp, t % 3));
  if (how == 2) exchange(table, cg::binary_partition(warp, t % 7 > 1));
  if (how == 3) exchange(table, cg::tiled_partition(cg::labeled_partition(warp, t % 3), 4));
}

// The last tile has only some of its threads.
__global__ void ragged(Table table) {
  const auto tile = cg::tiled_partition<16>(cg::this_thread_block());
  DECIMAL(tile.size()); DECIMAL(tile.meta_group_size()); BITS(tile.ballot(1));
  DECIMAL(cg::reduce(tile, 1, cg::plus<int>()));
  DECIMAL(cg::reduce(tile, (int)threadIdx.x + 1, cg::less<int>()));
  DECIMAL(cg::inclusive_scan(tile, 1));
  DECIMAL(cg::tiled_partition(cg::this_thread_block(), 16).size());
}

int main(int argc, char**) {
  const auto run = [&](const char* title, int threads, auto launch) {
    printf("%s\n", title);
    sweep(threads, argc > 1 ? threads : 10, launch);
  };
  run("3 blocks of 8 x 6", 144, [](Table table) { ranks<<<3, dim3(8, 6)>>>(table); });
  run("tiles of 1", 64, [](Table table) { tiles<1><<<1, 64>>>(table); });
  run("tiles of 8", 64, [](Table table) { tiles<8><<<1, 64>>>(table); });
  run("tiles of 32", 64, [](Table table) { tiles<32><<<1, 64>>>(table); });
  const char* titles[] = {"coalesced", "labeled", "binary", "tiles of a coalesced group"};
  for (int how = 0; how < 4; ++how) {
    run(titles[how], 40, [&](Table table) { partitions<<<1, 40>>>(table, how); });
  }
  run("tiles of 16 in 20 threads", 20, [](Table table) { ragged<<<1, 20>>>(table); });
}
