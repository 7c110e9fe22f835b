// What a board offers the next player, as a list of terms whose values `ai train` learns.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "wordgame/ai/leave_model.hpp"
#include "wordgame/movegen/position.hpp"

namespace gridmill::wordgame {

// A value's place in a table, and how many times it counts.
struct Term {
  std::int16_t index;
  std::int16_t times;
};

// Stored values are in the order of the terms, so a change to the terms needs a new format.
inline constexpr int kBoardTerms = 195;

// Turns boards into terms, for a player to whom the `unseen` tiles are hidden. It holds scratch
// space, so threads cannot share one.
class BoardReader {
 public:
  BoardReader(const Rules& rules, const LeaveModel& leaves, const std::array<int, kFaces>& unseen);

  // The terms of a board that a player leaves behind, keeping `kept`, which is worth `leave`. They
  // are valid until the next call.
  std::span<const Term> terms(const Position& position, const Rack& kept, Points leave);

 private:
  // How well a set of letters is stocked, per hundred unseen tiles.
  struct Supply {
    int tiles = 0;
    int points = 0;  // Those that the tiles have above kCheapTile.
  };
  struct Spot;

  Supply supply_of(LetterSet letters) const;
  Spot spot_at(const Line& line, int place, unsigned free) const;
  void add_word_bonuses(const Line& line, const Spot& spot, unsigned& counted);
  void add_hook(const Line& line, const Spot& spot);
  void add_own_hook(const Line& line, const Spot& spot, const Rack& kept);
  void add_letter_to_cross(const Line& line, const Spot& spot);
  void add(int index, int times = 1);

  const Rules& rules_;
  const LeaveModel& leaves_;
  int unseen_ = 0;
  std::vector<std::array<Supply, 256>> by_byte_;  // Sums for each byte of a set of letters.
  std::vector<Term> terms_;
};

}  // namespace gridmill::wordgame
