// The two free styles: bands that follow the distance to a few centres, like rings on water. Any
// throw gives another such picture, with thin bands or broad ones, so they reach every grade.
#include <cstdlib>

#include "nonogram/styles/mirror.hpp"
#include "nonogram/styles/registry.hpp"

namespace gridmill::nonogram {
namespace {

// Lengths count in half cells, so that a centre can lie between cells. Sixteen bits let the
// compiler handle eight cells an instruction.
using Length = std::int16_t;
constexpr int kFar = 16 * kMaxSide;

// A rectangle, a slanted rectangle, or what both have in common. Each reach is half a side.
struct Centre {
  int x;
  int y;
  int across;
  int down;
  int rising;
  int falling;
};

Centre throw_centre(int width, int height, bool upright, bool slanted, Dice& dice) {
  const auto reach = [&](bool counts, int side) {
    const int length = 2 * pick(dice, -side / 4, side / 3);
    return counts ? std::max(0, length) : kFar;
  };
  Centre centre{};
  centre.x = 2 * pick(dice, 0, width - 1) - (width - 1);
  centre.y = 2 * pick(dice, 0, height - 1) - (height - 1);
  centre.across = reach(upright, width);
  centre.down = reach(upright, height);
  centre.rising = reach(slanted, width + height);
  centre.falling = reach(slanted, width + height);
  return centre;
}

// How far each cell is from the nearest centre.
class Distances {
 public:
  Distances(int width, int height) : width_(width), height_(height) {
    for (int y = 0; y < height; ++y) cells_[y].fill(kFar);
  }

  // Counts the images of the centres too: a cell is as far from those as its images from these.
  int at(int x, int y, Symmetry symmetry) const {
    const auto or_opposite = [&](int column, int row) {
      return std::min(cells_[row][column], cells_[height_ - 1 - row][width_ - 1 - column]);
    };
    switch (symmetry) {
      case Symmetry::kHalfTurn:
        return or_opposite(x, y);
      case Symmetry::kDiagonal:
        return std::min(cells_[y][x], cells_[x][y]);
      case Symmetry::kBothDiagonals:
        return std::min(or_opposite(x, y), or_opposite(y, x));
      default:
        return cells_[y][x];
    }
  }

  // A slanted band grows half as fast as an upright one, so that its cells join by their sides.
  void add(const Centre& centre) {
    const int padded = (width_ + 7) / 8 * 8;
    for (int y = 0; y < height_; ++y) {
      const auto down = static_cast<Length>(2 * y - (height_ - 1) - centre.y);
      const auto beyond = [](Length offset, int reach) {
        return static_cast<Length>(std::max<Length>(offset, -offset) - reach);
      };
      for (int x = 0; x < padded; ++x) {
        const auto across = static_cast<Length>(2 * x - (width_ - 1) - centre.x);
        const Length upright = std::max(beyond(across, centre.across), beyond(down, centre.down));
        const Length slanted =
            std::max(beyond(across + down, centre.rising), beyond(across - down, centre.falling));
        cells_[y][x] = std::min(cells_[y][x], std::max<Length>(upright, slanted >> 1));
      }
    }
  }

 private:
  int width_;
  int height_;
  std::array<std::array<Length, kMaxSide>, kMaxSide> cells_;
};

Grid draw_contours(int width, int height, Symmetry symmetry, Dice& dice) {
  const int side = std::min(width, height);
  // Under a half turn, bands with only square corners make hooked crosses.
  const int outline = pick(dice, 0, symmetry == Symmetry::kHalfTurn ? 2 : 4);
  const bool upright = outline != 0;
  const bool slanted = outline <= 2;
  const int count = pick(dice, 2, 3 + (width + height) / 40);
  const int ink = 2 * pick(dice, 1, 1 + (side + 2) / 8);
  const int gap = 2 * pick(dice, 1, 1 + (side + 2) / 12);
  const int phase = pick(dice, 0, ink + gap - 1);

  Distances distances(width, height);
  for (int index = 0; index < count; ++index) {
    Centre centre = throw_centre(width, height, upright, slanted, dice);
    if (index == 0 && symmetry == Symmetry::kHalfTurn) centre.x = 0;
    if (index == 0 && symmetry != Symmetry::kNone) centre.y = centre.x;
    distances.add(centre);
  }

  Grid picture{width, height, {}};
  const int period = ink + gap;
  // Division is slow. For numbers this small, a product with the reciprocal gives the same.
  constexpr int kPoint = 18;
  const int reciprocal = (1 << kPoint) / period + 1;
  for (int y = 0; y < height; ++y) {
    Bits row = 0;
    for (int x = 0; x < width; ++x) {
      const int distance = distances.at(x, y, symmetry) + kFar + phase;
      row |= Bits{distance - (distance * reciprocal >> kPoint) * period < ink} << x;
    }
    picture.rows[y] = row;
  }
  return picture;
}

std::optional<Pattern> if_tidy(const Grid& picture, Symmetry symmetry) {
  const int lines = picture.width + picture.height;
  const bool is_lump = mirror::percent_unlike(picture) < std::min(40, 12 + 480 / lines);
  // Pictures without a symmetry are the last resort on small grids, so they must be plentiful.
  const bool is_last_resort = symmetry == Symmetry::kNone;
  const int most_untidy = 4 + (is_last_resort ? lines : lines / 3);
  if (is_lump) return std::nullopt;
  // On a small grid, the images of a single fork or corner contact make a hooked cross.
  const bool is_small = lines < 16 && !is_last_resort;
  if (is_small && (count_forks(picture) > 0 || count_chequers(picture) > 0)) return std::nullopt;
  if (untidiness(picture) > most_untidy) return std::nullopt;
  return Pattern{picture, symmetry};
}

}  // namespace

std::optional<Pattern> draw_eddy(int width, int height, Dice& dice) {
  if (std::min(width, height) >= kLeastDesignedSide) {
    // Under 7x7, half-turn pictures are too few for a calendar, and hardly any is hard.
    const bool is_cramped = width * height < 49 && !one_in(dice, 4);
    const Symmetry symmetry = is_cramped ? Symmetry::kNone : Symmetry::kHalfTurn;
    return if_tidy(draw_contours(width, height, symmetry, dice), symmetry);
  }
  Grid picture{width, height, {}};
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) picture.rows[y] |= Bits{dice.chance(58)} << x;
  }
  if (picture.count() == 0) return std::nullopt;
  return Pattern{picture, Symmetry::kNone};
}

std::optional<Pattern> draw_agate(int width, int height, Dice& dice) {
  const Symmetry symmetry = one_in(dice, 3) ? Symmetry::kBothDiagonals : Symmetry::kDiagonal;
  const bool rises = one_in(dice, 2);
  Grid picture = draw_contours(width, height, symmetry, dice);
  if (!rises || symmetry == Symmetry::kBothDiagonals) return if_tidy(picture, symmetry);
  std::reverse(picture.rows.begin(), picture.rows.begin() + height);
  return if_tidy(picture, Symmetry::kAntidiagonal);
}

}  // namespace gridmill::nonogram
