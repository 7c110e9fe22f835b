// What a move leaves behind besides its tiles: the bag, the board and the chance to win. The values
// are learnt for one rule set. See docs/reference/ai.md.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "wordgame/ai/board_terms.hpp"
#include "wordgame/rules/state.hpp"

namespace gridmill::wordgame {

inline constexpr Points kCertain = 1'000'000;  // Chances are in millionths.

// Worths are in hundredths of a point, and at most LeaveModel::kMostTerm either way.
struct Outlook {
  static constexpr int kTimedBag = 21;
  static constexpr int kMostVariance = 1'000'000;

  std::int32_t turn = 0;  // What it is worth to be next.
  // By the tiles in the bag, then the tiles used, both from 1: who is likely to go out first.
  std::array<std::array<std::int32_t, kRackSize>, kTimedBag> timing{};
  std::array<std::int32_t, kBoardTerms> board{};
  // The variance of what the rest of a game does to a lead, in square points.
  int variance_at_end = 0;
  int variance_per_tile = 0;  // In the bag.

  // For a rule set without training: the usual worth of a turn and the usual variance, no more.
  static const Outlook& untrained();
  Points worth_of(std::span<const Term> board_terms) const;
  // The lead that doubles the odds of a win.
  Points doubling(int bag_size) const;
};

// Rounded down. Whole numbers give the same result on every platform.
Points square_root(Points square);

// Adds to each leave how much better than usual the tiles are that it will draw.
void add_draws(Leaves& leaves, const LeaveModel& model, const Rules& rules, const View& view);

// Adds to each leave what it is worth, between two players, to use so many tiles now.
void add_timing(Leaves& leaves, const Outlook& outlook, const View& view);

// The chance that `seat` wins, given everyone's expected final score. A draw is half a win.
Points chance_of(int seat, std::span<const Points> standings, Points doubling);

}  // namespace gridmill::wordgame
