#include "nonogram/styles/sketch.hpp"

namespace gridmill::nonogram {

Bits Sketch::columns_of(Box box) const {
  return first_cells(std::clamp(box.right(), 0, width())) & ~first_cells(std::max(box.x, 0));
}

void Sketch::fill(Box box) {
  const Bits columns = columns_of(box);
  for (int y = std::max(box.y, 0); y < std::min(box.bottom(), height()); ++y) {
    grid_.rows[y] |= columns;
  }
}

void Sketch::erase(Box box) {
  const Bits columns = columns_of(box);
  for (int y = std::max(box.y, 0); y < std::min(box.bottom(), height()); ++y) {
    grid_.rows[y] &= ~columns;
  }
}

void Sketch::invert() {
  for (int y = 0; y < height(); ++y) grid_.rows[y] ^= first_cells(width());
}

bool Sketch::is_blank(Box box) const {
  const Bits columns = columns_of(box);
  for (int y = std::max(box.y, 0); y < std::min(box.bottom(), height()); ++y) {
    if (grid_.rows[y] & columns) return false;
  }
  return true;
}

void Sketch::fill_rounded(Box box, int corner) {
  for (int row = 0; row < box.height; ++row) {
    const int inset = std::max(0, corner - std::min(row, box.height - 1 - row));
    fill({box.x + inset, box.y + row, box.width - 2 * inset, 1});
  }
}

void Sketch::hang_in_sky(int margin, Dice& dice) {
  const int largest = std::min((std::min(width(), height()) + 2) / 4, 7);
  constexpr int kTriesForEachSize = 8;
  const int lowest = is_blank({0, 0, width(), 1}) ? 0 : height() / 12;
  for (int across = largest; across > largest / 2; --across) {
    for (int attempt = 0; attempt < kTriesForEachSize; ++attempt) {
      const Box disc{pick(dice, margin, width() - across - margin), pick(dice, margin, lowest),
                     across, across};
      if (!is_blank(disc.grown(1))) continue;
      fill_rounded(disc, across < 3 ? 0 : (across + 2) / 4);
      if (across >= 4 && one_in(dice, 2)) {  // A crescent.
        const int thickness = (across + 2) / 3;
        for (int row = 1; row < across - 1; ++row) {
          const bool by_horn = across > 4 && (row == 1 || row == across - 2);
          const int kept = by_horn ? thickness + 1 : thickness;
          erase({disc.x + kept, disc.y + row, across - kept, 1});
        }
      }
      return;
    }
  }
}

std::optional<Pattern> Sketch::finish(Dice& dice) const {
  const Box edges[] = {{0, 0, width(), 1},
                       {0, height() - 1, width(), 1},
                       {0, 0, 1, height()},
                       {width() - 1, 0, 1, height()}};
  if (std::ranges::any_of(edges, [&](Box edge) { return is_blank(edge); })) return std::nullopt;
  if (one_in(dice, 2)) return Pattern{grid_, Symmetry::kNone};
  Grid columns = grid_.transposed();
  std::reverse(columns.rows.begin(), columns.rows.begin() + width());
  return Pattern{columns.transposed(), Symmetry::kNone};
}

}  // namespace gridmill::nonogram
