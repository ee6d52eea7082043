// message: this is `float*`, not a function, so it cannot be called
// message: An index goes in square brackets.
__global__ void clear(float* x) { x(threadIdx.x) = 0; }  // expect: compile-error

int main() {}
