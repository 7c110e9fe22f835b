#include "wordgame/rules/placement.hpp"

#include <algorithm>
#include <string>

namespace gridmill::wordgame {
namespace {

bool holds(const Grid& grid, int row, int column) {
  return is_on_board(row, column) && grid[row * kSide + column] != kNoTile;
}

bool touches(const Grid& grid, Placed placed) {
  const int row = placed.row(), column = placed.column();
  return holds(grid, row - 1, column) || holds(grid, row + 1, column) ||
         holds(grid, row, column - 1) || holds(grid, row, column + 1);
}

}  // namespace

Placement::Placement(const Rules& rules, const Table& table, const Play& play)
    : rules_(rules),
      table_(table),
      play_(play),
      after_(table.grid),
      is_across_(play.begin()->row() == play.end()[-1].row()) {
  for (const Placed placed : play) after_[placed.square] = placed.tile;
}

std::optional<Refusal> Placement::check_line() const {
  const Placed first = *play_.begin(), last = play_.end()[-1];
  const auto is_below_first = [&](Placed placed) { return placed.column() == first.column(); };
  if (!is_across_ && !std::ranges::all_of(play_, is_below_first)) {
    return Refusal(Reason::kNotInLine);
  }
  for (int square = first.square; square < last.square; square += is_across_ ? 1 : kSide) {
    if (after_[square] == kNoTile) return Refusal(Reason::kGap);
  }
  return std::nullopt;
}

std::optional<Refusal> Placement::check_contact() const {
  if (table_.grid != Grid{}) {
    for (const Placed placed : play_) {
      if (touches(table_.grid, placed)) return std::nullopt;
    }
    return Refusal(Reason::kNotConnected);
  }
  if (after_[kCentre] == kNoTile) {
    return Refusal(Reason::kMissesCentre);
  }
  if (play_.size < rules_.min_opening_tiles) {
    return Refusal(Reason::kOpeningTooShort, "opening_too_short",
                   {{"count", rules_.min_opening_tiles}});
  }
  return std::nullopt;
}

std::vector<Word> Placement::words() const {
  constexpr Step kAcross{0, 1}, kDown{1, 0};
  std::vector<Word> made;
  made.reserve(1 + play_.size);
  const auto add = [&](const Word& run) {
    if (run.size > 1) made.push_back(run);
  };
  add(run_through(*play_.begin(), is_across_ ? kAcross : kDown));
  for (const Placed placed : play_) add(run_through(placed, is_across_ ? kDown : kAcross));
  return made;
}

Word Placement::run_through(Placed placed, Step step) const {
  int row = placed.row(), column = placed.column();
  while (holds(after_, row - step.down, column - step.across)) {
    row -= step.down;
    column -= step.across;
  }
  Word word;
  Points word_factor = 1;
  for (; holds(after_, row, column); row += step.down, column += step.across) {
    const int square = row * kSide + column;
    const bool is_new = table_.grid[square] == kNoTile;
    const Multiplier bonus = is_new ? rules_.multiplier(table_.board[square]) : Multiplier{};
    word.spelling[word.size++] = letter_of(after_[square]);
    word.score += rules_.value(after_[square]) * bonus.letter;
    word_factor *= bonus.word;
  }
  word.score *= word_factor;
  return word;
}

}  // namespace gridmill::wordgame
