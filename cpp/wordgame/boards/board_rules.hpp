// What a board is, and the rules that a generated one obeys.
#pragma once

#include <array>

namespace gridmill::boards {

inline constexpr int kSide = 15;
inline constexpr int kKinds = 4;
inline constexpr char kPlain = '.';
inline constexpr std::array<char, kKinds> kMarks = {'T', 'D', 't', 'd'};

// The squares around the centre pair up into dominoes, each with room for one bonus.
inline constexpr int kMostBonuses = (kSide * kSide - 1) / 2;

// Row by row: kPlain, or one of kMarks.
using Board = std::array<char, kSide * kSide>;

enum class Symmetry { kOneDiagonal, kBothDiagonals, kAllEight };

// How many times something may count, with double squares taken as 2 and triple ones as 3.
struct Limits {
  static constexpr int kNone = 10'000;  // More than any board can stack.

  int opening = kNone;     // The first word of a game.
  int word = kNone;        // A word of up to 8 squares.
  int short_word = kNone;  // A word of up to 7.
  int tile = kNone;        // One tile, in a word of up to 7 squares.

  // These two make it pay to open.
  int min_opening_tile = 1;  // The least that the best tile of a first word of 5 squares counts.
  int clear_flanks = 0;      // How far from the centre the squares beside its lines are plain.
};

struct Rules {
  Symmetry symmetry;
  bool clear_beside_centre;
  std::array<int, kKinds> counts;  // In the order of kMarks.
  Limits limits{};
};

// A square with its mirror images is an orbit. It has this many squares where it lies on a mirror
// line (a small orbit), and twice as many elsewhere (a large one).
constexpr int small_orbit_size(Symmetry symmetry) {
  return symmetry == Symmetry::kOneDiagonal ? 1 : symmetry == Symmetry::kBothDiagonals ? 2 : 4;
}

// Leaves the limits aside. Nothing else can go wrong: the squares of the centre's colour on a
// chessboard never touch, and hold any counts that pass here.
constexpr bool can_be_met(const Rules& rules) {
  int total = 0;
  for (int count : rules.counts) {
    if (count < 0 || count > kMostBonuses || count % small_orbit_size(rules.symmetry)) return false;
    total += count;
  }
  return total <= kMostBonuses;
}

}  // namespace gridmill::boards
