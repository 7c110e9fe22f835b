// Grids as one machine word a line, and their clues.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <string>

namespace gridmill::nonogram {

constexpr int kMaxSide = 64;
constexpr int kMaxBlocks = kMaxSide / 2;

// Bit i is cell i of a line, counted from the left or from the top.
using Bits = std::uint64_t;

constexpr Bits bit(int cell) { return Bits{1} << cell; }

// Shifts that are also defined for a whole word and more.
constexpr Bits later(Bits bits, int cells) { return cells < kMaxSide ? bits << cells : 0; }
constexpr Bits earlier(Bits bits, int cells) { return cells < kMaxSide ? bits >> cells : 0; }

constexpr Bits first_cells(int count) { return ~later(~Bits{0}, count); }

// std::popcount is a library call unless the build is tied to newer processors.
constexpr int count_cells(Bits bits) {
  bits -= bits >> 1 & 0x5555555555555555;
  bits = (bits & 0x3333333333333333) + (bits >> 2 & 0x3333333333333333);
  return static_cast<int>(((bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0F) * 0x0101010101010101 >> 56);
}

// Only the first `height` rows hold values.
struct Grid {
  int width;
  int height;
  std::array<Bits, kMaxSide> rows;

  int count() const;
  Grid transposed() const;
};

struct Clue {
  int count;
  std::array<std::uint8_t, kMaxBlocks> lengths;

  std::span<const std::uint8_t> blocks() const { return std::span(lengths).first(count); }
};

struct Clues {
  int width;
  int height;
  std::array<Clue, kMaxSide> rows;
  std::array<Clue, kMaxSide> columns;
};

Clue clue_of(Bits line);
Clues clues_of(const Grid& picture);

// Equal for two pictures exactly if one is the other, turned or mirrored. It is the longer side,
// the shorter side, and the cells of the least such view at eight a byte.
std::string canonical_key(const Grid& picture);

}  // namespace gridmill::nonogram
