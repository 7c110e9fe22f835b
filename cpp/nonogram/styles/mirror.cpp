#include "nonogram/styles/mirror.hpp"

#include <cstdlib>

namespace gridmill::nonogram::mirror {
namespace {

// How many cells a quarter circle takes from the row that is `depth` rows into it.
int inset(int radius, int depth) {
  const int up = 2 * (radius - depth);
  int cut = 0;
  while (depth < radius && cut < radius &&
         up * up + 4 * (radius - cut) * (radius - cut) > 4 * radius * radius + 3 * radius) {
    ++cut;
  }
  return cut;
}

}  // namespace

Bits Sheet::span(int inner, int outer) const {
  inner = std::max(inner, 0);
  outer = std::min(outer, edge());
  if (inner > outer) return 0;
  const Bits cells = first_cells(outer - inner + 1);
  return cells << (picture_.width / 2 + inner) | cells << (edge() - outer);
}

bool Sheet::is_filled(Box box) const {
  if (box.top < 0 || box.bottom > floor() || box.outer > edge()) return false;
  const Bits cells = span(box.inner, box.outer);
  for (int y = box.top; y <= box.bottom; ++y) {
    if (cells & ~picture_.rows[y]) return false;
  }
  return true;
}

void Sheet::paint(Box box, Colour colour) {
  const Bits cells = span(box.inner, box.outer);
  for (int y = std::max(box.top, 0); y <= std::min(box.bottom, floor()); ++y) {
    paint_row(y, cells, colour);
  }
}

void Sheet::paint_rounded(Box box, int top_radius, int bottom_radius, Colour colour) {
  for (int y = box.top; y <= box.bottom; ++y) {
    const int cut = std::max(inset(top_radius, y - box.top), inset(bottom_radius, box.bottom - y));
    paint({box.inner > 0 ? box.inner + cut : 0, box.outer - cut, y, y}, colour);
  }
}

void Sheet::stroke(Point from, Point to, int pen, Colour colour) {
  const int across = std::abs(to.x - from.x), down = std::abs(to.y - from.y);
  Point at = from;
  for (int gone_x = 0, gone_y = 0;;) {
    paint({at.x - pen + 1, at.x, at.y, at.y + pen - 1}, colour);
    if (gone_x == across && gone_y == down) return;
    if ((2 * gone_x + 1) * down < (2 * gone_y + 1) * across) {
      ++gone_x;
      at.x += to.x > from.x ? 1 : -1;
    } else {
      ++gone_y;
      at.y += to.y > from.y ? 1 : -1;
    }
  }
}

int count_slabs(const Grid& picture, int side, Colour colour) {
  const Bits inverse = colour == Colour::kFilled ? 0 : first_cells(picture.width);
  int count = 0;
  for (int top = 0; top + side <= picture.height; ++top) {
    Bits found = ~Bits{0};
    for (int y = top; y < top + side; ++y) found &= picture.rows[y] ^ inverse;
    for (int wide = 1; wide < side; ++wide) found &= found >> 1;
    if (found) count += count_cells(found);
  }
  return count;
}

int percent_unlike(const Grid& picture) {
  Tally unlike(picture.width);
  for (int y = 0; y < picture.height; ++y) {
    const Bits row = picture.rows[y];
    unlike.add((row ^ row >> 1) & first_cells(picture.width - 1));
    if (y > 0) unlike.add(row ^ picture.rows[y - 1]);
  }
  return 100 * unlike.total() /
         (2 * picture.width * picture.height - picture.width - picture.height);
}

int percent_filled(const Grid& picture) {
  return 100 * picture.count() / (picture.width * picture.height);
}

bool fills_frame(const Grid& picture) {
  Bits columns = 0;
  for (int y = 0; y < picture.height; ++y) {
    if (!picture.rows[y]) return false;
    columns |= picture.rows[y];
  }
  return columns == first_cells(picture.width);
}

bool has_centre_cross(const Grid& picture) {
  const int x = picture.width / 2, y = picture.height / 2;
  const auto is_like_centre = [&](int across, int down) {
    return (picture.rows[y + down] >> (x + across) & 1) == (picture.rows[y] >> x & 1);
  };
  bool has_notch = false;
  for (int arm = 1; x + arm < picture.width && y + arm < picture.height; ++arm) {
    if (!is_like_centre(arm, 0) || !is_like_centre(0, arm)) return false;
    if (has_notch) return true;
    has_notch = !is_like_centre(arm, arm);
  }
  return false;
}

bool has_centre_shaft(const Grid& picture) {
  const int middle = picture.width / 2;
  // How far the colour on the axis reaches to each side, negative for empty cells.
  const auto reach_in = [&](int y) {
    const Bits half = picture.rows[y] >> middle;
    return half & 1 ? std::countr_one(half) : -std::countr_zero(half | bit(picture.width - middle));
  };
  for (int top = 0, end = 0; top < picture.height; top = end) {
    const int reach = reach_in(top);
    while (end < picture.height && reach_in(end) == reach) ++end;
    const int across = 2 * std::abs(reach) - picture.width % 2;
    const auto stops_at = [&](int y) {
      return y < 0 || y == picture.height || reach_in(y) * reach < reach * reach;
    };
    const int shortest = reach > 0 && picture.height < 6 ? 2 : 3;
    if (end - top >= std::max(shortest, across + 1) && (stops_at(top - 1) || stops_at(end)))
      return true;
  }
  return false;
}

}  // namespace gridmill::nonogram::mirror
