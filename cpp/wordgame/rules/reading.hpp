// Reads rules, boards and racks for the C interface and the Python glue alike. Each of those only
// fetches the values, from JSON or from Python objects, and words the errors in its own way.
#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "wordgame/rules/referee.hpp"

namespace gridmill::wordgame {

inline constexpr std::string_view kBonusMarks = ".dtDT";  // In the order of Bonus.
inline constexpr char32_t kEmptyMark = U'.';

// Reads every rule of kNumericRules. `has(name)` says whether the source gives a rule, and
// `number(name, range)` fetches it, or reports that it is out of range.
template <class Has, class Number>
void read_numeric_rules(Rules& rules, Has has, Number number) {
  for (const NumericRule& rule : kNumericRules) {
    Range range = rule.range;
    if (rule.member == &Rules::max_players) range.low = rules.min_players;
    const bool takes_default = rule.if_missing && !has(rule.name);
    rules.*rule.member = takes_default ? *rule.if_missing : number(rule.name, range);
  }
}

// Whether these are 1 to 63 different letters, without the marks of a blank and an empty square.
inline bool is_alphabet(std::u32string_view letters) {
  const auto is_letter = [&](char32_t mark) {
    return mark != kBlankMark && mark != kEmptyMark && std::ranges::count(letters, mark) == 1;
  };
  return !letters.empty() && letters.size() < kBlank && std::ranges::all_of(letters, is_letter);
}

// Turns the marks of squares into as many `bonuses`. False if one is not in kBonusMarks.
inline bool read_bonuses(std::u32string_view marks, std::span<Bonus> bonuses) {
  if (marks.size() != bonuses.size()) return false;
  for (std::size_t at = 0; at < marks.size(); ++at) {
    const auto found =
        std::ranges::find(kBonusMarks, marks[at], [](char mark) { return char32_t(mark); });
    if (found == kBonusMarks.end()) return false;
    bonuses[at] = static_cast<Bonus>(found - kBonusMarks.begin());
  }
  return true;
}

// The tiles that `marks` show. At a mark that is no tile, it calls `reject(mark)` and gives none.
template <class Reject>
std::vector<Tile> faces_for(std::u32string_view marks, const Referee& referee, Reject reject) {
  std::vector<Tile> faces;
  for (const char32_t mark : marks) {
    const Tile face = referee.face_for(mark);
    if (face == kNoTile) {
      reject(mark);
      return {};
    }
    faces.push_back(face);
  }
  return faces;
}

// The way back: how these tiles show on a rack.
inline std::u32string marks_of(std::span<const Tile> faces, const Referee& referee) {
  std::u32string marks;
  for (const Tile face : faces) marks += referee.mark_of(face);
  return marks;
}

// A rack of these tiles, or nothing if they are too many.
inline std::optional<Rack> rack_of(std::span<const Tile> faces) {
  Rack rack;
  for (const Tile face : faces) {
    if (!rack.add(face)) return std::nullopt;
  }
  return rack;
}

// The play that laid the grid's tiles on these squares. It is empty unless each holds a tile.
inline Play play_on(const Grid& grid, std::span<const TypedTile> squares) {
  Play play;
  for (const TypedTile& typed : squares) {
    const bool is_on_board =
        std::min(typed.row, typed.column) >= 0 && std::max(typed.row, typed.column) < kSide;
    const auto square =
        static_cast<std::uint8_t>(is_on_board ? typed.row * kSide + typed.column : 0);
    if (!is_on_board || grid[square] == kNoTile || play.size == kRackSize) return {};
    play.tiles[play.size++] = {square, grid[square]};
  }
  std::ranges::sort(std::span(play.tiles).first(std::min<int>(play.size, kRackSize)), {},
                    &Placed::square);
  return play;
}

}  // namespace gridmill::wordgame
