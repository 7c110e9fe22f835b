// Random boards. Every board that obeys the rules is as likely as any other, and none takes a
// retry.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "wordgame/boards/board_layouts.hpp"

namespace gridmill::boards {

class Generator {
 public:
  // Empty if no board obeys the rules.
  static std::optional<Generator> create(const Rules& rules);

  // How many boards obey the rules, or UINT32_MAX if more do.
  std::uint32_t distinct_boards() const { return splits_.back().running_total.saturated(); }

  Board board(std::uint64_t seed, std::uint64_t index = 0) const;

 private:
  // One way to make up each kind's count from small and large orbits.
  struct Split {
    std::array<OrbitCount, kKinds> kinds{};
    OrbitCount orbits;
    Weight boards;
    Weight running_total;
  };

  explicit Generator(const Rules& rules);
  void add_splits(const Rules& rules, int kind, Split split);
  const Split& draw_split(Rng& rng) const;

  Layouts layouts_;
  std::vector<Split> splits_;
};

}  // namespace gridmill::boards
