// Jobs whose cost must follow their size. Usage: growth JOB SIZE
#include <cstdlib>
#include <deque>
#include <map>
#include <queue>
#include <set>
#include <sstream>
#include <string>
#include <unordered_map>
#include <vector>

__global__ void mark(int* cell) { *cell = 1; }

int* device_cells(int count) {
  int* cells = nullptr;
  cudaMalloc(&cells, count * sizeof(int));
  return cells;
}

void streams_in_turn(int n) {
  int* cell = device_cells(1);
  for (int i = 0; i < n; ++i) {
    cudaStream_t stream;
    cudaStreamCreate(&stream);
    mark<<<1, 1, 0, stream>>>(cell);
    cudaStreamSynchronize(stream);
    cudaStreamDestroy(stream);
  }
}

void streams_at_once(int n) {
  for (int i = 0; i < n; ++i) {
    cudaStream_t stream;
    cudaStreamCreate(&stream);
    int* cell = device_cells(1);
    cudaMemsetAsync(cell, 0, sizeof(int), stream);
    mark<<<1, 1, 0, stream>>>(cell);
  }
}

void events(int n) {
  int* cell = device_cells(1);
  cudaEvent_t previous = nullptr;
  for (int i = 0; i < n; ++i) {
    cudaStream_t stream;
    cudaStreamCreate(&stream);
    if (previous != nullptr) cudaStreamWaitEvent(stream, previous);
    mark<<<1, 1, 0, stream>>>(cell);
    cudaEventCreate(&previous);
    cudaEventRecord(previous, stream);
  }
}

void launches(int n) {
  int* cell = device_cells(1);
  for (int i = 0; i < n; ++i) mark<<<1, 1>>>(cell);
}

void allocations(int n) {
  std::vector<int*> cells(n);
  for (int*& cell : cells) mark<<<1, 1>>>(cell = device_cells(1));
  for (int* cell : cells) cudaFree(cell);
}

template <class Map>
void count_keys(int n) {
  Map counts;
  for (int i = 0; i < n; ++i) ++counts[rand()];
  while (!counts.empty()) counts.erase(counts.begin());
}

void descending_set(int n) {
  std::set<int> keys;
  for (int i = n; i > 0; --i) keys.insert(i);
  for (int i = 1; i <= n; ++i) keys.erase(i);
}

void queues(int n) {
  std::deque<int> line;
  std::queue<int> waiting;
  for (int i = 0; i < n; ++i) {
    line.insert(line.begin(), i);
    waiting.push(i);
  }
  for (; !waiting.empty(); waiting.pop()) line.erase(line.begin());
}

void strings(int n) {
  std::string text;
  std::ostringstream stream;
  for (int i = 0; i < n; ++i) {
    text += "word ";
    stream << i;
  }
}

int main(int argc, char** argv) {
  const std::map<std::string, void (*)(int)> jobs = {
      {"streams-in-turn", streams_in_turn},
      {"streams-at-once", streams_at_once},
      {"events", events},
      {"launches", launches},
      {"allocations", allocations},
      {"map", count_keys<std::map<int, int>>},
      {"unordered-map", count_keys<std::unordered_map<int, int>>},
      {"set", descending_set},
      {"queues", queues},
      {"strings", strings},
  };
  if (argc != 3) return 2;
  jobs.at(argv[1])(atoi(argv[2]));
  return cudaDeviceSynchronize();
}
