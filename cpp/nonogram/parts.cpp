#include "nonogram/parts.hpp"

namespace gridmill::nonogram {

Parts count_parts(const std::vector<std::string>& rows) {
  // One row of text, with a margin of paper. The end of a row is paper, like the start of the next.
  const int stride = std::ssize(rows[0]) + 1;
  std::string cells(stride + 1, '.');
  for (const std::string& row : rows) cells += row + '.';
  cells.append(stride, '.');

  const int steps[] = {-1, 1, -stride, stride, -stride - 1, 1 - stride, stride - 1, stride + 1};
  constexpr char kCounted = ' ';
  Parts parts{0, 0};
  std::vector<int> edge;
  for (int start = 0; start < std::ssize(cells); ++start) {
    const char sign = cells[start];
    if (sign == kCounted) continue;
    ++(sign == '#' ? parts.pieces : parts.areas);
    cells[start] = kCounted;
    for (edge = {start}; !edge.empty();) {
      const int from = edge.back();
      edge.pop_back();
      for (const int step : std::span(steps).first(sign == '#' ? 8 : 4)) {
        const int to = from + step;
        if (to < 0 || to >= std::ssize(cells) || cells[to] != sign) continue;
        cells[to] = kCounted;
        edge.push_back(to);
      }
    }
  }
  return parts;
}

std::vector<std::string> rows_of(const Grid& picture) {
  std::vector<std::string> rows(picture.height, std::string(picture.width, '.'));
  for (int y = 0; y < picture.height; ++y) {
    for (Bits left = picture.rows[y]; left; left &= left - 1) rows[y][std::countr_zero(left)] = '#';
  }
  return rows;
}

}  // namespace gridmill::nonogram
