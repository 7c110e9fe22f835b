// A review as values. Their fields are those of the JSON in docs/reference/review.md.
#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "wordgame/ai/lookahead.hpp"
#include "wordgame/review/recorded_game.hpp"
#include "wordgame/rules/reading.hpp"

namespace gridmill::wordgame::review {

inline constexpr Points kSure = 1000;  // A review's chances are in thousandths.

// From the best to the worst, and then the two that judge nothing.
enum class Rating {
  kGenius,
  kBrilliant,
  kBest,
  kGood,
  kInaccuracy,
  kMistake,
  kBlunder,
  kForced,
  kUnrated
};

constexpr std::string_view name_of(Rating rating) {
  constexpr std::array kNames{"genius",  "brilliant", "best",   "good",   "inaccuracy",
                              "mistake", "blunder",   "forced", "unrated"};
  return kNames[static_cast<std::size_t>(rating)];
}
constexpr bool is_best(Rating rating) { return rating <= Rating::kBest; }
constexpr bool is_rated(Rating rating) { return rating <= Rating::kBlunder; }
constexpr bool is_fault(Rating rating) { return is_rated(rating) && rating > Rating::kGood; }

// A small l reads as I in many fonts, so what players read marks a blank in a word with this.
inline constexpr char kBlankStar = '*';

struct LaidTile {
  int row, column;
  std::string letter;  // Small for a blank.
};

// A move that was played, or that could have been.
struct Choice {
  MoveKind kind = MoveKind::kPass;
  std::string text;   // A play's square and word, or the tiles exchanged.
  std::string label;  // The same for players: all in capitals, with kBlankStar after a blank.
  Points score = 0;
  std::string leave;
  std::optional<Points> equity;
  std::vector<LaidTile> tiles;
  std::u32string word;  // A play's main word, in the alphabet's symbols. Not in the JSON.

  bool is_bingo() const { return tiles.size() == kRackSize; }
};

// A move beside the one that the expert would make instead. All its chances are of kSure.
struct Comparison {
  Choice alternative;
  Forecast if_played, if_alternative;
  Points noise = 0;        // So much of the chance lost could be an accident.
  bool is_better = false;  // Whether the alternative is better beyond doubt.
  bool exact = false;
  std::vector<Choice> winning_line;

  Points chance_lost() const {
    return std::max<Points>(0, if_alternative.chance - if_played.chance);
  }
  // The chance lost beyond the noise, in whole percent.
  Points sure_loss() const {
    return is_better ? std::max<Points>(0, chance_lost() - noise) / 10 : 0;
  }
};

struct ReviewedMove {
  int number = 0;
  int line = 0;
  int seat = 0;
  std::string rack;
  Choice played;
  std::optional<Choice> alternative;  // The other move with the most equity.
  Rating rating = Rating::kUnrated;
  Points points_lost = 0;
  std::optional<Points> equity_lost;
  std::optional<Choice> missed_bingo;
  bool withdrawn = false;
  bool misplaced = false;
  std::vector<std::string> unknown_words;
  int bag = 0;              // Before the move.
  BySeat<Points> scores{};  // After the move, as are the chances.
  BySeat<Points> chances{};
  Points swing = 0;
  bool turning_point = false;
  std::string comment;
  std::optional<Comparison> lookahead;

  // The alternative if it beats the move, or else null.
  const Choice* better() const {
    if (lookahead) return lookahead->is_better ? &lookahead->alternative : nullptr;
    return alternative && (equity_lost.value_or(0) || points_lost) ? &*alternative : nullptr;
  }
};

struct PlayerSummary : RecordedPlayer {
  Points score = 0;
  std::optional<int> rank{};
  int moves_rated = 0;
  int best_moves = 0;
  Points points_lost = 0;
  Points equity_lost = 0;
  int missed_bingos = 0;
};

struct Report {
  std::vector<PlayerSummary> players;
  BySeat<Points> opening_chances{};
  std::vector<ReviewedMove> moves;
};

}  // namespace gridmill::wordgame::review
