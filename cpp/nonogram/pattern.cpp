// Each cell draws a height and adds a share of its neighbours'. The highest cells are filled, which
// gives clumps and the wanted fill at once.
#include "nonogram/pattern.hpp"

#include <algorithm>
#include <numeric>

namespace gridmill::nonogram {
namespace {

// Sixteen bits, so that the compiler handles eight cells an instruction.
using Height = std::int16_t;
constexpr int kNoiseBits = 11;
constexpr int kHeightBits = 15;  // Holds the sum of nine cells' noise.

// Heights in reading order. Level ground lies after each row, and above and below them all.
class Terrain {
 public:
  Terrain(int width, int height, Rng& rng) : width_(width), height_(height), stride_(width + 1) {
    for (int cell = 0; cell < size(); cell += 4) {
      const std::uint64_t bits = rng.next();
      for (int part = 0; part < 4; ++part) {
        row(0)[cell + part] = static_cast<Height>(bits >> 16 * part) >> (16 - kNoiseBits);
      }
    }
    std::fill_n(row(-1), stride_, 0);
    std::fill_n(row(height_), stride_, 0);
    set_margin(0);
  }

  void impose(Symmetry symmetry) {
    const bool both = symmetry == Symmetry::kBothMirrors;
    if (both || symmetry == Symmetry::kLeftRight) {
      for (int y = 0; y < height_; ++y) reflect(row(y), width_);
    }
    if (both || symmetry == Symmetry::kTopBottom) {
      for (int y = 0; y < height_ / 2; ++y) std::copy_n(row(y), width_, row(height_ - 1 - y));
    }
    if (symmetry == Symmetry::kHalfTurn) reflect(row(0), size() - 1);
  }

  // Treats opposite sides alike, so a symmetry survives it.
  void blur(int percent) {
    const auto share = static_cast<Height>(percent * INT16_MAX / 100);
    std::array<Height, kCapacity> around;
    Height* cells = row(0);
    const int count = size();
    for (const int step : {1, stride_}) {
      for (int cell = 0; cell < count; ++cell) {
        around[cell] = static_cast<Height>(2 * (cells[cell - step] + cells[cell + step]));
      }
      for (int cell = 0; cell < count; ++cell) {
        cells[cell] += static_cast<Height>(around[cell] * share >> 16);
      }
      set_margin(0);
    }
  }

  // The `wanted` highest cells, and any that tie with the last of them.
  Grid highest(int wanted) {
    set_margin(INT16_MIN);
    int level = -(1 << (kHeightBits - 1));
    for (int step = 1 << (kHeightBits - 1); step; step /= 2) {
      const int found = count_from(static_cast<Height>(level + step));
      level += found >= wanted ? step : 0;
      if (found == wanted) break;
    }
    Grid picture{width_, height_, {}};
    for (int y = 0; y < height_; ++y) {
      Bits line = 0;
      for (int x = width_ - 1; x >= 0; --x) line = 2 * line + (row(y)[x] >= level);
      picture.rows[y] = line;
    }
    return picture;
  }

 private:
  static constexpr int kCapacity = (kMaxSide + 1) * (kMaxSide + 3);

  static void reflect(Height* cells, int count) {
    std::reverse_copy(cells, cells + count / 2, cells + count - count / 2);
  }

  int size() const { return stride_ * height_; }
  Height* row(int y) { return cells_.data() + (y + 1) * stride_; }

  void set_margin(Height level) {
    for (int y = 0; y < height_; ++y) row(y)[width_] = level;
  }

  int count_from(Height level) {
    const Height* cells = row(0);
    Height count = 0;
    for (int cell = 0; cell < size(); ++cell) count += cells[cell] >= level;
    return count;
  }

  int width_;
  int height_;
  int stride_;
  std::array<Height, kCapacity> cells_;
};

Symmetry draw_symmetry(const SymmetryMix& mix, Rng& rng) {
  int ticket = static_cast<int>(rng.below(std::accumulate(mix.begin(), mix.end(), 0)));
  int kind = 0;
  while ((ticket -= mix[kind]) >= 0) ++kind;
  return static_cast<Symmetry>(kind);
}

int fewest_filled(int cells, const BlobStyle& style) { return (cells * style.min_fill + 99) / 100; }
int most_filled(int cells, const BlobStyle& style) { return cells * style.max_fill / 100; }

bool is_speckled(const Grid& specks, const BlobStyle& style) {
  return 100 * specks.count() > style.max_specks * specks.width * specks.height;
}

// Holes first: flipping both colours at once would only turn a chequerboard into another.
void remove_specks(Grid& picture, const Grid& specks) {
  for (int y = 0; y < picture.height; ++y) picture.rows[y] |= specks.rows[y];
  const Grid dots = specks_of(picture);
  for (int y = 0; y < picture.height; ++y) picture.rows[y] ^= dots.rows[y];
}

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

Pattern draw_pattern(int width, int height, const BlobStyle& style, Rng& rng) {
  const Symmetry symmetry = draw_symmetry(style.symmetry, rng);
  Terrain terrain(width, height, rng);
  terrain.impose(symmetry);
  terrain.blur(style.clumping);

  const int fewest = fewest_filled(width * height, style);
  const int spread = std::max(0, most_filled(width * height, style) - fewest);
  Pattern pattern{terrain.highest(fewest + static_cast<int>(rng.below(spread + 1))), symmetry};
  const Grid specks = specks_of(pattern.picture);
  if (is_speckled(specks, style)) remove_specks(pattern.picture, specks);
  return pattern;
}

Grid specks_of(const Grid& picture) {
  Grid specks{picture.width, picture.height, {}};
  for (int y = 0; y < picture.height; ++y) {
    const Bits row = picture.rows[y];
    const Bits unlike_next = (row ^ row >> 1) | bit(picture.width - 1);
    specks.rows[y] = unlike_next & (unlike_next << 1 | 1);
    if (y > 0) specks.rows[y] &= row ^ picture.rows[y - 1];
    if (y + 1 < picture.height) specks.rows[y] &= row ^ picture.rows[y + 1];
  }
  return specks;
}

bool suits(const Grid& picture, const BlobStyle& style) {
  const int cells = picture.width * picture.height;
  const int filled = picture.count();
  if (filled < fewest_filled(cells, style) || filled > most_filled(cells, style)) return false;
  const DullRows rows = dull_rows(picture);
  const DullRows columns = dull_rows(picture.transposed());
  const int lines = picture.width + picture.height;
  return 100 * (rows.plain + columns.plain) <= style.max_plain_lines * lines &&
         100 * rows.given <= style.max_given_lines * picture.height &&
         100 * columns.given <= style.max_given_lines * picture.width &&
         !is_speckled(specks_of(picture), style);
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
