// A play, and the order of plays.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "wordgame/rules/rules.hpp"

namespace gridmill::wordgame {

// Wide, since a rule set may stack seven fivefold word bonuses.
using Points = std::int64_t;
inline constexpr Points kEquityPerPoint = 100;

struct Placed {
  std::uint8_t square = 0;
  Tile tile = kNoTile;

  int row() const { return square / kSide; }
  int column() const { return square % kSide; }

  friend bool operator==(Placed, Placed) = default;
  // By row, column and letter, then a real tile before a blank.
  friend bool operator<(Placed a, Placed b) { return a.rank() < b.rank(); }

 private:
  int rank() const { return square << 8 | letter_of(tile) << 1 | is_blank(tile); }
};

struct Play {
  std::array<Placed, kRackSize> tiles{};  // The first `size` are the new tiles, in reading order.
  std::uint8_t size = 0;
  std::uint8_t kept = 0;  // The rack's slots that stay behind: an index into Leaves.
  Points score = 0;
  Points equity = 0;  // kEquityPerPoint * score + leave.

  const Placed* begin() const { return tiles.data(); }
  const Placed* end() const { return begin() + size; }

  // A play is its set of new tiles.
  friend bool operator==(const Play& a, const Play& b) {
    return std::equal(a.begin(), a.end(), b.begin(), b.end());
  }
};

// The total order: higher equity, then higher score, then the new tiles one by one.
inline bool comes_before(const Play& a, const Play& b) {
  if (a.equity != b.equity) return a.equity > b.equity;
  if (a.score != b.score) return a.score > b.score;
  return std::lexicographical_compare(a.begin(), a.end(), b.begin(), b.end());
}

}  // namespace gridmill::wordgame
