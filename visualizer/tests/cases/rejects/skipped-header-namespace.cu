#include <curand.h>
#include <thrust/sort.h>  // expect: unsupported

int main() {
  int trust[2] = {2, 1};
  thrust::sort(trust, trust + 2);
}
// message: Thrust needs a real GPU
