#include "wordgame/rules/ending.hpp"

#include <algorithm>
#include <numeric>
#include <span>
#include <utility>

namespace gridmill::wordgame {
namespace {

BySeat<Points> leftover_penalties(const Rules& rules, const State& state) {
  BySeat<Points> penalties{};
  for (int seat = 0; seat < state.players; ++seat) {
    for (const Tile face : state.racks[seat]) penalties[seat] -= rules.value(face);
  }
  return penalties;
}

BySeat<int> ranks_of(const State& state, std::optional<int> leaver) {
  const auto standing = [&](int seat) { return std::pair(seat != leaver, state.scores[seat]); };
  BySeat<int> ranks{};
  for (int seat = 0; seat < state.players; ++seat) {
    ranks[seat] = 1;
    for (int other = 0; other < state.players; ++other) {
      ranks[seat] += standing(other) > standing(seat);
    }
  }
  return ranks;
}

}  // namespace

void settle(const Rules& rules, State& state, std::optional<int> leaver) {
  const auto racks = std::span(state.racks).first(state.players);
  const auto emptied = std::ranges::find_if(racks, &Rack::empty);
  Outcome outcome;
  if (leaver) {
    outcome.ending = Ending::kAbandoned;
  } else if (emptied != racks.end()) {  // Racks are refilled, so the bag is empty too.
    const BySeat<Points> penalties = leftover_penalties(rules, state);
    outcome = {Ending::kPlayOut, penalties};
    outcome.adjustments[emptied - racks.begin()] = -std::reduce(penalties.begin(), penalties.end());
  } else if (state.passes >= rules.pass_rounds * state.players) {
    outcome = {Ending::kPassOut, leftover_penalties(rules, state)};
  } else {
    return;
  }
  for (int seat = 0; seat < state.players; ++seat) state.scores[seat] += outcome.adjustments[seat];
  outcome.ranks = ranks_of(state, leaver);
  state.outcome = outcome;
}

}  // namespace gridmill::wordgame
