// Pointers that outlive the block of their variable, and after each one that does not.
// message: `scratch` after its block has ended
__global__ void pick(int* out) {
  int outer[2] = {1, 2};
  int* chosen = outer;
  if (threadIdx.x < 4) {
    int scratch[2] = {3, 4};
    chosen = scratch;
  }
  out[threadIdx.x] = chosen[1];  // expect-error: use-after-free
  for (int round = 0; round < 3; round++) {
    int each[2] = {round, 1};
    chosen = each;
    if (threadIdx.x % 2 == round) continue;
    out[threadIdx.x] += chosen[0];
  }
}

int main() {
  int *out, *last = nullptr, sum = 0;
  cudaMalloc(&out, 128);
  pick<<<1, 32>>>(out);
  cudaFree(out);
  for (int round = 0; round < 3; round++) {
    int twice = 2 * round;
    last = &twice;
    sum += *last;
    if (round == 1) break;
  }
  return sum - *last > 9;  // expect-error: use-after-free
}
