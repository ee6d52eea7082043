// message: the simulator does not support `cudaLaunchKernel` with a kernel whose type is not known here
void start(const void* kernel) { cudaLaunchKernel(kernel, 1, 1, nullptr, 0, 0); }  // expect: unsupported

int main() { start(nullptr); }
