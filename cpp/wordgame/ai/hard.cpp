#include "wordgame/ai/hard.hpp"

#include <algorithm>
#include <bit>

#include "common/rng.hpp"

namespace gridmill::wordgame {
namespace {

constexpr int kOpeningBonus = 1500;  // For a bundle whose settings lack it.

std::int32_t bounded(Points leave) {
  constexpr Points kMost = 100'000'000;
  return static_cast<std::int32_t>(std::clamp(leave, -kMost, kMost));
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

LeftoverCost leftover_cost(const Knowledge& knowledge) {
  return {.per_point = knowledge.setting("hard.leftover_weight", 0, 1000),
          .flat = knowledge.setting("hard.stuck_penalty", 0, 10'000)};
}

Leaves leftover_leaves(const Rules& rules, const Rack& rack, Points theirs, LeftoverCost cost) {
  Leaves leaves{bounded(cost.per_point * theirs)};
  BySlots<int> worth;
  worth[0] = 0;
  for (int slot = 0; slot < rack.size(); ++slot) add_slot(worth, slot, rules.value(rack[slot]));
  for (unsigned slots = 1; slots < 1u << rack.size(); ++slots) {
    leaves[slots] = bounded(-cost.flat - Points{cost.per_point} * worth[slots]);
  }
  return leaves;
}

Leaves leaves_in(const Knowledge& knowledge, const Rules& rules, const View& view) {
  if (view.bag_size > 0) {
    Leaves leaves = knowledge.leaves.leaves_for(view.rack);
    if (knowledge.outlook) {
      add_draws(leaves, knowledge.leaves, rules, view);
      add_timing(leaves, *knowledge.outlook, view);
    }
    return leaves;
  }
  Points theirs = 0;
  for (Tile face = 1; face < kFaces; ++face) theirs += view.unseen[face] * rules.value(face);
  return leftover_leaves(rules, view.rack, theirs, leftover_cost(knowledge));
}

unsigned slots_kept(const Rack& rack, const Move& move) {
  unsigned slots = (1u << rack.size()) - 1;
  const auto use = [&](Tile face) {
    int slot = 0;
    while (slot < rack.size() && !(slots >> slot & 1 && rack[slot] == face)) ++slot;
    slots &= ~(1u << slot);
  };
  if (const auto* play = std::get_if<Play>(&move)) {
    for (const Placed placed : *play) use(face_of(placed.tile));
  } else if (const auto* exchange = std::get_if<Exchange>(&move)) {
    for (const Tile face : exchange->tiles) use(face);
  }
  return slots;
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

// A view counts no exchanges, but on an empty board each earlier seat has had an empty turn.
Points opening_bonus(const Knowledge& knowledge, const View& view, const Position& position) {
  if (!position.empty()) return 0;
  constexpr std::string_view kName = "hard.opening_bonus";
  const bool is_set = knowledge.settings.contains(kName);
  return (is_set ? knowledge.setting(kName, 0, 10'000) : kOpeningBonus) * (1 + view.seat);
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

std::optional<RankedExchange> better_exchange(const Rules& rules, const View& view,
                                              const Leaves& leaves, const std::optional<Play>& play,
                                              Points margin) {
  const auto swap = best_exchange(rules, view, leaves);
  return swap && (!play || swap->equity > play->equity + margin) ? swap : std::nullopt;
}

Move hard_move(const Knowledge& knowledge, Generator& generator, const View& view,
               const Position& position, std::uint64_t seed) {
  const Rules& rules = position.rules();
  const Leaves leaves = leaves_in(knowledge, rules, view);
  const auto play =
      generator.best(position, view.rack, leaves, knowledge.vocabulary.clean_plays(position));
  if (may_exchange(knowledge, rules, view, play.has_value(), seed)) {
    const Points bonus = opening_bonus(knowledge, view, position);
    if (const auto swap = better_exchange(rules, view, leaves, play, bonus)) return swap->exchange;
  }
  if (play) return *play;
  return Pass{};
}

}  // namespace gridmill::wordgame
