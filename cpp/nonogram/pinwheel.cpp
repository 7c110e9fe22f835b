// A pinwheel is a cross whose four arms each have a hook on one side and open ground on the other.
// Twelve probes around the hub find the crosses, a word of places at a time. Only those few
// have their arms followed cell by cell.
#include "nonogram/pinwheel.hpp"

#include <algorithm>

namespace gridmill::nonogram {
namespace {

struct Point {
  int x;
  int y;

  constexpr Point operator+(Point other) const { return {x + other.x, y + other.y}; }
  constexpr Point operator*(int times) const { return {x * times, y * times}; }
  constexpr Point turned() const { return {-y, x}; }
};

constexpr Point kUpright{1, 0};
constexpr Point kSlanted{1, 1};

// One colour of a picture. There is no ink beyond the edge.
struct Ink {
  const Grid& picture;
  bool filled;

  bool at(Point cell) const {
    return cell.x >= 0 && cell.x < picture.width && cell.y >= 0 && cell.y < picture.height &&
           (picture.rows[cell.y] >> cell.x & 1) == filled;
  }
};

// Where two bars cross: `wide` steps of `right` by `high` steps at a right angle to that.
struct Hub {
  Point corner;
  Point right;
  int wide;
  int high;

  Point at(int across, int down) const { return corner + right * across + right.turned() * down; }
};

struct Arm {
  Point root;  // The hub's cell at the arm's back edge.
  Point along;
  Point across;  // From the back edge towards the hook.
  int thickness;

  Point at(int distance, int offset) const { return root + along * distance + across * offset; }
  Arm mirrored() const { return {at(0, thickness - 1), along, across * -1, thickness}; }
};

using Arms = std::array<Arm, 4>;

Arms clockwise_arms(const Hub& hub) {
  const Point east = hub.right, south = east.turned(), west = south.turned(), north = west.turned();
  return {{{hub.at(hub.wide - 1, 0), east, south, hub.high},
           {hub.at(hub.wide - 1, hub.high - 1), south, west, hub.wide},
           {hub.at(0, hub.high - 1), west, north, hub.high},
           {hub.at(0, 0), north, east, hub.wide}}};
}

// The faults in a slice of the arm and of the open ground behind it. The ground beside the first
// slice is left to the next arm, so that no cell counts twice.
int slice_faults(const Ink& ink, const Arm& arm, int distance) {
  int faults = distance > 1 && ink.at(arm.at(distance, -1));
  for (int offset = 0; offset < arm.thickness; ++offset)
    faults += !ink.at(arm.at(distance, offset));
  return faults;
}

// The fewest faults that the arm has at any length; more than `limit` if none is within it.
int least_faults(const Ink& ink, const Arm& arm, int hook, int limit) {
  int least = limit + 1;
  int shaft = 0;
  for (int reach = 1; shaft < least; ++reach) {
    shaft += slice_faults(ink, arm, reach);
    if (reach <= hook) continue;
    shaft += ink.at(arm.at(reach - hook, arm.thickness));
    int faults = shaft;
    for (int back = 0; back < hook; ++back) faults += !ink.at(arm.at(reach - back, arm.thickness));
    least = std::min(least, faults);
  }
  return least;
}

// Whether arms of one length, with hooks as long as they are, fit within `limit` faults.
bool is_regular(const Ink& ink, const Arms& arms, int hook, int limit) {
  int shafts = 0;
  for (int reach = 1; shafts <= limit; ++reach) {
    for (const Arm& arm : arms) shafts += slice_faults(ink, arm, reach);
    if (reach <= hook) continue;
    int hooks = 0;
    for (const Arm& arm : arms) {
      shafts += ink.at(arm.at(reach - hook, arm.thickness));
      for (int back = 0; back < hook; ++back) {
        for (int out = 0; out < reach; ++out) {
          hooks += !ink.at(arm.at(reach - back, arm.thickness + out));
        }
      }
    }
    if (shafts + hooks <= limit) return true;
  }
  return false;
}

// Any shape may have as many faults as its hooks are thick, and a regular one has one to spare.
bool has_hooks(const Ink& ink, const Arms& arms, int hook, int hub_faults) {
  int spare = hook + 1 - hub_faults;
  for (const Arm& arm : arms) {
    if (spare < 0) return false;
    spare -= least_faults(ink, arm, hook, spare);
  }
  return spare > 0 || (spare == 0 && is_regular(ink, arms, hook, hook + 1 - hub_faults));
}

bool is_pinwheel(const Ink& ink, const Hub& hub) {
  int hub_faults = 0;
  for (int down = 0; down < hub.high; ++down) {
    for (int across = 0; across < hub.wide; ++across) hub_faults += !ink.at(hub.at(across, down));
  }
  const Arms clockwise = clockwise_arms(hub);
  Arms anticlockwise;
  std::ranges::transform(clockwise, anticlockwise.begin(), &Arm::mirrored);

  const int thickness = std::min(hub.wide, hub.high);
  for (int hook = (thickness + 1) / 2; hook <= thickness; ++hook) {
    if (has_hooks(ink, clockwise, hook, hub_faults)) return true;
    if (has_hooks(ink, anticlockwise, hook, hub_faults)) return true;
  }
  return false;
}

// Counts faults up to three, for all the places in a word at once.
struct Tally {
  Bits one = 0;
  Bits two = 0;
  Bits three = 0;

  void add(Bits faults) {
    three |= two & faults;
    two |= one & faults;
    one |= faults;
  }
};

// For each row, that row and as many of the next as fit in a word, end to end.
struct Bands {
  explicit Bands(const Grid& picture) : rows_each(kMaxSide / picture.width) {
    Bits band = 0;
    for (int y = picture.height - 1; y >= 0; --y) {
      from_row[y] = band = later(band, picture.width) | picture.rows[y];
    }
    for (int row = 0; row < rows_each; ++row) row_starts |= bit(row * picture.width);
  }

  int rows_each;
  Bits row_starts = 0;
  std::array<Bits, kMaxSide> from_row;
};

// Tries a hub of this shape, whose corner is at the origin, in every place.
std::optional<Pinwheel> search(const Grid& picture, const Bands& bands, Hub hub) {
  const Arms arms = clockwise_arms(hub);
  std::array<Point, 8> inked;
  std::array<Point, 4> open;
  Point low{0, 0}, high{0, 0};
  for (int index = 0; index < 4; ++index) {
    const Arm& arm = arms[index];
    const Point tip = arm.at(2, arm.thickness / 2);
    inked[2 * index] = arm.at(1, arm.thickness / 2);
    inked[2 * index + 1] = tip;
    open[index] = arm.at(1, arm.thickness);
    for (const Point probe : {tip, open[index]}) {
      low = {std::min(low.x, probe.x), std::min(low.y, probe.y)};
      high = {std::max(high.x, probe.x), std::max(high.y, probe.y)};
    }
  }
  const int end_y = picture.height - high.y;
  const Bits in_band =
      bands.row_starts * first_cells(std::max(0, picture.width - (high.x - low.x)));

  for (int y = -low.y; y < end_y; y += bands.rows_each) {
    const Bits places = in_band & first_cells((end_y - y) * picture.width);
    const auto read = [&](Point probe) { return bands.from_row[y + probe.y] >> (probe.x - low.x); };
    Tally of_filled, of_empty;
    const auto expect_filled = [&](Bits cells) {
      of_filled.add(~cells);
      of_empty.add(cells);
    };
    for (const Point probe : inked) expect_filled(read(probe));
    for (const Point probe : open) expect_filled(~read(probe));

    for (Bits left = places & ~(of_filled.three & of_empty.three); left; left &= left - 1) {
      const int place = std::countr_zero(left);
      const bool filled = of_empty.three & bit(place);
      hub.corner = {place % picture.width - low.x, y + place / picture.width};
      if (is_pinwheel({picture, filled}, hub)) return Pinwheel{hub.corner.y, hub.corner.x, filled};
    }
  }
  return std::nullopt;
}

// The fewest steps across a pinwheel: a bar, and on each side a gap and the thinnest hook.
constexpr int least_span(int thickness) { return thickness + 2 * (1 + (thickness + 1) / 2); }

}  // namespace

std::optional<Pinwheel> find_pinwheel(const Grid& picture) {
  const int side = std::min(picture.width, picture.height);
  const Bands bands(picture);
  for (int bar = 1; least_span(bar) <= side; ++bar) {
    for (const auto& [wide, high] : {Point{bar, bar}, Point{bar + 1, bar}, Point{bar, bar + 1}}) {
      if (const auto found = search(picture, bands, {{0, 0}, kUpright, wide, high})) return found;
    }
    if (least_span(bar) + 2 * bar > side) continue;
    if (const auto found = search(picture, bands, {{0, 0}, kSlanted, bar, bar})) return found;
  }
  return std::nullopt;
}

}  // namespace gridmill::nonogram
