// What self-play teaches about the worth of leaves and boards. See docs/reference/ai.md.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "wordgame/ai/knowledge.hpp"
#include "wordgame/ai/selfplay.hpp"

namespace gridmill::wordgame {

// Where each value that is learnt stands in one long list. A face is numbered from 0, in tile
// order.
struct TermPlaces {
  static constexpr int kConstant = 0;  // What it costs that the opponent is next.
  static constexpr int kBoard = 1;
  static constexpr int kTiming = kBoard + kBoardTerms;  // By the bag, then the tiles used.
  static constexpr int kBalance = kTiming + Outlook::kTimedBag * kRackSize;  // By vowels, then not.
  static constexpr int kCopies =
      kBalance + (kRackSize + 1) * (kRackSize + 1);  // By face, then copy.

  int faces;

  int pairs() const { return kCopies + faces * kRackSize; }  // By the later face, then the earlier.
  int size() const { return pairs() + faces * (faces - 1) / 2; }
};

// What one turn of a two-player game left behind, and what came of it. Worths are to its player, in
// hundredths of a point.
struct Lesson {
  std::vector<Term> terms;
  Points standing;  // The lead, and those worths that the terms leave out.
  Points leave;     // By the model that played.
  int bag_size;     // After the turn.
};

struct GameLessons {
  std::vector<Lesson> turns;  // The players take turns. Those that met an empty bag are left out.
  Points final_lead = 0;      // Of the first player.
};

GameLessons lessons_of(const Series& series, const Knowledge& knowledge, const PlayedGame& game);

// Equations whose solution makes each turn's worth agree, on average, with that of its player's
// next turn plus the points between. All sums are whole numbers, so their order does not matter.
struct Equations {
  explicit Equations(const Rules& rules);
  void add(const GameLessons& game);

  std::size_t size;
  std::vector<std::int64_t> matrix;  // Row by row.
  std::vector<std::int64_t> right;
  // By the tiles in the bag: the turns, and the sums of their errors in points and of the squares.
  std::vector<std::array<std::int64_t, 3>> errors;
};

}  // namespace gridmill::wordgame
