// flags: --max-memory=1G
// message: 8 GiB allocated on line 5
int main() {
  char* x;
  cudaMalloc(&x, size_t(8) << 30);
  cudaMemset(x, 1, size_t(8) << 30);  // expect: limit
}
