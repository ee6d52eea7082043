#include <stdexcept>
#include <vector>

void check(cudaError_t status) {
  const std::vector<int> held(4);
  if (status != cudaSuccess) throw std::runtime_error(cudaGetErrorName(status));
}

void throw_again() { throw; }
