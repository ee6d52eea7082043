// message: the host calls a virtual function of an object that was built on the device
#include <new>
struct Shape {
  __host__ __device__ virtual int sides() const { return 4; }
};
__global__ void build(Shape* place) { new (place) Shape; }
int main() {
  Shape* shape;
  cudaMallocManaged(&shape, sizeof(Shape));
  build<<<1, 1>>>(shape);
  cudaDeviceSynchronize();
  return shape->sides();  // expect-error: wrong-memory-space
}
