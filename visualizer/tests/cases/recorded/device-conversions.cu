// Casts, and the conversions in each rounding mode.
#include "sweep/operands.h"

__global__ void from_float(Table table) {
  const float x = operand<float>(float_edges, 0);
  BITS(x); BITS((bool)x); BITS((signed char)x); BITS((unsigned char)x); BITS((short)x);
  BITS((unsigned short)x); BITS((int)x); BITS((unsigned)x); BITS((long long)x);
  BITS((unsigned long long)x); BITS((double)x); BITS(__float2int_rn(x)); BITS(__float2int_rz(x));
  BITS(__float2int_ru(x)); BITS(__float2int_rd(x)); BITS(__float2uint_rn(x));
  BITS(__float2uint_rz(x)); BITS(__float2uint_ru(x)); BITS(__float2uint_rd(x));
  BITS(__float2ll_rn(x)); BITS(__float2ll_rz(x)); BITS(__float2ll_ru(x)); BITS(__float2ll_rd(x));
  BITS(__float2ull_rn(x)); BITS(__float2ull_rz(x)); BITS(__float2ull_ru(x));
  BITS(__float2ull_rd(x)); BITS(__float_as_int(x)); BITS(__float_as_uint(x)); BITS(lrintf(x));
  BITS(llrintf(x)); BITS(lroundf(x)); BITS(llroundf(x));
}

__global__ void from_double(Table table) {
  const double d = operand<double>(double_edges, 0);
  BITS(d); BITS((bool)d); BITS((signed char)d); BITS((unsigned char)d); BITS((short)d);
  BITS((unsigned short)d); BITS((int)d); BITS((unsigned)d); BITS((long long)d);
  BITS((unsigned long long)d); BITS((float)d); BITS(__double2int_rn(d)); BITS(__double2int_rz(d));
  BITS(__double2int_ru(d)); BITS(__double2int_rd(d)); BITS(__double2uint_rn(d));
  BITS(__double2uint_rz(d)); BITS(__double2uint_ru(d)); BITS(__double2uint_rd(d));
  BITS(__double2ll_rn(d)); BITS(__double2ll_rz(d)); BITS(__double2ll_ru(d));
  BITS(__double2ll_rd(d)); BITS(__double2ull_rn(d)); BITS(__double2ull_rz(d));
  BITS(__double2ull_ru(d)); BITS(__double2ull_rd(d)); BITS(__double2float_rn(d));
  BITS(__double2float_rz(d)); BITS(__double2float_ru(d)); BITS(__double2float_rd(d));
  BITS(__double_as_longlong(d)); BITS(__double2hiint(d)); BITS(__double2loint(d)); BITS(lrint(d));
  BITS(llrint(d)); BITS(lround(d)); BITS(llround(d));
}

__global__ void from_integer(Table table) {
  const int i = operand<int>(int_edges, 0);
  const long long l = operand<long long>(long_edges, 0);
  BITS(i); BITS(l); BITS((float)i); BITS((float)(unsigned)i); BITS((float)l); BITS((double)l);
  BITS((float)(unsigned long long)l); BITS((double)(unsigned long long)l);
  BITS(__hiloint2double(i, ~i)); BITS(__longlong_as_double(l)); BITS(__int2float_rn(i));
  BITS(__int2float_rz(i)); BITS(__int2float_ru(i)); BITS(__int2float_rd(i));
  BITS(__uint2float_rn(i)); BITS(__uint2float_rz(i)); BITS(__uint2float_ru(i));
  BITS(__uint2float_rd(i)); BITS(__int2double_rn(i)); BITS(__uint2double_rn(i));
  BITS(__int_as_float(i)); BITS(__uint_as_float(i)); BITS(__ll2float_rn(l)); BITS(__ll2float_rz(l));
  BITS(__ll2float_ru(l)); BITS(__ll2float_rd(l)); BITS(__ull2float_rn(l)); BITS(__ull2float_rz(l));
  BITS(__ull2float_ru(l)); BITS(__ull2float_rd(l)); BITS(__ll2double_rn(l));
  BITS(__ll2double_rz(l)); BITS(__ll2double_ru(l)); BITS(__ll2double_rd(l));
  BITS(__ull2double_rn(l)); BITS(__ull2double_rz(l)); BITS(__ull2double_ru(l));
  BITS(__ull2double_rd(l));
}

int main(int argc, char**) {
  sweep_operands(from_float, 1, argc > 1);
  sweep_operands(from_double, 1, argc > 1);
  sweep_operands(from_integer, 1, argc > 1);
}
