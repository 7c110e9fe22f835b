// Arithmetic that gives the same bits on every platform. Include it before all other headers.
//
// The `exp` and `log` of C libraries differ in the last digit. These use only operations whose
// result IEEE 754 fixes, and no compiler may fuse two of them into one.
#pragma once

#if defined(__clang__)
#pragma STDC FP_CONTRACT OFF
#elif defined(__GNUC__)
#pragma GCC optimize("fp-contract=off")
#elif defined(_MSC_VER)
#pragma fp_contract(off)
#endif

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace gridmill::rating {

// ln 2 in two parts. The first is so short that its product with any exponent is exact.
inline constexpr double kLn2Head = 0x1.62e42feep-1, kLn2Tail = 0x1.a39ef35793c76p-33;

inline constexpr auto kReciprocals = [] {
  std::array<double, 24> reciprocals{};
  for (std::size_t n = 1; n < reciprocals.size(); ++n) reciprocals[n] = 1.0 / n;
  return reciprocals;
}();

// A power of two, times Taylor's series for the rest.
inline double portable_exp(double x) {
  if (std::isnan(x)) return x;
  x = std::clamp(x, -800.0, 800.0);  // The result is 0 or infinite before that.
  const double twos = std::floor(x * std::numbers::log2e + 0.5);
  const double rest = x - twos * kLn2Head - twos * kLn2Tail;
  double sum = 1;
  for (int n = 14; n > 0; --n) sum = 1 + sum * (rest * kReciprocals[n]);
  return std::ldexp(sum, static_cast<int>(twos));
}

// The exponent's share, plus the series of 2 artanh((m - 1) / (m + 1)) for the mantissa m.
inline double portable_log(double x) {
  if (!(x > 0 && std::isfinite(x))) return std::log(x);  // Infinite or no number, everywhere.
  int twos = 0;
  double mantissa = std::frexp(x, &twos);
  if (mantissa < std::numbers::sqrt2 / 2) mantissa *= 2, --twos;
  const double ratio = (mantissa - 1) / (mantissa + 1);
  double sum = 0;
  for (int n = 23; n > 0; n -= 2) sum = kReciprocals[n] + sum * (ratio * ratio);
  return twos * kLn2Head + (twos * kLn2Tail + 2 * ratio * sum);
}

}  // namespace gridmill::rating
