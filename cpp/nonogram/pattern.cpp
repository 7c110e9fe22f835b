#include "nonogram/pattern.hpp"

#include <algorithm>

namespace gridmill::nonogram {
namespace {

struct DullRows {
  int plain = 0;  // Of one colour.
  int given = 0;  // Settled by their clue alone.
};

DullRows dull_rows(const Grid& picture) {
  const Bits full = first_cells(picture.width);
  const Bits ends = bit(0) | bit(picture.width - 1);
  DullRows dull;
  for (int y = 0; y < picture.height; ++y) {
    const Bits gaps = full & ~picture.rows[y];
    dull.plain += (gaps == 0) | (gaps == full);
    dull.given += ((gaps & (ends | gaps >> 1)) == 0) | (gaps == full);
  }
  return dull;
}

// Cells that stick out of a level edge, up or down, in either colour.
int count_nubs(const Grid& picture) {
  Tally nubs(picture.width);
  for (int y = 0; y < picture.height; ++y) {
    const Bits row = picture.rows[y];
    const Bits unlike_next = (row ^ row >> 1) & first_cells(picture.width - 1);
    const Bits lone = unlike_next & unlike_next << 1;
    for (const int step : {-1, 1}) {
      if (y + step < 0 || y + step >= picture.height) continue;
      const Bits base = picture.rows[y + step];
      const bool at_edge = y - step < 0 || y - step >= picture.height;
      const Bits ends = at_edge ? 0 : row ^ picture.rows[y - step];
      nubs.add(lone & ends & ~(row ^ base) & ~(base ^ base >> 1) & ~(base ^ base << 1));
    }
  }
  return nubs.total();
}

// The cells of a row that are like both their neighbours, and those that are like neither.
Bits level_in(Bits row) { return ~(row ^ row << 1) & ~(row ^ row >> 1); }
Bits thin_in(Bits row) { return (row ^ row << 1) & (row ^ row >> 1); }

Grid upside_down(Grid picture) {
  std::reverse(picture.rows.begin(), picture.rows.begin() + picture.height);
  return picture;
}

bool same(const Grid& one, const Grid& other) {
  return one.height == other.height &&
         std::equal(one.rows.begin(), one.rows.begin() + one.height, other.rows.begin());
}

}  // namespace

void Pattern::flip(int x, int y) {
  using enum Symmetry;
  const Bits colour = ~picture.rows[y] >> x & 1;
  const auto paint = [&](int column, int row) {
    picture.rows[row] = (picture.rows[row] & ~bit(column)) | colour << column;
  };
  const int far_x = picture.width - 1 - x;
  const int far_y = picture.height - 1 - y;
  const bool mirrors = symmetry == kBothMirrors;
  const bool diagonals = symmetry == kBothDiagonals;
  paint(x, y);
  if (mirrors || symmetry == kLeftRight) paint(far_x, y);
  if (mirrors || symmetry == kTopBottom) paint(x, far_y);
  if (mirrors || diagonals || symmetry == kHalfTurn) paint(far_x, far_y);
  if (diagonals || symmetry == kDiagonal) paint(y, x);
  if (diagonals || symmetry == kAntidiagonal) paint(far_y, far_x);
}

int count_specks(const Grid& picture) {
  Tally specks(picture.width);
  for (int y = 0; y < picture.height; ++y) {
    const Bits row = picture.rows[y];
    const Bits unlike_next = (row ^ row >> 1) | bit(picture.width - 1);
    Bits lone = unlike_next & (unlike_next << 1 | 1);
    if (y > 0) lone &= row ^ picture.rows[y - 1];
    if (y + 1 < picture.height) lone &= row ^ picture.rows[y + 1];
    specks.add(lone);
  }
  return specks.total();
}

int count_chequers(const Grid& picture) {
  Tally chequers(picture.width);
  for (int y = 1; y < picture.height; ++y) {
    const Bits row = picture.rows[y], unlike_above = row ^ picture.rows[y - 1];
    chequers.add((row ^ row >> 1) & unlike_above & unlike_above >> 1);
  }
  return chequers.total();
}

int count_forks(const Grid& picture) {
  const Bits inner = first_cells(picture.width - 1) & ~bit(0);
  Tally tally(picture.width);
  for (int y = 0; y < picture.height; ++y) {
    const Bits row = picture.rows[y];
    if (y + 1 < picture.height) {
      const Bits next = picture.rows[y + 1];
      const Bits forks = (level_in(row) & thin_in(next)) | (thin_in(row) & level_in(next));
      tally.add(inner & forks & ~(row ^ next));
    }
    if (y > 0 && y + 1 < picture.height) {
      const Bits up = row ^ picture.rows[y - 1], down = row ^ picture.rows[y + 1];
      const Bits level = ~up & ~down, thin = up & down;
      const Bits forks = (level & thin >> 1) | (thin & level >> 1);
      tally.add(first_cells(picture.width - 1) & forks & ~(row ^ row >> 1));
    }
  }
  return tally.total();
}

int untidiness(const Grid& picture) {
  constexpr int kSpeck = 4, kChequer = 6, kNub = 2, kFork = 3, kPlainLine = 3, kCellOfInk = 2;
  constexpr int kLeastFill = 42, kMostFill = 68;
  const Grid across = picture.transposed();
  const int cells = picture.width * picture.height;
  const int ink = picture.count();
  const int wrong_ink =
      std::max({0, cells * kLeastFill / 100 - ink, ink - cells * kMostFill / 100});
  return kSpeck * count_specks(picture) + kChequer * count_chequers(picture) +
         kNub * (count_nubs(picture) + count_nubs(across)) + kFork * count_forks(picture) +
         kPlainLine * (dull_rows(picture).plain + dull_rows(across).plain) + kCellOfInk * wrong_ink;
}

bool has_mirror(const Grid& picture) {
  const Grid across = picture.transposed();
  const Grid flipped = upside_down(picture);
  return same(picture, flipped) || same(across, upside_down(across)) || same(picture, across) ||
         same(flipped, flipped.transposed());
}

bool is_copied_out(const Grid& picture) {
  return dull_rows(picture).given == picture.height ||
         dull_rows(picture.transposed()).given == picture.width;
}

}  // namespace gridmill::nonogram
