#include "nonogram/styles/figure.hpp"

#include "nonogram/styles/mirror.hpp"
#include "nonogram/styles/packed.hpp"

namespace gridmill::nonogram {
namespace {

using namespace mirror;

// Draws and judges the right half of a figure as one set of cells, since dozens of strokes are
// tried for each figure. It has room for `kRows` rows of `kRow` cells.
template <int kRow, int kRows>
class Half {
 public:
  using Cells = std::bitset<kRow * kRows>;

  static bool holds(int width, int height) { return width <= 2 * kRow && height <= kRows; }

  Half(int width, int height) : width_(width), height_(height) {
    for (int y = 0; y < height; ++y) axis_.set(y * kRow);
    for (int x = 0; x <= edge(); ++x) left_of_[x + 1] = left_of_[x] | axis_ << x;
    const Cells all = left_of_[edge() + 1];
    for (int y = 0; y < height; ++y) above_[y + 1] = all >> (height - 1 - y) * kRow;
  }

  int edge() const { return (width_ - 1) / 2; }
  int floor() const { return height_ - 1; }

  static bool has(const Cells& figure, Point cell) { return figure[cell.y * kRow + cell.x]; }

  // What lies on the sheet of the box between two corners.
  Cells box(Point one, Point other) const {
    const auto columns = [&](int x) { return left_of_[std::clamp(x, 0, edge() + 1)]; };
    const auto rows = [&](int y) { return above_[std::clamp(y, 0, height_)]; };
    return (columns(std::min(one.x, other.x)) ^ columns(std::max(one.x, other.x) + 1)) &
           (rows(std::min(one.y, other.y)) ^ rows(std::max(one.y, other.y) + 1));
  }

  // Whether no cells touch by a corner alone, and no square of three by three is filled.
  bool is_clean(const Cells& figure) const {
    const Cells down = unlike_below(figure);
    const Cells chequers = unlike_beside(figure) & down & down >> 1;
    const Cells tall = figure & figure >> kRow & figure >> 2 * kRow;
    const Cells two_wide = tall & tall >> 1 & left_of_[edge()];
    // On the axis, the mirror adds the third column.
    return (chequers | (two_wide & (axis_ | two_wide >> 1))).none();
  }

  int percent_unlike(const Cells& figure) const {
    const int unlike = 2 * count(unlike_beside(figure)) + count_with_images(unlike_below(figure));
    return 100 * unlike / (2 * width_ * height_ - width_ - height_);
  }

  int percent_filled(const Cells& figure) const {
    return 100 * count_with_images(figure) / (width_ * height_);
  }

  bool fills_frame(const Cells& figure) const {
    // A figure is in one piece and starts on the axis, so it has crossed every line on its way.
    return (figure & above_[1]).any() && (figure & ~above_[floor()]).any() &&
           (figure & ~left_of_[edge()]).any();
  }

  Grid unfolded(const Cells& figure) const {
    Grid picture{width_, height_, {}};
    for (int y = 0; y < height_; ++y) {
      for (int x = 0; x <= edge(); ++x) {
        picture.rows[y] |= (bit(width_ / 2 + x) | bit(edge() - x)) * has(figure, {x, y});
      }
    }
    return picture;
  }

 private:
  Cells unlike_beside(const Cells& figure) const {
    return (figure ^ figure >> 1) & left_of_[edge()];
  }
  Cells unlike_below(const Cells& figure) const {
    return (figure ^ figure >> kRow) & above_[floor()];
  }
  int count_with_images(const Cells& cells) const {
    return 2 * count(cells) - (width_ % 2 ? count(cells & axis_) : 0);
  }

  int width_;
  int height_;
  Cells axis_;  // The first column.
  std::array<Cells, kRow + 1> left_of_;
  std::array<Cells, kRows + 1> above_;
};

// A bar, a stair, a loop or a knob that starts at a filled cell, so the figure stays whole.
template <typename Half>
auto throw_stroke(const Half& half, const typename Half::Cells& figure, Dice& dice) {
  Point from;
  do {
    from = {dice.between(0, half.edge()), dice.between(0, half.floor())};
  } while (!half.has(figure, from));
  const int length = dice.between(1, std::clamp(half.floor() / 2, 2, 5));
  const int sign_x = dice.chance(70) ? 1 : -1, sign_y = dice.chance(50) ? 1 : -1;
  const auto away = [&](int across, int down) {
    return Point{from.x + sign_x * across, from.y + sign_y * down};
  };
  const int kind = dice.between(0, 9);
  if (kind < 6) return half.box(from, kind < 3 ? away(length, 0) : away(0, length));
  if (kind == 8) return half.box(from, away(2, 2)) ^ half.box(away(1, 1), away(1, 1));
  if (kind == 9) return half.box(from, away(1, 1));
  typename Half::Cells stair;
  for (int step = 1; step <= length; ++step) {
    stair |= half.box(away(step - 1, step), away(step, step));
  }
  return stair;
}

template <typename Half>
std::optional<Grid> grow(int width, int height, Dice& dice) {
  const Half half(width, height);
  const int waist = dice.between(0, half.floor());
  auto figure = half.box({0, waist}, {dice.between(1, half.edge()), waist});
  int unlike = half.percent_unlike(figure);
  const int cells = width * height;
  const int fill = dice.between(44, cells < 49 ? 66 : 56);
  // On a long strip, one stroke cannot add a whole percent.
  const int gain = cells <= kLargestFigure * kLargestFigure ? 1 : 0;
  for (int tries = 0; tries < cells; ++tries) {
    const auto next = figure | throw_stroke(half, figure, dice);
    if (!half.is_clean(next)) continue;
    // A stroke must add outline, and not just thicken what is there.
    const int next_unlike = half.percent_unlike(next);
    if (next_unlike < std::min(unlike + gain, 44)) continue;
    figure = next;
    unlike = next_unlike;
    const int filled = half.percent_filled(figure);
    if (filled > 70) break;
    if (filled < fill || !half.fills_frame(figure)) continue;
    const Grid picture = half.unfolded(figure);
    if (count_slabs(picture, 4, Colour::kEmpty) == 0) return picture;
  }
  return std::nullopt;
}

}  // namespace

std::optional<Grid> grow_figure(int width, int height, Dice& dice) {
  using OneWord = Half<6, 10>;
  using TwoWords = Half<10, 12>;
  using Wide = Half<kMaxSide / 2, 12>;
  using Tall = Half<4, kMaxSide>;
  if (OneWord::holds(width, height)) return grow<OneWord>(width, height, dice);
  if (TwoWords::holds(width, height)) return grow<TwoWords>(width, height, dice);
  if (Wide::holds(width, height)) return grow<Wide>(width, height, dice);
  if (Tall::holds(width, height)) return grow<Tall>(width, height, dice);
  return grow<Half<kMaxSide / 2, kMaxSide>>(width, height, dice);
}

}  // namespace gridmill::nonogram
