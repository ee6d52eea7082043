// message: `__syncthreads` is a device function, and host code cannot call it
// message: Call it from a kernel.
int main() { __syncthreads(); }  // expect: compile-error
