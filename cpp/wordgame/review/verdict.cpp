#include "wordgame/review/verdict.hpp"

#include <algorithm>
#include <bit>

#include "wordgame/ai/coach.hpp"

namespace gridmill::wordgame::review {
namespace {

bool lays_whole_rack(const Move& move) {
  const auto* play = std::get_if<Play>(&move);
  return play && play->size == kRackSize;
}

std::optional<Play> best_other_play(const Knowledge& knowledge, Generator& generator,
                                    const RecordedTurn& turn, const Position& position,
                                    const Leaves& leaves) {
  const Move image = mirror_image(turn.move, position);
  const PlayFilter is_clean = knowledge.vocabulary.clean_plays(position);
  return generator.best(position, turn.view.rack, leaves, [&](const Play& play) {
    return Move(play) != turn.move && Move(play) != image && (!is_clean || is_clean(play));
  });
}

std::optional<Rating> fault_for(Points loss, const LossLimits& limits, Points unit) {
  if (loss >= unit * limits.blunder) return Rating::kBlunder;
  if (loss >= unit * limits.mistake) return Rating::kMistake;
  if (loss >= unit * limits.inaccuracy) return Rating::kInaccuracy;
  return std::nullopt;
}

// By the equity that the move lost, or else by how far it stands out.
Rating rate_by_equity(const RecordedTurn& turn, const Weighing& weighing,
                      const Settings& settings) {
  if (!weighing.is_complete || turn.leaves_unknown_words()) return Rating::kUnrated;
  if (!weighing.alternative) return Rating::kForced;
  const WeighedMove& played = weighing.played;
  const Points margin = weighing.margin();
  if (margin < 0) {
    return fault_for(-margin, settings.equity_lost, kEquityPerPoint).value_or(Rating::kGood);
  }
  const auto triples = [&](Placed tile) {
    return turn.view.board[tile.square] == Bonus::kTripleWord;
  };
  if (lays_whole_rack(played.move) && played.score > settings.genius_above &&
      std::ranges::any_of(*std::get_if<Play>(&played.move), triples)) {
    return Rating::kGenius;
  }
  const bool stands_out = margin >= kEquityPerPoint * settings.brilliant_margin;
  return played.score >= settings.brilliant_score && stands_out ? Rating::kBrilliant
                                                                : Rating::kBest;
}

// In a game that is decided, no move loses a chance, but one that wastes many points is not good.
Rating rate_by_chance(const Comparison& comparison, Rating by_equity, const Settings& settings) {
  if (!comparison.is_better) return is_best(by_equity) ? by_equity : Rating::kBest;
  const Points wasted = comparison.if_alternative.lead - comparison.if_played.lead;
  const bool wastes_many = wasted >= kEquityPerPoint * settings.equity_lost.mistake;
  return fault_for(comparison.sure_loss(), settings.chance_lost, 1)
      .value_or(wastes_many ? Rating::kInaccuracy : Rating::kGood);
}

}  // namespace

WeighedMove weighed(const Rack& rack, const Move& move, const Leaves& leaves) {
  const unsigned slots = slots_kept(rack, move);
  const auto* play = std::get_if<Play>(&move);
  const Points score = play ? play->score : 0;
  const Rack leave = tiles_in(rack, slots);
  // A good leave is worth something only with the tiles drawn to it, and a pass draws none.
  const Points worth = leave == rack ? std::min(0, leaves[slots]) : leaves[slots];
  return {move, score, leave, kEquityPerPoint * score + worth};
}

Weighing weigh(const Knowledge& knowledge, Generator& generator, const RecordedTurn& turn,
               const Position& position) {
  const View& view = turn.view;
  const Move move = turn.counted_move();
  Weighing found{weighed(view.rack, move)};
  if (turn.is_abandon() || view.rack.empty()) return found;
  found.is_complete = turn.rack_is_whole && move != Move(Exchange{}) && !turn.misplaced;
  if (found.is_complete) found.leaves = leaves_in(knowledge, position.rules(), view);
  found.played = weighed(view.rack, move, found.leaves);

  const auto offer = [&](const Move& other) {
    const WeighedMove offered = weighed(view.rack, other, found.leaves);
    if (!found.alternative || offered.equity > found.alternative->equity)
      found.alternative = offered;
  };
  if (const auto play = best_other_play(knowledge, generator, turn, position, found.leaves))
    offer(*play);
  if (found.alternative && opens_game(move, position)) return found;
  if (!found.is_complete || view.bag_size < position.rules().min_bag_to_exchange) return found;
  for (unsigned slots = 1; slots < 1u << view.rack.size(); ++slots) {
    const Move exchange = Exchange{tiles_in(view.rack, slots)};
    if (std::popcount(slots) <= view.bag_size && exchange != move) offer(exchange);
  }
  return found;
}

std::optional<WeighedMove> missed_bingo(const Knowledge& knowledge, Generator& generator,
                                        const RecordedTurn& turn, const Position& position,
                                        const Weighing& weighing) {
  // With this value for the empty leave, the bingos come before all other plays.
  constexpr Leaves kBingosFirst{10'000 * kEquityPerPoint};
  if (lays_whole_rack(weighing.played.move) || turn.view.rack.size() < kRackSize ||
      turn.is_abandon()) {
    return std::nullopt;
  }
  const auto play = best_other_play(knowledge, generator, turn, position, kBingosFirst);
  if (!play || !lays_whole_rack(*play)) return std::nullopt;
  const WeighedMove bingo = weighed(turn.view.rack, *play, weighing.leaves);
  return bingo.equity > weighing.played.equity ? std::optional(bingo) : std::nullopt;
}

Rating rate(const RecordedTurn& turn, const Weighing& weighing,
            const std::optional<Comparison>& comparison, const Settings& settings) {
  Rating rating = rate_by_equity(turn, weighing, settings);
  if (comparison) rating = rate_by_chance(*comparison, rating, settings);
  // Even where a pass costs nothing, a turn that was lost earns no praise.
  const bool timed_out = std::holds_alternative<Timeout>(turn.move) && rating != Rating::kForced;
  const bool is_too_kind =
      (turn.withdrawn || timed_out) && rating != Rating::kUnrated && !is_fault(rating);
  return is_too_kind ? Rating::kInaccuracy : rating;
}

}  // namespace gridmill::wordgame::review
