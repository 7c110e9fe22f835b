// Fits the 256 one-byte arc codes of a `.pack` to the arcs that it holds.
#pragma once

#include <cstddef>
#include <cstdint>
#include <unordered_map>
#include <vector>

#include "lexicon/pack_format.hpp"

namespace gridmill::lexicon::pack {

inline constexpr std::uint16_t kShortcuts = 1024;  // More cost as many bytes as they save.
inline constexpr std::uint16_t kNoShortcut = kShortcuts;

// All that decides which codes can write an arc.
struct Shape {
  std::uint32_t head : 8;
  std::uint32_t address_width : 4;   // Bytes that the target needs as an address,
  std::uint32_t distance_width : 4;  // and as a distance.
  std::uint32_t shortcut : 16;

  std::uint32_t key() const {
    return head | address_width << 8 | distance_width << 12 | std::uint32_t{shortcut} << 16;
  }
};

// The arcs of one shape.
struct Tally {
  Shape shape{};
  std::uint32_t arcs = 0;
  std::uint8_t code = 0;  // The shortest for them.
};
using Census = std::unordered_map<std::uint32_t, Tally>;  // By Shape::key.

// Code 0 of every table, since it can write any arc.
inline constexpr Code kUniversalCode{kHeadFollows, Kind::kAddress, kMaxWidth, 0};

// Takes the code that saves most bytes, again and again, until none is left or worth its entry.
std::vector<Code> fit_codes(const Census& census);

std::uint8_t shortest_code(const std::vector<Code>& codes, Shape shape);

}  // namespace gridmill::lexicon::pack
