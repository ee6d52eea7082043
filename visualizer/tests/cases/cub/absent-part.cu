// One letter or two from a part that we have, and no misspelling.
#include <cub/cub.cuh>

template <int threads>
__global__ void rank() {
  using Rank = cub::BlockRadixRank<threads, 4, false>;  // expect: unsupported
}

int main() { rank<64><<<1, 64>>>(); }
