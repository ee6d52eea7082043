// Each value needs its own fence before its status, volatile or not.
// schedules: 3
__device__ int next_tile;
__device__ volatile int status[10], own[10], through[10];
__global__ void scan() {
  int tile = atomicAdd(&next_tile, 1), before = 0;
  own[tile] = tile;
  __threadfence();
  status[tile] = 1;
  for (int back = tile - 1; back >= 0; --back) {
    int seen;
    while ((seen = status[back]) == 0) {}
    __threadfence();
    before += seen == 2 ? through[back] : own[back];  // expect: race
    if (seen == 2) break;
  }
  through[tile] = before + tile;  // expect: race
#ifdef FIXED
  __threadfence();
#endif
  status[tile] = 2;
}
int main() {
  scan<<<10, 1>>>();
  return cudaDeviceSynchronize();
}
