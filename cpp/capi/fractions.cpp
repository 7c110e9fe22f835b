// <charconv> would do all this, but the C++ libraries of phones lack it for fractions.
#include "capi/fractions.hpp"

#include <algorithm>
#include <cstdio>
#include <cstdlib>

namespace gridmill::capi {

// Moves the point into the exponent, since `strtod` expects the locale's.
double parse_fraction(std::string_view written) {
  constexpr long kMostExponent = 1'000'000'000;
  const std::size_t mark = std::min(written.find_first_of("eE"), written.size());
  std::string digits(written.substr(0, mark));
  const std::string power(written.substr(std::min(mark + 1, written.size())));
  long exponent =
      std::clamp(std::strtol(power.c_str(), nullptr, 10), -kMostExponent, kMostExponent);
  if (const std::size_t point = digits.find('.'); point != digits.npos) {
    digits.erase(point, 1);
    exponent -= static_cast<long>(digits.size() - point);
  }
  return std::strtod((digits + 'e' + std::to_string(exponent)).c_str(), nullptr);
}

std::string format_fraction(double number) {
  constexpr const char* kNotThePoint = "+-0123456789e";
  for (int digits = 15;; ++digits) {
    char buffer[48];
    std::snprintf(buffer, sizeof buffer, "%.*g", digits, number);
    std::string written = buffer;
    if (const std::size_t point = written.find_first_not_of(kNotThePoint); point != written.npos) {
      written.replace(point, written.find_first_of(kNotThePoint, point) - point, ".");
    }
    if (digits == 17 || parse_fraction(written) == number) return written;
  }
}

}  // namespace gridmill::capi
