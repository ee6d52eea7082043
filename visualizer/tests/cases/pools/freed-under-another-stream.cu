// A free in one stream does not wait for a kernel in another.
__global__ void fill(int* x) { x[threadIdx.x] = 1; }
int main() {
  cudaStream_t owner, other;
  cudaMemPool_t pool;
  cudaMemPoolProps properties = {cudaMemAllocationTypePinned};
  properties.location.type = cudaMemLocationTypeDevice;
  cudaStreamCreate(&owner), cudaStreamCreate(&other), cudaMemPoolCreate(&pool, &properties);
  int* x;
  cudaMallocFromPoolAsync(&x, 16, pool, owner);
  cudaStreamSynchronize(owner);
  fill<<<1, 4, 0, other>>>(x);
#ifdef FIXED
  cudaStreamSynchronize(other);
#endif
  cudaFreeAsync(x, owner);  // expect: use-after-free
  cudaDeviceSynchronize();
}
