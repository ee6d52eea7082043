// What a CUDA program's host does around its kernels: it fills inputs, works out a reference
// product, and adds up a result. The simulator and g++ both run this file.
#include <cstdio>
#include <cstdlib>

int main() {
  const int count = 16 << 20;
  const int side = 320;
  float* values = static_cast<float*>(malloc(count * sizeof(float)));
  for (int i = 0; i < count; ++i) values[i] = static_cast<float>(i % 100) * 0.25F;

  const float* a = values;
  const float* b = values + 1000;
  float* c = static_cast<float*>(malloc(sizeof(float) * side * side));
  for (int row = 0; row < side; ++row) {
    for (int col = 0; col < side; ++col) {
      float sum = 0;
      for (int k = 0; k < side; ++k) sum += a[row * side + k] * b[k * side + col];
      c[row * side + col] = sum;
    }
  }

  double total = 0;
  for (int i = 0; i < count; ++i) total += values[i];
  for (int i = 0; i < side * side; ++i) total += c[i];
  printf("%.1f\n", total);
  free(c);
  free(values);
}
