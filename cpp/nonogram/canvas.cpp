#include "nonogram/canvas.hpp"

#include <algorithm>
#include <cstdlib>
#include <tuple>

namespace gridmill::nonogram {
namespace pricing {
namespace {

constexpr int kThresholds[] = {50, 44, 56, 38, 62};  // In percent of a cell's weight.
constexpr int kClosePercent = 5;

// What blemishes cost, in percent of the weight of an average cell.
constexpr int kPerChange = 8;
constexpr int kPerFarChange = 150;  // For each change beyond `kClosePercent` of the cells.
constexpr int kPerBareSide = 200;
constexpr int kPerUnmirrored = 50;
constexpr int kPerCorner = 6;
constexpr int kPerPart = 60;
constexpr int kPerSpeck = 100;  // A lone filled cell, or a hole of one cell, that the figure lacks.

constexpr int kDrafts = 40;
constexpr int kPlacesAStep = 120;
constexpr int kTriesAStep = 30;

std::int64_t floor_quotient(std::int64_t value, std::int64_t divisor) {
  return value / divisor - (value % divisor < 0);
}

int count_runs(Bits line) { return count_cells(line & ~(line << 1)); }

// How often the outlines turn between two rows. Notches and bumps add turns.
int corners_between(Bits upper, Bits lower) {
  return 2 * (count_runs(upper & ~lower) + count_runs(lower & ~upper));
}

int cost_of(const Canvas& canvas, const Grid& cells, const CellGains& gains) {
  const int right = cells.width - 1, bottom = cells.height - 1;
  int cost = kPerCorner * corners_between(cells.rows[bottom], 0);
  int changes = 0, unmirrored = 0;
  Bits columns = 0;
  for (int y = 0; y <= bottom; ++y) {
    const Bits row = cells.rows[y];
    const Bits above = y > 0 ? cells.rows[y - 1] : 0, below = y < bottom ? cells.rows[y + 1] : 0;
    const int* const row_gains = &gains[y * cells.width];
    columns |= row;
    changes += count_cells(row ^ canvas.plain.rows[y]);
    cost += kPerCorner * corners_between(above, row);
    if (canvas.mirrors_rows) unmirrored += count_cells(row ^ cells.rows[bottom - y]);
    for (Bits left = row; left; left &= left - 1) {
      const int x = std::countr_zero(left);
      cost -= row_gains[x];
      unmirrored += 2 * (canvas.mirrors_columns & ~row >> (right - x));
    }
    const Bits dots = row & ~(above | below | row << 1 | row >> 1);
    const Bits holes = ~row & above & below & row << 1 & row >> 1;
    for (Bits left = dots | holes; left; left &= left - 1) {
      const int x = std::countr_zero(left);
      cost += kPerSpeck * (dots & bit(x) ? row_gains[x] < 0 : row_gains[x] > 0);
    }
  }
  const int bare_sides =
      !cells.rows[0] + !cells.rows[bottom] + !(columns & 1) + !(columns & bit(right));
  const int far_changes = std::max(0, changes - canvas.width * canvas.height * kClosePercent / 100);
  return cost + kPerChange * changes + kPerFarChange * far_changes + kPerBareSide * bare_sides +
         kPerUnmirrored * unmirrored;
}

// The different pictures that cost least. Of two that cost the same, the earlier comes first.
struct Cheapest {
  const Canvas& canvas;
  std::ptrdiff_t most;
  std::vector<Draft> kept{};

  void offer(const Grid& cells, const std::shared_ptr<const CellGains>& gains) {
    const int cost = cost_of(canvas, cells, *gains);
    if ((std::ssize(kept) == most && cost >= kept.back().cost) || cells.count() == 0) return;
    const auto same =
        std::ranges::find_if(kept, [&](const Draft& one) { return one.cells.rows == cells.rows; });
    if (same != kept.end()) {
      if (same->cost <= cost) return;
      kept.erase(same);
    }
    kept.insert(std::ranges::upper_bound(kept, cost, {}, &Draft::cost), {cells, gains, cost});
    if (std::ssize(kept) > most) kept.pop_back();
  }
};

// What one placing of the grid sees.
struct Placing {
  std::shared_ptr<CellGains> gains;
  std::array<Grid, std::size(kThresholds)> cuts;
};

Placing placed(const Canvas& canvas, const Canvas::GridLines& down,
               const Canvas::GridLines& across) {
  const int width = canvas.plain.width, height = canvas.plain.height;
  Placing placing{std::make_shared<CellGains>(width * height), {}};
  placing.cuts.fill({width, height, {}});
  for (int y = 0; y < height; ++y) {
    const int top = down[y] * canvas.stride, bottom = down[y + 1] * canvas.stride;
    for (int x = 0; x < width; ++x) {
      const auto sum = [&](std::span<const std::int64_t> table) {
        return table[bottom + across[x + 1]] - table[bottom + across[x]] -
               table[top + across[x + 1]] + table[top + across[x]];
      };
      const std::int64_t ink = sum(canvas.ink), whole = sum(canvas.all);
      const std::int64_t gain = floor_quotient(2 * ink - whole, canvas.percent);
      // A cell that is clearly ink or clearly paper counts for more than two doubtful ones.
      const std::int64_t stress = 200 + std::min<std::int64_t>(std::abs(gain), 100);
      (*placing.gains)[y * width + x] = floor_quotient(gain * stress, 300);
      for (std::size_t cut = 0; cut < placing.cuts.size(); ++cut) {
        placing.cuts[cut].rows[y] |= Bits{ink * 100 >= whole * kThresholds[cut]} << x;
      }
    }
  }
  return placing;
}

}  // namespace
}  // namespace pricing

std::vector<Draft> Canvas::drafts() const {
  pricing::Cheapest cheapest{*this, pricing::kDrafts};
  std::vector<pricing::Placing> placings;
  for (const GridLines& down : placings_down) {
    placings.clear();
    for (const GridLines& across : placings_across) {
      placings.push_back(pricing::placed(*this, down, across));
    }
    for (std::size_t cut = 0; cut < std::size(pricing::kThresholds); ++cut) {
      for (const auto& placing : placings) cheapest.offer(placing.cuts[cut], placing.gains);
    }
  }
  return cheapest.kept;
}

std::vector<Draft> Canvas::priced(const std::vector<Grid>& pictures) const {
  const auto gains = pricing::placed(*this, placings_down[0], placings_across[0]).gains;
  pricing::Cheapest cheapest{*this, std::ssize(pictures)};
  for (const Grid& cells : pictures) cheapest.offer(cells, gains);
  return cheapest.kept;
}

std::vector<Draft> Canvas::mendings(const Draft& draft, const Grid& near) const {
  const int top = (height - plain.height) / 2, left = (width - plain.width) / 2;
  std::vector<std::tuple<int, int, int>> places;
  for (int y = 0; y < plain.height; ++y) {
    for (int x = 0; x < plain.width; ++x) {
      if (!(near.rows[top + y] & bit(left + x))) continue;
      const int gain = (*draft.gains)[y * plain.width + x];
      places.emplace_back(draft.cells.rows[y] & bit(x) ? gain : -gain, y, x);
    }
  }
  // In a large grid, only the cells that the figure holds least are worth weighing.
  std::ranges::sort(places);
  if (std::ssize(places) > pricing::kPlacesAStep) places.resize(pricing::kPlacesAStep);

  pricing::Cheapest cheapest{*this, pricing::kTriesAStep};
  const auto offer_each = [&](bool mirror_rows, bool mirror_columns) {
    for (const auto& [hold, y, x] : places) {
      Grid cells = draft.cells;
      const Bits flips = bit(x) | bit(mirror_columns ? plain.width - 1 - x : x);
      cells.rows[y] ^= flips;
      if (const int image = plain.height - 1 - y; mirror_rows && image != y) {
        cells.rows[image] ^= flips;
      }
      cheapest.offer(cells, draft.gains);
    }
  };
  offer_each(false, false);
  if (mirrors_rows || mirrors_columns) offer_each(mirrors_rows, mirrors_columns);
  return cheapest.kept;
}

int Canvas::cost_of_parts(const Grid& cells) const {
  const Parts own = count_parts(rows_of(cells));
  return pricing::kPerPart *
         (std::max(0, own.pieces - parts.pieces) + std::abs(own.areas - parts.areas));
}

Grid Canvas::picture(const Grid& cells) const {
  const int top = (height - plain.height) / 2, left = (width - plain.width) / 2;
  Grid whole{width, height, {}};
  for (int y = 0; y < cells.height; ++y) whole.rows[top + y] = cells.rows[y] << left;
  return whole;
}

}  // namespace gridmill::nonogram
