// The Mandelbrot set on 2048 x 2048 pixels, to 256 steps. Lanes finish at different times.
constexpr int SIDE = 2048;

template <typename Real>
__device__ int escape_time(int col, int row, int limit) {
  Real cx = Real(-2) + Real(3) * col / SIDE, cy = Real(-1.5) + Real(3) * row / SIDE;
  Real x = 0, y = 0;
  int steps = 0;
  while (steps < limit && x * x + y * y <= 4) {
    Real next = x * x - y * y + cx;
    y = 2 * x * y + cy;
    x = next;
    steps++;
  }
  return steps;
}

// A warp's pixels are neighbours, which mostly finish together.
__global__ void neighbours(int* image, int limit) {
  int col = blockIdx.x * blockDim.x + threadIdx.x, row = blockIdx.y * blockDim.y + threadIdx.y;
  image[row * SIDE + col] = escape_time<float>(col, row, limit);
}

// The same in doubles.
__global__ void neighbours_in_doubles(int* image, int limit) {
  int col = blockIdx.x * blockDim.x + threadIdx.x, row = blockIdx.y * blockDim.y + threadIdx.y;
  image[row * SIDE + col] = escape_time<double>(col, row, limit);
}

// A warp's pixels are spread over the picture, so nearly every warp has a slow lane.
__global__ void spread_out(int* image, int limit) {
  unsigned i = (blockIdx.x * blockDim.x + threadIdx.x) * 2654435761u % (SIDE * SIDE);
  image[i] = escape_time<float>(i % SIDE, i / SIDE, limit);
}

// A thread draws a whole row, and the middle rows take longest.
__global__ void whole_rows(int* image, int limit) {
  int row = blockIdx.x * blockDim.x + threadIdx.x;
  for (int col = 0; col < SIDE; col++)
    image[row * SIDE + col] = escape_time<float>(col, row, limit);
}

int main() {
  int* image;
  cudaMalloc(&image, SIDE * SIDE * sizeof(int));
  dim3 block(16, 16), grid(SIDE / 16, SIDE / 16);
  neighbours<<<grid, block>>>(image, 256);
  neighbours_in_doubles<<<grid, block>>>(image, 256);
  spread_out<<<SIDE * SIDE / 256, 256>>>(image, 256);
  whole_rows<<<SIDE / 32, 32>>>(image, 256);
  cudaFree(image);
}
