#include "wordgame/ai/coach.hpp"

#include <algorithm>
#include <functional>
#include <memory>

#include "wordgame/ai/endgame.hpp"
#include "wordgame/ai/planner.hpp"

namespace gridmill::wordgame {
namespace {

// The coach's efforts do not follow the settings, so a weak expert makes no poor coach.
constexpr PlannerSettings kSearchForAlternative{
    .work = 2300, .closing_candidates = 30, .closing_work = 6000, .guesses = 300};
constexpr int kComparisonWork = 2000;
constexpr int kFewestSamples = 100, kMostSamples = 750;
constexpr Points kUnprovedError = 3;  // Points by which a search that was cut short may be off.

class Mean {
 public:
  void add(Points value) {
    const Points bounded = std::clamp(value, -2 * kCertain, 2 * kCertain);
    ++count_, sum_ += bounded, squares_ += bounded * bounded;
  }
  Points value() const { return sum_ / count_; }
  Points standard_error() const {
    return square_root((squares_ - sum_ * value()) / count_ / count_);
  }

 private:
  Points count_ = 0, sum_ = 0, squares_ = 0;
};

struct MeanForecast {
  Mean chance, lead, reply, follow_up;

  void add(const Forecast& one) {
    chance.add(one.chance), lead.add(one.lead), reply.add(one.reply), follow_up.add(one.follow_up);
  }
  Forecast value() const {
    return {chance.value(), lead.value(), reply.value(), follow_up.value()};
  }
};

// The winner of a race is partly lucky, so the two moves are then compared on fresh deals.
Assessment by_simulation(Planner& planner, const Move& move, const Position& position, int work) {
  Lookahead& lookahead = planner.lookahead();
  const Option played = lookahead.rate(move);
  std::vector<Option> others = planner.candidates();
  const Move image = mirror_image(move, position);
  std::erase_if(others,
                [&](const Option& other) { return other.move == move || other.move == image; });
  const auto opens = [&](const Option& option) { return opens_game(option.move, position); };
  if (opens(played) && std::ranges::any_of(others, opens))
    std::erase_if(others, std::not_fn(opens));
  if (others.empty()) return {lookahead.at_a_glance(played.worth)};
  const Option best = planner.best_of(others);

  const Points preference = lookahead.preference(best.move) - lookahead.preference(move);
  MeanForecast of_played, of_best;
  Mean chance_gap, utility_gap;
  const std::int64_t limit = lookahead.work() + work;
  for (int sample = 0; sample < kMostSamples; ++sample) {
    if (sample >= kFewestSamples && lookahead.work() >= limit) break;
    const ImaginedGame game = planner.deal();
    const Forecast own = lookahead.trial(game, played), other = lookahead.trial(game, best);
    of_played.add(own);
    of_best.add(other);
    chance_gap.add(other.chance - own.chance);
    utility_gap.add(other.utility() - own.utility() + preference);
  }
  return {.played = of_played.value(),
          .alternative = best.move,
          .other = of_best.value(),
          .noise = 2 * chance_gap.standard_error(),
          .is_better = utility_gap.value() > 2 * utility_gap.standard_error()};
}

class EndgameCoach {
 public:
  EndgameCoach(const Knowledge& knowledge, Generator& generator, const View& view,
               const Position& position, int work)
      : knowledge_(knowledge),
        generator_(generator),
        start_(view, position, unseen_tiles(view)),
        effort_(endgame_effort(knowledge, work)) {}

  Assessment assess(const Move& move) {
    const Finish played = finish_after(move);
    const auto* play = std::get_if<Play>(&move);
    const Move alternative = best_move(start_, play ? *play : Play{});
    if (alternative == move) return {.played = played.forecast(), .exact = played.exact};
    const Finish other = finish_after(alternative);

    const Points sure_loss =
        chance_with(other.lead - other.error()) - chance_with(played.lead + played.error());
    const Points loss = chance_with(other.lead) - chance_with(played.lead);
    Assessment found{
        .played = played.forecast(),
        .alternative = alternative,
        .other = other.forecast(),
        .noise = std::max<Points>(loss, 0) - std::max<Points>(sure_loss, 0),
        .is_better = other.lead - played.lead > std::max(other.error(), played.error()),
        .exact = played.exact && other.exact};
    if (found.is_better && other.lead > 0 && played.lead <= 0) {
      found.winning_line = winning_line(alternative);
      // A win that does not come off when it is played out is not held against the move.
      if (found.winning_line.empty()) found.noise = loss;
    }
    return found;
  }

 private:
  static Points chance_with(Points lead) {
    return lead > 0 ? kCertain : lead < 0 ? 0 : kCertain / 2;
  }

  struct Finish {
    Points lead;  // In points.
    bool exact;

    Points error() const { return exact ? 0 : kUnprovedError; }
    Forecast forecast() const { return {chance_with(lead), kEquityPerPoint * lead}; }
  };

  // For a move that the coach will show, so it makes no avoided word.
  Move best_move(const ImaginedGame& game, const std::optional<Play>& besides = {}) {
    return search_endgame(game, generator_, effort_, clean_plays_only(knowledge_), besides).move;
  }

  Finish finish_after(const Move& move) {
    ImaginedGame game = start_;
    game.take(move);
    if (game.over()) return {lead_of(game, seat_), true};
    const EndgameResult reply = search_endgame(game, generator_, effort_);
    return {lead_of(game, seat_) - reply.gain, reply.exact};
  }

  // Empty unless it does win.
  std::vector<Move> winning_line(const Move& first) {
    std::vector<Move> line{first};
    ImaginedGame game = start_;
    for (game.take(first); !game.over(); game.take(line.back())) line.push_back(best_move(game));
    return lead_of(game, seat_) > 0 ? line : std::vector<Move>();
  }

  const Knowledge& knowledge_;
  Generator& generator_;
  const ImaginedGame start_;
  const int seat_ = start_.state().to_move;
  const EndgameEffort effort_;
};

}  // namespace

Move mirror_image(const Move& move, const Position& position) {
  const auto mirrored = [](int square) { return square % kSide * kSide + square / kSide; };
  const auto* play = std::get_if<Play>(&move);
  if (!play || !position.empty()) return move;
  for (int square = 0; square < kSquares; ++square) {
    if (position.board()[square] != position.board()[mirrored(square)]) return move;
  }
  Play image = *play;
  for (Placed& placed : image.tiles)
    placed.square = static_cast<std::uint8_t>(mirrored(placed.square));
  return image;
}

bool opens_game(const Move& move, const Position& position) {
  return position.empty() && std::holds_alternative<Play>(move);
}

Assessment assess(const Knowledge& knowledge, const View& view, const Position& position,
                  const Move& move, std::uint64_t seed, int effort_percent) {
  const auto scaled = [&](int work) { return work * effort_percent / 100; };
  const auto generator = std::make_unique<Generator>();
  if (is_endgame(view)) {
    return EndgameCoach(knowledge, *generator, view, position, scaled(kCoachEndgameWork))
        .assess(move);
  }
  PlannerSettings search = kSearchForAlternative;
  search.work = scaled(search.work);
  search.closing_work = scaled(search.closing_work);
  Planner planner(knowledge, search, *generator, view, position, seed);
  return by_simulation(planner, move, position, scaled(kComparisonWork));
}

}  // namespace gridmill::wordgame
