// message: cannot convert `float*` to `float`
// message: This is a pointer. For what it points at, use `*` or an index.
__global__ void first(float* x) { float value = x; }  // expect: compile-error

int main() {}
