// CUB's collectives of a warp, and of logical warps.
#include <cub/cub.cuh>

#include "cub/showing.h"

template <int width>
__global__ void collectives(const int* data, int* stored) {
  using Reduce = cub::WarpReduce<int, width>;
  using Scan = cub::WarpScan<int, width>;
  __shared__ typename Reduce::TempStorage for_reduce[32];
  __shared__ typename Scan::TempStorage for_scan[32];
  const int rank = threadIdx.x, lane = rank % width, x = scattered(rank);
  Reduce reduce(for_reduce[rank / width]);
  Scan scan(for_scan[rank / width]);
  const auto show_if = [](const char* label, bool counts, int value) {
    show_each(label, counts ? value : -1);
  };
  if (rank == 0) printf("width %d\n", width);
  show_if("Sum", lane == 0, reduce.Sum(x));
  show_if("Sum of 3", lane == 0, reduce.Sum(x, 3));
  show_if("Reduce", lane == 0, reduce.Reduce(x, Larger()));
  show_if("heads", lane == 0 || rank % 5 == 0, reduce.HeadSegmentedSum(x, rank % 5 == 0));
  show_if("tails", lane == 0 || rank % 5 == 0, reduce.TailSegmentedSum(x, rank % 5 == 4));
  show_if("head maxima", rank % 2 == 0, reduce.HeadSegmentedReduce(x, rank % 2 == 0, Larger()));
  show_if("tail maxima", rank % 2 == 0, reduce.TailSegmentedReduce(x, rank % 2 == 1, Larger()));

  int a, b;
  scan.InclusiveSum(x, a, b), show_each("InclusiveSum", a), show_each("aggregate", b);
  scan.ExclusiveSum(x, a), show_each("ExclusiveSum", a);
  scan.InclusiveScan(x, a, 50, Larger()), show_each("from 50", a);
  scan.ExclusiveScan(x, a, 50, Larger(), b), show_each("before", a), show_each("aggregate", b);
  scan.Scan(x, a, b, Larger()), show_each("Scan", a), show_if("Scan", lane != 0, b);
  show_each("Broadcast", scan.Broadcast(x, 2));

  if constexpr (cub::PowerOfTwo<width>::VALUE) {
    using Load = cub::WarpLoad<int, 3, cub::WARP_LOAD_TRANSPOSE, width>;
    using Store = cub::WarpStore<int, 3, cub::WARP_STORE_STRIPED, width>;
    using Exchange = cub::WarpExchange<int, 3, width>;
    using Sort = cub::WarpMergeSort<int, 3, width>;
    __shared__ union {
      typename Load::TempStorage load;
      typename Store::TempStorage store;
      typename Exchange::TempStorage exchange;
      typename Sort::TempStorage sort;
    } rooms[64 / width];
    auto& room = rooms[rank / width];
    const int first = rank / width * width * 3;
    int items[3];
    Load(room.load).Load(data + first, items, 2 * width, -1), show_items("Load", items);
    Sort(room.sort).Sort(items, [](int a, int b) { return a > b; }), show_items("Sort", items);
    Exchange(room.exchange).BlockedToStriped(items, items), show_items("Exchange", items);
    Store(room.store).Store(stored + first, items);
    __syncthreads();
    if (rank == 0) show("Store", stored, 3 * blockDim.x);
  }
}

__global__ void structs() {
  using Scan = cub::WarpScan<Affine>;
  __shared__ Scan::TempStorage storage;
  Affine step = {(unsigned char)(2 * threadIdx.x + 1), threadIdx.x};
  Scan(storage).InclusiveScan(step, step, Compose());
  show_each("in order", step.plus);
  show_each("up", cub::ShuffleUp<32>(step, 3, 4, ~0u).plus);
  show_each("down", cub::ShuffleDown<8>(threadIdx.x * 0.5, 2, 7, ~0u));
  show_each("index", cub::ShuffleIndex<16>((short)threadIdx.x, 5, ~0u));
  show_each("mask", cub::WarpMask<8>(threadIdx.x / 8) % 1000);
}

int main() {
  int *data = scattered_on_device(192), *stored = scattered_on_device(192);
  collectives<32><<<1, 64>>>(data, stored);
  collectives<8><<<1, 32>>>(data, stored);
  collectives<6><<<1, 6>>>(data, stored);
  structs<<<1, 32>>>();
  cudaDeviceSynchronize();
}
