// One tile, repeated in shifted or reversed courses. The tile grows a cell at a time
// until it would touch its own copies, so that they interlock with a thin joint between them.
#include <vector>

#include "nonogram/styles/sketch.hpp"

namespace gridmill::nonogram {
namespace {

struct Place {
  int x;
  int y;

  bool operator==(const Place&) const = default;
};

int modulo(int number, int by) { return (number % by + by) % by; }

// How the plane repeats: every `width` cells along a course, and with each course of `height` rows
// either shifted against the one above, or reversed.
struct Bond {
  int width;
  int height;
  int shift;
  bool reversed;

  // The same number for all the places that repeat each other.
  int cell_at(Place place) const {
    const int row = modulo(place.y, height);
    const int course = (place.y - row) / height;
    int x = place.x + course * shift;
    if (reversed) x = course % 2 == 0 ? place.x : shift - place.x;
    return row * width + modulo(x, width);
  }
};

// For each cell of the bond, the place where the tile covers it, if it does.
using Tile = std::vector<std::optional<Place>>;

bool may_join(const Tile& tile, const Bond& bond, Place place) {
  const int cell = bond.cell_at(place);
  if (tile[cell]) return false;
  for (int y = place.y - 1; y <= place.y + 1; ++y) {
    for (int x = place.x - 1; x <= place.x + 1; ++x) {
      const Place near{x, y};
      const auto& covered = tile[bond.cell_at(near)];
      if (covered && *covered != near) return false;
    }
  }
  return true;
}

Tile grow_tile(const Bond& bond, Dice& dice) {
  Tile tile(bond.width * bond.height);
  std::vector<Place> edge{{0, 0}};
  while (!edge.empty()) {
    // Going on from the latest cells gives arms and hooks, where an even choice gives lumps.
    const int last = static_cast<int>(edge.size()) - 1;
    std::swap(edge[pick(dice, std::max(0, last - 3), last)], edge.back());
    const Place place = edge.back();
    edge.pop_back();
    if (!may_join(tile, bond, place)) continue;
    tile[bond.cell_at(place)] = place;
    const auto [x, y] = place;
    edge.insert(edge.end(), {{x - 1, y}, {x + 1, y}, {x, y - 1}, {x, y + 1}});
  }
  return tile;
}

// Such a tile makes a plain brick wall.
bool is_rectangle(const Tile& tile) {
  Place least{0, 0};
  Place most{0, 0};
  int cells = 0;
  for (const auto& place : tile) {
    if (!place) continue;
    least = {std::min(least.x, place->x), std::min(least.y, place->y)};
    most = {std::max(most.x, place->x), std::max(most.y, place->y)};
    ++cells;
  }
  return cells == (most.x - least.x + 1) * (most.y - least.y + 1);
}

}  // namespace

std::optional<Pattern> draw_tiling(int width, int height, Dice& dice) {
  const auto repeat_along = [&](int side) {
    return pick(dice, std::min(3 + side / 12, 6), std::min(3 + side / 6, 8));
  };
  Bond bond{repeat_along(width), repeat_along(height), 0, one_in(dice, 2)};
  bond.shift = pick(dice, 0, bond.width - 1);
  const Tile tile = grow_tile(bond, dice);
  if (is_rectangle(tile)) return std::nullopt;
  const Place origin{pick(dice, 0, bond.width - 1), pick(dice, 0, 2 * bond.height - 1)};
  const bool dark_joints = one_in(dice, 2);

  Sketch sketch(width, height);
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      const bool covered = tile[bond.cell_at({origin.x + x, origin.y + y})].has_value();
      const bool frame = x == 0 || y == 0 || x == width - 1 || y == height - 1;
      if (dark_joints ? frame || !covered : covered) sketch.fill({x, y, 1, 1});
    }
  }
  const int fill = 100 * sketch.count() / (width * height);
  if (fill < 42 || fill > 72) return std::nullopt;
  return sketch.finish(dice);
}

}  // namespace gridmill::nonogram
