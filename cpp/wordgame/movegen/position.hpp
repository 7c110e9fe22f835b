// A board with its tiles, and what the move generator needs to know about each square.
#pragma once

#include <array>
#include <cstdint>

#include "wordgame/movegen/lexicon.hpp"
#include "wordgame/rules/play.hpp"

namespace gridmill::wordgame {

// A row or a column. In its masks, bit n stands for place n.
struct Line {
  // The letters that make a valid cross-word on an empty place; all, if they would make none.
  std::array<LetterSet, kSide> cross_letters;
  // For an empty place before a run of tiles, at least the letters that some word has before that
  // run. Else for one after a run, those that follow it in a word that starts with it. Else all.
  std::array<LetterSet, kSide> extensions;
  // Of the run of tiles that starts on a place; 0 for an empty place, and past the last.
  std::array<AnagramKey, kSide + 1> run_keys;
  std::array<std::int16_t, kSide + 1> run_points;
  WordEnds word_ends;                            // At least those that the tiles allow.
  std::array<std::int16_t, kSide> cross_points;  // The value of the cross-word's old tiles.
  std::array<Multiplier, kSide> multipliers;
  std::array<Tile, kSide> tiles;
  std::uint8_t first_square;
  std::uint8_t stride;
  std::uint16_t occupied;
  std::uint16_t crossed;  // The places with a tile beside them in a neighbouring line.

  bool is_down() const { return stride != 1; }
  bool has_tile(int place) const { return place >= 0 && (occupied >> place & 1); }
  bool is_crossed(int place) const { return crossed >> place & 1; }
  // A single tile must make a word along its line. If it makes two, it counts as a play across.
  bool lists_single_tile(int place) const {
    return (has_tile(place - 1) || has_tile(place + 1)) && !(is_down() && is_crossed(place));
  }
  std::uint8_t square(int place) const {
    return static_cast<std::uint8_t>(first_square + place * stride);
  }
};

// Trivially copyable. The rules and the lexicon must outlive it and its copies.
class Position {
 public:
  static constexpr int kLines = 2 * kSide;  // The rows, then the columns.

  // The grid may hold anything, also invalid words and loose tiles.
  Position(const Rules& rules, const Lexicon& lexicon, const Board& board, const Grid& grid = {});

  // Puts the play's tiles on their squares, which must be empty. Checks no rule.
  void place(const Play& play);

  const Rules& rules() const { return *rules_; }
  const Lexicon& lexicon() const { return *lexicon_; }
  const Board& board() const { return board_; }
  bool empty() const { return tile_count_ == 0; }
  Tile at(int row, int column) const { return lines_[row].tiles[column]; }
  Tile at(int square) const { return at(square / kSide, square % kSide); }
  const Line& line(int index) const { return lines_[index]; }

  // The empty places of a line of which a play must cover at least one.
  unsigned anchors(const Line& line) const {
    if (empty()) return line.square(kSide / 2) == kCentre ? 1u << kSide / 2 : 0;
    const unsigned touching = line.crossed | line.occupied << 1 | line.occupied >> 1;
    return touching & ~line.occupied & ((1u << kSide) - 1);
  }

  // The fewest new tiles that a play may have.
  int fewest_tiles() const { return empty() ? rules_->min_opening_tiles : 1; }

 private:
  void put(Placed placed);
  void refresh_run(int index, int place);
  void refresh(int index, int place);

  const Rules* rules_;
  const Lexicon* lexicon_;
  std::array<Line, kLines> lines_{};
  Board board_;
  int tile_count_ = 0;
};

}  // namespace gridmill::wordgame
