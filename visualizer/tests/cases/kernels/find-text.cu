__global__ void match(const char* text, int text_len, const char* pattern, int pat_len, int* found) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
#ifdef FIXED
  if (i > text_len - pat_len) return;
#else
  if (i >= text_len) return;
#endif
  int j = 0;
  for (int k = 0; k < pat_len; k++) j += text[i + k] == pattern[k];  // expect: out-of-bounds
  if (j == pat_len) atomicAdd(found, 1);
}
