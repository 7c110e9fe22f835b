// Writes a game as GCG, for the C interface and for Python; see docs/reference/game-records.md.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "lexicon/bytes.hpp"
#include "wordgame/rules/state.hpp"

namespace gridmill::wordgame {

// `Source` is a saved game, as JSON or as Python's values. The writer needs no rules, so it serves
// a game of any edition. The caller checks that the game is sound.
template <class Source>
struct GcgWriter {
  const Source& game;
  std::vector<std::string> nicknames, names;  // One of each for every seat.
  std::u32string alphabet;
  std::function<std::string(char32_t symbol, bool is_blank)> spell;

  std::string write() const {
    std::string text = "#character-encoding UTF-8\n", racks, board;
    for (std::size_t seat = 0; const Source& rack : game["racks"].elements(names.size())) {
      const std::string number = std::to_string(seat + 1);
      text += "#player" + number + " " + nicknames[seat] + " " + names[seat] + "\n";
      racks += "#rack" + number + " " + in_order(rack.letters()) + "\n";
      ++seat;
    }
    for (const Source& row : game["board"].elements())
      board += (board.empty() ? "" : "/") + text_of(row);
    text += pragma("format", "1") + pragma("language", text_of(game["language"])) +
            pragma("rules", text_of(game["rules"]));
    if (game.has("edition")) text += pragma("edition", text_of(game["edition"]));
    text += pragma("board", board) + turn_lines();
    if (!game.has("outcome")) return text + racks;
    const std::string ending = text_of(game["outcome"]["ending"]);
    return text + (ending == "abandoned" ? "" : leftover_lines()) + pragma("ending", ending);
  }

 private:
  using Square = std::pair<int, int>;  // Row and column.

  std::string turn_lines() const {
    std::string text;
    std::set<Square> covered;
    std::vector<Points> totals(names.size());
    for (const Source& turn : game["history"].elements()) {
      const int seat = turn["player"].number(0, static_cast<int>(names.size()) - 1);
      const Source move = turn["move"];
      const std::string kind = text_of(move["kind"]), rack = in_order(turn["rack"].letters());
      if (kind == "abandon") {
        text += pragma("abandon", nicknames[seat] + " " + rack);
        continue;
      }
      std::string action = kind == "play" ? lay(move["tiles"], covered) : "-";
      if (kind == "exchange") action += spelt(move["tiles"].letters());
      const int score = turn["score"].number();
      text +=
          event(seat, rack + " " + action + " +" + std::to_string(score), totals[seat] += score);
      if (kind == "timeout") text += "#gridmill-timeout\n";
    }
    return text;
  }

  // The gain of whoever went out, then each loss.
  std::string leftover_lines() const {
    const auto racks = game["racks"].elements(names.size());
    const auto scores = game["scores"].elements(names.size());
    const auto adjustments = game["outcome"]["adjustments"].elements(names.size());
    std::u32string left;
    for (const Source& rack : racks) left += rack.letters();
    std::string gains, losses;
    for (std::size_t seat = 0; seat < names.size(); ++seat) {
      const std::string rack = in_order(racks[seat].letters());
      const std::string points = std::to_string(std::llabs(adjustments[seat].number()));
      const int total = scores[seat].number();
      if (rack.empty()) gains += event(seat, " (" + in_order(left) + ") +" + points, total);
      if (!rack.empty()) losses += event(seat, rack + " (" + rack + ") -" + points, total);
    }
    return gains + losses;
  }

  // Adds a play to the covered squares, and gives its coordinate and word. A dot is an earlier
  // tile.
  std::string lay(const Source& tiles, std::set<Square>& covered) const {
    std::map<Square, std::string> laid;
    for (const Source& tile : tiles.elements()) {
      const auto parts = tile.elements(4);
      const Square square{parts[0].number(0, kSide - 1), parts[1].number(0, kSide - 1)};
      laid[square] = spelt(parts[2].letters(), parts[3].flag());
      covered.insert(square);
    }
    if (laid.empty()) {
      game["history"].reject("a play has no tiles");
      return "";
    }
    auto [row, column] = laid.begin()->first;
    const bool is_across =
        laid.rbegin()->first.first == row &&
        (covered.contains({row, column - 1}) || covered.contains({row, column + 1}));
    const int down = is_across ? 0 : 1, across = is_across ? 1 : 0;
    while (covered.contains({row - down, column - across})) row -= down, column -= across;

    const std::string number = std::to_string(row + 1), letter(1, static_cast<char>('A' + column));
    std::string notation = (is_across ? number + letter : letter + number) + " ";
    for (; covered.contains({row, column}); row += down, column += across) {
      notation += laid.contains({row, column}) ? laid[{row, column}] : ".";
    }
    return notation;
  }

  std::string event(std::size_t seat, const std::string& what, Points total) const {
    return ">" + nicknames[seat] + ": " + what + " " + std::to_string(total) + "\n";
  }

  static std::string pragma(const std::string& key, const std::string& value) {
    return "#gridmill-" + key + " " + value + "\n";
  }

  // The blank is not in the alphabet, so it comes last.
  std::string in_order(std::u32string rack) const {
    std::ranges::sort(rack, {}, [&](char32_t symbol) { return alphabet.find(symbol); });
    return spelt(rack);
  }

  std::string spelt(const std::u32string& symbols, bool is_blank = false) const {
    std::string text;
    for (const char32_t symbol : symbols) text += spell(symbol, is_blank);
    return text;
  }

  static std::string text_of(const Source& source) {
    std::string text;
    for (const char32_t mark : source.letters()) text += lexicon::to_utf8(mark);
    return text;
  }
};

}  // namespace gridmill::wordgame
