// message: cannot convert `volatile float*` to `float*`
// message: That would drop `volatile`.
__device__ void add(volatile float* sums) { float* plain = sums; }  // expect: compile-error

int main() {}
