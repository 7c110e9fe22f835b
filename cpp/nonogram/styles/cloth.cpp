#include "nonogram/styles/cloth.hpp"

#include <algorithm>

namespace gridmill::nonogram {
namespace {

constexpr int kLeastFillPercent = 42;
constexpr int kMostFillPercent = 70;
constexpr int kLeastChangesInTenLines = 23;  // With fewer, a picture is a lump or a letter.
constexpr int kMostChangesPercent = 55;      // Of the pairs of neighbours. With more, it is noise.

// How often the colour changes along the rows.
int changes_in(const Grid& picture) {
  int changes = 0;
  for (int y = 0; y < picture.height; ++y) {
    const Bits row = picture.rows[y];
    changes += count_cells((row ^ row >> 1) & first_cells(picture.width - 1));
  }
  return changes;
}

bool reaches_top_and_bottom(const Grid& picture) {
  return picture.rows[0] != 0 && picture.rows[picture.height - 1] != 0;
}

}  // namespace

bool shows_pattern(const Grid& picture) {
  const Grid turned = picture.transposed();
  const int cells = picture.width * picture.height;
  const int lines = picture.width + picture.height;
  const int fill = 100 * picture.count() / cells;
  const int changes = changes_in(picture) + changes_in(turned);
  return reaches_top_and_bottom(picture) && reaches_top_and_bottom(turned) &&
         fill >= kLeastFillPercent && fill <= kMostFillPercent &&
         10 * changes >= kLeastChangesInTenLines * lines &&
         100 * changes <= kMostChangesPercent * (2 * cells - lines);
}

}  // namespace gridmill::nonogram
