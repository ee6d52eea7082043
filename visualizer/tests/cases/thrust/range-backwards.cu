// message: ends before it begins
#include <thrust/execution_policy.h>
#include <thrust/sort.h>

int main() {
  int items[] = {3, 1, 2};
  thrust::sort(thrust::host, items + 3, items + 0);  // expect-error: out-of-bounds
}
