#include "nonogram/repair.hpp"

#include <algorithm>
#include <set>

#include "nonogram/offensive.hpp"
#include "nonogram/pinwheel.hpp"
#include "nonogram/solver.hpp"

namespace gridmill::nonogram {
namespace repair {
namespace {

using Cell = CellList::value_type;

bool holds(const Grid& grid, int y, int x) {
  return y >= 0 && y < grid.height && x >= 0 && x < grid.width && grid.rows[y] & bit(x);
}

int held_beside(const Grid& grid, int y, int x) {
  return holds(grid, y - 1, x) + holds(grid, y + 1, x) + holds(grid, y, x - 1) +
         holds(grid, y, x + 1);
}

Grid flipped(Grid picture, const CellList& changes) {
  for (const auto& [y, x] : changes) picture.rows[y] ^= bit(x);
  return picture;
}

class Trials {
 public:
  explicit Trials(const Grid& picture)
      : picture_(picture), was_flagged_(find_offensive(picture, Screen::kLenient).has_value()) {}

  Grid trouble(const CellList& changes) const {
    const Grid changed = flipped(picture_, changes);
    Grid found = trouble_in(changed);
    // A drawing that the screen flags is its curator's to judge, but no repair makes one so.
    if (was_flagged_ || found.count() > 0) return found;
    if (const auto figure = find_offensive(changed, Screen::kLenient)) {
      found.rows[figure->row] = bit(figure->column);
    }
    return found;
  }

  bool works(const CellList& changes) const { return trouble(changes).count() == 0; }

  const Grid& picture() const { return picture_; }
  int cells() const { return picture_.width * picture_.height; }

 private:
  const Grid& picture_;
  const bool was_flagged_;
};

struct BeamShape {
  int widest;
  int cells;  // A large picture takes longer to solve, so fewer sets of changes are kept for it.
  int tries_a_step;
};

// The sets of changes that leave the least trouble, which grow by one move a step.
class Beam {
 public:
  Beam(const Trials& trials, const CellList& start, BeamShape shape, int per_stub)
      : trials_(trials), shape_(shape), per_stub_(per_stub), kept_{start} {}

  const std::vector<CellList>& kept() const { return kept_; }

  // Gives the number of sets that were tried.
  std::int64_t step(const std::vector<CellList>& moves) {
    std::set<CellList> seen;
    std::vector<std::pair<int, const CellList*>> ranked;
    for (const CellList& changes : kept_) {
      for (CellList& grown : grown_near_trouble(changes, moves)) {
        const auto [entry, is_new] = seen.insert(std::move(grown));
        if (is_new) ranked.emplace_back(cost(*entry), &*entry);
      }
    }
    std::ranges::stable_sort(ranked, {}, [](const auto& entry) { return entry.first; });
    const int width = std::clamp(shape_.cells / trials_.cells(), 1, shape_.widest);
    if (std::ssize(ranked) > width) ranked.resize(width);
    kept_.clear();
    for (const auto& entry : ranked) kept_.push_back(*entry.second);
    return std::ssize(seen);
  }

 private:
  int cost(const CellList& changes) const {
    return trials_.trouble(changes).count() + per_stub_ * count_stubs(trials_.picture(), changes);
  }

  std::vector<CellList> grown_near_trouble(const CellList& changes,
                                           const std::vector<CellList>& moves) const {
    const Grid near = with_neighbours(trials_.trouble(changes));
    const auto is_near = [&](Cell cell) { return holds(near, cell.first, cell.second); };
    const auto is_changed = [&](Cell cell) { return std::ranges::binary_search(changes, cell); };
    std::vector<CellList> grown;
    for (const CellList& move : moves) {
      if (std::ranges::none_of(move, is_near) || std::ranges::any_of(move, is_changed)) continue;
      std::ranges::merge(changes, move, grown.emplace_back(changes.size() + move.size()).begin());
      if (std::ssize(grown) == shape_.tries_a_step) break;
    }
    return grown;
  }

  const Trials& trials_;
  const BeamShape shape_;
  const int per_stub_;
  std::vector<CellList> kept_;
};

// Ordered by how much a change shows. Filling a cell among filled neighbours shows least.
CellList least_visible_first(const Grid& picture) {
  CellList cells;
  for (int y = 0; y < picture.height; ++y) {
    for (int x = 0; x < picture.width; ++x) cells.emplace_back(y, x);
  }
  std::ranges::stable_sort(cells, {}, [&](Cell cell) {
    const bool is_filled = holds(picture, cell.first, cell.second);
    const int filled_sides = held_beside(picture, cell.first, cell.second);
    return std::pair(is_filled, is_filled ? filled_sides : 4 - filled_sides);
  });
  return cells;
}

CellList without_needless(const Trials& trials, const CellList& changes) {
  CellList needed = changes;
  for (const Cell& cell : changes) {
    CellList fewer = needed;
    std::erase(fewer, cell);
    if (trials.works(fewer)) needed = fewer;
  }
  return needed;
}

std::optional<CellList> greedy(const Trials& trials, const CellList& cells, std::int64_t tries) {
  std::vector<CellList> moves;
  for (const Cell& cell : cells) moves.push_back({cell});
  Beam beam(trials, {}, {.widest = 32, .cells = 2500, .tries_a_step = 100}, 0);
  for (; !beam.kept().empty() && tries > 0; tries -= beam.step(moves)) {
    const CellList& best = beam.kept().front();
    if (std::ssize(best) > trials.cells() / 4) break;
    if (trials.works(best)) return without_needless(trials, best);
  }
  return std::nullopt;
}

// Adds `count` of `cells` to `chosen`, in every way until one works.
bool choose(const Trials& trials, std::span<const Cell> cells, int count, CellList& chosen) {
  if (count == 0) return trials.works(chosen);
  for (int index = 0; index + count <= std::ssize(cells); ++index) {
    chosen.push_back(cells[index]);
    if (choose(trials, cells.subspan(index + 1), count - 1, chosen)) return true;
    chosen.pop_back();
  }
  return false;
}

}  // namespace
}  // namespace repair

Grid trouble_in(const Grid& picture) {
  Grid found = solve(clues_of(picture)).open;
  if (found.count() > 0) return found;
  if (const auto hub = find_pinwheel(picture)) found.rows[hub->row] = bit(hub->column);
  return found;
}

Grid with_neighbours(const Grid& cells) {
  Grid near = cells;
  for (int y = 0; y < cells.height; ++y) {
    near.rows[y] |= (cells.rows[y] << 1 | cells.rows[y] >> 1) & first_cells(cells.width);
    if (y > 0) near.rows[y] |= cells.rows[y - 1];
    if (y + 1 < cells.height) near.rows[y] |= cells.rows[y + 1];
  }
  return near;
}

std::optional<FewChanges> find_few_changes(const Grid& picture, std::int64_t tries) {
  // The greedy search gets this many times the tries: without it there is nothing to suggest.
  constexpr int kGreedyShare = 4;
  const repair::Trials trials(picture);
  const CellList cells = repair::least_visible_first(picture);
  const auto best = repair::greedy(trials, cells, 1 + tries * kGreedyShare);
  const int most = best ? std::ssize(*best) - 1 : trials.cells();
  int count = 0;  // No set of fewer changes than this works.
  for (double sets = 1; count <= most && (count < 2 || sets <= tries); ++count) {
    if (CellList chosen; repair::choose(trials, cells, count, chosen)) {
      std::ranges::sort(chosen);
      return FewChanges{chosen, true};
    }
    sets = sets * (trials.cells() - count) / (count + 1);
  }
  if (!best) return std::nullopt;
  return FewChanges{*best, count > most};
}

std::vector<CellList> finish_changes(const Grid& picture, const CellList& start,
                                     const std::vector<CellList>& moves, std::int64_t tries,
                                     int per_stub) {
  const repair::Trials trials(picture);
  repair::Beam beam(trials, start, {.widest = 12, .cells = 1500, .tries_a_step = 60}, per_stub);
  for (;; tries -= beam.step(moves)) {
    std::vector<CellList> working = beam.kept();
    std::erase_if(working, [&](const CellList& changes) { return !trials.works(changes); });
    if (!working.empty() || beam.kept().empty() || tries <= 0) return working;
  }
}

int count_stubs(const Grid& picture, const CellList& changes) {
  const Grid changed = repair::flipped(picture, changes);
  return std::ranges::count_if(changes, [&](repair::Cell cell) {
    const auto [y, x] = cell;
    return repair::holds(changed, y, x) && repair::held_beside(changed, y, x) < 2;
  });
}

}  // namespace gridmill::nonogram
