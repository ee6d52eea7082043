// flags: thrower/check.cu
#include <cstdio>
#include <exception>

void check(cudaError_t status);
void throw_again();

struct Buffer {
  float* data = nullptr;
  Buffer() { check(cudaMalloc(&data, 64)); }
  ~Buffer() { cudaFree(data); }
};

int main() {
  try {
    try {
      const Buffer buffer;
      check(cudaErrorNoDevice);
    } catch (...) {
      throw_again();
    }
  } catch (const std::exception& error) {
    puts(error.what());
  }
}
// out: cudaErrorNoDevice
// no-note: leak
