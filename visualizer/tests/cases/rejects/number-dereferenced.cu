// message: `*` needs a pointer, and this is `float`
__global__ void clear(float x) { *x = 0; }  // expect: compile-error

int main() {}
