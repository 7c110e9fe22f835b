// Finds a game's key moments, records and new words in its history, as in
// gridmill/wordgame/game_statistics.py.
#include <algorithm>
#include <limits>
#include <unordered_set>

#include "capi/calls.hpp"
#include "capi/letter_case.hpp"
#include "capi/saves.hpp"
#include "capi/utf8.hpp"

namespace gridmill::capi::calls {
namespace {

using namespace wordgame;

struct Moment {
  std::size_t turn = 0;
  int player = 0;
  const char* kind = "";
  Points score = 0;
  Points lead = 0;
};

struct Best {
  Points value = 0;
  std::u32string_view word{};

  // A tie leaves a record with its first holder.
  void offer(Points other, std::u32string_view its_word) {
    if (other > value) *this = {other, its_word};
  }
  Json to_json() const { return Json::list({value, encode(word)}); }
};

Points lead_of(int seat, const BySeat<Points>& scores, int seats) {
  Points best_other = std::numeric_limits<Points>::min();
  for (int other = 0; other < seats; ++other) {
    if (other != seat) best_other = std::max(best_other, scores[other]);
  }
  return scores[seat] - best_other;
}

std::optional<int> winner_of(const State& state) {
  if (!state.outcome || std::ranges::count(state.outcome->ranks, 1) != 1) return std::nullopt;
  const BySeat<int>& ranks = state.outcome->ranks;
  return static_cast<int>(std::ranges::find(ranks, 1) - ranks.begin());
}

std::vector<Moment> moments_of(const Save& save) {
  const int seats = save.state.players;
  BySeat<Points> scores{};
  std::vector<Moment> moments;
  Moment top;
  for (std::size_t index = 0; index < save.history.size(); ++index) {
    const SavedTurn& turn = save.history[index];
    const Points before = lead_of(turn.player, scores, seats), lead = before + turn.score;
    scores[turn.player] += turn.score;
    if (before <= 0 && lead > 0) {
      moments.push_back({index, turn.player, "lead_change", turn.score, lead});
    }
    if (turn.score > top.score) top = {index, turn.player, "top_score", turn.score, lead};
  }
  const auto winner = winner_of(save.state);
  if (winner && lead_of(*winner, scores, seats) > 0 && !moments.empty()) {
    moments.back().player = *winner;
    moments.back().kind = "winning_lead";
  }
  if (top.score > 0) {
    moments.insert(std::ranges::upper_bound(moments, top.turn, {}, &Moment::turn), top);
  }
  return moments;
}

Json records_of(int seat, const Save& save) {
  Best game_score, margin, move_score, length, bingos;
  for (const SavedTurn& turn : save.history) {
    if (turn.player != seat || turn.move.kind != MoveKind::kPlay || turn.words.empty()) continue;
    Best longest;
    for (const SavedWord& word : turn.words) longest.offer(std::ssize(word.text), word.text);
    if (turn.move.tiles.size() == kRackSize) ++bingos.value;
    move_score.offer(turn.score, longest.word);
    length.offer(longest.value, longest.word);
  }
  const State& state = save.state;
  if (state.outcome) game_score.offer(state.scores[seat], {});
  if (winner_of(state) == seat) margin.offer(lead_of(seat, state.scores, state.players), {});
  return Json::object({{"game_score", game_score.to_json()},
                       {"winning_margin", margin.to_json()},
                       {"move_score", move_score.to_json()},
                       {"word_length", length.to_json()},
                       {"bingos", bingos.to_json()}});
}

}  // namespace

Json statistics(Field request, Library& library) {
  const auto save = read_seen_game(request, library);
  if (!save) return {};
  Json moments = Json::list(), penalties = moments, gains = moments, records = moments;
  for (const Moment& moment : moments_of(*save)) {
    moments.add(Json::object({{"turn", moment.turn},
                              {"player", moment.player},
                              {"kind", moment.kind},
                              {"score", moment.score},
                              {"lead", moment.lead}}));
  }
  const Outcome outcome = save->state.outcome.value_or(Outcome{});
  for (int seat = 0; seat < save->state.players; ++seat) {
    penalties.add(std::max<Points>(0, -outcome.adjustments[seat]));
    gains.add(std::max<Points>(0, outcome.adjustments[seat]));
    records.add(records_of(seat, *save));
  }
  return Json::object({{"moments", moments},
                       {"leftover_penalties", penalties},
                       {"leftover_gains", gains},
                       {"records", records}});
}

Json new_words(Field request, Library& library) {
  const auto save = read_seen_game(request, library);
  if (!save) return {};
  const int seat = request["seat"].number(0, save->state.players - 1);
  std::unordered_set<std::string> known;
  if (request.has("wordbook")) {
    const std::u32string& alphabet = save->game->referee.alphabet().letters();
    for (const Field word : request["wordbook"].elements()) {
      known.insert(encode(in_capitals(word.letters(), alphabet)));
    }
  }
  Json words = Json::list();
  for (const SavedTurn& turn : save->history) {
    if (turn.player != seat) continue;
    for (const SavedWord& word : turn.words) {
      if (known.insert(encode(word.text)).second) words.add(encode(word.text));
    }
  }
  return Json::object({{"words", words}});
}

}  // namespace gridmill::capi::calls
