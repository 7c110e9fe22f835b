// Ornaments for small grids, where parts have no room to be drawn. Cells are thrown at random under
// a symmetry, then flipped until the picture has no fault. Two mirrors make nearly any such picture
// look designed, and one does if its strokes are even. A half turn alone does not, below 8x8.
#include <algorithm>
#include <climits>
#include <map>
#include <tuple>
#include <vector>

#include "nonogram/styles/mirror.hpp"
#include "nonogram/styles/packed.hpp"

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

// A whole picture as one set, so that a test takes all rows at once. Mending tests hundreds of
// pictures for each one that is kept. `kRow` is the step from a cell to the one below it.
template <int kRow>
using Cells = std::bitset<kRow * kRow>;

// The cells of a grid, and those that have a neighbour to each side.
template <int kRow>
struct Frame {
  Frame(int width, int height) : area(width * height), borders(2 * area - width - height) {
    for (int y = 0; y < height; ++y) {
      all = all << kRow | Cells<kRow>(first_cells(width));
      right = right << kRow | Cells<kRow>(first_cells(width - 1));
    }
    left = right << 1;
    up = all & all << kRow;
    down = all & all >> kRow;
  }

  int area;
  int borders;  // Between two cells.
  Cells<kRow> all, left, right, up, down;
};

// Whether every row and every column has a filled cell.
template <int kRow>
bool fills_frame(const Cells<kRow>& filled, const Frame<kRow>& frame) {
  Cells<kRow> rows = filled, columns = filled;
  for (int step = 1; step < kRow; ++step) {
    rows |= rows >> 1;
    columns |= columns >> kRow;
  }
  return (frame.all & ~((frame.left | rows) & (frame.up | columns))).none();
}

// Whether two opposite edges are filled and the others are not, as in an H or an I.
template <int kRow>
bool has_rails(const Cells<kRow>& filled, const Frame<kRow>& frame) {
  const auto empty = frame.all & ~filled;
  return (empty & ~(frame.up & frame.down)).none() != (empty & ~(frame.left & frame.right)).none();
}

// Stops counting once there are more than `most`.
template <int kRow>
int count_faults(const Cells<kRow>& filled, const Frame<kRow>& frame, const Taste& taste,
                 int most = INT_MAX) {
  constexpr int kShapeFault = 4;
  // The cells that differ from their neighbour to each side, and those that are like it.
  const auto right = frame.right & (filled ^ filled >> 1), left = right << 1;
  const auto down = frame.down & (filled ^ filled >> kRow), up = down << kRow;
  const auto like_right = frame.right ^ right, like_left = frame.left ^ left;
  const auto like_down = frame.down ^ down, like_up = frame.up ^ up;

  // Stubs are ends of thin lines, in either colour, that stop short of the edge.
  const auto thin_across = left & right, thin_down = up & down;
  const auto stubs = (thin_across & ((up & like_down) | (down & like_up))) |
                     (thin_down & ((left & like_right) | (right & like_left)));
  const auto chequers = right & up & up >> 1;
  int faults = kShapeFault * (excess(count(stubs), taste.most_stubs) +
                              excess(count(chequers), taste.most_chequers));
  if (faults > most) return faults;

  // At a fork, a thin line in either colour branches off the side of a shape. Forks make hooks.
  const auto level_across = like_left & like_right, level_down = like_up & like_down;
  const int forks =
      count(like_down &
            ((level_across & thin_across >> kRow) | (thin_across & level_across >> kRow))) +
      count(like_right & ((level_down & thin_down >> 1) | (thin_down & level_down >> 1)));
  const auto slabs = like_right & like_down & like_right >> kRow;
  faults +=
      kShapeFault * (excess(forks, taste.most_forks) + excess(count(slabs), taste.most_slabs));
  if (faults > most) return faults;

  const int fill = 100 * count(filled) / frame.area;
  const int unlike = 100 * (count(right) + count(down)) / frame.borders;
  faults += excess(48, fill) + excess(fill, 70) + excess(taste.least_unlike, unlike) +
            excess(unlike, taste.most_unlike);
  if (faults > most) return faults;

  const auto specks = frame.all & ~(like_left | like_right | like_up | like_down);
  const auto four_wide = slabs & slabs >> 1 & slabs >> 2;
  const auto four_by_four = four_wide & four_wide >> kRow & four_wide >> 2 * kRow;
  return faults + kShapeFault * (excess(count(specks), taste.most_specks) + count(four_by_four) +
                                 !fills_frame(filled, frame) + has_rails(filled, frame));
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

// The sets of cells that the symmetry ties together.
template <int kRow>
std::vector<Cells<kRow>> ties_of(int width, int height, const Taste& taste) {
  std::vector<Cells<kRow>> ties;
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      Pattern tied{{width, height, {}}, taste.symmetry};
      flip(tied, {x, y}, taste);
      Cells<kRow> tie;
      for (int row = height - 1; row >= 0; --row) {
        tie = tie << kRow | Cells<kRow>(tied.picture.rows[row]);
      }
      if (std::ranges::find(ties, tie) == ties.end()) ties.push_back(tie);
    }
  }
  return ties;
}

template <int kRow>
std::optional<Pattern> throw_and_mend(int width, int height, const Taste& taste, Dice& dice) {
  // Working out the ties takes longer than drawing with them.
  thread_local std::map<std::tuple<int, int, Symmetry, bool>, std::vector<Cells<kRow>>> known_ties;
  auto& ties = known_ties[{width, height, taste.symmetry, taste.eightfold}];
  if (ties.empty()) ties = ties_of<kRow>(width, height, taste);
  const Frame<kRow> frame(width, height);
  // Mending favours some pictures, so the fewer there are, the less of it is done.
  const int rounds = ties.size() < 12 ? 0 : ties.size() < 18 ? 1 : 4;
  Cells<kRow> filled;
  for (const auto& tie : ties) {
    if (dice.chance(50)) filled ^= tie;
  }
  // The mending takes no throws, so that a cell thrown again leaves most of the picture alone.
  int faults = count_faults(filled, frame, taste);
  for (int round = 0; round < rounds; ++round) {
    const int before = faults;
    for (const auto& tie : ties) {
      if (faults == 0) break;
      if (const int now = count_faults(filled ^ tie, frame, taste, faults); now <= faults) {
        filled ^= tie;
        faults = now;
      }
    }
    if (faults == before) break;
  }
  if (faults > 0) return std::nullopt;
  Pattern pattern{{width, height, {}}, taste.symmetry};
  for (int y = 0; y < height; ++y, filled >>= kRow) {
    pattern.picture.rows[y] = first_word(filled) & first_cells(width);
  }
  if (has_bad_centre(pattern)) return std::nullopt;
  return pattern;
}

// In the fewest machine words that hold the grid.
std::optional<Pattern> draw_ornament(int width, int height, const Taste& taste, Dice& dice) {
  const int side = std::max(width, height);
  if (side <= 8) return throw_and_mend<8>(width, height, taste, dice);
  if (side <= 11) return throw_and_mend<11>(width, height, taste, dice);
  if (side <= 12) return throw_and_mend<12>(width, height, taste, dice);
  return std::nullopt;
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
