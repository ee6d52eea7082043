// Each thread fills its own part in its own stream.
#include <pthread.h>

#include <atomic>
#include <cstdio>
#include <execution>
#include <future>
#include <mutex>
#include <thread>
#include <vector>

__global__ void fill(int* part, int value) { part[threadIdx.x] = value; }

std::mutex guard;
std::atomic<int> launches{0};

void work(int* part, int value, int& total) {
  cudaStream_t stream;
  cudaStreamCreate(&stream);
  fill<<<1, 8, 0, stream>>>(part, value);
  cudaStreamSynchronize(stream);
  cudaStreamDestroy(stream);
  ++launches;
  std::scoped_lock lock(guard);
  total += value;
}

void* next(void* value) { return (int*)value + 1; }

int main() {
  int* device;
  cudaMalloc(&device, 32 * sizeof(int));
  int total = 0;
  std::vector<std::thread> threads;
  for (int i = 0; i < 4; ++i) threads.emplace_back(work, device + 8 * i, i, std::ref(total));
  for (std::thread& each : threads) each.join();
  std::vector<int> host(32);
  cudaMemcpy(host.data(), device, 32 * sizeof(int), cudaMemcpyDeviceToHost);
  auto sum = std::async([&] { return std::reduce(std::execution::par, host.begin(), host.end()); });
  printf("%d %d %d\n", launches.load(), total, sum.get());

  auto later = std::async(std::launch::deferred, [] { puts("second"); });
  puts("first");
  later.get();

  pthread_t thread;
  void* result;
  pthread_create(&thread, nullptr, next, &host[7]);
  pthread_join(thread, &result);
  printf("%d\n", *(int*)result);
  cudaFree(device);
}
// out: 4 6 48
// out: first
// out: second
// out: 1
