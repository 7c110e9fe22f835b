// The expert's simulation for a rule set without trained values: it plays for points, not for the
// chance to win. Bundles that have shipped rely on its very moves. See docs/reference/ai.md.
#pragma once

#include <cstdint>

#include "wordgame/ai/hard.hpp"

namespace gridmill::wordgame {

Move untrained_move(const Knowledge& knowledge, Generator& generator, const View& view,
                    const Position& position, std::uint64_t seed);

}  // namespace gridmill::wordgame
