// Parallel bands that follow one curve: swells, chevrons, scallops, or ripples around a point.
// Thick and thin bands take turns, which gives the solver a start that even stripes would not.
#include "nonogram/styles/sketch.hpp"

namespace gridmill::nonogram {
namespace {

enum Curve { kSwell, kChevron, kScallop, kRipple, kCurves };

constexpr int kCellsForEachScale = 7;  // Bands and waves grow with the shorter side.
constexpr int kThinnest = 2;           // A thinner band or gap falls apart on a slope.
constexpr int kShortestWave = 7;
constexpr int kShortestScallop = 9;  // A shorter one is a straight band with a nick.

// A thick band, a gap, a thin band and a gap, over and over.
struct Bands {
  int thick;
  int thin;
  int start;

  int period() const { return thick + thin + 2 * kThinnest; }
  bool covers(int level) const {
    const int at = (level + start) % period();
    return at < thick || (at >= thick + kThinnest && at < period() - kThinnest);
  }
};

Bands draw_bands(int scale, Dice& dice) {
  Bands bands{};
  bands.thick = pick(dice, kThinnest, kThinnest + (scale + 1) / 2);
  bands.thin = pick(dice, kThinnest, bands.thick - 1);
  bands.start = pick(dice, 0, bands.period() - 1);
  return bands;
}

// Rounded to the nearest cell.
int distance(int across, int down) {
  int cells = 0;
  while (cells * (cells + 1) < across * across + down * down) ++cells;
  return cells;
}

// How far a wave of this length has dropped, `along` cells after a crest: a cell a column at most.
int drop(Curve curve, int length, int along) {
  if (curve == kChevron) return std::min(along, length - along);
  const int from_crest = std::min(along, length - 1 - along);
  const int trough = (length - 1) / 2;
  if (curve == kScallop) return std::max(from_crest, trough / 3);
  return std::clamp(from_crest, 1, trough - length % 2);  // A chevron with its points cut off.
}

}  // namespace

std::optional<Pattern> draw_wave(int width, int height, Dice& dice) {
  const int scale = std::min(width, height) / kCellsForEachScale;
  const auto curve = static_cast<Curve>(dice.below(kCurves));
  const Bands bands = draw_bands(scale, dice);
  int length = pick(dice, kShortestWave + scale - 1, width + 1);
  if (curve == kChevron) length -= length % 2;  // Else its troughs would be blunt.
  const int shift = pick(dice, 0, length - 1);
  const bool hanging = one_in(dice, 2);
  // Small ripples start near a corner, so that several of them show.
  const int centre_x = pick(dice, -1, scale > 1 ? width / 2 : 1);
  const int centre_y = pick(dice, -1, scale > 1 ? height / 2 : 1);
  if (curve == kScallop && length < kShortestScallop) return std::nullopt;

  Sketch sketch(width, height);
  for (int y = 0; y < height; ++y) {
    const int row = hanging ? y : height - 1 - y;
    for (int x = 0; x < width; ++x) {
      const int level = curve == kRipple ? distance(x - centre_x, row - centre_y)
                                         : row + drop(curve, length, (x + shift) % length);
      if (bands.covers(level)) sketch.fill({x, y, 1, 1});
    }
  }
  return sketch.finish(dice);
}

}  // namespace gridmill::nonogram
