#include <cub/cub.cuh>

struct Point {
  int x, y;
};
struct Parts {
  __host__ __device__ cuda::std::tuple<int&, int&> operator()(Point& p) const { return {p.x, p.y}; }
};

int main() {
  size_t bytes;
  Point* points = nullptr;
  cub::DeviceRadixSort::SortKeys(nullptr, bytes, points, points, 9, Parts());  // expect: unsupported
}
