// Filters on a photograph of 6000 x 4000 pixels, a byte to each channel.

// Three bytes in, and one out.
__global__ void grey_from_rgb(const unsigned char* rgb, unsigned char* grey, int width,
                              int height) {
  int x = blockIdx.x * blockDim.x + threadIdx.x;
  int y = blockIdx.y * blockDim.y + threadIdx.y;
  if (x < width && y < height) {
    int i = y * width + x;
    grey[i] = 0.299f * rgb[3 * i] + 0.587f * rgb[3 * i + 1] + 0.114f * rgb[3 * i + 2];
  }
}

// A pixel is one load of four bytes, and the weights are integers.
__global__ void grey_from_rgba(const uchar4* rgba, unsigned char* grey, int pixels) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= pixels) return;
  uchar4 p = rgba[i];
  grey[i] = (77 * p.x + 150 * p.y + 29 * p.z) >> 8;
}

// The mean of those neighbours that exist.
__global__ void box_blur(const unsigned char* in, unsigned char* out, int width, int height,
                         int radius) {
  int x = blockIdx.x * blockDim.x + threadIdx.x;
  int y = blockIdx.y * blockDim.y + threadIdx.y;
  if (x >= width || y >= height) return;
  int sum = 0, count = 0;
  for (int row = y - radius; row <= y + radius; row++) {
    for (int col = x - radius; col <= x + radius; col++) {
      if (row >= 0 && row < height && col >= 0 && col < width) {
        sum += in[row * width + col];
        count++;
      }
    }
  }
  out[y * width + x] = sum / count;
}

__device__ int pixel(const unsigned char* image, int x, int y, int width, int height) {
  return image[min(max(y, 0), height - 1) * width + min(max(x, 0), width - 1)];
}

// The length of the gradient, with indices clamped at the edge.
__global__ void sobel(const unsigned char* in, unsigned char* out, int width, int height) {
  int x = blockIdx.x * blockDim.x + threadIdx.x;
  int y = blockIdx.y * blockDim.y + threadIdx.y;
  if (x >= width || y >= height) return;
  const int weights[3][3] = {{-1, 0, 1}, {-2, 0, 2}, {-1, 0, 1}};
  int gx = 0, gy = 0;
  for (int i = 0; i < 3; i++) {
    for (int j = 0; j < 3; j++) {
      int value = pixel(in, x + j - 1, y + i - 1, width, height);
      gx += weights[i][j] * value;
      gy += weights[j][i] * value;
    }
  }
  out[y * width + x] = fminf(sqrtf(gx * gx + gy * gy), 255.0f);
}

__global__ void fill(unsigned char* bytes) {
  unsigned i = blockIdx.x * blockDim.x + threadIdx.x, h = i * 2654435761u;
  bytes[i] = (h ^ h >> 15) * 2246822519u >> 24;
}

int main() {
  const int width = 6000, height = 4000, pixels = width * height;
  unsigned char *colour, *grey, *out;
  cudaMalloc(&colour, 4 * pixels);
  cudaMalloc(&grey, pixels);
  cudaMalloc(&out, pixels);
  fill<<<4 * pixels / 256, 256>>>(colour);
  dim3 block(16, 16), grid((width + 15) / 16, (height + 15) / 16);
  grey_from_rgb<<<grid, block>>>(colour, grey, width, height);
  grey_from_rgba<<<(pixels + 255) / 256, 256>>>((const uchar4*)colour, grey, pixels);
  box_blur<<<grid, block>>>(grey, out, width, height, 2);
  sobel<<<grid, block>>>(grey, out, width, height);
  cudaFree(colour);
  cudaFree(grey);
  cudaFree(out);
}
