// The call `review`, which gives what Python's `review_record` gives for the game's record.
#include <algorithm>
#include <numeric>
#include <set>

#include "capi/calls.hpp"
#include "capi/definitions.hpp"
#include "capi/records.hpp"
#include "capi/review_json.hpp"
#include "capi/utf8.hpp"
#include "wordgame/review/review.hpp"
#include "wordgame/rules/placement.hpp"

namespace gridmill::capi::calls {
namespace {

using namespace wordgame;

// Follows a saved game from the empty board, and gives each turn as its player saw it.
class HistoryFollower {
 public:
  HistoryFollower(const Save& save, Field history) : save_(save), history_(history) {
    table_.board = save.state.board;
    table_.players = save.state.players;
    table_.unseen = rules_.counts;
    std::fill_n(table_.rack_sizes.begin(), table_.players, kRackSize);
    table_.bag_size =
        std::reduce(rules_.counts.begin(), rules_.counts.end()) - table_.players * kRackSize;
  }

  std::vector<review::RecordedTurn> turns() {
    std::vector<review::RecordedTurn> followed;
    // The lines of the record's heading: its encoding, players, format, language, rules and board.
    int line = 5 + table_.players + (save_.edition.empty() ? 0 : 1);
    for (const SavedTurn& saved : save_.history) {
      auto turn = follow(saved);
      if (!turn) {
        history_.reject("turn " + std::to_string(followed.size() + 1) +
                        " does not follow from those before it");
        return {};
      }
      turn->line = ++line;
      if (saved.move.kind == MoveKind::kTimeout) ++line;  // A line of its own marks it.
      followed.push_back(std::move(*turn));
    }
    const Outcome outcome = save_.state.outcome.value_or(Outcome{});
    for (int seat = 0; seat < table_.players; ++seat)
      table_.scores[seat] += outcome.adjustments[seat];
    if (table_.grid != save_.state.grid || table_.scores != save_.state.scores) {
      history_.reject("does not lead from the empty board to this position");
    }
    return followed;
  }

 private:
  std::optional<review::RecordedTurn> follow(const SavedTurn& saved) {
    review::RecordedTurn turn{.view = table_, .move = Pass{}};
    View& view = turn.view;
    view.seat = saved.player;
    for (const char32_t mark : saved.rack) {
      const Tile face = referee_.face_for(mark);
      view.rack.add(face);
      if (--view.unseen[face] < 0) return std::nullopt;
    }
    const bool is_on_turn = view.seat == view.to_move || saved.move.kind == MoveKind::kAbandon;
    const bool is_over = std::ranges::count(view.rack_sizes, 0) > kMostPlayers - view.players;
    if (!is_on_turn || is_over || view.rack.size() != view.rack_sizes[view.seat])
      return std::nullopt;
    const auto read = move_of(saved.move, referee_, view, view.rack);
    if (!std::holds_alternative<Move>(read)) return std::nullopt;
    turn.move = *std::get_if<Move>(&read);

    table_.to_move = (view.to_move + 1) % view.players;
    table_.scores[view.seat] += saved.score;
    table_.last_play = {};
    const bool passed = saved.move.kind == MoveKind::kPass || saved.move.kind == MoveKind::kTimeout;
    table_.passes = passed ? view.passes + 1 : 0;
    auto* play = std::get_if<Play>(&turn.move);
    if (play && !lay(*play, turn)) return std::nullopt;
    return turn;
  }

  // A word may have been blocked since it was played, so only its place must be legal.
  bool lay(Play& play, review::RecordedTurn& turn) {
    const Placement placement(rules_, turn.view, play);
    if (placement.check_line() || placement.check_contact()) return false;
    const Verdict verdict{placement.words(), play.size == kRackSize ? rules_.bingo_bonus : 0};
    play.score = verdict.score();
    for (const Word& word : verdict.words) {
      const std::string text = referee_.text_of(word);
      if (!referee_.knows(word) && std::ranges::count(turn.unknown_words, text) == 0) {
        turn.unknown_words.push_back(text);
      }
    }
    table_.grid = review::with_play(table_.grid, play);
    table_.last_play = play;
    for (const Placed placed : play) --table_.unseen[face_of(placed.tile)];
    const int drawn = std::min<int>(play.size, table_.bag_size);
    table_.bag_size -= drawn;
    table_.rack_sizes[turn.view.seat] += drawn - play.size;
    return true;
  }

  const Save& save_;
  Field history_;
  const Referee& referee_ = save_.game->referee;
  const Rules& rules_ = referee_.rules();
  View table_;  // For nobody: it has no rack, and all that is not on the board is unseen.
};

// An older edition is reviewed by the limits of the current release.
review::Settings settings_in(Library& library, Fault& fault) {
  const std::string newer = newer_name(kReviewFile);
  const Document file = library.document(library.has(newer) ? newer : kReviewFile, fault);
  return review::read_settings(in_known_format(file.root()));
}

// Those of the words played and suggested, as far as the app has added the files. With the list of
// `words`, it can define the others without a second review.
void add_definitions(Json& answer, const Save& save, const review::Report& report, bool list_words,
                     Library& library, Fault& fault) {
  std::set<std::u32string> words = review::suggested_words(report);
  for (const SavedTurn& turn : save.history) {
    for (const SavedWord& word : turn.words) words.insert(word.text);
  }
  const Definitions definitions(library, save.game->language, fault);
  Json found = Json::list(), listed = Json::list();
  for (const std::u32string& word : words) {
    listed.add(encode(word));
    const Definition definition = definitions.look_up(word);
    if (definition.headword) found.add(definition.to_json());
  }
  answer.add_all({{"definitions", found}, {"definitions_credit", definitions.credit()}});
  if (list_words) answer.add("words", listed);
}

// Writes each tile of several letters as a record does.
Json with_long_tiles_written(const Json& json, const Referee& referee) {
  const std::u32string marks = decode(json.written()).value_or(U"");
  std::string text;
  for (const char32_t mark : marks) {
    text += referee.spellings().contains(mark) ? written_tile(referee, mark, false)
                                               : lexicon::to_utf8(mark);
  }
  return Json::verbatim(text);
}

}  // namespace

Json review(Field request, Library& library) {
  Fault& fault = request.fault();
  const bool quick = request.has("quick") && request["quick"].flag();
  const bool list_words = request.has("list_words") && request["list_words"].flag();
  const std::uint64_t seed = request.has("seed") ? request["seed"].seed() : 0;
  const auto save = read_save(request["state"], library);
  if (!save) return {};
  const Game& game = *save->game;
  const State& state = save->state;
  review::RecordedGame recorded{players_in(request, state.players),
                                HistoryFollower(*save, request["state"]["history"]).turns(),
                                state.scores,
                                {}};
  if (state.outcome) recorded.ranks = state.outcome->ranks;
  const auto write = [&](char32_t symbol, bool is_blank) {
    return written_tile(game.referee, symbol, is_blank);
  };
  const review::Notation notation(game.referee, write, write);
  const review::Settings settings = settings_in(library, fault);
  const std::string coach = request.has("coach") ? request["coach"].text() : game.language;
  const Messages* messages = library.messages_for(coach, fault);
  const Lexicon* lexicon = library.lexicon(game, fault);
  const Knowledge* knowledge = library.knowledge(game, fault);
  if (fault) return {};
  const review::Reviewer reviewer{
      game.referee.rules(), *lexicon, *knowledge, settings, notation, *messages};
  const review::Report report = reviewer.review(recorded, quick, seed);

  Json answer =
      Json::object({{"language", game.language},
                    {"rules", game.rules},
                    {"board", write_board(state.board)},
                    {"ending", state.outcome ? Json(code_of(state.outcome->ending)) : Json()}});
  add_report(answer, report);
  answer.add_all({{"statistics", statistics(request, library)}, {"format", 1}});
  add_definitions(answer, *save, report, list_words, library, fault);
  return with_long_tiles_written(answer, game.referee);
}

}  // namespace gridmill::capi::calls
