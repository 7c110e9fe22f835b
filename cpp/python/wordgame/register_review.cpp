// The calls of `_core.engine.Engine` that judge the turns of a record.
#include <pybind11/functional.h>
#include <pybind11/stl.h>

#include "capi/review_json.hpp"
#include "engine.hpp"
#include "wordgame/ai/coach.hpp"
#include "wordgame/review/review.hpp"

namespace gridmill::glue {
namespace {

std::vector<std::string> read_texts(py::handle texts) {
  std::vector<std::string> read;
  for (const py::handle text : texts) read.push_back(text.cast<std::string>());
  return read;
}

// `source` is a `_core.engine.RecordedTurn`.
review::RecordedTurn read_recorded_turn(const Engine& engine, py::handle source) {
  const PyValue fields(source, "turn");
  review::RecordedTurn turn{.line = fields["line"].number(),
                            .view = engine.read_view(source["view"]),
                            .move = Exchange{},
                            .rack_is_whole = fields["rack_is_whole"].flag(),
                            .withdrawn = fields["withdrawn"].flag(),
                            .misplaced = fields["misplaced"].flag(),
                            .unknown_words = read_texts(source["unknown_words"])};
  const TypedMove typed = read_typed_move(fields["kind"], fields["move"]);
  if (typed.kind != MoveKind::kExchange || !typed.exchanged.empty()) {
    turn.move = accepted(move_of(typed, engine.referee(), turn.view, turn.view.rack));
  }
  if (auto* play = std::get_if<Play>(&turn.move)) play->score = fields["score"].points();
  return turn;
}

review::RecordedGame read_recorded_game(const Engine& engine, py::handle players,
                                        py::handle turns) {
  review::RecordedGame game;
  PyValue(py::int_(py::len(players)), "the number of players").number(2, kMostPlayers);
  for (const py::handle player : players) {
    const auto [nickname, name, score, rank] =
        player.cast<std::tuple<std::string, std::string, Points, std::optional<int>>>();
    const std::size_t seat = game.players.size();
    game.players.push_back({nickname, name});
    game.scores[seat] = score;
    if (rank && !game.ranks) game.ranks.emplace();
    if (rank) (*game.ranks)[seat] = *rank;
  }
  for (const py::handle turn : turns) game.turns.push_back(read_recorded_turn(engine, turn));
  return game;
}

Messages read_coach_messages(py::handle messages) {
  Messages::Texts texts;
  for (const auto [key, text] : py::dict(messages.attr("sections")["coach"])) {
    texts["coach." + key.cast<std::string>()] =
        py::isinstance<py::str>(text) ? Messages::Forms{{"other", text.cast<std::string>()}}
                                      : text.cast<Messages::Forms>();
  }
  return {read_texts(messages.attr("plural")), std::move(texts)};
}

py::tuple review_game(const Engine& engine, py::handle players, py::handle turns, py::handle stored,
                      py::handle texts, const review::Notation::Spell& in_play,
                      const review::Notation::Spell& elsewhere, bool quick, std::uint64_t seed) {
  const review::RecordedGame game = read_recorded_game(engine, players, turns);
  const review::Settings settings = review::read_settings(PyValue(stored, "settings"));
  const review::Notation notation(engine.referee(), in_play, elsewhere);
  const Messages messages = read_coach_messages(texts);
  const review::Reviewer reviewer{engine.rules(), engine.lexicon(), engine.knowledge(),
                                  settings,       notation,         messages};
  std::optional<py::gil_scoped_release> released(std::in_place);
  const review::Report report = reviewer.review(game, quick, seed);
  released.reset();
  capi::Json json = capi::Json::object({});
  capi::add_report(json, report);
  return py::make_tuple(py::bytes(json.written()), review::suggested_words(report));
}

std::optional<Points> equity_margin(const Engine& engine, py::handle source) {
  const review::RecordedTurn turn = read_recorded_turn(engine, source);
  const py::gil_scoped_release released;
  const Position position(engine.rules(), engine.lexicon(), turn.view.board, turn.view.grid);
  const auto weighing =
      review::weigh(engine.knowledge(), *std::make_unique<Generator>(), turn, position);
  if (!weighing.is_complete || !weighing.alternative) return std::nullopt;
  return weighing.margin();
}

bool is_expert_choice(const Engine& engine, py::handle source, std::uint64_t seed) {
  const review::RecordedTurn turn = read_recorded_turn(engine, source);
  const py::gil_scoped_release released;
  const Position position(engine.rules(), engine.lexicon(), turn.view.board, turn.view.grid);
  const Knowledge knowledge = engine.knowledge().allowing_vulgar();
  const Move choice = make_player("expert", knowledge)->choose(turn.view, position, seed);
  return choice == turn.counted_move() || mirror_image(choice, position) == turn.counted_move();
}

}  // namespace

void register_review(py::class_<Engine>& engine) {
  engine.def("review", &review_game)
      .def("equity_margin", &equity_margin)
      .def("is_expert_choice", &is_expert_choice);
}

}  // namespace gridmill::glue
