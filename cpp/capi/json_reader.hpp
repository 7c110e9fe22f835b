// Reads JSON of bounded size and depth.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace gridmill::capi {

inline constexpr std::size_t kMostJsonBytes = 1 << 22;
inline constexpr int kMostJsonDepth = 32;

struct JsonValue {
  enum class Kind { kNull, kFalse, kTrue, kNumber, kText, kList, kObject };

  Kind kind = Kind::kNull;
  std::string key;   // If it is a member of an object.
  std::string text;  // Valid UTF-8, or a number as it was written.
  std::vector<JsonValue> items;
};

// Fills `value`, and gives what is wrong with `text`, or "".
std::string parse_json(std::string_view text, JsonValue& value);

}  // namespace gridmill::capi
