// message: does not support `__vadd4`
__global__ void add(unsigned* x) { *x = __vadd4(x[0], x[1]); }  // expect: unsupported

int main() {}
