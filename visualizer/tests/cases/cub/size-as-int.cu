// message: argument 2 of `SortKeys` should be
#include <cub/cub.cuh>

int main() {
  int bytes = 0, *keys = nullptr;
  cub::DeviceRadixSort::SortKeys(nullptr, bytes, keys, keys, 9, 0, 32, 0, false);  // expect: compile-error
}
