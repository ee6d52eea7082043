// A program may have its own uses for these words.
struct surface {
  float area;
};
__device__ float tex2D(const float* pixels, int x, int y) { return pixels[2 * y + x]; }
float texture[4] = {1, 2, 3, 4};
__global__ void show(surface s, const float* texture) { printf("%g\n", s.area * tex2D(texture, 0, 1)); }
int main() {
  float* pixels;
  cudaMalloc(&pixels, sizeof texture);
  cudaMemcpy(pixels, texture, sizeof texture, cudaMemcpyHostToDevice);
  show<<<1, 1>>>(surface{2}, pixels);  // out: 6
  cudaFree(pixels);
}
