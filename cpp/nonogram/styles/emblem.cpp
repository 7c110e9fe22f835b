// Emblems. A small one is a mirrored figure, grown stroke by stroke. More such strokes would look
// like noise, so a large one is a crest: cups, wings and fretwork on a stem. Either may be cut from
// a shield.
#include "nonogram/styles/figure.hpp"
#include "nonogram/styles/mirror.hpp"

namespace gridmill::nonogram {
namespace {

using namespace mirror;

// One storey of a crest. Its outer edge is as far as the motif reaches.
struct Tier {
  Box box;
  int pen;

  int rows() const { return box.bottom - box.top + 1; }
};

// The lower half of an oval that fills the box, or the upper half.
void paint_bowl(Sheet& sheet, Box box, bool upturned, bool pointed, Colour colour) {
  const int across = 2 * box.outer + 2, down = 2 * (box.bottom - box.top + 1);
  for (int row = 0; 2 * row < down; ++row) {
    const int v = (2 * row + 1) * across, whole = across * down;
    int x = box.outer;
    for (; x >= 0; --x) {
      const int u = (2 * x + 1) * down;
      if (pointed ? 5 * (u + v) <= 6 * whole : u * u + v * v <= whole * whole) break;
    }
    const int y = upturned ? box.bottom - row : box.top + row;
    sheet.paint({0, x, y, y}, colour);
  }
}

// Cups within one another, or arches.
void paint_cups(Sheet& sheet, Tier tier, bool upturned, Dice& dice) {
  const bool pointed = dice.chance(35);
  Box box = tier.box;
  for (int band = 0; box.outer >= tier.pen && box.top <= box.bottom; ++band) {
    paint_bowl(sheet, box, upturned, pointed, band % 2 ? Colour::kEmpty : Colour::kFilled);
    const int thickness = std::max(2, tier.pen + (band == 0 ? dice.between(0, 1) : 0));
    box.outer -= thickness;
    if (upturned) {
      box.top += thickness;
    } else {
      box.bottom -= thickness;
    }
  }
}

void paint_ring(Sheet& sheet, Tier tier, Dice& dice) {
  const bool pointed = dice.chance(50);
  Box box = tier.box;
  box.outer = std::min(box.outer, tier.rows() * 3 / 4);
  const int rim = std::clamp(tier.rows() / 3, 1, std::max(2, tier.pen));
  for (const Colour colour : {Colour::kFilled, Colour::kEmpty}) {
    if (box.top > box.bottom) break;
    const int half = (box.bottom - box.top) / 2;
    paint_bowl(sheet, {0, box.outer, box.top, box.top + half}, true, pointed, colour);
    paint_bowl(sheet, {0, box.outer, box.bottom - half, box.bottom}, false, pointed, colour);
    box = {0, box.outer - rim - 1, box.top + rim, box.bottom - rim};
  }
}

// Feathers that grow shorter towards the bottom, and lie level or hang down.
void paint_wings(Sheet& sheet, Tier tier, Dice& dice) {
  const auto [box, pen] = tier;
  const int feather = dice.between(std::max(1, pen - 1), pen), pitch = feather + (pen + 1) / 3;
  const int step = std::max(pitch, feather + 1);
  if (dice.chance(50)) {
    for (int y = box.top; y <= box.bottom; ++y) {
      const int reach = box.outer - (y - box.top) * box.outer * 2 / (3 * tier.rows());
      const bool is_gap = (y - box.top) % step >= feather;
      sheet.paint({0, is_gap ? reach / 2 : reach, y, y});
    }
    return;
  }
  const int rise = dice.between(0, tier.rows() / 2);
  for (int x = 0; x <= box.outer; ++x) {
    const int top = box.top + rise * (box.outer - x) / box.outer;
    const bool is_gap = (box.outer - x) % step >= feather;
    const int tip = box.bottom - (box.outer - x) * (tier.rows() - rise - pen) / (2 * box.outer);
    sheet.paint({x, x, top, is_gap ? top + pen - 1 : tip});
  }
}

// A grown figure, in cells that suit the pen. Whether one grew.
bool paint_fretwork(Sheet& sheet, Tier tier, Dice& dice) {
  const auto [box, pen] = tier;
  const int cell = std::max(pen * 2 / 3, std::min(pen, 2)), spare = cell / 2;
  const int edge = (box.outer + spare) / cell, rows = (tier.rows() + cell - 1) / cell;
  if (edge < 2 || rows < 3) return false;
  const auto figure = grow_figure(2 * edge + 1, rows, dice);
  if (!figure) return false;
  for (int y = 0; y < rows; ++y) {
    const int top = box.top + y * cell, bottom = std::min(top + cell - 1, box.bottom);
    for (int x = 0; x <= edge; ++x) {
      if (!(figure->rows[y] & bit(edge + x))) continue;
      sheet.paint({x * cell - spare, (x + 1) * cell - spare - 1, top, bottom});
    }
  }
  return true;
}

void paint_steps(Sheet& sheet, Tier tier) {
  const auto [box, pen] = tier;
  for (int y = box.top; y <= box.bottom; ++y) {
    const int below = (box.bottom - y) / pen * pen;
    sheet.paint({0, box.outer - below * box.outer / tier.rows(), y, y});
  }
  const int door = tier.rows() / 2;
  sheet.paint_rounded({0, std::min(door, box.outer / 3), box.bottom - door + 1, box.bottom},
                      door / 2, 0, Colour::kEmpty);
}

Grid draw_crest(int width, int height, Dice& dice) {
  Sheet sheet(width, height);
  const int pen = std::max(1, (std::min(width, height) + dice.between(0, 4)) / 10);
  const int stem = (pen - 1) / 2;
  const int tiers = std::max(2, height / dice.between(2 * pen + 3, 2 * pen + 5));
  const int widest = dice.between(0, tiers - 1);
  const int gap = (pen + 1) / 2;
  for (int number = 0, top = 0; number < tiers; ++number) {
    const bool is_last = number == tiers - 1;
    const int end = (number + 1) * height / tiers + dice.between(-pen, pen);
    const int reach = dice.between(sheet.edge() * 3 / 5, sheet.edge());
    const Box box{0, number == widest ? sheet.edge() : reach, top, is_last ? height - 1 : end - 1};
    const Tier tier{box, pen};
    const int motif = dice.between(0, 7);
    bool has_stem = true;
    if (motif < 2) {
      paint_cups(sheet, tier, motif == 1 && number > 0, dice);
    } else if (motif < 4 && is_last) {
      paint_steps(sheet, tier);
      has_stem = false;
    } else if (motif < 4 && number == 0) {
      // Only ever on top: wings over a ring would recall the Nazi eagle.
      paint_ring(sheet, tier, dice);
      has_stem = false;
    } else if (motif < 5 && !is_last) {
      paint_wings(sheet, tier, dice);
    } else if (!paint_fretwork(sheet, tier, dice)) {
      paint_cups(sheet, tier, false, dice);
    }
    sheet.paint({0, stem, top - gap, has_stem ? box.bottom : top});
    top = box.bottom + 1 + gap;
  }
  return sheet.picture();
}

// Paints a shield under a crown or a plain top, and gives the room on it for a figure.
Box paint_shield(Sheet& sheet, Dice& dice) {
  const int edge = sheet.edge(), floor = sheet.floor();
  const int rim = std::max(1, std::min(edge, floor / 2) / 4);
  const int top = dice.between(1, floor / 6);
  const int tooth = dice.between(rim, rim + 1);
  switch (dice.between(0, 3)) {
    case 0:  // Battlements.
      for (int x = edge; x >= 0; x -= 2 * tooth) sheet.paint({x - tooth + 1, x, 0, top});
      break;
    case 1:  // Three peaks.
      for (int y = 0; y < top; ++y) {
        sheet.paint({0, 2 * y, y, y});
        sheet.paint({edge - 2 * y, edge, y, y});
      }
      break;
    case 2:  // A gable.
      for (int y = 0; y < top; ++y) sheet.paint({0, edge * (y + 1) / (top + 1), y, y});
      break;
    default:  // A crown, held above the shield.
      for (int x = 0; x <= edge * 3 / 4; x += 2 * tooth) sheet.paint({x, x + tooth - 1, 0, top});
  }
  const int point = dice.between(floor / 4, floor * 2 / 5);
  const bool curved = dice.chance(60);
  sheet.paint({0, edge, top, floor - point});
  for (int row = 1; row <= point; ++row) {
    const int cut = curved ? edge * row * row / (point * point) : edge * row / point;
    sheet.paint({0, edge - cut, floor - point + row, floor - point + row});
  }
  Box room{0, edge - rim - 1, top + rim + (rim > 2 ? 0 : 1), floor};
  while (room.bottom > room.top &&
         !sheet.is_filled(Point{room.outer * 3 / 4 + 1, room.bottom + 1})) {
    --room.bottom;
  }
  return room;
}

std::optional<Grid> draw_figure(int width, int height, Dice& dice) {
  if (std::max(width, height) <= kLargestFigure || std::min(width, height) < 9) {
    return grow_figure(width, height, dice);
  }
  return draw_crest(width, height, dice);
}

std::optional<Grid> draw_arms(int width, int height, Dice& dice) {
  Sheet sheet(width, height);
  const Box room = paint_shield(sheet, dice);
  const int across = 2 * room.outer + 2 - width % 2, down = room.bottom - room.top + 1;
  const auto figure = down < 5 ? std::nullopt : draw_figure(across, down, dice);
  if (!figure) return std::nullopt;
  const Sheet shield = sheet;
  for (int y = room.top; y <= room.bottom; ++y) {
    for (int x = 0; x <= room.outer; ++x) {
      if (!(figure->rows[y - room.top] & bit(room.outer - x))) continue;
      if (!shield.is_filled(Box{x, x + 1, y, y + 1})) return std::nullopt;
      sheet.paint({x, x, y, y}, Colour::kEmpty);
    }
  }
  return sheet.picture();
}

}  // namespace

std::optional<Pattern> draw_emblem(int width, int height, Dice& dice) {
  const bool on_shield = std::min(width, height) > kLargestFigure && dice.chance(20);
  const auto picture =
      on_shield ? draw_arms(width, height, dice) : draw_figure(width, height, dice);
  if (!picture || percent_filled(*picture) < 40 || !fills_frame(*picture) ||
      count_chequers(*picture) > 0 || has_centre_shaft(*picture))
    return std::nullopt;
  return Pattern{*picture, Symmetry::kLeftRight};
}

}  // namespace gridmill::nonogram
