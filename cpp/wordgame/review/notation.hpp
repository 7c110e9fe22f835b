// Writes moves as players do: `8D WIN(D)Y` runs across from row 8, through a D that lay there.
#pragma once

#include <array>
#include <functional>
#include <string>

#include "wordgame/review/verdict.hpp"

namespace gridmill::wordgame::review {

class Notation {
 public:
  using Spell = std::function<std::string(char32_t symbol, bool is_blank)>;

  // `in_play` spells a tile in a play's text, and `elsewhere` on a rack or alone. Only the referee
  // must outlive it.
  Notation(const Referee& referee, const Spell& in_play, const Spell& elsewhere);

  std::string text_of(const Rack& rack) const;
  // `grid` is the board before the move.
  Choice describe(const Grid& grid, const WeighedMove& weighed, bool has_equity) const;

 private:
  void describe_play(const Grid& grid, const Play& play, Choice& choice) const;

  const Referee& referee_;
  std::array<std::string, 2 * kBlank> in_play_, elsewhere_;  // By tile.
};

Grid with_play(Grid grid, const Play& play);

}  // namespace gridmill::wordgame::review
