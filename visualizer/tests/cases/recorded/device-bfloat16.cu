// __nv_bfloat16 and its pairs.
#include <cuda_bf16.h>

#include "sweep/operands.h"

__global__ void narrowed(Table table) {
  const float x = operand<float>(float_edges, 0);
  const double d = operand<double>(double_edges, 0);
  const int i = operand<int>(int_edges, 0);
  const long long l = operand<long long>(long_edges, 0);
  BITS(x); BITS(d); BITS(i); BITS(l); BITS(__float2bfloat16(x)); BITS(__float2bfloat16_rn(x));
  BITS(__float2bfloat16_rz(x)); BITS(__float2bfloat16_ru(x)); BITS(__float2bfloat16_rd(x));
  BITS(__float2bfloat162_rn(x)); BITS(__double2bfloat16(d)); BITS(__floats2bfloat162_rn(x, 1));
  BITS(__float22bfloat162_rn(make_float2(1, x))); BITS(__short2bfloat16_rn(i));
  BITS(__short2bfloat16_rz(i)); BITS(__short2bfloat16_ru(i)); BITS(__short2bfloat16_rd(i));
  BITS(__ushort2bfloat16_rn(i)); BITS(__ushort2bfloat16_rz(i)); BITS(__ushort2bfloat16_ru(i));
  BITS(__ushort2bfloat16_rd(i)); BITS(__int2bfloat16_rn(i)); BITS(__int2bfloat16_rz(i));
  BITS(__int2bfloat16_ru(i)); BITS(__int2bfloat16_rd(i)); BITS(__uint2bfloat16_rn(i));
  BITS(__uint2bfloat16_rz(i)); BITS(__uint2bfloat16_ru(i)); BITS(__uint2bfloat16_rd(i));
  BITS(__short_as_bfloat16(i)); BITS(__ushort_as_bfloat16(i)); BITS(__ll2bfloat16_rn(l));
  BITS(__ll2bfloat16_rz(l)); BITS(__ll2bfloat16_ru(l)); BITS(__ll2bfloat16_rd(l));
  BITS(__ull2bfloat16_rn(l)); BITS(__ull2bfloat16_rz(l)); BITS(__ull2bfloat16_ru(l));
  BITS(__ull2bfloat16_rd(l)); BITS(__nv_bfloat16(x)); BITS(__nv_bfloat16(d));
  BITS(__nv_bfloat16(i)); BITS(__nv_bfloat16(l)); BITS(__nv_bfloat16((short)i));
  BITS(__nv_bfloat16((unsigned)i)); BITS(CUDART_ZERO_BF16); BITS(CUDART_NEG_ZERO_BF16);
  BITS(CUDART_ONE_BF16); BITS(CUDART_MIN_DENORM_BF16); BITS(CUDART_MAX_NORMAL_BF16);
  BITS(CUDART_INF_BF16); BITS(CUDART_NAN_BF16);
}

__global__ void of_one(Table table) {
  const __nv_bfloat16 a = operand<__nv_bfloat16>(bfloat16_edges, 0);
  const __nv_bfloat162 p = make_bfloat162(a, operand<__nv_bfloat16>(bfloat16_edges, 1));
  __nv_bfloat16 stepped = a;
  BITS(a); BITS(p); BITS(__bfloat162float(a)); BITS(__bfloat162char_rz(a));
  BITS(__bfloat162uchar_rz(a)); BITS(__bfloat16_as_short(a)); BITS(__bfloat16_as_ushort(a));
  BITS(__bfloat162bfloat162(a)); BITS(__bfloat162short_rn(a)); BITS(__bfloat162short_rz(a));
  BITS(__bfloat162short_ru(a)); BITS(__bfloat162short_rd(a)); BITS(__bfloat162ushort_rn(a));
  BITS(__bfloat162ushort_rz(a)); BITS(__bfloat162ushort_ru(a)); BITS(__bfloat162ushort_rd(a));
  BITS(__bfloat162int_rn(a)); BITS(__bfloat162int_rz(a)); BITS(__bfloat162int_ru(a));
  BITS(__bfloat162int_rd(a)); BITS(__bfloat162uint_rn(a)); BITS(__bfloat162uint_rz(a));
  BITS(__bfloat162uint_ru(a)); BITS(__bfloat162uint_rd(a)); BITS(__bfloat162ll_rn(a));
  BITS(__bfloat162ll_rz(a)); BITS(__bfloat162ll_ru(a)); BITS(__bfloat162ll_rd(a));
  BITS(__bfloat162ull_rn(a)); BITS(__bfloat162ull_rz(a)); BITS(__bfloat162ull_ru(a));
  BITS(__bfloat162ull_rd(a)); BITS((bool)a); BITS((signed char)a); BITS((unsigned char)a);
  BITS((short)a); BITS((unsigned short)a); BITS((int)a); BITS((unsigned)a); BITS((long long)a);
  BITS((unsigned long long)a); BITS((char)a); BITS((long)a); BITS((float)a); BITS(-a); BITS(+a);
  BITS(++stepped); BITS(stepped--); BITS(stepped); BITS(-p); BITS(((__nv_bfloat16_raw)a).x);
  BITS(__hneg(a)); BITS(__habs(a)); BITS(__hisinf(a)); BITS(__hisnan(a)); BITS(hfloor(a));
  BITS(hceil(a)); BITS(htrunc(a)); BITS(hrint(a)); BITS(__hneg2(p)); BITS(__habs2(p));
  BITS(__hisnan2(p)); BITS(__bfloat1622float2(p)); BITS(__low2bfloat16(p));
  BITS(__high2bfloat16(p)); BITS(__low2float(p)); BITS(__high2float(p)); BITS(__low2bfloat162(p));
  BITS(__high2bfloat162(p)); BITS(__lowhigh2highlow(p)); BITS(h2floor(p)); BITS(h2ceil(p));
  BITS(h2trunc(p)); BITS(h2rint(p));
  DIGITS((float)hrcp(a)); DIGITS((float)hsqrt(a)); DIGITS((float)hrsqrt(a)); DIGITS((float)hsin(a)); DIGITS((float)hcos(a));
  DIGITS((float)htanh(a)); DIGITS((float)hexp(a)); DIGITS((float)hexp2(a)); DIGITS((float)hexp10(a)); DIGITS((float)hlog(a));
  DIGITS((float)hlog2(a)); DIGITS((float)hlog10(a)); DIGITS(__low2float(h2rcp(p)));
  DIGITS(__low2float(h2sqrt(p))); DIGITS(__low2float(h2rsqrt(p))); DIGITS(__low2float(h2sin(p)));
  DIGITS(__low2float(h2cos(p))); DIGITS(__low2float(h2tanh(p))); DIGITS(__low2float(h2exp(p)));
  DIGITS(__low2float(h2exp2(p))); DIGITS(__low2float(h2exp10(p))); DIGITS(__low2float(h2log(p)));
  DIGITS(__low2float(h2log2(p))); DIGITS(__low2float(h2log10(p)));
}

__global__ void of_several(Table table) {
  const __nv_bfloat16 a = operand<__nv_bfloat16>(bfloat16_edges, 0);
  const __nv_bfloat16 b = operand<__nv_bfloat16>(bfloat16_edges, 1);
  const __nv_bfloat16 c = operand<__nv_bfloat16>(bfloat16_edges, 2);
  const __nv_bfloat162 p = __halves2bfloat162(a, c), q = __halves2bfloat162(b, a), r = __halves2bfloat162(c, b);
  BITS(a); BITS(b); BITS(c); BITS(a + b); BITS(a - b); BITS(a * b); BITS(a / b); BITS(a == b);
  BITS(a != b); BITS(a < b); BITS(a <= b); BITS(a > b); BITS(a >= b); BITS(p + q); BITS(p - q);
  BITS(p * q); BITS(p / q); BITS(p == q); BITS(p != q); BITS(p < q); BITS(p <= q); BITS(p > q);
  BITS(p >= q); BITS(__hadd(a, b)); BITS(__hadd_rn(a, b)); BITS(__hadd_sat(a, b));
  BITS(__hsub(a, b)); BITS(__hsub_rn(a, b)); BITS(__hsub_sat(a, b)); BITS(__hmul(a, b));
  BITS(__hmul_rn(a, b)); BITS(__hmul_sat(a, b)); BITS(__hdiv(a, b)); BITS(__hmin(a, b));
  BITS(__hmax(a, b)); BITS(__hmin_nan(a, b)); BITS(__hmax_nan(a, b)); BITS(__heq(a, b));
  BITS(__hne(a, b)); BITS(__hlt(a, b)); BITS(__hle(a, b)); BITS(__hgt(a, b)); BITS(__hge(a, b));
  BITS(__hequ(a, b)); BITS(__hneu(a, b)); BITS(__hltu(a, b)); BITS(__hleu(a, b));
  BITS(__hgtu(a, b)); BITS(__hgeu(a, b)); BITS(__hfma(a, b, c)); BITS(__hfma_sat(a, b, c));
  BITS(__hfma_relu(a, b, c)); BITS(__hadd2(p, q)); BITS(__hadd2_rn(p, q)); BITS(__hadd2_sat(p, q));
  BITS(__hsub2(p, q)); BITS(__hsub2_rn(p, q)); BITS(__hsub2_sat(p, q)); BITS(__hmul2(p, q));
  BITS(__hmul2_rn(p, q)); BITS(__hmul2_sat(p, q)); BITS(__h2div(p, q)); BITS(__hmin2(p, q));
  BITS(__hmax2(p, q)); BITS(__hmin2_nan(p, q)); BITS(__hmax2_nan(p, q));
  BITS(__lows2bfloat162(p, q)); BITS(__highs2bfloat162(p, q)); BITS(__heq2(p, q));
  BITS(__hne2(p, q)); BITS(__hlt2(p, q)); BITS(__hle2(p, q)); BITS(__hgt2(p, q));
  BITS(__hge2(p, q)); BITS(__hequ2(p, q)); BITS(__hneu2(p, q)); BITS(__hltu2(p, q));
  BITS(__hleu2(p, q)); BITS(__hgtu2(p, q)); BITS(__hgeu2(p, q)); BITS(__hbeq2(p, q));
  BITS(__hbne2(p, q)); BITS(__hblt2(p, q)); BITS(__hble2(p, q)); BITS(__hbgt2(p, q));
  BITS(__hbge2(p, q)); BITS(__hbequ2(p, q)); BITS(__hbneu2(p, q)); BITS(__hbltu2(p, q));
  BITS(__hbleu2(p, q)); BITS(__hbgtu2(p, q)); BITS(__hbgeu2(p, q)); BITS(__heq2_mask(p, q));
  BITS(__hne2_mask(p, q)); BITS(__hlt2_mask(p, q)); BITS(__hle2_mask(p, q));
  BITS(__hgt2_mask(p, q)); BITS(__hge2_mask(p, q)); BITS(__hequ2_mask(p, q));
  BITS(__hneu2_mask(p, q)); BITS(__hltu2_mask(p, q)); BITS(__hleu2_mask(p, q));
  BITS(__hgtu2_mask(p, q)); BITS(__hgeu2_mask(p, q)); BITS(__hfma2(p, q, r));
  BITS(__hfma2_sat(p, q, r)); BITS(__hfma2_relu(p, q, r)); BITS(__hcmadd(p, q, r));
}

int main(int argc, char**) {
  sweep_operands(narrowed, 1, argc > 1);
  sweep_operands(of_one, 1, argc > 1);
  sweep_operands(of_several, 2, argc > 1);
}
