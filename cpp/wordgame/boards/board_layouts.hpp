// Counts and draws layouts: sets of orbits of which no two touch.
//
// A sweep takes or skips each orbit in turn. All that the past means for the rest of the sweep is
// which of the next few orbits are blocked, so the sweeps merge into a small graph. With the ways
// to finish counted at each node, a draw walks through once and never meets a dead end.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "wordgame/boards/board_rules.hpp"
#include "wordgame/boards/board_weight.hpp"

namespace gridmill::boards {

struct Orbit {
  std::vector<int> squares;
  bool is_small = false;
  std::uint32_t blocks = 0;  // Bit n: touches the orbit n places further in the sweep.
};

struct OrbitCount {
  int small = 0;
  int large = 0;
};

struct Layout {
  std::vector<const Orbit*> small;
  std::vector<const Orbit*> large;
};

class Layouts {
 public:
  // The rules must pass can_be_met.
  explicit Layouts(const Rules& rules);

  int most_small_orbits() const { return most_.small; }
  Weight count(OrbitCount wanted) const { return ways(0, wanted); }

  // Each layout is as likely as any other. There must be one.
  Layout draw(OrbitCount wanted, Rng& rng) const;

 private:
  static constexpr int kNone = -1;

  struct Node {
    std::size_t orbit;  // One past the last orbit at the end of the sweep.
    int skip = kNone;
    int take = kNone;
  };

  void link_nodes();
  void count_ways();
  std::size_t slot(int node, OrbitCount wanted) const;
  Weight ways(int node, OrbitCount wanted) const;
  Weight ways_taking(const Node& node, OrbitCount wanted) const;

  std::vector<Orbit> orbits_;
  OrbitCount most_;
  std::vector<Node> nodes_;
  std::vector<Weight> ways_;
};

}  // namespace gridmill::boards
