// Guesses what the opponent kept, from the play that they made. See docs/reference/ai.md.
#pragma once

#include <cstdint>
#include <vector>

#include "wordgame/ai/knowledge.hpp"
#include "wordgame/movegen/generator.hpp"

namespace gridmill::wordgame {

// Leaves that the opponent may hold, the likelier ones more often. An empty one stands for any.
// `guesses` random leaves are put to the test. The list is empty if the view tells nothing.
std::vector<Rack> likely_leaves(const Knowledge& knowledge, Generator& generator, const View& view,
                                const Position& position, int guesses, std::uint64_t seed);

}  // namespace gridmill::wordgame
