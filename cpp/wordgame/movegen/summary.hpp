// A rack's legal plays in three numbers.
#pragma once

#include <cstdint>

#include "wordgame/movegen/position.hpp"

namespace gridmill::wordgame {

struct Summary {
  std::int64_t moves = 0;
  Points top = 0;
  Points sum = 0;
};

Summary summarize(const Position& position, const Rack& rack);

}  // namespace gridmill::wordgame
