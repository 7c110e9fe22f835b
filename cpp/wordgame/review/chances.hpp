// Each seat's chance to win in the course of a game, and the moves at which it turned.
#pragma once

#include <span>

#include "wordgame/review/verdict.hpp"

namespace gridmill::wordgame::review {

// From the AI's millionths to the review's thousandths.
constexpr Points in_thousandths(Points chance) {
  return (chance * kSure + kCertain / 2) / kCertain;
}

BySeat<Points> opening_chances(const Knowledge& knowledge, const Rules& rules, int players);

// The AI's estimate of its player's chance after a move, of kSure. It searches an endgame of two
// with so much work.
Points estimated_chance(const Knowledge& knowledge, Generator& generator, const RecordedTurn& turn,
                        const Position& position, const Weighing& weighing, int endgame_work);

// Everyone's chance after a turn, given that of its player. The others share the rest.
BySeat<Points> chances_after(const Knowledge& knowledge, const View& view, Points own_chance);

// A draw is a share of a win.
BySeat<Points> final_chances(const BySeat<int>& ranks, int players);

void mark_turning_points(std::span<ReviewedMove> moves, const Settings& settings);

}  // namespace gridmill::wordgame::review
