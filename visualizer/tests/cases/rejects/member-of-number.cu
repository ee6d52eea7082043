// message: `float` is not a struct or a class, so it has no member `y`
__global__ void clear(float x) { x.y = 0; }  // expect: compile-error

int main() {}
