// CUB's loads, stores, exchanges and sorts of a block, and what looks at an item's neighbours.
#include <cub/block/block_shuffle.cuh>
#include <cub/cub.cuh>

#include "cub/showing.h"

constexpr int kThreads = 64, kItems = 2, kTile = kThreads * kItems;

template <int algorithm>
__global__ void transfers(const int* data, int* stored) {
  int items[kItems];
  using Load = cub::BlockLoad<int, kThreads, kItems, (cub::BlockLoadAlgorithm)algorithm>;
  using Store = cub::BlockStore<int, kThreads, kItems, (cub::BlockStoreAlgorithm)algorithm>;
  __shared__ union {
    typename Load::TempStorage load;
    typename Store::TempStorage store;
  } storage;
  Load(storage.load).Load(data + algorithm, items, 99, -1), show_items("Load", items);
  Store(storage.store).Store(stored, items, 107);
  __syncthreads();
  if (threadIdx.x == 0) show("Store", stored, kTile);
}

__global__ void exchanges(const int* data, int* stored) {
  const int rank = threadIdx.x;
  int items[kItems], other[kItems], places[] = {scattered(2 * rank, kTile), scattered(2 * rank + 1, kTile)};
  cub::LoadDirectStriped<kThreads>(rank, data, items), show_items("striped", items);
  cub::StoreDirectWarpStriped(rank, stored, items);
  __syncthreads();
  cub::LoadDirectBlocked(rank, stored, items, 120, 0), show_items("blocked", items);
  cub::BlockExchange<int, kThreads, kItems> exchange;
  exchange.StripedToBlocked(items, other), show_items("StripedToBlocked", other);
  exchange.BlockedToStriped(items), show_items("BlockedToStriped", items);
  exchange.WarpStripedToBlocked(items), show_items("WarpStripedToBlocked", items);
  exchange.BlockedToWarpStriped(items, other), show_items("BlockedToWarpStriped", other);
  exchange.ScatterToBlocked(items, places), show_items("ScatterToBlocked", items);
  exchange.ScatterToStriped(items, other, places), show_items("ScatterToStriped", other);
  exchange.ScatterToStripedGuarded(items, places), show_items("Guarded", items);
}

__global__ void sorts() {
  const int rank = threadIdx.x;
  float keys[kItems];
  int values[kItems];
  const auto start = [&] {
    for (int i = 0; i < kItems; ++i) {
      values[i] = rank * kItems + i;
      keys[i] = (scattered(values[i], 23) - 11) * (rank % 2 ? -0.5f : 0.5f);
    }
  };
  cub::BlockRadixSort<float, kThreads, kItems, int> radix;
  start(), radix.Sort(keys, values), show_items("Sort", keys), show_items("values", values);
  start(), radix.SortDescendingBlockedToStriped(keys, values), show_items("striped", values);
  start(), cub::BlockRadixSort<int, kThreads, kItems>().SortDescending(values, 1, 4);
  show_items("three bits", values);
  cub::BlockMergeSort<float, kThreads, kItems, int> merge;
  start(), merge.StableSort(keys, values, [](float a, float b) { return a > b; }, 77, -99.0f);
  for (int i = 0; i < kItems; ++i) values[i] *= rank * kItems + i < 77;
  show_items("StableSort", values);
}

struct DiffersOrAtTen {
  __device__ bool operator()(int a, int b, int place) const { return a != b || place == 10; }
};

__global__ void neighbours() {
  const int rank = threadIdx.x;
  int items[] = {rank / 3, (rank + 1) / 3}, heads[kItems], tails[kItems];
  const auto differ = [](int a, int b) { return a != b; };
  cub::BlockDiscontinuity<int, kThreads> flags;
  flags.FlagHeads(heads, items, differ), show_items("FlagHeads", heads);
  flags.FlagHeads(heads, items, DiffersOrAtTen(), 0), show_items("FlagHeads", heads);
  flags.FlagTails(tails, items, DiffersOrAtTen()), show_items("FlagTails", tails);
  flags.FlagHeadsAndTails(heads, tails, 21, items, differ);
  show_items("heads", heads), show_items("tails", tails);

  const auto less = [](int a, int b) { return 3 * a - b + 1; };
  cub::BlockAdjacentDifference<int, kThreads> differences;
  differences.SubtractLeft(items, heads, less, 9), show_items("SubtractLeft", heads);
  differences.SubtractRight(items, heads, less), show_items("SubtractRight", heads);
  differences.SubtractRightPartialTile(items, heads, less, 51), show_items("right part", heads);
  differences.SubtractLeftPartialTile(items, items, less, 51), show_items("left part", items);

  cub::BlockShuffle<int, kThreads> shuffle;
  int one = -1;
  shuffle.Offset(rank, one, -3), show_each("Offset", one);
  shuffle.Rotate(rank, one, 5), show_each("Rotate", one);
  shuffle.Up(items, heads, one), show_items("Up", heads), show_each("last", one);
  shuffle.Down(items, items), show_items("Down", items);
}

int main() {
  int *data = scattered_on_device(kTile), *stored = scattered_on_device(kTile, 7);
  transfers<cub::BLOCK_LOAD_DIRECT><<<1, kThreads>>>(data, stored);
  transfers<cub::BLOCK_LOAD_STRIPED><<<1, kThreads>>>(data, stored);
  transfers<cub::BLOCK_LOAD_VECTORIZE><<<1, kThreads>>>(data, stored);
  transfers<cub::BLOCK_LOAD_TRANSPOSE><<<1, kThreads>>>(data, stored);
  transfers<cub::BLOCK_LOAD_WARP_TRANSPOSE><<<1, kThreads>>>(data, stored);
  exchanges<<<1, kThreads>>>(data, stored);
  sorts<<<1, kThreads>>>();
  neighbours<<<1, kThreads>>>();
  cudaDeviceSynchronize();
}
