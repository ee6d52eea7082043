// It is one letter from a name that the simulator has.
#include <thrust/iterator/retag.h>
#include <thrust/iterator/iterator_traits.h>

int main() {
  thrust::iterator_pointer<int*>::type pointer = nullptr;
  thrust::iterator_pointer_t<int*> other = pointer;  // expect: unsupported
}
