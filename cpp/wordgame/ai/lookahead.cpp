#include "wordgame/ai/lookahead.hpp"

#include <algorithm>
#include <functional>
#include <limits>

#include "wordgame/ai/endgame.hpp"
#include "wordgame/rules/game.hpp"

namespace gridmill::wordgame {
namespace {

constexpr int kClosingBag = 12;
constexpr int kSearchedPlays = 12;

BySeat<Points> standings_of(const Table& table) {
  BySeat<Points> standings{};
  for (int seat = 0; seat < table.players; ++seat) {
    standings[seat] = kEquityPerPoint * table.scores[seat];
  }
  return standings;
}

Points score_of(const Move& move) {
  const auto* play = std::get_if<Play>(&move);
  return play ? kEquityPerPoint * play->score : 0;
}

std::uint64_t key_of(const ImaginedGame& game) {
  std::uint64_t key = 2ull * game.state().passes + game.state().to_move;
  for (int square = 0; square < kSquares; ++square)
    key = Rng::mix(key + 1) ^ game.position().at(square);
  // The other rack holds the rest.
  for (const Tile face : game.rack()) key = Rng::mix(key + 1) ^ face;
  return key;
}

}  // namespace

Lookahead::Lookahead(const Knowledge& knowledge, Generator& generator, const View& view,
                     const Position& position)
    : knowledge_(knowledge),
      outlook_(knowledge.outlook ? *knowledge.outlook : Outlook::untrained()),
      generator_(generator),
      view_(view),
      position_(position),
      leaves_(leaves_in(knowledge, position.rules(), view)),
      reader_(position.rules(), knowledge.leaves, view.unseen) {}

Option Lookahead::rate(const Move& move) {
  const unsigned slots = slots_kept(view_.rack, move);
  Option option{move, score_of(move) + leaves_[slots]};
  if (view_.bag_size > 0) {
    Position after = position_;
    if (const auto* play = std::get_if<Play>(&move)) after.place(*play);
    const Rack kept = tiles_in(view_.rack, slots);
    option.worth += outlook_.worth_of(reader_.terms(after, kept, knowledge_.leaves.value_of(kept)));
  }
  return option;
}

std::vector<Option> Lookahead::options(int plays) {
  std::vector<Option> found;
  const PlayFilter clean = knowledge_.vocabulary.clean_plays(position_);
  for (const Play& play : generator_.top(position_, view_.rack, leaves_, plays, clean)) {
    found.push_back(rate(play));
  }
  if (const auto swap = best_exchange(position_.rules(), view_, leaves_)) {
    found.push_back(rate(swap->exchange));
  }
  std::ranges::stable_sort(found, std::greater(), &Option::worth);
  return found;
}

Forecast Lookahead::at_a_glance(Points worth) const {
  BySeat<Points> standings = standings_of(view_);
  standings[view_.seat] += worth - outlook_.turn - kUsualLeave;
  return forecast(standings, outlook_.doubling(view_.bag_size));
}

Points Lookahead::preference(const Move& move) const {
  const Points bonus = opening_bonus(knowledge_, view_, position_);
  if (bonus == 0 || !std::holds_alternative<Play>(move)) return 0;
  return at_a_glance(bonus).utility() - at_a_glance(0).utility();
}

bool Lookahead::is_closing() const { return view_.bag_size <= kClosingBag; }

Forecast Lookahead::trial(ImaginedGame game, const Option& option) {
  const State& state = game.state();
  const auto has_draws = [&] { return !game.over() && !state.bag.empty(); };
  game.take(option.move);

  BySeat<Rack> kept{};  // By each seat's last move. All have moved when it is read.
  Points reply = 0, follow_up = 0;
  std::optional<Forecast> found;
  // The limit stops a closing game in which all keep exchanging.
  const int turns = is_closing() ? kSquares : view_.players;
  for (int turn = 1; !found && has_draws(); ++turn) {
    const View seen = view_of(state, state.to_move);
    const Leaves leaves = leaves_in(knowledge_, position_.rules(), seen);
    const Move move = quick_move(game, generator_, leaves);
    ++work_;
    const unsigned slots = slots_kept(seen.rack, move);
    kept[seen.seat] = tiles_in(seen.rack, slots);
    if (turn == turns && seen.bag_size > kRackSize) {
      game.take_last(move);
    } else {
      game.take(move);
    }
    if (turn == 1) reply = score_of(move);
    if (turn == view_.players) follow_up = score_of(move);
    if (turn < turns || !has_draws()) continue;

    // The board's worth would only add noise here: the moves that made it did not look at it.
    BySeat<Points> standings = standings_of(state);
    for (int seat = 0; seat < view_.players; ++seat) {
      standings[seat] += seat == seen.seat ? leaves[slots] - outlook_.turn
                                           : knowledge_.leaves.value_of(kept[seat]);
    }
    found = forecast(standings, outlook_.doubling(static_cast<int>(state.bag.size())));
  }
  if (!found) {
    const bool searches = searches_endgames_ && view_.players == 2 && !game.over();
    found = searches ? search_out(game) : play_out(game);
  }
  // Unless every trial gets through the round, two moves' means would not compare.
  const bool sees_round = view_.bag_size > kRackSize * view_.players && view_.passes == 0;
  return sees_round ? Forecast{found->chance, found->lead, reply, follow_up} : *found;
}

Forecast Lookahead::forecast(const BySeat<Points>& standings, Points doubling) const {
  Points lead = std::numeric_limits<Points>::max();
  for (int seat = 0; seat < view_.players; ++seat) {
    if (seat != view_.seat) lead = std::min(lead, standings[view_.seat] - standings[seat]);
  }
  constexpr Points kMostLead = 1'000'000'000;  // So that sums of many stay in range.
  return {chance_of(view_.seat, std::span(standings).first(view_.players), doubling),
          std::clamp(lead, -kMostLead, kMostLead)};
}

Forecast Lookahead::play_out(ImaginedGame& game) {
  work_ += play_to_the_end(game, generator_, leftover_cost(knowledge_));
  return forecast(standings_of(game.state()), kPlayOutDoubling);
}

Forecast Lookahead::search_out(const ImaginedGame& game) {
  const auto [gain, is_new] = endgame_gains_.try_emplace(key_of(game));
  if (is_new) {
    const EndgameEffort effort{.root_plays = kSearchedPlays,
                               .leftovers = leftover_cost(knowledge_)};
    const EndgameResult result = search_endgame(game, generator_, effort);
    gain->second = result.gain;
    work_ += result.work;
  }
  BySeat<Points> standings = standings_of(game.state());
  standings[game.state().to_move] += kEquityPerPoint * gain->second;
  return forecast(standings, kSearchDoubling);
}

}  // namespace gridmill::wordgame
