// Random boards. Every board that obeys the rules is as likely as any other.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "wordgame/boards/board_layouts.hpp"

namespace gridmill::boards {

class Generator {
 public:
  // How many draws may break the limits before `board` gives up.
  static constexpr int kMostDraws = 200'000;

  // Empty if no board obeys the rules. Of the limits, only `clear_flanks` counts here and below.
  static std::optional<Generator> create(const Rules& rules);

  // How many boards obey the rules, or UINT32_MAX if more do.
  std::uint32_t distinct_boards() const { return splits_.back().running_total.saturated(); }

  // Empty if the limits are too tight.
  std::optional<Board> board(std::uint64_t seed, std::uint64_t index = 0) const;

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
  Board draw(Rng& rng) const;
  const Split& draw_split(Rng& rng) const;

  Limits limits_;
  Layouts layouts_;
  std::vector<Split> splits_;
};

}  // namespace gridmill::boards
