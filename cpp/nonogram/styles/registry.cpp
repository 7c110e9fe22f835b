#include "nonogram/styles/registry.hpp"

#include <vector>

namespace gridmill::nonogram {

std::optional<Pattern> draw_agate(int width, int height, Dice& dice);
std::optional<Pattern> draw_eddy(int width, int height, Dice& dice);
std::optional<Pattern> draw_arch(int width, int height, Dice& dice);
std::optional<Pattern> draw_beast(int width, int height, Dice& dice);
std::optional<Pattern> draw_creature(int width, int height, Dice& dice);
std::optional<Pattern> draw_emblem(int width, int height, Dice& dice);
std::optional<Pattern> draw_facet(int width, int height, Dice& dice);
std::optional<Pattern> draw_fan(int width, int height, Dice& dice);
std::optional<Pattern> draw_kilim(int width, int height, Dice& dice);
std::optional<Pattern> draw_knot(int width, int height, Dice& dice);
std::optional<Pattern> draw_mosaic(int width, int height, Dice& dice);
std::optional<Pattern> draw_path(int width, int height, Dice& dice);
std::optional<Pattern> draw_quilt(int width, int height, Dice& dice);
std::optional<Pattern> draw_rosette(int width, int height, Dice& dice);
std::optional<Pattern> draw_skyline(int width, int height, Dice& dice);
std::optional<Pattern> draw_spiral(int width, int height, Dice& dice);
std::optional<Pattern> draw_tiling(int width, int height, Dice& dice);
std::optional<Pattern> draw_weave(int width, int height, Dice& dice);
std::optional<Pattern> draw_wave(int width, int height, Dice& dice);

std::span<const Style> styles() {
  static const std::vector<Style> all = {
      // name, draw, mirrored, min_side, max_side, takes_flips, square_only
      {"agate", draw_agate, true, kLeastDesignedSide, kMaxSide, true, true},
      {"eddy", draw_eddy, false, 1, kMaxSide, true},
      {"creature", draw_creature, true, 8, kMaxSide, false},
      {"emblem", draw_emblem, true, 5, kMaxSide, false},
      {"arch", draw_arch, true, 5, 8, false},
      {"facet", draw_facet, true, 6, 10, false, true},
      {"fan", draw_fan, true, 5, 8, false, true},
      {"mosaic", draw_mosaic, true, 5, 12, false},
      {"knot", draw_knot, true, 9, kMaxSide, false},
      {"rosette", draw_rosette, true, 9, 40, false},
      {"kilim", draw_kilim, true, 8, 40, false},
      {"quilt", draw_quilt, true, 7, 40, false, true},
      {"weave", draw_weave, false, 8, 30, false},
      {"beast", draw_beast, false, 10, kMaxSide, false},
      {"path", draw_path, false, 5, kMaxSide, false},
      {"skyline", draw_skyline, false, 10, kMaxSide, false},
      {"spiral", draw_spiral, false, 9, kMaxSide, false},
      {"wave", draw_wave, false, 8, kMaxSide, false},
      {"tiling", draw_tiling, false, 12, kMaxSide, false},
  };
  return all;
}

}  // namespace gridmill::nonogram
