// The program that a new draft begins with.
import type { Project } from "../program/program.ts";
import { msg } from "../text/msg.ts";

const source = (comment: string): string => String.raw`#include <cstdio>

// ${comment}
__global__ void square(const float* in, float* out, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) {
    out[i] = in[i] * in[i];
  }
}

int main() {
  const int n = 20;
  float h_in[n], h_out[n];
  for (int i = 0; i < n; ++i) h_in[i] = i;

  float *d_in, *d_out;
  cudaMalloc(&d_in, sizeof h_in);
  cudaMalloc(&d_out, sizeof h_out);
  cudaMemcpy(d_in, h_in, sizeof h_in, cudaMemcpyHostToDevice);

  const int threads = 8;
  const int blocks = (n + threads - 1) / threads;
  square<<<blocks, threads>>>(d_in, d_out, n);

  cudaMemcpy(h_out, d_out, sizeof h_out, cudaMemcpyDeviceToHost);
  for (int i = 0; i < n; ++i) printf("%g ", h_out[i]);
  printf("\n");

  cudaFree(d_in);
  cudaFree(d_out);
}
`;

export function starter(): Project {
  const files = [{ name: "main.cu", text: source(msg("playground-starter-comment")) }];
  const program = { files, args: [], defines: {}, input: "", schedule: 0 };
  return { title: msg("playground-starter-title"), program, options: {} };
}
