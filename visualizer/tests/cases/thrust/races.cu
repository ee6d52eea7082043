// Each element has a thread of its own, in a functor and in an algorithm alike.
// schedules: 2
#include <thrust/device_vector.h>
#include <thrust/gather.h>

int main() {
  thrust::device_vector<int> items{2, 0, 1}, map = items, other(3), total(1);
  int* sum = total.data().get();
  thrust::for_each(items.begin(), items.end(), [=] __device__(int item) {
#ifdef FIXED
    atomicAdd(sum, item);
#else
    *sum += item;  // expect-error: race
#endif
  });
#ifdef FIXED
  thrust::gather(map.begin(), map.end(), items.begin(), other.begin());
#else
  thrust::gather(map.begin(), map.end(), items.begin(), items.begin());  // expect-error: race
#endif
}
