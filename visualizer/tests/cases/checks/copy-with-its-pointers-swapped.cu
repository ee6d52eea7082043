// Changing the direction would silence the error, and overwrite the results.
// message: To bring results back to the host, swap the two pointers.
int main() {
  int h_out[4] = {}, *d_out;
  cudaMalloc(&d_out, sizeof h_out);
  cudaMemset(d_out, 0, sizeof h_out);
#ifdef FIXED
  cudaMemcpy(h_out, d_out, sizeof h_out, cudaMemcpyDeviceToHost);
#else
  cudaMemcpy(d_out, h_out, sizeof h_out, cudaMemcpyDeviceToHost);  // expect-error: wrong-memory-space
#endif
  cudaFree(d_out);
}
