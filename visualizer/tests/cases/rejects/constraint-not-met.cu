template <int N>
  requires(N % 32 == 0)
__global__ void fill(float* x) { x[threadIdx.x] = N; }

int main() {
  fill<48><<<1, 48>>>(nullptr);  // expect: compile-error
}
// message: `fill<48>` does not meet the constraints
