// A beam search: each level changes one more cell, so the first find has the fewest changes.
#include "nonogram/bend.hpp"

#include <algorithm>
#include <tuple>
#include <unordered_set>
#include <vector>

#include "common/rng.hpp"
#include "nonogram/offensive.hpp"
#include "nonogram/pinwheel.hpp"

namespace gridmill::nonogram {
namespace {

class Bender {
 public:
  Bender(const Grid& picture, Difficulty wanted, const Bounds& bounds, int margin)
      : original_(picture),
        wanted_(wanted),
        bounds_(bounds),
        cells_(picture.width * picture.height),
        was_flagged_(find_offensive(picture).has_value()) {
    for (int y = margin; y < picture.height - margin; ++y) {
      for (int x = margin; x < picture.width - margin; ++x) {
        if (unlike_sides(picture, {x, y}) > 0) outline_.push_back({x, y});
      }
    }
  }

  std::optional<Grid> search() {
    // A large picture has more cells to try and takes longer to solve, so it keeps fewer drafts.
    const int width = std::clamp(kBeamWork / (cells_ * cells_), 2, kWidestBeam);
    std::vector<Draft> beam{{original_, 0, distance_of(original_), 0}};
    for (int changes = 0; !beam.empty(); ++changes) {
      std::ranges::sort(beam, {}, [](const Draft& draft) {
        return std::tuple(draft.distance, draft.roughness, draft.key);
      });
      for (const Draft& draft : beam) {
        if (draft.distance == 0 && passes_screens(draft.picture)) return draft.picture;
      }
      if (changes >= cells_ / 8 || work_ > kMostWork) break;
      if (std::ssize(beam) > width) beam.resize(width);
      beam = with_one_more_change(beam);
    }
    return std::nullopt;
  }

 private:
  static constexpr int kWidestBeam = 128;
  static constexpr int kBeamWork = 2'000'000;
  static constexpr int kMostWork = 60'000'000;  // The cells of all the drafts that are solved.

  struct Cell {
    int x;
    int y;
  };

  struct Draft {
    Grid picture;
    std::uint64_t key;  // A hash of the changed cells, in any order.
    int distance;
    int roughness;  // How much longer the outline has become.
  };

  static bool is_filled(const Grid& picture, int x, int y) {
    const bool is_inside = x >= 0 && x < picture.width && y >= 0 && y < picture.height;
    return is_inside && picture.rows[y] & bit(x);
  }

  static int unlike_sides(const Grid& picture, Cell cell) {
    const auto [x, y] = cell;
    const int filled = is_filled(picture, x - 1, y) + is_filled(picture, x + 1, y) +
                       is_filled(picture, x, y - 1) + is_filled(picture, x, y + 1);
    return is_filled(picture, x, y) ? 4 - filled : filled;
  }

  // Whether a flip makes, joins and removes no piece or hole: Yokoi's connectivity number is 1.
  static bool keeps_parts(const Grid& picture, Cell cell) {
    constexpr Cell kRing[] = {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};
    const auto ink = [&](int place) {
      return is_filled(picture, cell.x + kRing[place % 8].x, cell.y + kRing[place % 8].y);
    };
    int arcs = 0;
    for (int side = 0; side < 8; side += 2) arcs += !ink(side) && (ink(side + 1) || ink(side + 2));
    return arcs == 1;
  }

  std::vector<Draft> with_one_more_change(const std::vector<Draft>& beam) {
    std::vector<Draft> drafts;
    std::unordered_set<std::uint64_t> seen;
    for (const Draft& parent : beam) {
      for (const Cell cell : outline_) {
        const bool is_changed =
            (parent.picture.rows[cell.y] ^ original_.rows[cell.y]) & bit(cell.x);
        const int unlike = unlike_sides(parent.picture, cell);
        if (is_changed || unlike == 0 || !keeps_parts(parent.picture, cell)) continue;
        Draft draft = parent;
        draft.key ^= Rng::mix(1 + cell.y * kMaxSide + cell.x);
        if (!seen.insert(draft.key).second) continue;
        draft.picture.rows[cell.y] ^= bit(cell.x);
        draft.distance = distance_of(draft.picture);
        draft.roughness += 4 - 2 * unlike;
        drafts.push_back(draft);
      }
    }
    return drafts;
  }

  int distance_of(const Grid& picture) {
    work_ += cells_;
    return way_through(clues_of(picture), bounds_).distance_to(wanted_);
  }

  bool passes_screens(const Grid& picture) const {
    return !find_pinwheel(picture) && (was_flagged_ || !find_offensive(picture));
  }

  const Grid& original_;
  const Difficulty wanted_;
  const Bounds bounds_;
  const int cells_;
  const bool was_flagged_;
  std::vector<Cell> outline_;
  std::int64_t work_ = 0;
};

}  // namespace

std::optional<Grid> bend(const Grid& picture, Difficulty wanted, const Bounds& bounds, int margin) {
  return Bender(picture, wanted, bounds, margin).search();
}

}  // namespace gridmill::nonogram
