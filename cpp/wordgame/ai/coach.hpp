// Compares a move that was made with the best other one, as the expert would. See
// docs/reference/review.md.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "wordgame/ai/lookahead.hpp"

namespace gridmill::wordgame {

inline constexpr int kCoachEndgameWork = 10'000;  // For each search, at full effort.

struct Assessment {
  Forecast played;
  std::optional<Move> alternative{};  // Nothing if there was no choice.
  Forecast other{};                   // Of the alternative.
  Points noise = 0;        // So much of the gap between the two chances could be chance itself.
  bool is_better = false;  // Whether the alternative's utility is higher beyond the noise.
  bool exact = false;      // Whether both forecasts are proved.
  // If the alternative wins an endgame that the move does not: it, and the best turns after it.
  std::vector<Move> winning_line{};
};

// An opening across and the same one down are one move, if the board is its own mirror image.
Move mirror_image(const Move& move, const Position& position);

// Such a move is compared only with other words: nobody is faulted for starting the game.
bool opens_game(const Move& move, const Position& position);

// `move` is a legal play with its score, a legal exchange or a pass.
Assessment assess(const Knowledge& knowledge, const View& view, const Position& position,
                  const Move& move, std::uint64_t seed, int effort_percent = 100);

}  // namespace gridmill::wordgame
