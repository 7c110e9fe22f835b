// A picture is a letter if one colour, stretched over a capital of 5×5 cells, is nearly that
// capital; or exactly it, once each has lost the lines that repeat their neighbour.
#include <algorithm>
#include <string_view>

#include "nonogram/screen/ink.hpp"

namespace gridmill::nonogram::screen {
namespace {

constexpr int kSide = 5;
constexpr int kMostMisfit = 18;          // In percent of the letter's box.
constexpr std::size_t kMostPieces = 13;  // A thin X falls apart into its cells.

// Each row holds the same row of several capitals, some in more than one form.
constexpr std::string_view kCapitals[][kSide] = {
    {".###. ##### ..#.. ####. .#### ##### .###. ####. ##### ##### .#### ##### #...# #####",
     "#...# #...# .#.#. #...# #.... #.... #...# #...# #.... #.... #.... #.... #...# ..#..",
     "##### ##### .#.#. ####. #.... #.... #.... #...# ##### ####. #..## #..## ##### ..#..",
     "#...# #...# ##### #...# #.... #.... #...# #...# #.... #.... #...# #...# #...# ..#..",
     "#...# #...# #...# ####. .#### ##### .###. ####. ##### ##### .###. ##### #...# #####"},
    {"##### ##### ....# ....# #...# #...# #.... #...# #...# .###. ##### ####. ##### ####.",
     "#.... #.... ....# ....# #..#. #.##. #.... ##.## ##..# #...# #...# #...# #...# #...#",
     "####. ##### ....# ....# ###.. ##... #.... #.#.# #.#.# #...# #...# ####. ##### ####.",
     "#.... #.... #...# #...# #..#. #.##. #.... #...# #..## #...# #...# #.... #.... #..#.",
     "#.... #.... .###. ##### #...# #...# ##### #...# #...# .###. ##### #.... #.... #...#"},
    {".#### ##### ##### #...# #...# #...# #...# #...# #...# ##.## #...# #...# ##### ##.##",
     "#.... #.... ..#.. #...# #...# #...# #...# #...# .#.#. .###. .#.#. #...# ...#. ##.##",
     ".###. ##### ..#.. #...# #...# .#.#. #.#.# #.#.# ..#.. ..#.. ..#.. ##### ..#.. .#.#.",
     "....# ....# ..#.. #...# #...# .#.#. ##.## #.#.# .#.#. .###. ..#.. ..#.. .#... .###.",
     "####. ##### ..#.. .###. ##### ..#.. #...# .#.#. #...# ##.## ..#.. ..#.. ##### ..#.."},
};

Grid without_repeats(Grid grid) {
  for (int turn = 0; turn < 2; ++turn) {
    const auto first = grid.rows.begin();
    grid.height = static_cast<int>(std::unique(first, first + grid.height) - first);
    grid = grid.transposed();
  }
  return grid;
}

struct Capital {
  Grid cells;
  Grid skeleton;
};

std::vector<Capital> read_capitals() {
  std::vector<Capital> capitals;
  for (const auto& rows : kCapitals) {
    for (std::size_t start = 0; start < rows[0].size(); start += kSide + 1) {
      Grid cells{kSide, kSide, {}};
      for (int y = 0; y < kSide; ++y) {
        for (int x = 0; x < kSide; ++x) cells.rows[y] |= rows[y][start + x] == '#' ? bit(x) : 0;
      }
      capitals.push_back({cells, without_repeats(cells)});
    }
  }
  return capitals;
}

bool is_same(const Grid& one, const Grid& other) {
  return one.width == other.width && one.height == other.height &&
         std::equal(one.rows.begin(), one.rows.begin() + one.height, other.rows.begin());
}

// Which of a capital's five lines a cell falls on, if its strokes are `stroke` cells thick.
int line_at(int cell, int side, int stroke) {
  const int from_edge = std::min(cell, side - 1 - cell);
  const int line = from_edge < stroke ? 0 : 2 * from_edge + 1 < side - stroke ? 1 : 2;
  return cell == from_edge ? line : kSide - 1 - line;
}

bool resembles_any(const Grid& figure, const std::vector<Capital>& capitals, int wide, int high) {
  std::array<Bits, 1 << kSide> stretched{};
  for (int x = 0; x < figure.width; ++x) stretched[1 << line_at(x, figure.width, wide)] |= bit(x);
  for (unsigned row = 1; row < stretched.size(); ++row) {
    stretched[row] = stretched[row & (row - 1)] | stretched[row & -row];
  }
  // In a small figure every cell counts, so only one may differ.
  const int cells = figure.width * figure.height;
  const int most = cells <= 30 ? 1 : cells * kMostMisfit / 100;
  std::array<int, kMaxSide> lines;
  for (int y = 0; y < figure.height; ++y) lines[y] = line_at(y, figure.height, high);
  return std::ranges::any_of(capitals, [&](const Capital& capital) {
    int misfits = 0;
    for (int y = 0; y < figure.height && misfits <= most; ++y) {
      const Bits row = capital.cells.rows[lines[y]];
      misfits += count_cells(figure.rows[y] ^ stretched[row]);
    }
    return misfits <= most;
  });
}

}  // namespace

Finding find_letter(const Ink& ink) {
  static const std::vector<Capital> capitals = read_capitals();
  if (ink.pieces.empty() || ink.pieces.size() > kMostPieces) return std::nullopt;
  const Grid figure = cropped(ink.cells);
  if (figure.width < 3 || figure.height < kSide || 2 * figure.height <= ink.cells.height) {
    return std::nullopt;
  }
  // Empty cells that reach the edge are the ground around a figure.
  if (!ink.filled && !std::ranges::all_of(ink.pieces, &Piece::is_enclosed)) return std::nullopt;

  const Grid skeleton = without_repeats(figure);
  bool is_letter = std::ranges::any_of(
      capitals, [&](const Capital& capital) { return is_same(capital.skeleton, skeleton); });
  for (int wide = 1; !is_letter && 5 * wide <= 2 * figure.width; ++wide) {
    for (int high = std::max(1, wide - 1); high <= wide && 3 * high < figure.height; ++high) {
      is_letter = is_letter || resembles_any(figure, capitals, wide, high);
    }
  }
  if (!is_letter) return std::nullopt;
  return Offensive{Offence::kLetter, ink.pieces[0].top, ink.pieces[0].left};
}

}  // namespace gridmill::nonogram::screen
