// What the writer and the reader of `.pack` share. docs/reference/pack-format.md specifies the
// format.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace gridmill::lexicon::pack {

inline constexpr std::string_view kMagic = "GMPK";
inline constexpr std::uint32_t kVersion = 1;

inline constexpr std::size_t kCheckedFrom = 12;
inline constexpr std::size_t kHeaderBytes = 26;
inline constexpr std::size_t kCodeBytes = 5;

inline constexpr std::size_t kMaxTiles = 63;
inline constexpr std::size_t kMaxCodes = 256;
inline constexpr std::size_t kMaxWordLength = 255;
inline constexpr std::size_t kMaxArcBytes = std::size_t{1} << 27;
inline constexpr std::uint8_t kMaxWidth = 4;

// An arc's head is its tile and two flags.
inline constexpr std::uint8_t kTileMask = 0x3F;
inline constexpr std::uint8_t kEndsWord = 0x40;
inline constexpr std::uint8_t kLastArc = 0x80;
inline constexpr std::uint8_t kHeadFollows = 0;  // In a code: the arc spells its head out.

// How an arc's number gives its target. An address counts bytes back from the end of the file.
enum class Kind : std::uint8_t { kAddress, kDistance, kShortcut };

// What an arc's first byte stands for. The arc's number is `base` plus its last `width` bytes.
struct Code {
  std::uint8_t head = kHeadFollows;
  Kind kind = Kind::kAddress;
  std::uint8_t width = 0;
  std::uint16_t base = 0;

  constexpr std::uint8_t arc_bytes() const {
    return static_cast<std::uint8_t>(1 + (head == kHeadFollows) + width);
  }
};

// Distinct Unicode scalar values, no more than a head can number.
constexpr bool is_alphabet(std::u32string_view letters) {
  if (letters.size() > kMaxTiles) return false;
  for (std::size_t at = 0; at < letters.size(); ++at) {
    const char32_t letter = letters[at];
    const bool is_surrogate = letter >= 0xD800 && letter <= 0xDFFF;
    if (letter == 0 || letter > 0x10FFFF || is_surrogate || letters.find(letter) != at) {
      return false;
    }
  }
  return true;
}

}  // namespace gridmill::lexicon::pack
