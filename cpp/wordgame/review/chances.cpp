#include "wordgame/review/chances.hpp"

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <numeric>
#include <vector>

#include "wordgame/ai/endgame.hpp"

namespace gridmill::wordgame::review {
namespace {

// Divides `whole` in proportion to the weights. The largest takes what rounding leaves over.
BySeat<Points> shares_of(Points whole, const BySeat<Points>& weights) {
  const Points total = std::reduce(weights.begin(), weights.end());
  BySeat<Points> shares{};
  for (int seat = 0; seat < kMostPlayers; ++seat) shares[seat] = whole * weights[seat] / total;
  shares[std::ranges::max_element(weights) - weights.begin()] +=
      whole - std::reduce(shares.begin(), shares.end());
  return shares;
}

// The bag with which a game of two is as uncertain as this one. At a larger table each player gets
// less of the bag, but more racks are still to be played when it is empty.
int bag_between_two(const View& view) {
  constexpr int kTilesPerFurtherPlayer = 2;  // Both numbers are measured: benchmarks/review.py.
  if (view.players == 2) return view.bag_size;
  return kTilesPerFurtherPlayer * (view.players - 2) + 2 * view.bag_size / 3;
}

// Divides `whole` among the next `seats` in line from `first`, by their scores and their turn. The
// last of them has just gained `gain`.
BySeat<Points> shares_in_line(const Knowledge& knowledge, const View& view, Points whole, int first,
                              int seats, Points gain = 0) {
  const Outlook& outlook = knowledge.outlook ? *knowledge.outlook : Outlook::untrained();
  const auto seat_at = [&](int place) { return (first + place) % view.players; };
  std::vector<Points> standings;
  for (int place = 0; place < seats; ++place) {
    // Between two players, one place is worth a turn. A larger table divides a round more finely.
    standings.push_back(kEquityPerPoint * view.scores[seat_at(place)] -
                        2 * outlook.turn * place / view.players);
  }
  standings.back() += gain;
  BySeat<Points> weights{};
  for (int place = 0; place < seats; ++place) {
    weights[seat_at(place)] = chance_of(place, standings, outlook.doubling(bag_between_two(view)));
  }
  return shares_of(whole, weights);
}

Points searched_chance(const Knowledge& knowledge, Generator& generator, const RecordedTurn& turn,
                       const Position& position, int work) {
  ImaginedGame game(turn.view, position, unseen_tiles(turn.view));
  const Move move = turn.counted_move();
  game.take(std::holds_alternative<Play>(move) ? move : Move(Pass{}));
  const EndgameResult reply =
      game.over() ? EndgameResult{Pass{}, 0, true}
                  : search_endgame(game, generator, endgame_effort(knowledge, work));
  const Points standings[] = {kEquityPerPoint * (lead_of(game, turn.view.seat) - reply.gain), 0};
  return chance_of(0, standings, reply.exact ? 1 : kSearchDoubling);
}

// Whether the move itself can answer for its swing. Otherwise the swing is the luck of the draw,
// and to call it a turning point would contradict the move's rating.
bool explains_swing(const ReviewedMove& move) {
  if (move.played.kind == MoveKind::kAbandon) return false;
  if (move.swing < 0 && move.lookahead)
    return is_fault(move.rating) && move.lookahead->sure_loss() > 0;
  // With the bag empty the game is decided, unless the coach shows that a move threw it away.
  if (move.bag == 0) return false;
  if (move.rating == Rating::kUnrated) return true;
  return move.swing < 0 ? is_fault(move.rating)
                        : move.rating <= Rating::kInaccuracy && !move.withdrawn;
}

}  // namespace

BySeat<Points> opening_chances(const Knowledge& knowledge, const Rules& rules, int players) {
  View start;
  start.players = players;
  start.bag_size =
      std::max(0, std::reduce(rules.counts.begin(), rules.counts.end()) - players * kRackSize);
  return shares_in_line(knowledge, start, kSure, 0, players);
}

Points estimated_chance(const Knowledge& knowledge, Generator& generator, const RecordedTurn& turn,
                        const Position& position, const Weighing& weighing, int endgame_work) {
  if (weighing.is_complete && is_endgame(turn.view)) {
    return in_thousandths(searched_chance(knowledge, generator, turn, position, endgame_work));
  }
  const View& view = turn.view;
  Points gain = weighing.played.equity;
  if (view.bag_size == 0 && view.players > 2) {
    // Everyone is left with tiles. Equity would charge the mover alone for hers.
    gain = kEquityPerPoint * weighing.played.score;
  } else if (weighing.is_complete) {
    gain = Lookahead(knowledge, generator, view, position).rate(weighing.played.move).worth -
           kUsualLeave;
  }
  return shares_in_line(knowledge, view, kSure, view.seat + 1, view.players, gain)[view.seat];
}

BySeat<Points> chances_after(const Knowledge& knowledge, const View& view, Points own_chance) {
  BySeat<Points> chances =
      shares_in_line(knowledge, view, kSure - own_chance, view.seat + 1, view.players - 1);
  chances[view.seat] = own_chance;
  return chances;
}

BySeat<Points> final_chances(const BySeat<int>& ranks, int players) {
  const int first = *std::min_element(ranks.begin(), ranks.begin() + players);
  BySeat<Points> wins{};
  for (int seat = 0; seat < players; ++seat) wins[seat] = ranks[seat] == first;
  return shares_of(kSure, wins);
}

void mark_turning_points(std::span<ReviewedMove> moves, const Settings& settings) {
  const auto size_of = [](const ReviewedMove* move) { return std::abs(move->swing); };
  std::vector<ReviewedMove*> large;
  for (ReviewedMove& move : moves) {
    if (100 * size_of(&move) >= kSure * settings.turning_swing && explains_swing(move)) {
      large.push_back(&move);
    }
  }
  std::ranges::stable_sort(large, std::greater(), size_of);
  large.resize(std::min<std::size_t>(large.size(), settings.most_turning_points));
  for (ReviewedMove* move : large) move->turning_point = true;
}

}  // namespace gridmill::wordgame::review
