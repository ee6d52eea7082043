// message: the simulator does not support `cudaLaunchKernel` with a kernel that takes a reference
__global__ void clear(int& x) { x = 0; }

int main() { cudaLaunchKernel(clear, 1, 1, nullptr, 0, 0); }  // expect: unsupported
