// Drafts pictures from a figure under a grid, and puts a price on how untrue each is. All sums are
// of integers, so that ties fall the same way everywhere.
#pragma once

#include <memory>
#include <vector>

#include "nonogram/parts.hpp"

namespace gridmill::nonogram {

// By how much filling each cell lowers the error, in reading order.
using CellGains = std::vector<int>;

// The cells under one placing of the grid.
struct Draft {
  Grid cells;
  std::shared_ptr<const CellGains> gains;
  int cost;
};

// A figure whose pixels are weighed. gridmill/nonogram/importing/canvas.py makes it.
struct Canvas {
  using GridLines = std::vector<int>;  // The pixels at which cells meet.

  int width;  // Of the whole grid, in whose middle the figure stands.
  int height;
  Grid plain;
  // Summed-area tables, in rows of `stride`: the weight of the ink, and that of all pixels.
  std::vector<std::int64_t> ink;
  std::vector<std::int64_t> all;
  int stride;
  std::int64_t percent;  // Of the weight of an average cell.
  // Each placing of the grid. The first is the one of `plain`.
  std::vector<GridLines> placings_down;
  std::vector<GridLines> placings_across;
  bool mirrors_rows;
  bool mirrors_columns;
  Parts parts;

  // The cheapest pictures of all thresholds and placings.
  std::vector<Draft> drafts() const;

  // Pictures of the size of `plain`, the cheapest first.
  std::vector<Draft> priced(const std::vector<Grid>& pictures) const;

  // The cheapest changes to one cell of `near`, in the whole grid, alone or with its mirror images.
  std::vector<Draft> mendings(const Draft& draft, const Grid& near) const;

  // The price of strokes that broke, and of enclosed areas that came or went.
  int cost_of_parts(const Grid& cells) const;

  // The cells in the middle of the whole grid.
  Grid picture(const Grid& cells) const;
};

}  // namespace gridmill::nonogram
