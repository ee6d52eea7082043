// message: `*` cannot be used with `float*` and `int`
// message: One side is a pointer. For what it points at, use `*` or an index.
__global__ void twice(float* x) { x[0] = x * 2; }  // expect: compile-error

int main() {}
