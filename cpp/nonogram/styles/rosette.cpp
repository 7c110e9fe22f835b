// Rosettes: rings, petals and spokes around one centre. Every part is mirrored both ways, so
// nothing can seem to turn, as a swastika does.
#include <cstdlib>

#include "nonogram/styles/mirror.hpp"

namespace gridmill::nonogram {
namespace {

using namespace mirror;

// Lengths are in these parts of the way from the centre to the edge.
constexpr int kRadius = 1000;

enum class Shape { kDisc, kDiamond, kSquare, kStar };
enum class Rays { kUpright, kSlanted, kBetween };

bool is_within(Shape shape, int u, int v, int radius) {
  if (radius <= 0) return false;
  u = std::abs(u);
  v = std::abs(v);
  const bool in_diamond = 10 * (u + v) <= 11 * radius;
  switch (shape) {
    case Shape::kDisc:
      return u * u + v * v <= radius * radius;
    case Shape::kDiamond:
      return in_diamond;
    case Shape::kSquare:
      return 10 * std::max(u, v) <= 9 * radius;
    case Shape::kStar:
      return in_diamond || 4 * std::max(u, v) <= 3 * radius;
  }
  return false;
}

// A place as seen from the nearest of some rays.
struct OnRay {
  int along;
  int aside;
};

OnRay on_ray(Rays rays, int u, int v) {
  const int far = std::max(u, v), near = std::min(u, v);
  switch (rays) {
    case Rays::kUpright:
      return {far, near};
    case Rays::kSlanted:
      return {(far + near) * 707 / 1000, (far - near) * 707 / 1000};
    case Rays::kBetween:  // At 22.5°.
      return {(far * 924 + near * 383) / 1000, std::abs(near * 924 - far * 383) / 1000};
  }
  return {};
}

bool is_gritty(const Grid& picture) {
  const int cells = picture.width * picture.height;
  return count_chequers(picture) > (cells < 169 ? 0 : 4) || count_specks(picture) > 5 + cells / 80;
}

class Rosette {
 public:
  Rosette(int width, int height, Dice& dice)
      : sheet_(width, height), dice_(dice), cell_(2 * kRadius / std::min(width, height)) {
    for (int x = 0; 2 * x < width; ++x) across_[x] = (width - 1 - 2 * x) * kRadius / width;
    for (int y = 0; 2 * y < height; ++y) down_[y] = (height - 1 - 2 * y) * kRadius / height;
  }

  Grid draw() {
    const int kind = dice_.between(0, 9);
    if (kind < 5) {
      draw_mandala();
    } else if (kind < 8) {
      draw_snowflake();
    } else {
      draw_flower();
    }
    if (is_small()) add_beads();
    return sheet_.picture();
  }

 private:
  bool is_small() const { return cell_ > 2 * kRadius / 13; }
  Shape any_shape() { return static_cast<Shape>(dice_.between(0, 3)); }
  Shape petal_shape() { return static_cast<Shape>(dice_.between(0, 1)); }
  Rays main_rays() { return static_cast<Rays>(dice_.between(0, 1)); }
  static Colour other(Colour colour) {
    return colour == Colour::kFilled ? Colour::kEmpty : Colour::kFilled;
  }

  template <typename Covers>
  void paint(Colour colour, Covers covers) {
    const int width = sheet_.picture().width, height = sheet_.picture().height;
    for (int y = 0; 2 * y < height; ++y) {
      Bits cells = 0;
      for (int x = 0; 2 * x < width; ++x) {
        cells |= (bit(x) | bit(width - 1 - x)) * covers(across_[x], down_[y]);
      }
      for (const int row : {y, height - 1 - y}) sheet_.paint_row(row, cells, colour);
    }
  }

  void paint_centre(Shape shape, int radius, Colour colour) {
    paint(colour, [&](int u, int v) { return is_within(shape, u, v, radius); });
  }

  // `slim` is the percentage by which a petal is longer than it is wide.
  void paint_petals(Rays rays, Shape shape, int distance, int radius, Colour colour, int slim = 0) {
    paint(colour, [&](int u, int v) {
      const auto [along, aside] = on_ray(rays, u, v);
      return is_within(shape, along - distance, aside * (100 + slim) / 100, radius);
    });
  }

  void paint_spokes(Rays rays, int from, int to, int half_width, Colour colour) {
    paint(colour, [&](int u, int v) {
      const auto [along, aside] = on_ray(rays, u, v);
      return along >= from && along <= to && aside <= half_width;
    });
  }

  int band_width() { return dice_.between(std::max(cell_, 130), std::max(2 * cell_, 280)); }
  int spoke_half_width() { return dice_.between(cell_ * 3 / 4, std::max(cell_, 110)); }

  // Bands of each colour by turns, from `radius` inwards. Some have a scalloped rim.
  void paint_bands(int radius, Colour colour) {
    for (; radius > cell_ / 2; colour = other(colour)) {
      const int band = band_width();
      if (radius > 2 * band && dice_.chance(60)) {
        const Shape shape = petal_shape();
        const int petal = dice_.between(band, band * 3 / 2);
        const int rays = dice_.between(0, is_small() ? 2 : 3);
        if (rays == 3) paint_petals(Rays::kBetween, shape, radius - petal, petal, colour);
        if (rays == 0 || rays == 2)
          paint_petals(Rays::kUpright, shape, radius - petal, petal, colour);
        if (rays == 1 || rays == 2)
          paint_petals(Rays::kSlanted, shape, radius - petal, petal, colour);
        radius -= petal * 2 / 3;
      }
      paint_centre(any_shape(), radius, colour);
      radius -= band;
    }
  }

  void draw_mandala() {
    if (dice_.chance(35)) {
      paint_petals(Rays::kSlanted, Shape::kDisc, 1400, dice_.between(250, 500), Colour::kFilled);
    }
    paint_bands(dice_.between(kRadius, kRadius + 150), Colour::kFilled);
    if (dice_.chance(50)) {
      const Rays rays = main_rays();
      const int from = dice_.between(200, 500);
      paint_spokes(rays, from, kRadius, spoke_half_width(), Colour::kFilled);
    }
  }

  void draw_snowflake() {
    const int half_width = spoke_half_width();
    for (const Rays rays : {Rays::kUpright, Rays::kSlanted}) {
      const int length = rays == Rays::kUpright ? kRadius : dice_.between(700, 1400);
      paint_spokes(rays, 0, length, half_width, Colour::kFilled);
      const int fork = dice_.between(length * 45 / 100, length * 85 / 100);
      const int twig = dice_.between(200, 380);
      if (dice_.chance(40)) {
        const Shape shape = petal_shape();
        paint_petals(rays, shape, fork, twig, Colour::kFilled);
        paint_petals(rays, shape, fork, twig - 2 * half_width, Colour::kEmpty);
        continue;
      }
      const int lean = dice_.between(0, 1);
      paint(Colour::kFilled, [&](int u, int v) {
        const auto [along, aside] = on_ray(rays, u, v);
        return aside <= twig && std::abs(along - fork - lean * (aside - twig / 2)) <= half_width;
      });
    }
    paint_bands(dice_.between(250, 550), Colour::kFilled);
  }

  void draw_flower() {
    const bool hollow = dice_.chance(75);
    const Shape shape = petal_shape();
    const int rim = std::max(cell_ * 5 / 4, 170);
    for (const Rays rays : {Rays::kSlanted, Rays::kUpright}) {
      const int tip = rays == Rays::kUpright ? kRadius + cell_ / 2 : dice_.between(1000, 1400);
      const int radius = dice_.between(330, 560), slim = dice_.between(20, 110);
      paint_petals(rays, shape, tip - radius, radius, Colour::kFilled, slim);
      if (hollow) paint_petals(rays, shape, tip - radius, radius - rim, Colour::kEmpty, 2 * slim);
    }
    paint_bands(dice_.between(300, 550), hollow ? Colour::kFilled : Colour::kEmpty);
  }

  // Shapes come out much alike on a small grid, so some cells are flipped along their outlines.
  void add_beads() {
    const Grid& picture = sheet_.picture();
    const bool eightfold = picture.width == picture.height && dice_.chance(35);
    const int middle = picture.height / 2;
    int unlike = percent_unlike(picture);
    for (int left = dice_.between(2, 20); left > 0; --left) {
      const Point cell{dice_.between(0, sheet_.edge()), dice_.between(0, sheet_.floor() - middle)};
      const Colour colour =
          sheet_.is_filled(Point{cell.x, middle + cell.y}) ? Colour::kEmpty : Colour::kFilled;
      Sheet next = sheet_;
      for (const Point image : {cell, eightfold ? Point{cell.y, cell.x} : cell}) {
        for (const int y : {middle + image.y, sheet_.floor() - middle - image.y}) {
          next.paint({image.x, image.x, y, y}, colour);
        }
      }
      if (const int now = percent_unlike(next.picture());
          now >= unlike && !is_gritty(next.picture())) {
        sheet_ = next;
        unlike = now;
      }
    }
  }

  Sheet sheet_;
  Dice& dice_;
  int cell_;  // The width of one cell.
  // How far the columns of the left half, and the rows of the upper half, are from the centre.
  std::array<int, kMaxSide / 2> across_, down_;
};

}  // namespace

std::optional<Pattern> draw_rosette(int width, int height, Dice& dice) {
  const Grid picture = Rosette(width, height, dice).draw();
  const int side = std::min(width, height);
  const int fill = percent_filled(picture);
  const bool is_plain = percent_unlike(picture) < std::min(36, 10 + 240 / side);
  if (fill < 40 || fill > 70 || is_plain || is_gritty(picture) || !fills_frame(picture))
    return std::nullopt;
  if (has_centre_cross(picture)) return std::nullopt;
  return Pattern{picture, Symmetry::kBothMirrors};
}

}  // namespace gridmill::nonogram
