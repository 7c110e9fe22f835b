#include "capi/utf8.hpp"

#include <bit>
#include <cstdint>

#include "lexicon/bytes.hpp"

namespace gridmill::capi {

std::optional<std::u32string> decode(std::string_view bytes) {
  std::u32string letters;
  while (!bytes.empty()) {
    const auto first = static_cast<std::uint8_t>(bytes[0]);
    const int ones = std::countl_one(first);
    if (ones == 1 || ones > 4) return std::nullopt;
    const std::string_view spelling = bytes.substr(0, ones ? ones : 1);
    char32_t letter = first & 0x7F >> ones;
    for (const char byte : spelling.substr(1)) letter = letter << 6 | (byte & 0x3F);
    const bool is_scalar = letter <= 0x10FFFF && (letter < 0xD800 || letter > 0xDFFF);
    // Spelling it anew finds cut, overlong and malformed sequences alike.
    if (!is_scalar || (ones && lexicon::to_utf8(letter) != spelling)) return std::nullopt;
    letters += letter;
    bytes.remove_prefix(spelling.size());
  }
  return letters;
}

std::string encode(std::u32string_view letters) {
  std::string bytes;
  for (const char32_t letter : letters) bytes += lexicon::to_utf8(letter);
  return bytes;
}

}  // namespace gridmill::capi
