// Weighs a recorded move against the others that its rack allowed, and rates it.
#pragma once

#include <optional>

#include "wordgame/review/report.hpp"
#include "wordgame/review/settings.hpp"

namespace gridmill::wordgame::review {

// A move with its equity: its score plus the value of the tiles that it leaves.
struct WeighedMove {
  Move move;
  Points score = 0;
  Rack leave;
  Points equity = 0;
};

struct Weighing {
  WeighedMove played;                        // A withdrawn play is weighed as a pass.
  std::optional<WeighedMove> alternative{};  // The best other move that makes no avoided word.
  // Whether the record tells enough to weigh the move. If not, equity is the score alone.
  bool is_complete = false;
  Leaves leaves{};

  // The move's lead in equity over the alternative: negative if that is better.
  Points margin() const { return alternative ? played.equity - alternative->equity : 0; }
};

WeighedMove weighed(const Rack& rack, const Move& move, const Leaves& leaves = kNoLeaves);

Weighing weigh(const Knowledge& knowledge, Generator& generator, const RecordedTurn& turn,
               const Position& position);

// The top bingo, if none was played and it was the better move.
std::optional<WeighedMove> missed_bingo(const Knowledge& knowledge, Generator& generator,
                                        const RecordedTurn& turn, const Position& position,
                                        const Weighing& weighing);

// Rates a move by the chance to win that it surely lost, or without a comparison by its equity.
Rating rate(const RecordedTurn& turn, const Weighing& weighing,
            const std::optional<Comparison>& comparison, const Settings& settings);

}  // namespace gridmill::wordgame::review
