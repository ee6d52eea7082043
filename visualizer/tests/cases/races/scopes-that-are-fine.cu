// Block scope is enough in shared memory, for a block's own counter, and from launch to launch.
// schedules: 2
// out: 256 128
__device__ int per_block[2], total, tickets;
__global__ void count() {
  __shared__ int here;
  if (threadIdx.x == 0) here = 0;
  __syncthreads();
  atomicAdd_block(&here, 1);
  atomicAdd_block(&per_block[blockIdx.x], 1);
  __threadfence();
  __syncthreads();
  if (threadIdx.x != 0) return;
  atomicAdd_system(&total, here);
  if (atomicAdd(&tickets, 1) == 1) atomicAdd(&total, atomicAdd(&per_block[0], 0) + per_block[1]);
}
__global__ void again() { atomicAdd_block(&per_block[1], 1); }
__global__ void print() { printf("%d %d\n", total, per_block[1]); }
int main() {
  count<<<2, 64>>>();
  again<<<1, 64>>>();
  print<<<1, 1>>>();
  return cudaDeviceSynchronize();
}
