__global__ void count_letters(const char* text, unsigned length, unsigned* histo) {
  unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= length) return;
  int letter = text[i] - 'a';
#ifdef FIXED
  if (letter >= 0 && letter < 26) atomicAdd(&histo[letter / 4], 1);
#else
  if (letter >= 0 && letter < 26) histo[letter / 4] += 1;  // expect: race
#endif
}
