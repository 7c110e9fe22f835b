#include "wordgame/boards/board_limits.hpp"

#include <algorithm>

namespace gridmill::boards {
namespace {

constexpr int kRack = 7;
constexpr int kMiddle = kSide / 2;

int word_factor(char mark) { return mark == 'T' ? 3 : mark == 'D' ? 2 : 1; }
int letter_factor(char mark) { return mark == 't' ? 3 : mark == 'd' ? 2 : 1; }

// Of the words that start at `first` in the line. A word is never worth less for being longer, so
// only the longest of each kind is looked at.
bool words_keep(const std::array<char, kSide>& line, int first, bool is_middle_line,
                const Limits& limits) {
  int word = 1, letter = 1;
  for (int place = first; place < first + kRack; ++place) {
    word *= word_factor(line[place]);
    letter = std::max(letter, letter_factor(line[place]));
  }
  const bool opens = is_middle_line && first <= kMiddle && kMiddle < first + kRack;
  const int eighth = first + kRack < kSide ? word_factor(line[first + kRack]) : 1;
  return (!opens || word <= limits.opening) && word * eighth <= limits.word &&
         word <= limits.short_word && word * letter <= limits.tile;
}

}  // namespace

bool keeps(const Board& board, const Limits& limits) {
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
