// JSON numbers with fractions, which keep every bit and ignore the app's locale.
#pragma once

#include <string>
#include <string_view>

namespace gridmill::capi {

// `written` is a JSON number. One that is too large is infinite.
double parse_fraction(std::string_view written);

// `number` is finite.
std::string format_fraction(double number);

}  // namespace gridmill::capi
