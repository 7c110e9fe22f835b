#include "nonogram/tracing.hpp"

#include <algorithm>
#include <limits>
#include <map>
#include <set>

#include "nonogram/pinwheel.hpp"
#include "nonogram/repair.hpp"

namespace gridmill::nonogram {
namespace tracing {
namespace {

// What a cell that line solving leaves open costs: in a careful round, then in a hasty one.
constexpr int kPerOpenCell[] = {4, 30};
constexpr int kSteps = 25;
constexpr int kVariedDrafts = 20;

// A byte for each cell, in reading order.
std::string key_of(const Grid& cells) {
  std::string key;
  for (int y = 0; y < cells.height; ++y) {
    for (int x = 0; x < cells.width; ++x) key += static_cast<char>(cells.rows[y] >> x & 1);
  }
  return key;
}

// Keeps the cheapest sound picture of all that it is shown or reaches by mending.
class Search {
 public:
  explicit Search(const Canvas& canvas) : canvas_(canvas) {}

  const std::optional<Draft>& best() const { return best_; }

  // Changes the most promising draft near where line solving is stuck, step by step.
  void mend(std::vector<Draft> offers, int per_open_cell) {
    std::map<std::pair<int, std::string>, Draft> queue;
    std::set<std::string> seen;
    for (int step = 0; step < kSteps; ++step) {
      for (const Draft& draft : offers) {
        if (draft.cost >= best_cost_) continue;
        const auto [key, is_new] = seen.insert(key_of(draft.cells));
        if (const int trouble = is_new ? judge(draft) : 0) {
          queue.emplace(std::pair(draft.cost + per_open_cell * trouble, *key), draft);
        }
      }
      while (!queue.empty() && queue.begin()->second.cost >= best_cost_) queue.erase(queue.begin());
      if (queue.empty()) return;
      const Draft next = queue.extract(queue.begin()).mapped();
      offers = canvas_.mendings(next, with_neighbours(trouble_in(canvas_.picture(next.cells))));
    }
  }

  // Takes back each change that the best picture is cheaper without, and still sound.
  void pare() {
    for (int before = kNoCost; best_cost_ < before;) {
      before = best_cost_;
      const Grid changed = canvas_.picture(best_->cells), plain = canvas_.picture(canvas_.plain);
      for (int y = 0; y < plain.height; ++y) {
        for (Bits left = changed.rows[y] ^ plain.rows[y]; left; left &= left - 1) {
          Grid cell{plain.width, plain.height, {}};
          cell.rows[y] = bit(std::countr_zero(left));
          for (const Draft& draft : canvas_.mendings(*best_, cell)) {
            if (draft.cost < best_->cost) judge(draft);
          }
        }
      }
    }
  }

 private:
  static constexpr int kNoCost = std::numeric_limits<int>::max();

  // How far a draft is from sound. One that is sound may become the best.
  int judge(const Draft& draft) {
    if (const int trouble = trouble_in(canvas_.picture(draft.cells)).count()) return trouble;
    if (const int cost = draft.cost + canvas_.cost_of_parts(draft.cells); cost < best_cost_) {
      best_ = draft;
      best_cost_ = cost;
    }
    return 0;
  }

  const Canvas& canvas_;
  std::optional<Draft> best_;
  int best_cost_ = kNoCost;
};

}  // namespace
}  // namespace tracing

std::optional<Grid> truest_tracing(const Canvas& canvas, const std::vector<Grid>& bold) {
  std::vector<Draft> starts = canvas.drafts();
  for (const Draft& draft : canvas.priced(bold)) starts.push_back(draft);
  tracing::Search search(canvas);
  for (const int per_open_cell : tracing::kPerOpenCell) search.mend(starts, per_open_cell);
  search.pare();
  return search.best() ? std::optional(search.best()->cells) : std::nullopt;
}

std::vector<Grid> tracings_at(const Canvas& canvas, Difficulty wanted, const Bounds& bounds,
                              int count) {
  std::vector<Draft> drafts = canvas.drafts();
  Grid everywhere{canvas.width, canvas.height, {}};
  everywhere.rows.fill(first_cells(canvas.width));
  const int varied = std::min<int>(std::ssize(drafts), tracing::kVariedDrafts);
  for (int index = 0; index < varied; ++index) {
    for (const Draft& one : canvas.mendings(drafts[index], everywhere)) drafts.push_back(one);
  }
  std::ranges::stable_sort(drafts, {}, &Draft::cost);
  std::set<std::string> seen;
  std::vector<Grid> found;
  for (const Draft& draft : drafts) {
    if (std::ssize(found) >= count) break;
    if (!seen.insert(tracing::key_of(draft.cells)).second) continue;
    const Grid picture = canvas.picture(draft.cells);
    const bool fits = way_through(clues_of(picture), bounds).distance_to(wanted) == 0;
    if (fits && !find_pinwheel(picture)) found.push_back(picture);
  }
  return found;
}

}  // namespace gridmill::nonogram
