#include "wordgame/review/review.hpp"

#include <algorithm>
#include <memory>
#include <utility>

#include "wordgame/ai/coach.hpp"
#include "wordgame/review/chances.hpp"
#include "wordgame/review/comment.hpp"

namespace gridmill::wordgame::review {
namespace {

// A game of more turns shares the work of so many, so that its review takes no longer.
constexpr int kTurnsAtFullEffort = 20;
constexpr int kLeastEffortPercent = 25;
constexpr int kQuickEndgameWork = 100;

// Whether the rules allow the move, so that a game can be played on from it.
bool can_be_played_on(const RecordedTurn& turn, const Rules& rules) {
  const auto* exchange = std::get_if<Exchange>(&turn.move);
  if (!exchange) return !turn.leaves_unknown_words();
  return turn.view.bag_size >= std::max(rules.min_bag_to_exchange, exchange->tiles.size());
}

// Describes the turns of an endgame, in which the unseen tiles are the other rack.
std::vector<Choice> describe_line(const Notation& notation, const View& view,
                                  const std::vector<Move>& turns) {
  std::vector<Choice> line;
  if (turns.empty()) return line;
  Grid grid = view.grid;
  Rack rack = view.rack, waiting;
  for (const Tile face : unseen_tiles(view)) waiting.add(face);
  for (const Move& move : turns) {
    const WeighedMove turn = weighed(rack, move);
    line.push_back(notation.describe(grid, turn, false));
    if (const auto* play = std::get_if<Play>(&move)) grid = with_play(grid, *play);
    rack = std::exchange(waiting, turn.leave);
  }
  return line;
}

// Nothing if the record or the rules rule a comparison out, or there was no choice.
std::optional<Comparison> compare(const Reviewer& reviewer, const RecordedTurn& turn,
                                  const Position& position, const Weighing& weighing,
                                  std::uint64_t seed, int effort_percent) {
  if (!weighing.is_complete || !weighing.alternative || !can_be_played_on(turn, reviewer.rules)) {
    return std::nullopt;
  }
  const View& view = turn.view;
  const bool timed_out = std::holds_alternative<Timeout>(turn.move);
  const Move move = timed_out ? Move(Pass{}) : turn.counted_move();
  Assessment found = assess(reviewer.knowledge, view, position, move, seed, effort_percent);
  if (!found.alternative) return std::nullopt;
  found.played.chance = in_thousandths(found.played.chance);
  found.other.chance = in_thousandths(found.other.chance);
  const WeighedMove other = weighed(view.rack, *found.alternative, weighing.leaves);
  return Comparison{.alternative = reviewer.notation.describe(view.grid, other, true),
                    .if_played = found.played,
                    .if_alternative = found.other,
                    .noise = (found.noise * kSure + kCertain - 1) / kCertain,
                    .is_better = found.is_better,
                    .exact = found.exact,
                    .winning_line = describe_line(reviewer.notation, view, found.winning_line)};
}

// What the record and equity alone say of a turn.
ReviewedMove describe_turn(const Notation& notation, const RecordedTurn& turn,
                           const Weighing& weighing, const std::optional<WeighedMove>& bingo) {
  const auto describe = [&](const WeighedMove& weighed) {
    return notation.describe(turn.view.grid, weighed, weighing.is_complete);
  };
  ReviewedMove move;
  move.line = turn.line;
  move.seat = turn.view.seat;
  move.rack = notation.text_of(turn.view.rack);
  move.bag = turn.view.bag_size;
  move.withdrawn = turn.withdrawn;
  move.misplaced = turn.misplaced;
  move.unknown_words = turn.unknown_words;
  WeighedMove played = weighing.played;
  played.move = turn.move;
  move.played = describe(played);
  if (weighing.alternative) move.alternative = describe(*weighing.alternative);
  if (bingo) move.missed_bingo = describe(*bingo);
  if (turn.misplaced || turn.leaves_unknown_words()) return move;
  if (weighing.is_complete) move.equity_lost = std::max<Points>(0, -weighing.margin());
  // Points given up for a better leave are not lost.
  if (weighing.margin() < 0) {
    move.points_lost = std::max<Points>(0, weighing.alternative->score - played.score);
  }
  return move;
}

PlayerSummary summary_of(int seat, const RecordedGame& game, std::span<const ReviewedMove> moves) {
  PlayerSummary summary{game.players[seat], game.scores[seat]};
  if (game.ranks) summary.rank = (*game.ranks)[seat];
  for (const ReviewedMove& move : moves) {
    if (move.seat != seat) continue;
    summary.moves_rated += is_rated(move.rating);
    summary.best_moves += is_best(move.rating);
    summary.points_lost += move.points_lost;
    summary.equity_lost += move.equity_lost.value_or(0);
    summary.missed_bingos += move.missed_bingo.has_value();
  }
  return summary;
}

}  // namespace

Report Reviewer::review(const RecordedGame& game, bool quick, std::uint64_t seed) const {
  const int players = static_cast<int>(game.players.size());
  const int turns = static_cast<int>(game.turns.size());
  const int effort_percent =
      std::clamp(100 * kTurnsAtFullEffort / std::max(turns, 1), kLeastEffortPercent, 100);
  const auto generator = std::make_unique<Generator>();
  Report report;
  BySeat<Points> chances = report.opening_chances = opening_chances(knowledge, rules, players);
  for (int number = 1; number <= turns; ++number) {
    const RecordedTurn& turn = game.turns[number - 1];
    const Position position(rules, lexicon, turn.view.board, turn.view.grid);
    const Weighing weighing = weigh(knowledge, *generator, turn, position);
    ReviewedMove move = describe_turn(
        notation, turn, weighing, missed_bingo(knowledge, *generator, turn, position, weighing));
    move.number = number;
    move.scores = number < turns ? game.turns[number].view.scores : game.scores;
    if (!quick) {
      const std::uint64_t turn_seed = Rng(seed, "review", number).state();
      move.lookahead = compare(*this, turn, position, weighing, turn_seed, effort_percent);
    }
    move.rating = rate(turn, weighing, move.lookahead, settings);

    const Points before = chances[move.seat];
    if (number == turns && game.ranks) {
      chances = final_chances(*game.ranks, players);
    } else if (move.lookahead) {
      chances = chances_after(knowledge, turn.view, move.lookahead->if_played.chance);
    } else if (!turn.is_abandon()) {
      const int work = quick ? kQuickEndgameWork : kCoachEndgameWork * effort_percent / 100;
      chances =
          chances_after(knowledge, turn.view,
                        estimated_chance(knowledge, *generator, turn, position, weighing, work));
    }
    move.chances = chances;
    move.swing = chances[move.seat] - before;
    report.moves.push_back(std::move(move));
  }
  mark_turning_points(report.moves, settings);
  for (ReviewedMove& move : report.moves) move.comment = comment_on(move, messages);
  for (int seat = 0; seat < players; ++seat)
    report.players.push_back(summary_of(seat, game, report.moves));
  return report;
}

std::set<std::u32string> suggested_words(const Report& report) {
  std::set<std::u32string> words;
  for (const ReviewedMove& move : report.moves) {
    if (const Choice* better = move.better()) words.insert(better->word);
    if (move.missed_bingo) words.insert(move.missed_bingo->word);
  }
  words.erase(U"");  // Of an exchange or a pass.
  return words;
}

}  // namespace gridmill::wordgame::review
