// Three bytes a pixel.
#define CHANNELS 3
__global__ void to_grey(unsigned char* Pout, unsigned char* Pin, int width, int height) {
  int col = blockIdx.x * blockDim.x + threadIdx.x;
  int row = blockIdx.y * blockDim.y + threadIdx.y;
#ifdef FIXED
  if (col >= width || row >= height) return;
#else
  if (col >= width && row >= height) return;
#endif
  int at = row * width + col;
  unsigned char* rgb = &Pin[at * CHANNELS];
  Pout[at] = 0.21f * rgb[0] + 0.71f * rgb[1] + 0.07f * rgb[2];  // expect: out-of-bounds race
}
