// cuBLAS on vectors.
// nvcc: -lcublas
#include <initializer_list>
#include "cublas/probe.h"
int at;
template <class R> void rotations(cublasStatus_t (*rotg)(cublasHandle_t, R*, R*, R*, R*)) {
  const R pairs[][2] = {{3, 4}, {-4, 3}, {3, -4}, {0, 2}, {-2, 0}, {0, 0}};
  for (const R* pair : pairs) {
    R a = pair[0], b = pair[1], cosine, sine;
    rotg(h, &a, &b, &cosine, &sine);
    printf("rotg %.4f %.4f %.4f %.4f\n", a + 0.0, b + 0.0, cosine + 0.0, sine + 0.0);
  }
}
template <class C, class R> void rotations(cublasStatus_t (*rotg)(cublasHandle_t, C*, C*, R*, C*)) {
  for (C a : {C{3, 4}, C{0, 0}}) {
    C b{1, -2}, sine;
    R cosine;
    rotg(h, &a, &b, &cosine, &sine);
    printf("rotg %.4f %.4f, %.4f, %.4f %.4f\n", a.x, a.y, cosine, sine.x, sine.y);
  }
}
int main() {
  cublasCreate(&h);
  for (int step : {1, -2}) {
    printf("step %d\n", step);
    ALL(cublasSaxpy, cublasDaxpy, cublasCaxpy, cublasZaxpy, 7, v.alpha, v.a, step, v.c, 3)
    ALL(cublasSscal, cublasDscal, cublasCscal, cublasZscal, 7, v.alpha, v.c, step)
    COMPLEX(cublasCsscal, cublasZdscal, 7, v.real_alpha, v.c, step)
    ALL(cublasScopy, cublasDcopy, cublasCcopy, cublasZcopy, 7, v.a, 2, v.c, step)
    ALL(cublasSswap, cublasDswap, cublasCswap, cublasZswap, 7, v.a, step, v.c, 2)
    ALL(cublasSdot, cublasDdot, cublasCdotu, cublasZdotu, 7, v.a, step, v.b, 3, v.out)
    COMPLEX(cublasCdotc, cublasZdotc, 7, v.a, 1, v.b, step, v.out)
    ALL(cublasSnrm2, cublasDnrm2, cublasScnrm2, cublasDznrm2, 7, v.a, step, v.real_out)
    ALL(cublasSasum, cublasDasum, cublasScasum, cublasDzasum, 7, v.a, step, v.real_out)
    ALL(cublasSrot, cublasDrot, cublasCrot, cublasZrot, 7, v.a, step, v.c, 2, v.real_alpha, v.beta)
    COMPLEX(cublasCsrot, cublasZdrot, 7, v.a, step, v.c, 2, v.real_alpha, v.real_beta)
#define INDEX(v, name) { const int status = name(h, 9, v.reset().b, step, &at); printf(#name " -> %d: %d\n", status, at); }
    INDEX(s, cublasIsamax) INDEX(d, cublasIdamax) INDEX(c, cublasIcamax) INDEX(z, cublasIzamax)
    INDEX(s, cublasIsamin) INDEX(d, cublasIdamin) INDEX(c, cublasIcamin) INDEX(z, cublasIzamin)
  }
  for (int flag : {-2, -1, 0, 1}) {
    const float floats[] = {(float)flag, 2, 3, 4, 5};
    const double doubles[] = {(double)flag, 2, 3, 4, 5};
    ONE(s, cublasSrotm, 5, v.a, 1, v.c, 2, floats)
    ONE(d, cublasDrotm, 5, v.a, 1, v.c, 2, doubles)
  }
  rotations(cublasSrotg), rotations(cublasDrotg), rotations(cublasCrotg), rotations(cublasZrotg);

  puts("edges");
  ONE(s, cublasSaxpy, 7, v.alpha, v.a, 0, v.c, 1)
  ONE(s, cublasSaxpy, 7, v.alpha, v.c, 1, v.c, 1)
  ONE(s, cublasScopy, 7, v.a + 1, 0, v.c, 1)
  ONE(s, cublasSdot, 7, v.a, 1, v.b, 0, v.out)
  s.result[0] = 7;
  s.show("empty dot", cublasSdot(h, 0, s.a, 1, s.b, 1, s.out));
  const double huge[] = {3e200, 4e200}, tiny[] = {3e-200, 4e-200};
  for (const double* values : {huge, tiny}) {
    cudaMemcpy(d.a, values, sizeof huge, cudaMemcpyHostToDevice);
    cublasDnrm2(h, 2, d.a, 1, d.out);
    printf("norm %g\n", *d.out);
  }
  ONE(s, cublasAxpyEx, 7, v.alpha, CUDA_R_32F, v.a, CUDA_R_32F, 1, v.c, CUDA_R_32F, 2, CUDA_R_32F)
  ONE(d, cublasScalEx, 7, v.alpha, CUDA_R_64F, v.c, CUDA_R_64F, 2, CUDA_R_64F)
  ONE(c, cublasDotEx, 7, v.a, CUDA_C_32F, 1, v.b, CUDA_C_32F, 2, v.out, CUDA_C_32F, CUDA_C_32F)
  ONE(c, cublasDotcEx, 7, v.a, CUDA_C_32F, 1, v.b, CUDA_C_32F, 2, v.out, CUDA_C_32F, CUDA_C_32F)
  ONE(s, cublasNrm2Ex, 7, v.a, CUDA_R_32F, 1, v.out, CUDA_R_32F, CUDA_R_32F)

  puts("scalars on the device");
  cublasSetPointerMode(h, CUBLAS_POINTER_MODE_DEVICE);
  ONE(s, cublasSaxpy, 7, v.b + 1, v.a, 1, v.c, 1)
  ONE(z, cublasZdotc, 7, v.a, 1, v.b, 1, v.c)
  ONE(d, cublasDnrm2, 7, v.a, 1, v.c)
  ONE(s, cublasSrotg, v.a + 1, v.b + 1, v.c, v.c + 1)
  cublasIsamax(h, 9, s.reset().a, 1, (int*)s.c);
  cudaMemcpy(&at, s.c, sizeof at, cudaMemcpyDeviceToHost);
  printf("largest at %d\n", at);
}
