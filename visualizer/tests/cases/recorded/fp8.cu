// Conversions to and from the two floats of 8 bits.
#include <cuda_fp8.h>
#include <stdio.h>

__global__ void probe(__nv_fp8_interpretation_t format) {
  const float values[] = {0, -0.0f, 1, 1.0625f, 1.1875f, -0.3f, 0x1p-10f, 0x1.8p-10f, 0x1p-17f, 0x1.8p-16f,
                          448, 464, 465, -500, 57344, 61439, 61440, INFINITY, -INFINITY, NAN};
  for (const float x : values) {
    printf("%d %g: %02x %02x %02x %02x %02x\n", format, x,
           __nv_cvt_float_to_fp8(x, __NV_SATFINITE, format), __nv_cvt_float_to_fp8(x, __NV_NOSAT, format),
           __nv_cvt_double_to_fp8(x, __NV_NOSAT, format),
           __nv_cvt_halfraw_to_fp8(__half_raw(__float2half(x)), __NV_SATFINITE, format),
           __nv_cvt_bfloat16raw_to_fp8(__nv_bfloat16_raw(__float2bfloat16(x)), __NV_SATFINITE, format));
  }
  printf("pair: %04x\n", __nv_cvt_float2_to_fp8x2(make_float2(1, -2), __NV_SATFINITE, format));
  for (int code = 0; code < 256; ++code) {
    printf("%04x%c", __nv_cvt_fp8_to_halfraw(code, format).x, code % 16 == 15 ? '\n' : ' ');
  }
}

int main() {
  probe<<<1, 1>>>(__NV_E4M3);
  probe<<<1, 1>>>(__NV_E5M2);
  cudaDeviceSynchronize();
  printf("types: %g %g %d %g %d\n", float(__nv_fp8_e4m3(0.3f)), double(__nv_fp8_e5m2(1e9)),
         int(__nv_fp8_e4m3(-19)), float(__half(__nv_fp8_e5m2(__half(3.3f)))), bool(__nv_fp8_e4m3(1e-9)));
}
