// The words of the hints in each language. `{0}` to `{9}` stand for values.
#pragma once

#include <array>
#include <string_view>

#include "nonogram/technique.hpp"

namespace gridmill::nonogram {

enum class Language { kEnglish, kDutch };

struct Phrases {
  using Text = std::string_view;
  using Pair = std::array<Text, 2>;

  std::array<Text, kTechniques> techniques;
  Pair lines;   // A row, a column.
  Pair starts;  // The same.
  Pair ends;    // The same.
  Pair cells;   // One, several.
  Text range, list_and, list_or;
  Text opening, fill, cross, fill_and_cross;
  Text only_block, numbered_block;
  Text one_block_fits, blocks_fit;
  Text no_blocks, finished;
  Text one_place, overlap;
  Text reach, unreached;
  Text placements, listed_placements, too_long, too_narrow;
  Pair trial;       // For a cell that is empty, that is filled.
  Pair wrong_mark;  // The same.
  Text broken_line, dead_end, solved, stuck, ambiguous, contradiction;
};

const Phrases& phrases_in(Language language);

}  // namespace gridmill::nonogram
