// Grids as one machine word a line, and their clues.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>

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

Clues clues_of(const Grid& picture);

}  // namespace gridmill::nonogram
