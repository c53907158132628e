// The functions of `long double` that the C library computes in `double`. They are computed here with 113
// bits, and rounded to the 64 that a judge has, so that a result which is a whole number comes out as one.
#include <math.h>

typedef long double real;

static const real LN2 = 0.693147180559945309417232121458176568L, LN10 = 2.30258509299404568401799145468436421L;

static real rounded(real x) {
  int exponent;
  if (!isfinite(x)) return x;
  real fraction = frexpl(x, &exponent);
  return ldexpl(rintl(fraction * 0x1p64L), exponent - 64);
}

/** For |x| below 1. */
static real series_expm1(real x) {
  real sum = 0, term = x;
  for (int n = 2; sum + term != sum; n++) sum += term, term *= x / n;
  return sum;
}

/** 2 atanh(z), for |z| below a third. */
static real series_log(real z) {
  real sum = 0, power = z;
  for (int n = 1; sum + power != sum; n += 2) sum += power / n, power *= z * z;
  return 2 * sum;
}

static real exact_exp(real x) {
  if (!(fabsl(x) < 12000)) return exp((double)x);
  real twos = rintl(x / LN2);
  return ldexpl(1 + series_expm1(x - twos * LN2), twos);
}

static real exact_log(real x) {
  if (!(x > 0) || isinf(x)) return x < 0 ? NAN : log((double)x);
  int twos;
  real fraction = frexpl(x, &twos);
  if (fraction < 0.7071L) fraction *= 2, twos--;
  return twos * LN2 + series_log((fraction - 1) / (fraction + 1));
}

static real exact_expm1(real x) { return fabsl(x) < 0.5L ? series_expm1(x) : exact_exp(x) - 1; }
static real exact_log1p(real x) { return fabsl(x) < 0.25L ? series_log(x / (2 + x)) : exact_log(1 + x); }

/** Stirling's series, once x has been raised to where that converges quickly. */
static real exact_lgamma(real x) {
  real product = 1, sum = 0;
  for (; x < 60; x++) product *= x;
  const real terms[] = {1 / 156.0L, -691 / 360360.0L, 1 / 1188.0L, -1 / 1680.0L, 1 / 1260.0L, -1 / 360.0L, 1 / 12.0L};
  for (real term : terms) sum = sum / (x * x) + term;
  return (x - 0.5L) * exact_log(x) - x + 0.918938533204672741780329736405617640L + sum / x - exact_log(product);
}

extern "C" {

[[noreturn]] void gaam_unsupported(const char* name);

real expl(real x) { return rounded(exact_exp(x)); }
real expm1l(real x) { return rounded(exact_expm1(x)); }
real logl(real x) { return rounded(exact_log(x)); }
real log2l(real x) { return rounded(exact_log(x) / LN2); }
real log10l(real x) { return rounded(exact_log(x) / LN10); }
real log1pl(real x) { return rounded(exact_log1p(x)); }
real sinhl(real x) { return rounded((exact_expm1(x) - exact_expm1(-x)) / 2); }
real coshl(real x) { return rounded((exact_exp(x) + exact_exp(-x)) / 2); }
real tanhl(real x) { return fabsl(x) > 50 ? copysignl(1, x) : rounded(exact_expm1(2 * x) / (exact_expm1(2 * x) + 2)); }
real asinhl(real x) { return copysignl(log1pl(fabsl(x) + x * x / (1 + hypotl(x, 1))), x); }
real acoshl(real x) { return log1pl(x - 1 + sqrtl(x - 1) * sqrtl(x + 1)); }
real atanhl(real x) { return log1pl(2 * x / (1 - x)) / 2; }

real powl(real x, real y) {
  if (x == 0 || x == 1 || y == 0 || !isfinite(x) || !isfinite(y)) return pow((double)x, (double)y);
  if (x < 0) return y != rintl(y) ? NAN : (fmodl(y, 2) == 0 ? 1 : -1) * powl(-x, y);
  return rounded(exact_exp(y * exact_log(x)));
}

real lgammal(real x) {
  if (!(x > 0)) gaam_unsupported("lgammal");
  return x == 1 || x == 2 ? 0 : rounded(exact_lgamma(x));
}

real tgammal(real x) {
  if (!(x > 0)) gaam_unsupported("tgammal");
  return rounded(exact_exp(exact_lgamma(x)));
}

real erfl(real) { gaam_unsupported("erfl"); }
real erfcl(real) { gaam_unsupported("erfcl"); }
}
