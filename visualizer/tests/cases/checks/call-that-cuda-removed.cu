// message: `cudaThreadSynchronize` is no longer part of CUDA, so a current nvcc rejects it
// message: cudaDeviceSynchronize
int main() { cudaThreadSynchronize(); }  // expect-note: removed-call
