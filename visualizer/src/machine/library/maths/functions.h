// The transcendental functions, built from IEEE 754's exact operations alone.
//
// C libraries disagree in the last bit, and that bit can change a branch. With one implementation,
// a program gives the same events natively and in WebAssembly. Results are within about one ulp.
#pragma once

#include "machine/library/maths/wide.h"

namespace warpwalk::machine::maths {

double cbrt(double x);
double hypot(double x, double y);
double exp(double x);
double exp2(double x);
double exp10(double x);
double expm1(double x);
double log(double x);
double log2(double x);
double log10(double x);
double log1p(double x);
double pow(double x, double y);
double sinh(double x);
double cosh(double x);
double tanh(double x);
double asinh(double x);
double acosh(double x);
double atanh(double x);

double sin(double x);
double cos(double x);
double tan(double x);
double sinpi(double x);
double cospi(double x);
double asin(double x);
double acos(double x);
double atan(double x);
double atan2(double y, double x);

double erf(double x);
double erfc(double x);
double lgamma(double x);
double tgamma(double x);

// For the functions that are made from these. `x` is finite, and positive for the logarithm.
double scaled_exp(Wide x, Wide factor);  // factor * e^x, with no overflow on the way
Wide wide_log(Wide x);
Wide wide_sinpi(double x);

}  // namespace warpwalk::machine::maths
