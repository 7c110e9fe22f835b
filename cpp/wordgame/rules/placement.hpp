// The referee's geometry: where new tiles lie, and the words that they make.
#pragma once

#include <optional>
#include <vector>

#include "wordgame/rules/referee.hpp"

namespace gridmill::wordgame {

constexpr bool is_on_board(int row, int column) {
  return row >= 0 && row < kSide && column >= 0 && column < kSide;
}

class Placement {
 public:
  // The play has one or more tiles, in reading order, each on an empty square of its own.
  Placement(const Rules& rules, const Table& table, const Play& play);

  std::optional<Refusal> check_line() const;
  std::optional<Refusal> check_contact() const;
  std::vector<Word> words() const;

 private:
  struct Step {
    int down;
    int across;
  };

  // The unbroken run of tiles through `placed`, with its score.
  Word run_through(Placed placed, Step step) const;

  const Rules& rules_;
  const Table& table_;
  const Play& play_;
  Grid after_;
  bool is_across_;  // True for a single tile.
};

}  // namespace gridmill::wordgame
