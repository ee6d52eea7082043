// message: `^` cannot be used with `float` and `int`
// message: `^` is exclusive or. For a power, use `powf` or multiply.
__device__ float square(float x) { return x ^ 2; }  // expect: compile-error

int main() {}
