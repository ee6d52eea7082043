// The programs that a new draft can begin with.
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

const bareKernel = (comment: string): string => `// ${comment}
__global__ void saxpy(int n, float a, const float* x, float* y) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) {
    y[i] = a * x[i] + y[i];
  }
}
`;

const faultyTranspose = (
  comment: string,
): string => `__global__ void transpose(const float* in, float* out, int rows, int cols) {
  int row = blockIdx.y * blockDim.y + threadIdx.y;
  int col = blockIdx.x * blockDim.x + threadIdx.x;
  if (row < rows && col < cols) {
    out[row * cols + col] = in[col * rows + row];
  }
}

// ${comment}
void transpose_on_cpu(const float* in, float* out, int rows, int cols) {
  for (int row = 0; row < rows; ++row) {
    for (int col = 0; col < cols; ++col) {
      out[col * rows + row] = in[row * cols + col];
    }
  }
}
`;

export interface Starter {
  summary: string;
  project: Project;
}

export function project(title: string, name: string, text: string): Project {
  const program = { files: [{ name, text }], args: [], defines: {}, input: "", schedule: 0 };
  return { title, program, options: {} };
}

export const starter = (): Project =>
  project(msg("playground-starter-title"), "main.cu", source(msg("playground-starter-comment")));

/** Those with no `main`, for the Open dialog. */
export const bareStarters = (): Starter[] => [
  {
    summary: msg("harnessed-starter-summary"),
    project: project(
      msg("harnessed-starter-title"),
      "kernel.cu",
      bareKernel(msg("harnessed-starter-comment")),
    ),
  },
  {
    summary: msg("harnessed-faulty-summary"),
    project: project(
      msg("harnessed-faulty-title"),
      "transpose.cu",
      faultyTranspose(msg("harnessed-faulty-comment")),
    ),
  },
];
