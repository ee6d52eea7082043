// Constants that change when they are converted, and after them those that are meant to.
// message: `300` does not fit in `unsigned char`
// message: from -2147483648 to 2147483647
#include <cfloat>

__global__ void scale(int* data, int factor) { *data *= factor; }
template <class T>
T largest() {
  if (sizeof(T) == sizeof(float)) return FLT_MAX;
  return DBL_MAX;  // expect-note: constant-conversion
}

int main() {
  unsigned char pixel = 300;  // expect-warning: constant-conversion
  short row = 40000;          // expect-warning: constant-conversion
  int bytes = 3000000000;     // expect-warning: constant-conversion
  int shifted = 1L << 40;     // expect-warning: constant-conversion
  int count = 1e10;           // expect-warning: constant-conversion
  int best = INFINITY;        // expect-warning: constant-conversion
  unsigned below = -1.0f;     // expect-warning: constant-conversion
  float most = -DBL_MAX;      // expect-warning: constant-conversion
  float tiny = 1e-50;         // expect-warning: constant-conversion
  int* data;
  cudaMalloc(&data, 8);
  cudaMemset(data, 1000, 8);  // expect-warning: constant-conversion
  cudaMemset(data, 1.0f, 8);  // expect-warning: constant-conversion
  scale<<<1, 1>>>(data, 2.5);  // expect-warning: constant-conversion
  int half = 0.5;              // expect-warning: constant-conversion
  int rounded = 3.5;           // expect-note: constant-conversion

  const int n = 1e6, share = 0.37 * 10;
  unsigned all = -1;
  int mask = 0xffffffff;
  short pattern = 0x8001;
  char byte = 200;
  unsigned char cast = (unsigned char)300, called = static_cast<unsigned char>(2.5), none = ~0;
  float tenth = 0.1, large = 1e38, endless = (double)INFINITY;
  bool truth = 256;
  unsigned char low_bits = ~0x80;
  unsigned short others = ~(1u << 15);
  large = largest<float>();
  cudaMemset(data, 0.0f, 8), cudaMemset(data, 0xff, 8), cudaMemset(data, -1, 8);
  cudaMemset(data, 0x3f3f3f3f, 8);
  cudaFree(data);
}
