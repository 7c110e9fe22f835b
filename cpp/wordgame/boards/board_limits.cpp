#include "wordgame/boards/board_limits.hpp"

#include <algorithm>
#include <span>

namespace gridmill::boards {
namespace {

constexpr int kRack = 7;
constexpr int kUsualOpening = 5;  // Most racks hold a word of this length.
constexpr int kMiddle = kSide / 2;

int word_factor(char mark) { return mark == 'T' ? 3 : mark == 'D' ? 2 : 1; }
int letter_factor(char mark) { return mark == 't' ? 3 : mark == 'd' ? 2 : 1; }

// How many times a word on some squares counts, and its best letter bonus.
struct Stack {
  int word = 1;
  int letter = 1;
};

Stack stack_of(std::span<const char> marks) {
  Stack stack;
  for (const char mark : marks) {
    stack.word *= word_factor(mark);
    stack.letter = std::max(stack.letter, letter_factor(mark));
  }
  return stack;
}

// Of the words that start at `first` in the line. A word is never worth less for being longer, so
// only the longest of each kind is looked at.
bool words_keep(const std::array<char, kSide>& line, int first, bool is_middle_line,
                const Limits& limits) {
  const auto [word, letter] = stack_of(std::span(line).subspan(first, kRack));
  const bool opens = is_middle_line && first <= kMiddle && kMiddle < first + kRack;
  const int eighth = first + kRack < kSide ? word_factor(line[first + kRack]) : 1;
  return (!opens || word <= limits.opening) && word * eighth <= limits.word &&
         word <= limits.short_word && word * letter <= limits.tile;
}

// The most times that a tile counts in an opening of the usual length. Every symmetry makes the
// middle column a copy of the middle row.
int best_opening_tile(const Board& board) {
  int best = 1;
  for (int first = kMiddle - kUsualOpening + 1; first <= kMiddle; ++first) {
    const Stack stack = stack_of(std::span(board).subspan(kMiddle * kSide + first, kUsualOpening));
    best = std::max(best, stack.word * stack.letter);
  }
  return best;
}

}  // namespace

bool keeps(const Board& board, const Limits& limits) {
  if (best_opening_tile(board) < limits.min_opening_tile) return false;
  for (int index = 0; index < kSide; ++index) {
    std::array<char, kSide> row, column;
    for (int place = 0; place < kSide; ++place) {
      row[place] = board[index * kSide + place];
      column[place] = board[place * kSide + index];
    }
    for (int first = 0; first + kRack <= kSide; ++first) {
      if (!words_keep(row, first, index == kMiddle, limits)) return false;
      if (!words_keep(column, first, index == kMiddle, limits)) return false;
    }
  }
  return true;
}

}  // namespace gridmill::boards
