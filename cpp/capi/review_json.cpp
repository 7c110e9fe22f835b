#include "capi/review_json.hpp"

namespace gridmill::capi {
namespace {

namespace review = wordgame::review;

struct ReportWriter {
  std::size_t players;

  static Json write(std::int64_t number) { return number; }
  static Json write(const std::string& text) { return text; }

  template <class Value>
  Json write(const std::optional<Value>& value) const {
    return value ? write(*value) : Json();
  }

  template <class Value>
  Json write(const std::vector<Value>& values) const {
    Json list = Json::list();
    for (const Value& value : values) list.add(write(value));
    return list;
  }

  Json write(const wordgame::BySeat<wordgame::Points>& numbers) const {
    return write(std::vector(numbers.begin(), numbers.begin() + players));
  }

  static Json write(const review::LaidTile& tile) {
    return Json::list({tile.row, tile.column, tile.letter});
  }

  static Json write(const wordgame::Forecast& forecast) {
    return Json::object({{"chance", forecast.chance},
                         {"lead", forecast.lead},
                         {"reply", forecast.reply},
                         {"follow_up", forecast.follow_up}});
  }

  Json write(const review::Choice& choice) const {
    return Json::object({{"kind", wordgame::kMoveKinds[static_cast<std::size_t>(choice.kind)]},
                         {"text", choice.text},
                         {"label", choice.label},
                         {"score", choice.score},
                         {"leave", choice.leave},
                         {"equity", write(choice.equity)},
                         {"tiles", write(choice.tiles)}});
  }

  Json write(const review::Comparison& ahead) const {
    return Json::object({{"alternative", write(ahead.alternative)},
                         {"if_played", write(ahead.if_played)},
                         {"if_alternative", write(ahead.if_alternative)},
                         {"chance_lost", ahead.chance_lost()},
                         {"noise", ahead.noise},
                         {"is_better", ahead.is_better},
                         {"exact", ahead.exact},
                         {"winning_line", write(ahead.winning_line)}});
  }

  Json write(const review::ReviewedMove& move) const {
    return Json::object({{"number", move.number},
                         {"line", move.line},
                         {"seat", move.seat},
                         {"rack", move.rack},
                         {"played", write(move.played)},
                         {"alternative", write(move.alternative)},
                         {"rating", name_of(move.rating)},
                         {"points_lost", move.points_lost},
                         {"equity_lost", write(move.equity_lost)},
                         {"missed_bingo", write(move.missed_bingo)},
                         {"withdrawn", move.withdrawn},
                         {"misplaced", move.misplaced},
                         {"unknown_words", write(move.unknown_words)},
                         {"bag", move.bag},
                         {"scores", write(move.scores)},
                         {"chances", write(move.chances)},
                         {"swing", move.swing},
                         {"turning_point", move.turning_point},
                         {"comment", move.comment},
                         {"lookahead", write(move.lookahead)}});
  }

  Json write(const review::PlayerSummary& player) const {
    return Json::object({{"nickname", player.nickname},
                         {"name", player.name},
                         {"score", player.score},
                         {"rank", write(player.rank)},
                         {"moves_rated", player.moves_rated},
                         {"best_moves", player.best_moves},
                         {"points_lost", player.points_lost},
                         {"equity_lost", player.equity_lost},
                         {"missed_bingos", player.missed_bingos}});
  }
};

}  // namespace

void add_report(Json& object, const review::Report& report) {
  const ReportWriter writer{report.players.size()};
  object.add_all({{"players", writer.write(report.players)},
                  {"opening_chances", writer.write(report.opening_chances)},
                  {"moves", writer.write(report.moves)}});
}

}  // namespace gridmill::capi
