// Every kind of command stays behind the waiting kernel, with its arguments as they were given.
// out: queued: stream 600, event 600, follower 600, default 600, bystander 0
// out: host function sees 42
// out: callback has status 0
// out: done: 42, follower 42, at least 5 ms: 1
#include <unistd.h>
struct Addend {
  int value;
};
__global__ void wait(volatile int* flag) { while (*flag == 0) {} }
__global__ void add(int* total, Addend addend) { total[0] += total[1] + addend.value; }
void show(void* data) { printf("host function sees %d\n", *(int*)data); }
void report(cudaStream_t, cudaError_t status, void*) { printf("callback has status %d\n", status); }
int main() {
  int *h, *d, *scratch;
  cudaStream_t stream, follower, bystander;
  cudaEvent_t start, stop;
  cudaStreamCreate(&stream);
  cudaStreamCreate(&follower);
  cudaStreamCreate(&bystander);
  cudaEventCreate(&start);
  cudaEventCreate(&stop);
  cudaMallocHost(&h, 3 * sizeof(int));
  cudaMalloc(&d, sizeof(int));
  h[0] = 0;

  cudaEventRecord(start, stream);
  wait<<<1, 32, 0, stream>>>(h);
  cudaMallocAsync(&scratch, 2 * sizeof(int), stream);
  cudaMemsetAsync(scratch, 0, sizeof(int), stream);
  int pageable = 40;
  cudaMemcpyAsync(scratch + 1, &pageable, sizeof(int), cudaMemcpyHostToDevice, stream);
  Addend addend{2};
  add<<<1, 1, 0, stream>>>(scratch, addend);
  pageable = addend.value = -1;
  cudaMemcpyAsync(h + 1, scratch, sizeof(int), cudaMemcpyDeviceToHost, stream);
  cudaMemcpyAsync(d, scratch, sizeof(int), cudaMemcpyDeviceToDevice, stream);
  cudaFreeAsync(scratch, stream);
  cudaLaunchHostFunc(stream, show, h + 1);
  cudaStreamAddCallback(stream, report, nullptr, 0);
  cudaEventRecord(stop, stream);
  cudaStreamWaitEvent(follower, stop);
  cudaMemcpyAsync(h + 2, d, sizeof(int), cudaMemcpyDeviceToHost, follower);
  usleep(5000);
  printf("queued: stream %d, event %d, follower %d, default %d, bystander %d\n",
         cudaStreamQuery(stream), cudaEventQuery(stop), cudaStreamQuery(follower),
         cudaStreamQuery(0), cudaStreamQuery(bystander));

  *(volatile int*)h = 1;
  while (cudaStreamQuery(follower) == cudaErrorNotReady) {}
  float milliseconds;
  cudaEventElapsedTime(&milliseconds, start, stop);
  printf("done: %d, follower %d, at least 5 ms: %d\n", h[1], h[2], milliseconds >= 5);
  cudaFree(d);
  return cudaFreeHost(h);
}
