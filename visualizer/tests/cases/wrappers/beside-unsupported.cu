// One kernel needs what the simulator lacks, and the other is tried all the same.
// message: `run_plain` had no problem
// exit: 2
template <int kStep>
__global__ void plain(float* x) { x[blockIdx.x] += kStep; }
template <int kStep>
__global__ void special(float* x) {
  x[blockIdx.x] += __nv_aligned_device_malloc(kStep, 16) != nullptr;  // expect: unsupported
}
void run_plain(float* x, int n) { plain<1><<<n, 1>>>(x); }
void run_special(float* x, int n) { special<1><<<n, 1>>>(x); }
