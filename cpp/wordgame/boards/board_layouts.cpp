#include "wordgame/boards/board_layouts.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <numeric>
#include <set>
#include <utility>

namespace gridmill::boards {
namespace {

constexpr int kLast = kSide - 1;

int distance(int a, int b) {
  return std::abs(a / kSide - b / kSide) + std::abs(a % kSide - b % kSide);
}

std::vector<int> mirror_images(int row, int column, Symmetry symmetry) {
  std::set<int> images;
  const auto add_pair = [&](int r, int c) { images.insert({r * kSide + c, c * kSide + r}); };
  add_pair(row, column);
  if (symmetry != Symmetry::kOneDiagonal) add_pair(kLast - row, kLast - column);
  if (symmetry == Symmetry::kAllEight) {
    add_pair(kLast - row, column);
    add_pair(row, kLast - column);
  }
  return {images.begin(), images.end()};
}

bool touch(const Orbit& a, const Orbit& b) {
  return std::ranges::any_of(b.squares,
                             [&](int square) { return distance(a.squares[0], square) == 1; });
}

bool stays_plain(int square, const Rules& rules) {
  const int rows = std::abs(square / kSide - kSide / 2);
  const int columns = std::abs(square % kSide - kSide / 2);
  const bool is_on_flank =
      std::min(rows, columns) == 1 && std::max(rows, columns) <= rules.limits.clear_flanks;
  return is_on_flank || rows + columns <= (rules.clear_beside_centre ? 1 : 0);
}

// Swept by anti-diagonals, which hold 8 orbits at most: those that touch stay close in the order.
// Mirror images share a chessboard colour, so no orbit touches itself.
std::vector<Orbit> open_orbits(const Rules& rules) {
  std::vector<Orbit> orbits;
  std::set<int> seen;
  for (int sum = 0; sum <= 2 * kLast; ++sum) {
    for (int row = std::max(0, sum - kLast); row <= std::min(sum, kLast); ++row) {
      const std::vector<int> squares = mirror_images(row, sum - row, rules.symmetry);
      if (stays_plain(squares[0], rules) || !seen.insert(squares[0]).second) continue;
      orbits.push_back({squares, std::ssize(squares) == small_orbit_size(rules.symmetry)});
    }
  }
  for (std::size_t first = 0; first < orbits.size(); ++first) {
    for (std::size_t later = first + 1; later < orbits.size(); ++later) {
      if (touch(orbits[first], orbits[later])) orbits[first].blocks |= 1u << (later - first);
    }
  }
  return orbits;
}

OrbitCount without(OrbitCount count, const Orbit& orbit) {
  --(orbit.is_small ? count.small : count.large);
  return count;
}

}  // namespace

Layouts::Layouts(const Rules& rules) : orbits_(open_orbits(rules)) {
  const int bonuses = std::accumulate(rules.counts.begin(), rules.counts.end(), 0);
  most_.small = static_cast<int>(std::ranges::count_if(orbits_, &Orbit::is_small));
  most_.large = bonuses / (2 * small_orbit_size(rules.symmetry));
  link_nodes();
  count_ways();
}

Layout Layouts::draw(OrbitCount wanted, Rng& rng) const {
  Layout layout;
  for (int at = 0; wanted.small + wanted.large > 0;) {
    const Node& node = nodes_[at];
    if (ways_taking(node, wanted).wins(ways(at, wanted), rng)) {
      const Orbit& orbit = orbits_[node.orbit];
      (orbit.is_small ? layout.small : layout.large).push_back(&orbit);
      wanted = without(wanted, orbit);
      at = node.take;
    } else {
      at = node.skip;
    }
  }
  return layout;
}

void Layouts::link_nodes() {
  nodes_.push_back({0});
  std::map<std::uint32_t, int> layer = {{0, 0}};  // Nodes by the orbits that are blocked.
  for (std::size_t orbit = 0; orbit < orbits_.size(); ++orbit) {
    std::map<std::uint32_t, int> next_layer;
    const auto next_node = [&](std::uint32_t blocked) {
      const auto [entry, is_new] =
          next_layer.try_emplace(blocked >> 1, static_cast<int>(nodes_.size()));
      if (is_new) nodes_.push_back({orbit + 1});
      return entry->second;
    };
    for (const auto& [blocked, node] : layer) {
      const int skip = next_node(blocked);
      const int take = blocked & 1 ? kNone : next_node(blocked | orbits_[orbit].blocks);
      nodes_[node] = {orbit, skip, take};
    }
    layer = std::move(next_layer);
  }
}

void Layouts::count_ways() {
  const int end = static_cast<int>(nodes_.size()) - 1;
  ways_.resize(slot(end, most_) + 1);
  ways_[slot(end, {})] = Weight(1);
  for (int at = end - 1; at >= 0; --at) {
    const Node& node = nodes_[at];
    for (int small = 0; small <= most_.small; ++small) {
      for (int large = 0; large <= most_.large; ++large) {
        const OrbitCount wanted{small, large};
        ways_[slot(at, wanted)] = ways(node.skip, wanted) + ways_taking(node, wanted);
      }
    }
  }
}

std::size_t Layouts::slot(int node, OrbitCount wanted) const {
  return (node * (most_.small + 1) + wanted.small) * (most_.large + 1) + wanted.large;
}

Weight Layouts::ways(int node, OrbitCount wanted) const {
  if (node == kNone || wanted.small < 0 || wanted.large < 0) return {};
  return ways_[slot(node, wanted)];
}

Weight Layouts::ways_taking(const Node& node, OrbitCount wanted) const {
  return ways(node.take, without(wanted, orbits_[node.orbit]));
}

}  // namespace gridmill::boards
