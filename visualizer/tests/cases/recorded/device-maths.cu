// The maths functions, to three digits.
#include <cuComplex.h>

#include "sweep/operands.h"

__global__ void of_a_float(Table table) {
  const float x = operand<float>(float_edges, 0);
  float sine, cosine;
  DIGITS(x); DIGITS(rsqrtf(x)); DIGITS(cbrtf(x)); DIGITS(rcbrtf(x)); DIGITS(expf(x));
  DIGITS(exp2f(x)); DIGITS(exp10f(x)); DIGITS(expm1f(x)); DIGITS(logf(x)); DIGITS(log2f(x));
  DIGITS(log10f(x)); DIGITS(log1pf(x)); DIGITS(sinf(x)); DIGITS(cosf(x)); DIGITS(tanf(x));
  DIGITS(sinpif(x)); DIGITS(cospif(x)); DIGITS(asinf(x)); DIGITS(acosf(x)); DIGITS(atanf(x));
  DIGITS(sinhf(x)); DIGITS(coshf(x)); DIGITS(tanhf(x)); DIGITS(asinhf(x)); DIGITS(acoshf(x));
  DIGITS(atanhf(x)); DIGITS(erff(x)); DIGITS(erfcf(x)); DIGITS(erfinvf(x)); DIGITS(erfcinvf(x));
  DIGITS(normcdff(x)); DIGITS(normcdfinvf(x)); DIGITS(lgammaf(x)); DIGITS(tgammaf(x));
  DIGITS(sincosf(x, &sine, &cosine), sine); DIGITS(cosine);
  DIGITS(sincospif(x, &sine, &cosine), sine); DIGITS(cosine);
}

__global__ void of_a_double(Table table) {
  const double a = operand<double>(double_edges, 0);
  double sine, cosine;
  DIGITS(a); DIGITS(rsqrt(a)); DIGITS(cbrt(a)); DIGITS(rcbrt(a)); DIGITS(exp(a)); DIGITS(exp2(a));
  DIGITS(exp10(a)); DIGITS(expm1(a)); DIGITS(log(a)); DIGITS(log2(a)); DIGITS(log10(a));
  DIGITS(log1p(a)); DIGITS(sin(a)); DIGITS(cos(a)); DIGITS(tan(a)); DIGITS(sinpi(a));
  DIGITS(cospi(a)); DIGITS(asin(a)); DIGITS(acos(a)); DIGITS(atan(a)); DIGITS(sinh(a));
  DIGITS(cosh(a)); DIGITS(tanh(a)); DIGITS(asinh(a)); DIGITS(acosh(a)); DIGITS(atanh(a));
  DIGITS(erf(a)); DIGITS(erfc(a)); DIGITS(erfinv(a)); DIGITS(erfcinv(a)); DIGITS(normcdf(a));
  DIGITS(normcdfinv(a)); DIGITS(lgamma(a)); DIGITS(tgamma(a));
  DIGITS(sincos(a, &sine, &cosine), sine); DIGITS(cosine);
  DIGITS(sincospi(a, &sine, &cosine), sine); DIGITS(cosine);
}

__global__ void of_floats(Table table) {
  const float x = operand<float>(float_edges, 0);
  const float y = operand<float>(float_edges, 1);
  const float z = operand<float>(float_edges, 2);
  DIGITS(x); DIGITS(y); DIGITS(z); DIGITS(powf(x, y)); DIGITS(atan2f(x, y)); DIGITS(hypotf(x, y));
  DIGITS(rhypotf(x, y)); DIGITS(fdividef(x, y)); DIGITS(norm3df(x, y, z));
  DIGITS(rnorm3df(x, y, z)); DIGITS(norm4df(x, y, z, x)); DIGITS(rnorm4df(x, y, z, x));
}

__global__ void of_doubles(Table table) {
  // A GPU rounds these up to infinity a little before the largest double.
  const double a = operand<double>(double_edges, 0) / 4;
  const double b = operand<double>(double_edges, 1) / 4;
  const double c = operand<double>(double_edges, 2) / 4;
  DIGITS(a); DIGITS(b); DIGITS(c); DIGITS(pow(a, b)); DIGITS(atan2(a, b)); DIGITS(hypot(a, b));
  DIGITS(rhypot(a, b)); DIGITS(norm3d(a, b, c)); DIGITS(rnorm3d(a, b, c));
  DIGITS(norm4d(a, b, c, a)); DIGITS(rnorm4d(a, b, c, a));
}

__global__ void fast_of_one(Table table) {
  const float x = operand<float>(float_edges, 0);
  const float angle = x == 3e-8f ? 4 : x;  // a GPU's error of 2^-21 would swamp that sine
  float sine, cosine;
  DIGITS(x); DIGITS(__expf(x)); DIGITS(__exp10f(x)); DIGITS(__logf(x)); DIGITS(__log2f(x));
  DIGITS(__log10f(x)); DIGITS(__tanhf(x)); DIGITS(__sinf(angle)); DIGITS(__cosf(angle));
  DIGITS(__tanf(angle)); DIGITS(__sincosf(angle, &sine, &cosine), sine); DIGITS(cosine);
}

__global__ void fast_of_two(Table table) {
  const float x = operand<float>(float_edges, 0);
  const float y = operand<float>(float_edges, 1);
  // A GPU's error shows in the third digit for these two bases.
  const bool shows = x == 0x1.fffffep127f || x == 3e-8f;
  DIGITS(x); DIGITS(y); DIGITS(shows ? 0 : __powf(x, y)); DIGITS(__fdividef(x, y));
}

__global__ void of_complex(Table table) {
  const float x = (int)threadIdx.x - 3, y = x * x / 8 - 2;
  const cuComplex p = make_cuComplex(x, y), q = make_cuFloatComplex(1.25f, -4);
  const cuDoubleComplex r = cuComplexFloatToDouble(p), s = make_cuDoubleComplex(1.25, -4);
  DIGITS(cuCabsf(p)); DIGITS(cuCimagf(cuConjf(p))); DIGITS(cuCrealf(cuCaddf(p, q)));
  DIGITS(cuCimagf(cuCsubf(p, q))); DIGITS(cuCrealf(cuCmulf(p, q))); DIGITS(cuCimagf(cuCdivf(p, q)));
  DIGITS(cuCrealf(cuCdivf(q, p))); DIGITS(cuCimagf(cuCfmaf(p, q, q))); DIGITS(cuCabs(r));
  DIGITS(cuCimag(cuConj(r))); DIGITS(cuCreal(cuCadd(r, s))); DIGITS(cuCimag(cuCsub(r, s)));
  DIGITS(cuCreal(cuCmul(r, s))); DIGITS(cuCimag(cuCdiv(r, s))); DIGITS(cuCimag(cuCfma(r, s, s)));
  DIGITS(cuComplexDoubleToFloat(r).y);
}

int main(int argc, char**) {
  sweep_operands(of_a_float, 1, argc > 1);
  sweep_operands(of_a_double, 1, argc > 1);
  sweep_operands(of_floats, 2, argc > 1);
  sweep_operands(of_doubles, 2, argc > 1);
  sweep_operands(fast_of_one, 1, argc > 1);
  sweep_operands(fast_of_two, 2, argc > 1);
  sweep_operands(of_complex, 1, argc > 1);
}
