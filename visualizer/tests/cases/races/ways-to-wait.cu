// A word that carries its own value needs no fence, however the wait for it is written.
// schedules: 2
// out: 28 28
union Status {
  unsigned long long word;
  struct { int value, ready; } parts;
};
__device__ int peek(volatile int* word) { return *word; }
__device__ bool is_set(int value) { return value != 0; }

__device__ int receive(volatile int* box, volatile unsigned long long* wide) {
  int sum = 0, seen = 0;
  while (!is_set(peek(&box[0]))) {}
  sum += box[0];
  for (bool done = false; !done;) {
    if (box[1] != 0) done = true;
  }
  sum += box[1];
  while (true) {
    seen = box[2];
    if (seen == 0) continue;
    sum += seen;
    break;
  }
  do seen = threadIdx.x % 32 == 0 ? box[3] : 0;
  while (!__any_sync(0xffffffff, seen));
  sum += __shfl_sync(0xffffffff, seen, 0);
again:
  seen = box[4];
  if (seen == 0) goto again;
  sum += seen;
  while (box[5] == 0 || box[4] == 0) __nanosleep(10);
  sum += box[5];
  Status status;
  do status.word = *wide;
  while (!status.parts.ready);
  return sum + status.parts.value;
}
__device__ void send(volatile int* box, volatile unsigned long long* wide) {
  for (int i = 0; i < 6; ++i) box[i] = i + 1;
  *wide = 1ull << 32 | 7;
}

__device__ int global_box[6];
__device__ unsigned long long global_wide;
__global__ void between_blocks() {
  if (blockIdx.x == 0 && threadIdx.x == 0) send(global_box, &global_wide);
  if (blockIdx.x == 0) return;
  int sum = receive(global_box, &global_wide);
  if (threadIdx.x == 0) printf("%d ", sum);
}
__global__ void between_warps() {
  __shared__ int box[6];
  __shared__ unsigned long long wide;
  if (threadIdx.x < 6) box[threadIdx.x] = 0;
  if (threadIdx.x == 0) wide = 0;
  __syncthreads();
  if (threadIdx.x == 32) send(box, &wide);
  if (threadIdx.x >= 32) return;
  int sum = receive(box, &wide);
  if (threadIdx.x == 0) printf("%d\n", sum);
}
int main() {
  between_blocks<<<2, 32>>>();
  between_warps<<<1, 64>>>();
  return cudaDeviceSynchronize();
}
