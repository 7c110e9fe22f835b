// The encodings that dictionary files share: little-endian numbers and UTF-8.
#pragma once

#include <cstdint>
#include <string>

namespace gridmill::lexicon {

// Needs no alignment, and compiles to one load on a little-endian machine.
inline std::uint32_t load_u32(const std::uint8_t* at) {
  return std::uint32_t{at[0]} | std::uint32_t{at[1]} << 8 | std::uint32_t{at[2]} << 16 |
         std::uint32_t{at[3]} << 24;
}

inline char* store_u32(char* out, std::uint32_t value) {
  for (int shift = 0; shift < 32; shift += 8) *out++ = static_cast<char>(value >> shift);
  return out;
}

inline std::string to_utf8(char32_t letter) {
  if (letter < 0x80) return {static_cast<char>(letter)};
  int following = letter < 0x800 ? 1 : letter < 0x10000 ? 2 : 3;
  std::string bytes{static_cast<char>(0xFF80 >> following | letter >> 6 * following)};
  while (following-- > 0) bytes += static_cast<char>(0x80 | (letter >> 6 * following & 0x3F));
  return bytes;
}

}  // namespace gridmill::lexicon
