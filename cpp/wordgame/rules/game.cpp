#include "wordgame/rules/game.hpp"

#include <algorithm>
#include <numeric>
#include <span>
#include <utility>

#include "common/rng.hpp"

namespace gridmill::wordgame {
namespace {

void draw(State& state, int seat, int wanted) {
  const auto end = state.bag.begin() + std::min<std::ptrdiff_t>(wanted, std::ssize(state.bag));
  std::for_each(state.bag.begin(), end, [&](Tile face) { state.racks[seat].add(face); });
  state.bag.erase(state.bag.begin(), end);
}

void shuffle_bag(State& state) {
  Rng rng(state.rng);
  rng.shuffle(std::span(state.bag));
  state.rng = rng.state();
}

// What each kind of move does before the turn passes on. Each checks first, and changes last.
struct Mover {
  const Referee& referee;
  State& state;
  int seat = state.to_move;
  Rack& rack = state.racks[seat];

  OrRefusal<Turn> operator()(const Play& play) {
    auto judged = referee.judge(state, rack, play);
    if (auto* refusal = std::get_if<Refusal>(&judged)) return std::move(*refusal);
    Turn turn{seat, std::move(*std::get_if<Verdict>(&judged))};
    for (const Placed placed : play) {
      state.grid[placed.square] = placed.tile;
      rack.remove(face_of(placed.tile));
    }
    draw(state, seat, play.size);
    state.scores[seat] += turn.verdict.score();
    state.passes = 0;
    return turn;
  }

  OrRefusal<Turn> operator()(const Exchange& exchange) {
    std::u32string marks;
    for (const Tile face : exchange.tiles) marks += referee.mark_of(face);
    const auto checked = referee.read_exchange(state, rack, marks);
    if (const auto* refusal = std::get_if<Refusal>(&checked)) return *refusal;
    const Rack& tiles = *std::get_if<Rack>(&checked);
    const int needed = std::max(referee.rules().min_bag_to_exchange, tiles.size());
    if (std::ssize(state.bag) < needed) {
      return Refusal(Reason::kBagTooSmall, "bag_too_small",
                     {{"count", needed}, {"held", state.bag.size()}});
    }
    for (const Tile face : tiles) rack.remove(face);
    draw(state, seat, tiles.size());
    for (const Tile face : tiles) state.bag.push_back(face);
    shuffle_bag(state);
    state.passes = 0;
    return Turn{seat, {}};
  }

  OrRefusal<Turn> operator()(Pass) {
    ++state.passes;
    return Turn{seat, {}};
  }

  OrRefusal<Turn> operator()(Timeout) { return (*this)(Pass{}); }

  OrRefusal<Turn> operator()(Abandon abandon) {
    if (auto refusal = check_seat(state, abandon.seat)) return *refusal;
    return Turn{static_cast<int>(abandon.seat), {}};
  }
};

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
      if (standing(other) > standing(seat)) ++ranks[seat];
    }
  }
  return ranks;
}

}  // namespace

std::optional<std::string> check_players(const Rules& rules, std::int64_t players) {
  if (players < rules.min_players || players > rules.max_players) {
    return "a game has " + std::to_string(rules.min_players) + " to " +
           std::to_string(rules.max_players) + " players, not " + std::to_string(players);
  }
  const int tiles = std::reduce(rules.counts.begin(), rules.counts.end());
  if (tiles < players * kRackSize) {
    return std::to_string(tiles) + " tiles are too few for " + std::to_string(players) + " players";
  }
  return std::nullopt;
}

State deal(const Rules& rules, const Board& board, int players, std::uint64_t seed,
           std::uint64_t index) {
  State state;
  state.board = board;
  state.players = players;
  for (Tile face = 1; face < kFaces; ++face) {
    state.bag.resize(state.bag.size() + rules.counts[face], face);
  }
  state.rng = Rng(seed, "bag", index).state();
  shuffle_bag(state);
  for (int seat = 0; seat < players; ++seat) draw(state, seat, kRackSize);
  return state;
}

std::optional<Refusal> check_seat(const Table& table, std::int64_t seat) {
  if (seat >= 0 && seat < table.players) return std::nullopt;
  return Refusal(Reason::kNoSuchPlayer, "no_such_player", {{"seat", seat}});
}

View view_of(const State& state, int seat) {
  View view{static_cast<const Table&>(state), seat, state.racks[seat]};
  view.bag_size = static_cast<int>(state.bag.size());
  for (const Tile face : state.bag) ++view.unseen[face];
  for (int other = 0; other < state.players; ++other) {
    view.rack_sizes[other] = state.racks[other].size();
    if (other == seat) continue;
    for (const Tile face : state.racks[other]) ++view.unseen[face];
  }
  return view;
}

OrRefusal<Turn> take_turn(const Referee& referee, State& state, const Move& move) {
  if (auto refusal = check_running(state)) return *refusal;
  OrRefusal<Turn> result = std::visit(Mover{referee, state}, move);
  if (const Turn* turn = std::get_if<Turn>(&result)) {
    state.to_move = (state.to_move + 1) % state.players;
    const bool has_left = std::holds_alternative<Abandon>(move);
    settle(referee.rules(), state, has_left ? std::optional(turn->seat) : std::nullopt);
  }
  return result;
}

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
