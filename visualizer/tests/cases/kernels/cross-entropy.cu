// A label is an index into its own row.
__global__ void loss(float* losses, const float* probs, const long* targets, int rows, int V) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < rows) losses[i] = -logf(probs[i * V + targets[i]]);
}
