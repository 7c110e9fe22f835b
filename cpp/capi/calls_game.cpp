// The calls that set up a word game, referee it and search for its plays.
#include <algorithm>
#include <memory>
#include <utility>

#include "capi/bundle_json.hpp"
#include "capi/calls.hpp"
#include "capi/letter_case.hpp"
#include "capi/saves.hpp"
#include "capi/utf8.hpp"
#include "wordgame/ai/hard.hpp"
#include "wordgame/ai/player.hpp"
#include "wordgame/movegen/generator.hpp"
#include "wordgame/rules/game.hpp"

namespace gridmill::capi::calls {
namespace {

using namespace wordgame;

std::uint64_t index_in(Field request) { return request.has("index") ? request["index"].seed() : 0; }

const Game* game_in(Field request, Library& library) {
  const std::string language = request["language"].text();
  const std::string rule_set = request.has("rules") ? request["rules"].text() : "standard";
  return library.game(language, rule_set, request.fault());
}

// The messages in which the request wants a refusal worded, or null if it names no language.
const Messages* messages_in(Field request, Library& library) {
  if (!request.has("message_language")) return nullptr;
  return library.messages_for(request["message_language"].text(), request.fault());
}

template <class Value>
const Value* accepted(const OrRefusal<Value>& result, Fault& fault) {
  if (const auto* refusal = std::get_if<Refusal>(&result)) fault.refuse(*refusal);
  return std::get_if<Value>(&result);
}

OrRefusal<Verdict> judge(const SeenGame& save, std::span<const TypedTile> tiles) {
  const Referee& referee = save.game->referee;
  const Rack& rack = save.state.racks[save.seat];
  const auto read = referee.read_play(save.state, rack, tiles);
  if (const auto* refusal = std::get_if<Refusal>(&read)) return *refusal;
  return referee.judge(save.state, rack, *std::get_if<Play>(&read));
}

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

// Only its tiles, which everyone has seen.
Play last_play_in(const Save& save) {
  if (save.history.empty()) return {};
  return play_on(save.state.grid, save.history.back().move.tiles);
}

// Whether the list has a word of these `tiles` and then the letters of `rest`, however it shares
// those out over tiles: KÖZSÉG has a Z and an S, where the longest tile would be ZS.
bool has_any_tiling(const WordList& words, const std::u32string& tiles, std::string_view rest) {
  if (rest.empty()) return words.contains(tiles);
  if (tiles.size() == kSide) return false;
  return std::ranges::any_of(words.pack.alphabet(), [&](char32_t tile) {
    const std::string letters = spelt_out({&tile, 1}, words.spellings);
    return rest.starts_with(letters) &&
           has_any_tiling(words, tiles + tile, rest.substr(letters.size()));
  });
}

// Why `seat` may not make this move. A timeout belongs to the player to move, like a pass.
std::optional<Refusal> check_sender(const Table& table, int seat, const TypedMove& move) {
  const bool leaves = move.kind == MoveKind::kAbandon;
  const int owner = leaves ? move.leaver : table.to_move;
  if (auto refusal = check_running(table)) return refusal;
  for (const int named : {seat, owner}) {
    if (auto refusal = check_seat(table, named)) return refusal;
  }
  if (owner == seat) return std::nullopt;
  return Refusal(Reason::kWrongSeat, leaves ? "wrong_seat_to_leave" : "wrong_seat");
}

Json apply_move(Field request, Library& library, std::optional<int> sender) {
  Fault& fault = request.fault();
  fault.word_refusals_in(messages_in(request, library));
  TypedMove typed = read_move(request["move"]);
  auto save = read_save(request["state"], library);
  if (!save) return {};
  if (const auto refusal = sender ? check_sender(save->state, *sender, typed) : std::nullopt) {
    fault.refuse(*refusal);
    return {};
  }
  const Referee& referee = save->game->referee;
  const auto read = move_of(typed, referee, save->state, save->state.racks[save->state.to_move]);
  const Move* move = accepted(read, fault);
  if (!move) return {};
  const BySeat<Rack> racks = save->state.racks;
  const auto taken = take_turn(referee, save->state, *move);
  const Turn* turn = accepted(taken, fault);
  if (!turn) return {};
  // The history has a play's tiles in reading order.
  if (const Play* play = std::get_if<Play>(move)) typed.tiles = tiles_of(*play, referee);
  save->history.push_back({turn->seat, marks_of(racks[turn->seat], referee), std::move(typed),
                           turn->verdict.score(), words_of(turn->verdict, referee)});
  return Json::object({{"state", write_save(*save)}});
}

}  // namespace

Json check_word(Field request, Library& library) {
  std::u32string word = request["word"].letters();
  const WordList* words = library.words(request["language"].text(), request.fault());
  if (!words) return {};
  word = in_capitals(std::move(word), words->alphabet.letters());
  // Brackets and symbols name their tiles. Plain letters leave them open.
  const std::string typed = encode(word);
  const bool is_open = !words->spellings.empty() && spelt_out(word, words->spellings) == typed;
  const bool is_valid = words->contains(in_tiles(word, words->spellings)) ||
                        (is_open && has_any_tiling(*words, {}, typed));
  return Json::object({{"valid", is_valid}});
}

Json tiles(Field request, Library& library) {
  const Game* game = game_in(request, library);
  if (!game) return {};
  const Rules& rules = game->referee.rules();
  Json list = Json::list();
  const auto add = [&](Tile face) {
    const std::u32string mark = marks_of({&face, 1}, game->referee);
    Json tile = Json::object(
        {{"letter", encode(mark)}, {"value", rules.values[face]}, {"count", rules.counts[face]}});
    const TileSpellings& spellings = game->referee.spellings();
    if (spellings.contains(mark[0])) tile.add("spelling", spelt_out(mark, spellings));
    list.add(tile);
  };
  for (Tile face = 1; face <= rules.letters; ++face) add(face);
  add(kBlank);
  return Json::object({{"tiles", list}});
}

Json board(Field request, Library& library) {
  const std::uint64_t seed = request["seed"].seed(), index = index_in(request);
  const boards::Generator* generator = library.board_generator(request.fault());
  if (!generator) return {};
  const auto squares = generator->board(seed, index);
  if (!squares) {
    request.fault().bad_file(kBoardRulesFile, "too few boards keep its limits");
    return {};
  }
  return Json::object({{"rows", write_rows({squares->data(), squares->size()})}});
}

Json start(Field request, Library& library) {
  Fault& fault = request.fault();
  const std::uint64_t seed = request["seed"].seed(), index = index_in(request);
  const int players = request.has("players") ? request["players"].number() : 2;
  const Game* game = game_in(request, library);
  if (!game) return {};
  const Rules& rules = game->referee.rules();
  if (const auto cause = check_players(rules, players)) fault.report(GM_BAD_ARGUMENT, *cause);
  const Board bonuses =
      request.has("board") ? read_board(request["board"]) : library.fixed_board(*game, fault);
  const std::string edition = library.edition(game->language, fault);
  if (fault) return {};
  const Save save{game, deal(rules, bonuses, players, seed, index), {}, edition};
  return Json::object({{"state", write_save(save)}});
}

Json view(Field request, Library& library) {
  const auto save = read_save(request["state"], library);
  if (!save) return {};
  const State& state = save->state;
  // A null, as from a failed look-up of a user's seat, must not show the mover's rack.
  const int seat =
      request.mentions("seat") ? request["seat"].number(0, state.players - 1) : state.to_move;
  if (request.fault()) return {};
  return Json::object({{"view", write_view(*save, seat)}});
}

Json preview(Field request, Library& library) {
  const Messages* messages = messages_in(request, library);
  const auto tiles = read_tiles(request["tiles"]);
  const auto save = read_seen_game(request, library);
  if (!save) return {};
  const auto judged = judge(*save, tiles);
  if (const auto* refusal = std::get_if<Refusal>(&judged)) {
    const std::string message = messages ? refusal->message_in(*messages) : refusal->message;
    return Json::object(
        {{"legal", false}, {"reason", code_of(refusal->reason)}, {"message", message}});
  }
  const Verdict& verdict = *std::get_if<Verdict>(&judged);
  return Json::object({{"legal", true},
                       {"words", write_words(words_of(verdict, save->game->referee))},
                       {"bonus", verdict.bonus},
                       {"score", verdict.score()}});
}

Json apply(Field request, Library& library) { return apply_move(request, library, std::nullopt); }

Json apply_as(Field request, Library& library) {
  return apply_move(request, library, request["seat"].number());
}

Json suggest(Field request, Library& library) {
  Fault& fault = request.fault();
  const std::size_t limit = request.has("limit") ? request["limit"].number(0) : 10;
  const auto save = read_seen_game(request, library);
  if (!save) return {};
  const Game& game = *save->game;
  const Knowledge* knowledge = library.knowledge(game, fault);
  const Lexicon* lexicon = library.lexicon(game, fault);
  if (fault) return {};
  const Rules& rules = game.referee.rules();
  const View view = view_of(save->state, save->seat);
  Json listed = Json::list();
  if (!view.outcome && limit > 0) {
    const Position position(rules, *lexicon, view.board, view.grid);
    const auto generator = std::make_unique<Generator>();
    for (const Play& play : generator->top(position, view.rack, leaves_in(*knowledge, rules, view),
                                           limit, knowledge->vocabulary.clean_plays(position))) {
      const Json tiles = write_tiles(tiles_of(play, game.referee));
      listed.add(Json::object({{"tiles", tiles}, {"score", play.score}, {"equity", play.equity}}));
    }
  }
  return Json::object({{"plays", listed}});
}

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
  const bool allow_vulgar = request.has("allow_vulgar") && request["allow_vulgar"].flag();
  const auto save = read_save(request["state"], library);
  if (!save) return {};
  if (const auto refusal = check_running(save->state)) fault.refuse(*refusal);
  const Game& game = *save->game;
  const Lexicon* lexicon = library.lexicon(game, fault);
  const Knowledge* knowledge = needs_knowledge(level) ? library.knowledge(game, fault) : &kNothing;
  if (fault) return {};
  View view = view_of(save->state, save->state.to_move);
  view.last_play = last_play_in(*save);
  const Position position(game.referee.rules(), *lexicon, view.board, view.grid);
  const Knowledge known = allow_vulgar ? knowledge->allowing_vulgar() : *knowledge;
  const Move move = make_player(level, known)->choose(view, position, seed);
  return Json::object({{"move", write_move(to_typed(move, game.referee))}});
}

}  // namespace gridmill::capi::calls
