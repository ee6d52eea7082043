// Launches the answer, and compares its result with the CPU's.
int main(int argc, char** argv) {
  Arguments arguments(argc, argv);
  int rows = arguments.number("rows", 7, 1, MAX_SIDE);
  int cols = arguments.number("cols", 5, 1, MAX_SIDE);
  arguments.done();
  require_gpu();

  std::vector<float> image = random_values(rows * cols, 1), result(rows * cols);
  size_t width = cols * sizeof(float), pitch;
  float* d_image;
  CHECK(cudaMallocPitch(&d_image, &pitch, width, rows));
  CHECK(cudaMemcpy2D(d_image, pitch, image.data(), width, width, rows, cudaMemcpyHostToDevice));
  brighten<<<dim3(check_ceil_div(cols, 4), check_ceil_div(rows, 2)), dim3(4, 2)>>>(d_image, pitch,
                                                                                   rows, cols);
  CHECK(cudaGetLastError());
  CHECK(cudaMemcpy2D(result.data(), width, d_image, pitch, width, rows, cudaMemcpyDeviceToHost));
  CHECK(cudaFree(d_image));
  for (float& value : image) value *= 2;
  return matches("image", result, image) ? 0 : 1;
}
