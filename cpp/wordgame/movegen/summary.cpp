#include "wordgame/movegen/summary.hpp"

#include <algorithm>

#include "wordgame/movegen/generator.hpp"

namespace gridmill::wordgame {

Summary summarize(const Position& position, const Rack& rack) {
  Summary summary;
  Generator().all(position, rack, [&](const Play& play) {
    ++summary.moves;
    summary.top = std::max(summary.top, play.score);
    summary.sum += play.score;
  });
  return summary;
}

}  // namespace gridmill::wordgame
