#include "wordgame/ai/selfplay.hpp"

#include <utility>

#include "common/rng.hpp"

namespace gridmill::wordgame {
namespace {

// An exchange resets the count of passes, so the rules alone do not stop two faulty players.
constexpr int kMostTurns = 10'000;

bool tiles_are_conserved(const Rules& rules, const State& state) {
  std::array<int, kFaces> found{};
  for (const Tile tile : state.grid) {
    if (tile != kNoTile) ++found[face_of(tile)];
  }
  for (const Tile face : state.bag) ++found[face];
  for (const Rack& rack : state.racks) {
    for (const Tile face : rack) ++found[face];
  }
  return found == rules.counts;
}

// Works the ending out anew from the racks, without the outcome's adjustments.
bool scores_add_up(const Rules& rules, const State& state, const BySeat<Points>& earned) {
  BySeat<Points> expected = earned;
  for (int seat = 0; seat < state.players; ++seat) {
    for (const Tile face : state.racks[seat]) {
      expected[seat] -= rules.value(face);
      for (int other = 0; other < state.players; ++other) {
        if (state.racks[other].empty()) expected[other] += rules.value(face);
      }
    }
  }
  return state.scores == (state.outcome->ending == Ending::kAbandoned ? earned : expected);
}

// Plays `state` to its end. Returns what went wrong, or "".
std::string play_out(const Series& series, const BySeat<Player*>& seated, State& state,
                     PlayedGame& played, bool keep_moves) {
  const Rules& rules = series.referee.rules();
  Position position(rules, series.lexicon, state.board);
  BySeat<Points> earned{};
  Play last_play;
  Rng turn_seeds(series.seed, "turn", played.deal);
  for (int turns = 0; !state.outcome; ++turns) {
    if (turns == kMostTurns) return "the game does not end";
    const int seat = state.to_move;
    View view = view_of(state, seat);
    view.last_play = std::exchange(last_play, {});
    const Move move = seated[seat]->choose(view, position, turn_seeds.next());
    const auto result = take_turn(series.referee, state, move);
    if (const auto* refusal = std::get_if<Refusal>(&result)) {
      return "the referee refused a move: " + refusal->message;
    }
    if (const auto* play = std::get_if<Play>(&move)) {
      if (play->score != std::get_if<Turn>(&result)->verdict.score()) {
        return "the referee gives a play another score than its player";
      }
      earned[seat] += play->score;
      position.place(*play);
      last_play = *play;
    }
    if (keep_moves) played.moves.push_back(move);
  }
  return audit(rules, state, earned);
}

}  // namespace

State Series::deal(std::uint64_t number, int seats) const {
  const auto choices = static_cast<std::uint32_t>(boards.size());
  const Board& board = boards[Rng(seed, "board-choice", number).below(choices)];
  return wordgame::deal(referee.rules(), board, seats, seed, number);
}

std::string audit(const Rules& rules, const State& state, const BySeat<Points>& earned) {
  if (!tiles_are_conserved(rules, state)) return "a tile was lost or gained";
  if (!scores_add_up(rules, state, earned)) return "the scores do not add up";
  return "";
}

PlayedGame play_game(const Series& series, std::span<const std::unique_ptr<Player>> players,
                     std::uint64_t number, bool keep_moves) {
  const int seats = static_cast<int>(players.size());
  const int games_per_deal = series.rotate_seats ? seats : 1;
  PlayedGame played;
  played.deal = number / games_per_deal;
  BySeat<Player*> seated{};
  for (int seat = 0; seat < seats; ++seat) {
    played.seating[seat] = (seat + static_cast<int>(number % games_per_deal)) % seats;
    seated[seat] = players[played.seating[seat]].get();
  }

  State state = series.deal(played.deal, seats);
  played.fault = play_out(series, seated, state, played, keep_moves);
  played.scores = state.scores;
  played.outcome = state.outcome.value_or(Outcome{});
  return played;
}

}  // namespace gridmill::wordgame
