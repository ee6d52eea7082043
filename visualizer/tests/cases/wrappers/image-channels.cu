// The wrapper asks for two dimensions of three, and the kernel alone knows of the channels.
#include <c10/cuda/CUDAException.h>
__global__ void to_grey(const unsigned char* rgb, unsigned char* grey, int width, int height) {
  int x = blockIdx.x * 8 + threadIdx.x, y = blockIdx.y * 8 + threadIdx.y;
  if (x >= width || y >= height) return;
  const unsigned char* pixel = rgb + 3 * (y * width + x);
  grey[y * width + x] = (pixel[0] + pixel[1] + pixel[2]) / 3;  // expect: out-of-bounds
}
torch::Tensor grey(torch::Tensor image) {
  assert(image.dtype() == torch::kByte);
  const int height = image.size(0), width = image.size(1);
#ifdef FIXED
  auto result = torch::empty({height, width}, image.options());
#else
  auto result = torch::empty({height, height}, image.options());
#endif
  to_grey<<<dim3((width + 7) / 8, (height + 7) / 8), dim3(8, 8)>>>(  // expect: uninitialized-read
      image.data_ptr<unsigned char>(), result.data_ptr<unsigned char>(), width, height);
  return result;
}
