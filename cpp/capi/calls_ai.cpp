// The calls that search for plays, and so need the .kwg file.
#include <algorithm>
#include <memory>

#include "capi/calls.hpp"
#include "capi/saves.hpp"
#include "wordgame/ai/player.hpp"
#include "wordgame/movegen/generator.hpp"
#include "wordgame/rules/game.hpp"

namespace gridmill::capi::calls {
namespace {

using namespace wordgame;

TypedMove to_typed(const Move& move, const Referee& referee) {
  TypedMove typed;
  if (const auto* play = std::get_if<Play>(&move)) {
    typed.kind = MoveKind::kPlay;
    typed.tiles = tiles_of(*play, referee);
  } else if (const auto* exchange = std::get_if<Exchange>(&move)) {
    typed.kind = MoveKind::kExchange;
    typed.exchanged = marks_of(exchange->tiles, referee);
  }
  return typed;
}

}  // namespace

Json plays(Field request, Library& library) {
  const std::size_t limit = request.has("limit") ? request["limit"].number(0) : INT32_MAX;
  const auto save = read_save(request["state"], library);
  if (!save) return {};
  const Lexicon* lexicon = library.lexicon(*save->game, request.fault());
  if (!lexicon) return {};
  const Referee& referee = save->game->referee;
  const State& state = save->state;
  std::vector<Play> found;
  if (!state.outcome) {
    const Position position(referee.rules(), *lexicon, state.board, state.grid);
    std::make_unique<Generator>()->all(position, state.racks[state.to_move], found);
  }
  Json listed = Json::list();
  for (const Play& play : std::span(found).first(std::min(limit, found.size()))) {
    const Json tiles = write_tiles(tiles_of(play, referee));
    listed.add(Json::object({{"tiles", tiles}, {"score", play.score}}));
  }
  return Json::object({{"count", found.size()}, {"plays", listed}});
}

Json ai_move(Field request, Library& library) {
  static const Knowledge kNothing;
  Fault& fault = request.fault();
  const auto levels = player_names();
  const std::string_view level = levels[request["level"].choice(levels)];
  const std::uint64_t seed = request["seed"].seed();
  const auto save = read_save(request["state"], library);
  if (!save) return {};
  if (const auto refusal = check_running(save->state)) fault.refuse(*refusal);
  const Game& game = *save->game;
  const Lexicon* lexicon = library.lexicon(game, fault);
  const Knowledge* knowledge = level == "greedy" ? &kNothing : library.knowledge(game, fault);
  if (fault) return {};
  const View view = view_of(save->state, save->state.to_move);
  const Position position(game.referee.rules(), *lexicon, view.board, view.grid);
  const Move move = make_player(level, *knowledge)->choose(view, position, seed);
  return Json::object({{"move", write_move(to_typed(move, game.referee))}});
}

}  // namespace gridmill::capi::calls
