#include "nonogram/screen/ink.hpp"

#include <algorithm>

namespace gridmill::nonogram::screen {
namespace {

Bits inked_columns(const Grid& ink) {
  Bits columns = 0;
  for (int y = 0; y < ink.height; ++y) columns |= ink.rows[y];
  return columns;
}

// Takes out of `rest` the piece that has the first cell of row `top`, its first row with ink.
Piece take_piece(Grid& rest, int top) {
  Grid taken{rest.width, rest.height, {}};
  const auto spread = [&](int y, Bits seeds) {
    const Bits more = blocks_at(rest.rows[y], seeds);
    taken.rows[y] |= more;
    rest.rows[y] ^= more;
    return more != 0;
  };
  spread(top, bit(left_of(rest.rows[top])));
  for (bool climbed = true; climbed;) {
    int y = top;
    for (; y + 1 < rest.height && taken.rows[y]; ++y) spread(y + 1, taken.rows[y]);
    for (climbed = false; y > top; --y) climbed |= spread(y - 1, taken.rows[y]);
  }
  Piece piece{left_of(inked_columns(taken)), top, taken.count(), false, cropped(taken)};
  piece.is_enclosed =
      piece.left > 0 && top > 0 && piece.right() < rest.width && piece.bottom() < rest.height;
  return piece;
}

}  // namespace

Grid cropped(const Grid& ink) {
  const Bits columns = inked_columns(ink);
  int top = 0, bottom = ink.height;
  while (!ink.rows[top]) ++top;
  while (!ink.rows[bottom - 1]) --bottom;
  Grid cut{span_of(columns), bottom - top, {}};
  for (int y = top; y < bottom; ++y) cut.rows[y - top] = ink.rows[y] >> left_of(columns);
  return cut;
}

Ink::Ink(const Grid& picture, bool of_filled) : filled(of_filled), cells(picture) {
  for (int y = 0; !filled && y < cells.height; ++y) cells.rows[y] ^= first_cells(cells.width);
  Grid rest = cells;
  pieces.reserve(cells.width + cells.height);
  for (int y = 0; y < rest.height; ++y) {
    while (rest.rows[y]) pieces.push_back(take_piece(rest, y));
  }
}

}  // namespace gridmill::nonogram::screen
