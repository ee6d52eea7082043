// A child cannot reach its parent's shared memory or variables, even through a struct.
// message: `child` is given a pointer to `tile`, which is in this block's shared memory
struct View {
  int size;
  int* data;
};
__device__ int global[4];
__global__ void child(View view) { view.data[0] = view.size; }
__global__ void parent() {
  __shared__ int tile[4];
  int own[4] = {};
#ifdef FIXED
  child<<<1, 1>>>(View{4, global});
#else
  child<<<1, 1>>>(View{4, tile});  // expect-error: wrong-memory-space
  cudaMemsetAsync(own, 0, 16);     // expect-error: wrong-memory-space
#endif
}
int main() {
  parent<<<1, 1>>>();
  cudaDeviceSynchronize();
}
