// Finds upright shafts and bolts. Each figure is followed down from its tip, a row at a time, in
// four views of the picture. Its proportions then decide.
#include <algorithm>
#include <cstdlib>

#include "nonogram/screen/ink.hpp"

namespace gridmill::nonogram::screen {
namespace {

Bits between_ends(Bits cells) {
  return first_cells(right_of(cells)) & ~first_cells(left_of(cells));
}

// The cells that can be reached from a tip by going down and sideways, and past a corner
// where there is no other way.
struct Figure {
  int top;
  int height;
  std::array<Bits, kMaxSide> rows;

  Figure(const Grid& ink, int tip_row, Bits tip) : top(tip_row), height(0) {
    for (Bits row = tip; row;) {
      rows[height++] = row;
      if (top + height == ink.height) break;
      const Bits below = ink.rows[top + height];
      row = blocks_at(below, below & row ? row : widened(row));
    }
  }

  int count(int from, int to) const {
    int cells = 0;
    for (int y = from; y < to; ++y) cells += count_cells(rows[y]);
    return cells;
  }

  Bits columns(int from, int to) const {
    Bits all = 0;
    for (int y = from; y < to; ++y) all |= rows[y];
    return all;
  }
};

// Whether the first `length` rows are a straight shaft, perhaps with a rounded or a wider head.
bool starts_with_shaft(const Figure& figure, int length) {
  const Bits shaft = figure.rows[length - 1];
  if (shaft != between_ends(shaft) || 3 * length < 4 * span_of(figure.columns(0, length)))
    return false;
  for (int y = 0; y < length; ++y) {
    const bool in_head = y < length / 2;
    if (in_head ? figure.rows[y] & ~widened(shaft) : figure.rows[y] != shaft) return false;
  }
  return true;
}

// Small arrows, beaks and the points of stars have a shaft's proportions too. This tells them
// apart: the figure's last row, its `foot`, does not taper, and it has two lobes or is most of the
// picture.
bool is_plain_to_see(const Grid& ink, const Figure& figure, Bits shaft, Bits foot) {
  if (span_of(foot) <= span_of(shaft)) return false;
  const int cells = figure.count(0, figure.height);
  const int least_share = foot == between_ends(foot) ? 85 : span_of(shaft) == 1 ? 70 : 40;
  return 100 * cells >= least_share * ink.count();
}

// Whether the rows from `length` to `end` are two lobes or a fist under that shaft.
bool ends_with_base(const Grid& ink, const Figure& figure, int length, int end, Screen screen) {
  const Bits shaft = figure.rows[length - 1];
  const Bits base = figure.columns(length, end);
  const int thickness = span_of(shaft);
  const int depth = end - length;
  const int left = left_of(shaft) - left_of(base);
  const int right = right_of(base) - right_of(shaft);
  if (3 * std::min(left, right) < thickness || std::abs(left - right) > thickness + 1) return false;
  // A base of one row is a plain T, unless it is short and the shaft is long.
  if (depth == 1 && (std::max(left, right) > thickness || length < 3)) return false;
  if (std::max(left, right) > 2 * thickness + 2 || span_of(base) > 3 * length) return false;
  if (depth > span_of(base) + 2 || depth > 2 * length) return false;

  const bool is_strict = screen == Screen::kStrict;
  if (is_strict && thickness > 1) return 2 * figure.count(length, end) >= depth * span_of(base);
  if (100 * figure.count(length, end) < 60 * depth * span_of(base)) return false;
  // Lobes are wide in the middle, where a star has its waist.
  if (!is_strict && 5 * span_of(figure.rows[(length + end) / 2]) < 3 * span_of(base)) return false;
  if (!is_strict && !is_plain_to_see(ink, figure, shaft, figure.rows[end - 1])) return false;
  // With others as tall beside it, the shaft is a prong of a fork or a crown.
  for (int y = 0; y < (length + 1) / 2; ++y) {
    if (ink.rows[figure.top + y] & base & ~widened(shaft)) return false;
  }
  return true;
}

bool is_shaft_on_base(const Grid& ink, const Figure& figure, Screen screen) {
  const Bits ground = first_cells(ink.width);
  // A full row with more of the figure below it is a star's arms as often as it is the ground.
  const bool has_ground = screen == Screen::kStrict || figure.rows[figure.height - 1] == ground;
  for (int length = 2; length < figure.height; ++length) {
    const bool widens = figure.rows[length] & ~figure.rows[length - 1];
    if (!widens || !starts_with_shaft(figure, length)) continue;
    for (int end = length + 1; end <= figure.height; ++end) {
      const bool stands =
          end == figure.height || (has_ground && figure.rows[end] == ground && end > length + 1);
      if (stands && ends_with_base(ink, figure, length, end, screen)) return true;
    }
  }
  return false;
}

// Two strokes, joined in the middle by a bar that shifts the lower one sideways.
bool is_bolt(const Figure& figure) {
  const auto rows = std::span(figure.rows).first(figure.height);
  if (figure.height < 5 || span_of(figure.columns(0, figure.height)) >= figure.height) return false;
  if (std::ranges::any_of(rows, [](Bits row) { return row != between_ends(row); })) return false;
  const int first = static_cast<int>(std::ranges::max_element(rows, {}, span_of) - rows.begin());
  int after = first;
  while (after < figure.height && span_of(rows[after]) == span_of(rows[first])) ++after;
  const int below = figure.height - after;
  if (first < 2 || below < 2 || std::abs(first - below) > 1) return false;
  const int left_shift = left_of(rows.back()) - left_of(rows.front());
  const int right_shift = right_of(rows.back()) - right_of(rows.front());
  return left_shift * right_shift > 0;
}

bool has_twin_beside(const Grid& ink, const Figure& figure) {
  for (int shift = 2; shift <= figure.height && right_of(figure.rows[0]) + shift <= ink.width;
       ++shift) {
    bool same = true;
    for (int y = 0; same && y < figure.height; ++y) {
      const Bits moved = figure.rows[y] << shift;
      same = (ink.rows[figure.top + y] & widened(moved)) == moved;
    }
    if (same) return true;
  }
  return false;
}

// The ink of the pieces that touch no edge.
Grid enclosed(const Ink& ink) {
  Grid cells{ink.cells.width, ink.cells.height, {}};
  for (const Piece& piece : ink.pieces) {
    for (int y = 0; piece.is_enclosed && y < piece.cells.height; ++y) {
      cells.rows[piece.top + y] |= piece.cells.rows[y] << piece.left;
    }
  }
  return cells;
}

// Looks at the figures that point up. Bolts on their side are only waves.
Finding search(const Grid& ink, bool with_bolts, int least_height, Screen screen) {
  for (int y = 0; y + least_height <= ink.height; ++y) {
    Bits tips = ink.rows[y];
    if (y > 0) tips &= ~blocks_at(tips, ink.rows[y - 1]);
    while (tips) {
      const int x = left_of(tips);
      const Bits tip = blocks_at(tips, bit(x));
      tips ^= tip;
      const Figure figure(ink, y, tip);
      if (figure.height < least_height) continue;
      if (is_shaft_on_base(ink, figure, screen)) return Offensive{Offence::kShaft, y, x};
      if (with_bolts && is_bolt(figure) && has_twin_beside(ink, figure)) {
        return Offensive{Offence::kBolts, y, x};
      }
    }
  }
  return std::nullopt;
}

Finding search_all_views(const Grid& ink, int least_height, Screen screen) {
  for (const bool sideways : {false, true}) {
    Grid view = sideways ? ink.transposed() : ink;
    for (const bool upside_down : {false, true}) {
      if (upside_down) std::reverse(view.rows.begin(), view.rows.begin() + view.height);
      auto found = search(view, !sideways, least_height, screen);
      if (!found) continue;
      if (upside_down) found->row = view.height - 1 - found->row;
      if (sideways) std::swap(found->row, found->column);
      return found;
    }
  }
  return std::nullopt;
}

}  // namespace

Finding find_upright_figure(const Ink& ink, Screen screen) {
  constexpr int kLeastHeight = 4;
  if (ink.filled) return search_all_views(ink.cells, kLeastHeight, screen);
  const int side = std::min(ink.cells.width, ink.cells.height);
  if (screen == Screen::kLenient) {
    return search_all_views(enclosed(ink), std::max(kLeastHeight, side / 2), screen);
  }
  if (const Finding found = search_all_views(enclosed(ink), kLeastHeight, screen)) return found;
  // Empty cells that reach an edge are the background, where only a large figure catches the eye.
  return search_all_views(ink.cells, std::max(kLeastHeight, side * 3 / 5), screen);
}

}  // namespace gridmill::nonogram::screen
