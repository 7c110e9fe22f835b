// Ornaments for small grids, where parts have no room to be drawn. Cells are thrown at random under
// a symmetry, then flipped until the picture has no fault. Two mirrors make nearly any such picture
// look designed, and one does if its strokes are even. A half turn alone does not, below 8x8.
#include <vector>

#include "nonogram/styles/mirror.hpp"

namespace gridmill::nonogram {
namespace {

using namespace mirror;

// The bounds within which a picture has no fault.
struct Taste {
  Symmetry symmetry;
  bool eightfold;    // Both diagonals are mirrors as well.
  int least_unlike;  // In percent. Letters and lumps have little outline, and noise has much.
  int most_unlike;
  int most_chequers;
  int most_stubs;
  int most_specks;
  int most_slabs;  // Of 2x2 cells, in either colour.
  int most_forks;
};

int excess(int value, int most) { return std::max(0, value - most); }

// Ends of thin lines, in either colour, that stop short of the edge.
int count_stubs(const Grid& picture) {
  const Bits inner = first_cells(picture.width - 1) & ~bit(0);
  int count = 0;
  for (int y = 1; y + 1 < picture.height; ++y) {
    const Bits row = picture.rows[y];
    const Bits left = row ^ row << 1, right = row ^ row >> 1;
    const Bits up = row ^ picture.rows[y - 1], down = row ^ picture.rows[y + 1];
    count += count_cells(inner & ((left & right & (up ^ down)) | (up & down & (left ^ right))));
  }
  return count;
}

// Whether two opposite edges are filled and the others are not, as in an H or an I.
bool has_rails(const Grid& picture) {
  Bits columns = ~Bits{0};
  for (int y = 0; y < picture.height; ++y) columns &= picture.rows[y];
  const bool level =
      (picture.rows[0] & picture.rows[picture.height - 1]) == first_cells(picture.width);
  const bool upright = columns & 1 && columns & bit(picture.width - 1);
  return level != upright;
}

int count_slabs_of_both(const Grid& picture, int side) {
  return count_slabs(picture, side, Colour::kFilled) + count_slabs(picture, side, Colour::kEmpty);
}

int count_faults(const Grid& picture, const Taste& taste) {
  const int fill = percent_filled(picture), unlike = percent_unlike(picture);
  return excess(48, fill) + excess(fill, 70) + excess(taste.least_unlike, unlike) +
         excess(unlike, taste.most_unlike) +
         4 * (excess(count_chequers(picture), taste.most_chequers) +
              excess(count_stubs(picture), taste.most_stubs) +
              excess(specks_of(picture).count(), taste.most_specks) +
              excess(count_slabs_of_both(picture, 2), taste.most_slabs) +
              count_slabs_of_both(picture, 4) + !fills_frame(picture) +
              excess(count_forks(picture), taste.most_forks) + has_rails(picture));
}

bool has_bad_centre(const Pattern& pattern) {
  const Grid& picture = pattern.picture;
  if (pattern.symmetry == Symmetry::kLeftRight) return has_centre_shaft(picture);
  if (has_centre_cross(picture)) return true;
  return pattern.symmetry == Symmetry::kBothMirrors &&
         (has_centre_shaft(picture) || has_centre_shaft(picture.transposed()));
}

void flip(Pattern& pattern, Point cell, const Taste& taste) {
  pattern.flip(cell.x, cell.y);
  const bool on_diagonal = cell.x == cell.y || cell.x + cell.y == pattern.picture.width - 1;
  if (taste.eightfold && !on_diagonal) pattern.flip(cell.y, cell.x);
}

// One cell from each set that the symmetry ties together.
std::vector<Point> free_cells(int width, int height, const Taste& taste) {
  std::vector<Point> cells;
  Pattern covered{{width, height, {}}, taste.symmetry};
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      if (covered.picture.rows[y] & bit(x)) continue;
      cells.push_back({x, y});
      flip(covered, cells.back(), taste);
    }
  }
  return cells;
}

std::optional<Pattern> draw_ornament(int width, int height, const Taste& taste, Dice& dice) {
  const std::vector<Point> cells = free_cells(width, height, taste);
  // Mending favours some pictures, so the fewer there are, the less of it is done.
  const int rounds = cells.size() < 12 ? 0 : cells.size() < 18 ? 1 : 4;
  Pattern pattern{{width, height, {}}, taste.symmetry};
  for (const Point cell : cells) {
    if (dice.chance(50)) flip(pattern, cell, taste);
  }
  // The mending takes no throws, so that a cell thrown again leaves most of the picture alone.
  int faults = count_faults(pattern.picture, taste);
  for (int round = 0; round < rounds; ++round) {
    const int before = faults;
    for (const Point cell : cells) {
      if (faults == 0) break;
      flip(pattern, cell, taste);
      const int now = count_faults(pattern.picture, taste);
      if (now <= faults) {
        faults = now;
      } else {
        flip(pattern, cell, taste);
      }
    }
    if (faults == before) break;
  }
  if (faults > 0 || has_bad_centre(pattern)) return std::nullopt;
  return pattern;
}

}  // namespace

// Mirrored both ways. Tiny grids hold few such pictures, so cells may meet at corners there.
std::optional<Pattern> draw_mosaic(int width, int height, Dice& dice) {
  const int cells = width * height;
  const bool is_tiny = cells < 49;
  const bool eightfold = width == height && !is_tiny && dice.chance(cells > 64 ? 70 : 30);
  const Taste taste{.symmetry = Symmetry::kBothMirrors,
                    .eightfold = eightfold,
                    .least_unlike = is_tiny ? 40 : 42,
                    .most_unlike = is_tiny ? 80 : 62,
                    .most_chequers = is_tiny     ? 12
                                     : eightfold ? 4
                                                 : 0,
                    .most_stubs = eightfold || is_tiny ? 12 : 4,
                    .most_specks = is_tiny ? 12 : 5,
                    .most_slabs = cells / 4,
                    .most_forks = cells};
  return draw_ornament(width, height, taste, dice);
}

// Mirrored over both diagonals.
std::optional<Pattern> draw_facet(int width, int height, Dice& dice) {
  const Taste taste{.symmetry = Symmetry::kBothDiagonals,
                    .eightfold = false,
                    .least_unlike = width < 7 ? 43 : 40,
                    .most_unlike = width < 7 ? 70 : 58,
                    .most_chequers = width < 7   ? 6
                                     : width < 9 ? 2
                                                 : 0,
                    .most_stubs = width < 7 ? 4 : 0,
                    .most_specks = 6,
                    .most_slabs = width * height / 5,
                    .most_forks = width < 7 ? 0 : 4};
  return draw_ornament(width, height, taste, dice);
}

// Bands that spread from a corner, mirrored over its diagonal.
std::optional<Pattern> draw_fan(int width, int height, Dice& dice) {
  const Taste taste{.symmetry = dice.chance(50) ? Symmetry::kDiagonal : Symmetry::kAntidiagonal,
                    .eightfold = false,
                    .least_unlike = 43,
                    .most_unlike = 62,
                    .most_chequers = 0,
                    .most_stubs = 0,
                    .most_specks = 3,
                    .most_slabs = (width + 1) / 2,
                    .most_forks = 0};
  return draw_ornament(width, height, taste, dice);
}

// Bands that bend over one another. An odd width needs a stub or a fork, on the axis.
std::optional<Pattern> draw_arch(int width, int height, Dice& dice) {
  const bool is_tiny = width < 6;
  const Taste taste{.symmetry = Symmetry::kLeftRight,
                    .eightfold = false,
                    .least_unlike = is_tiny ? 50 : 42,
                    .most_unlike = 70,
                    .most_chequers = is_tiny ? 4 : 0,
                    .most_stubs = width % 2,
                    .most_specks = 3,
                    .most_slabs = is_tiny ? 2 : (width + height) / 3,
                    .most_forks = is_tiny ? 3 : width % 2};
  return draw_ornament(width, height, taste, dice);
}

}  // namespace gridmill::nonogram
