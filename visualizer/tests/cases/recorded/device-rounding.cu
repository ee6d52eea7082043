// Arithmetic whose every bit IEEE 754 fixes, in each rounding mode, and the bits of its NaNs.
#include "sweep/operands.h"

__global__ void of_floats(Table table) {
  const float x = operand<float>(float_edges, 0);
  const float y = operand<float>(float_edges, 1);
  const float z = operand<float>(float_edges, 2);
  const int i = operand<int>(int_edges, 1);
  BITS(x); BITS(y); BITS(z); BITS(x + y); BITS(x - y); BITS(x * y); BITS(x / y); BITS(-x);
  BITS(x < y); BITS(x != y); BITS(__fadd_rn(x, y)); BITS(__fadd_rz(x, y)); BITS(__fadd_ru(x, y));
  BITS(__fadd_rd(x, y)); BITS(__fsub_rn(x, y)); BITS(__fsub_rz(x, y)); BITS(__fsub_ru(x, y));
  BITS(__fsub_rd(x, y)); BITS(__fmul_rn(x, y)); BITS(__fmul_rz(x, y)); BITS(__fmul_ru(x, y));
  BITS(__fmul_rd(x, y)); BITS(__fdiv_rn(x, y)); BITS(__fdiv_rz(x, y)); BITS(__fdiv_ru(x, y));
  BITS(__fdiv_rd(x, y)); BITS(__fmaf_rn(x, y, z)); BITS(__fmaf_rz(x, y, z));
  BITS(__fmaf_ru(x, y, z)); BITS(__fmaf_rd(x, y, z)); BITS(__fmaf_ieee_rn(x, y, z));
  BITS(__fmaf_ieee_rz(x, y, z)); BITS(__fmaf_ieee_ru(x, y, z)); BITS(__fmaf_ieee_rd(x, y, z));
  BITS(fmaf(x, y, z)); BITS(fminf(x, y)); BITS(fmaxf(x, y)); BITS(min(x, y)); BITS(max(x, y));
  BITS(fdimf(x, y)); BITS(fmodf(x, y)); BITS(remainderf(x, y)); BITS(copysignf(x, y));
  BITS(nextafterf(x, y)); BITS(ldexpf(x, i)); BITS(scalbnf(x, i));
}

__global__ void of_a_float(Table table) {
  const float x = operand<float>(float_edges, 0);
  int exponent;
  float whole;
  BITS(x); BITS(__frcp_rn(x)); BITS(__frcp_rz(x)); BITS(__frcp_ru(x)); BITS(__frcp_rd(x));
  BITS(__fsqrt_rn(x)); BITS(__fsqrt_rz(x)); BITS(__fsqrt_ru(x)); BITS(__fsqrt_rd(x));
  BITS(__frsqrt_rn(x)); BITS(__saturatef(x)); BITS(sqrtf(x)); BITS(fabsf(x)); BITS(abs(x));
  BITS(floorf(x)); BITS(ceilf(x)); BITS(truncf(x)); BITS(roundf(x)); BITS(rintf(x));
  BITS(nearbyintf(x)); BITS(logbf(x)); BITS(ilogbf(x)); BITS(frexpf(x, &exponent)); BITS(exponent);
  BITS(modff(x, &whole)); BITS(whole); BITS(nanf("")); BITS(!!isnan(x)); BITS(!!isinf(x));
  BITS(!!isfinite(x)); BITS(!!signbit(x)); BITS(!!__isnanf(x)); BITS(!!__isinff(x));
  BITS(!!__finitef(x));
}

__global__ void of_doubles(Table table) {
  const double a = operand<double>(double_edges, 0);
  const double b = operand<double>(double_edges, 1);
  const double c = operand<double>(double_edges, 2);
  const int i = operand<int>(int_edges, 1);
  BITS(a); BITS(b); BITS(c); BITS(a + b); BITS(a - b); BITS(a * b); BITS(a / b); BITS(-a);
  BITS(__dadd_rn(a, b)); BITS(__dadd_rz(a, b)); BITS(__dadd_ru(a, b)); BITS(__dadd_rd(a, b));
  BITS(__dsub_rn(a, b)); BITS(__dsub_rz(a, b)); BITS(__dsub_ru(a, b)); BITS(__dsub_rd(a, b));
  BITS(__dmul_rn(a, b)); BITS(__dmul_rz(a, b)); BITS(__dmul_ru(a, b)); BITS(__dmul_rd(a, b));
  BITS(__ddiv_rn(a, b)); BITS(__ddiv_rz(a, b)); BITS(__ddiv_ru(a, b)); BITS(__ddiv_rd(a, b));
  BITS(__fma_rn(a, b, c)); BITS(__fma_rz(a, b, c)); BITS(__fma_ru(a, b, c));
  BITS(__fma_rd(a, b, c)); BITS(fma(a, b, c)); BITS(fmin(a, b)); BITS(fmax(a, b)); BITS(fdim(a, b));
  BITS(fmod(a, b)); BITS(remainder(a, b)); BITS(copysign(a, b)); BITS(nextafter(a, b));
  BITS(ldexp(a, i)); BITS(scalbn(a, i));
}

__global__ void of_a_double(Table table) {
  const double a = operand<double>(double_edges, 0);
  int exponent;
  double whole;
  BITS(a); BITS(__drcp_rn(a)); BITS(__drcp_rz(a)); BITS(__drcp_ru(a)); BITS(__drcp_rd(a));
  BITS(__dsqrt_rn(a)); BITS(__dsqrt_rz(a)); BITS(__dsqrt_ru(a)); BITS(__dsqrt_rd(a)); BITS(sqrt(a));
  BITS(fabs(a)); BITS(floor(a)); BITS(ceil(a)); BITS(trunc(a)); BITS(round(a)); BITS(rint(a));
  BITS(nearbyint(a)); BITS(logb(a)); BITS(ilogb(a)); BITS(-(a - a)); BITS(fabs(a - a));
  BITS(frexp(a, &exponent)); BITS(exponent); BITS(modf(a, &whole)); BITS(whole); BITS(nan(""));
  BITS(!!isnan(a)); BITS(!!isinf(a)); BITS(!!isfinite(a)); BITS(!!signbit(a));
}

int main(int argc, char**) {
  sweep_operands(of_floats, 2, argc > 1);
  sweep_operands(of_a_float, 1, argc > 1);
  sweep_operands(of_doubles, 2, argc > 1);
  sweep_operands(of_a_double, 1, argc > 1);
}
