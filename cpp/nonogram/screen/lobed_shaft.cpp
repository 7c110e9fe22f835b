// Lays a shaft with two round lobes over each piece, in 32 directions, and counts the cells
// that differ. That needs no straight edge, so it finds slanted and rounded figures.
#include <algorithm>
#include <climits>
#include <cstdlib>

#include "nonogram/screen/ink.hpp"

namespace gridmill::nonogram::screen {
namespace {

constexpr int kCell = 100;  // Lengths are in hundredths of a cell.
constexpr int kLeastArea = 20;
// The most cells that may differ, in percent of the piece.
constexpr int kStrictMisfit = 22;
constexpr int kLenientMisfit = 17;

struct Direction {
  int x;
  int y;

  int along(int column, int row) const { return column * x + row * y; }
  int across(int column, int row) const { return row * x - column * y; }
};

constexpr Direction kHalfTurn[] = {{100, 0},  {98, 20},  {92, 38},  {83, 56},  {71, 71},  {56, 83},
                                   {38, 92},  {20, 98},  {0, 100},  {-20, 98}, {-38, 92}, {-56, 83},
                                   {-71, 71}, {-83, 56}, {-92, 38}, {-98, 20}};

struct Extent {
  int low = INT_MAX;
  int high = INT_MIN;

  void add(int centre) {
    low = std::min(low, centre - kCell * 2 / 5);
    high = std::max(high, centre + kCell * 2 / 5);
  }
  int length() const { return high - low; }
};

// Calls `visit(x, y)` for the first and the last cell of each row.
void visit_row_ends(const Grid& cells, auto visit) {
  for (int y = 0; y < cells.height; ++y) {
    visit(left_of(cells.rows[y]), y);
    visit(right_of(cells.rows[y]) - 1, y);
  }
}

// The figure that fills a box, with its lobes at the near end.
struct Model {
  int length;
  int width;
  int lobe;   // Its radius.
  int shaft;  // Half its thickness.

  bool covers(int along, int aside) const {
    const auto within = [](int x, int y, int radius) { return x * x + y * y <= radius * radius; };
    return within(along - lobe, aside - (width / 2 - lobe), lobe + kCell / 8) ||
           within(along - std::clamp(along, lobe, length - shaft), aside, shaft + kCell / 8);
  }
};

bool fits(const Piece& piece, Direction to_tip, Screen screen) {
  Extent along, across;
  visit_row_ends(piece.cells, [&](int x, int y) {
    along.add(to_tip.along(x, y));
    across.add(to_tip.across(x, y));
  });
  const int length = along.length(), width = across.length();
  if (width < 4 * kCell || length < width || length > 3 * width) return false;
  if (screen == Screen::kLenient && 100 * length < 112 * width) return false;
  const int middle = across.low + width / 2;
  bool is_slim = true;  // The half with the tip is clearly narrower than the lobes.
  visit_row_ends(piece.cells, [&](int x, int y) {
    is_slim &= 5 * (to_tip.along(x, y) - along.low) < 3 * length ||
               3 * std::abs(to_tip.across(x, y) - middle) < width;
  });
  if (!is_slim) return false;
  // A heart or a triangle widens all the way, where a shaft is as thick at its root as at its head.
  Extent root, head;
  for (int y = 0; y < piece.cells.height; ++y) {
    for (Bits row = piece.cells.rows[y]; row; row &= row - 1) {
      const int percent = 100 * (to_tip.along(left_of(row), y) - along.low) / length;
      if (percent >= 52) root.add(to_tip.across(left_of(row), y));
      if (percent >= 76) head.add(to_tip.across(left_of(row), y));
    }
  }
  if (3 * root.length() > 4 * head.length()) return false;

  const int misfit = screen == Screen::kStrict ? kStrictMisfit : kLenientMisfit;
  const int most_misfits = piece.area * misfit / 100;
  for (const int lobe : {21, 26}) {
    for (const int shaft : {13, 17, 21, 26}) {
      const Model model{length, width, width * lobe / 100, width * shaft / 100};
      int misfits = 0;
      for (int y = -1; y <= piece.cells.height && misfits <= most_misfits; ++y) {
        for (int x = -1; x <= piece.cells.width; ++x) {
          misfits +=
              has_ink(piece.cells, x, y) !=
              model.covers(to_tip.along(x, y) - along.low, std::abs(to_tip.across(x, y) - middle));
        }
      }
      if (misfits <= most_misfits) return true;
    }
  }
  return false;
}

// A quick test that spares most pieces the models: there are few gaps within its rows.
bool is_solid(const Piece& piece) {
  int spanned = 0;
  for (int y = 0; y < piece.cells.height; ++y) spanned += span_of(piece.cells.rows[y]);
  return 100 * piece.area >= 88 * spanned;
}

Offensive at_tip(const Piece& piece, Direction to_tip) {
  Offensive found{Offence::kShaft, 0, 0};
  int farthest = INT_MIN;
  visit_row_ends(piece.cells, [&](int x, int y) {
    if (to_tip.along(x, y) <= farthest) return;
    farthest = to_tip.along(x, y);
    found = {Offence::kShaft, piece.top + y, piece.left + x};
  });
  return found;
}

}  // namespace

Finding find_lobed_shaft(const Ink& ink, Screen screen) {
  for (const Piece& piece : ink.pieces) {
    if (piece.area < kLeastArea || !is_solid(piece)) continue;
    const bool is_background = !ink.filled && !piece.is_enclosed;
    if (is_background && screen == Screen::kLenient) continue;
    for (const auto [x, y] : kHalfTurn) {
      for (const Direction to_tip : {Direction{x, y}, Direction{-x, -y}}) {
        if (fits(piece, to_tip, screen)) return at_tip(piece, to_tip);
      }
    }
  }
  return std::nullopt;
}

}  // namespace gridmill::nonogram::screen
