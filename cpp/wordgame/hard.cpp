#include "wordgame/hard.hpp"

#include <algorithm>
#include <bit>

#include "common/rng.hpp"

namespace gridmill::wordgame {
namespace {

constexpr Points kMostLeave = 100'000'000;

Leaves leftover_leaves(const Knowledge& knowledge, const Rules& rules, const View& view) {
  const Points weight = knowledge.setting("hard.leftover_weight");
  const Points penalty = knowledge.setting("hard.stuck_penalty");
  const auto bounded = [](Points value) {
    return static_cast<std::int32_t>(std::clamp(value, -kMostLeave, kMostLeave));
  };
  Points theirs = 0;
  for (Tile face = 1; face < kFaces; ++face) theirs += view.unseen[face] * rules.value(face);
  Leaves leaves{bounded(weight * theirs)};
  for (unsigned slots = 1; slots < 1u << view.rack.size(); ++slots) {
    Points own = 0;
    for (const Tile face : tiles_in(view.rack, slots)) own += rules.value(face);
    leaves[slots] = bounded(-penalty - weight * own);
  }
  return leaves;
}

// Exactly one seat leads: of those that tie, the last.
bool leads(const View& view) {
  int leader = 0;
  for (int seat = 1; seat < view.players; ++seat) {
    if (view.scores[seat] >= view.scores[leader]) leader = seat;
  }
  return leader == view.seat;
}

}  // namespace

Leaves leaves_in(const Knowledge& knowledge, const Rules& rules, const View& view) {
  return view.bag_size > 0 ? knowledge.leaves.leaves_for(view.rack)
                           : leftover_leaves(knowledge, rules, view);
}

// Nobody exchanges after a pass, so one seat that declines is enough to break a run of exchanges.
bool may_exchange(const Knowledge& knowledge, const Rules& rules, const View& view, bool has_play,
                  std::uint64_t seed) {
  if (view.passes > 0 || view.bag_size < rules.min_bag_to_exchange) return false;
  if (!leads(view)) return true;
  // The rack joins the draw, for callers that give one seed on every turn.
  std::uint64_t rack_number = 0;
  for (const Tile face : view.rack) rack_number = rack_number << 8 | face;
  const auto roll = static_cast<int>(Rng(seed, "exchange", rack_number).below(100));
  return has_play && roll < knowledge.setting("hard.leader_exchange_percent");
}

std::optional<RankedExchange> best_exchange(const Rules& rules, const View& view,
                                            const Leaves& leaves) {
  if (view.bag_size < rules.min_bag_to_exchange) return std::nullopt;
  const unsigned all = (1u << view.rack.size()) - 1;
  std::optional<unsigned> best;
  for (unsigned kept = 0; kept < all; ++kept) {
    if (std::popcount(all ^ kept) > view.bag_size) continue;
    if (!best || leaves[kept] > leaves[*best]) best = kept;
  }
  if (!best) return std::nullopt;
  return RankedExchange{{tiles_in(view.rack, all ^ *best)}, leaves[*best]};
}

Move hard_move(const Knowledge& knowledge, Generator& generator, const View& view,
               const Position& position, std::uint64_t seed) {
  const Rules& rules = position.rules();
  const Leaves leaves = leaves_in(knowledge, rules, view);
  const auto play =
      generator.best(position, view.rack, leaves, knowledge.vocabulary.clean_plays(position));
  if (may_exchange(knowledge, rules, view, play.has_value(), seed)) {
    const auto swap = best_exchange(rules, view, leaves);
    if (swap && (!play || swap->equity > play->equity)) return swap->exchange;
  }
  if (play) return *play;
  return Pass{};
}

}  // namespace gridmill::wordgame
