// Between UTF-8 and code points.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace gridmill::capi {

// Nothing for bytes that are not UTF-8.
std::optional<std::u32string> decode(std::string_view bytes);
std::string encode(std::u32string_view letters);

}  // namespace gridmill::capi
