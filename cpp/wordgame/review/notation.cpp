#include "wordgame/review/notation.hpp"

#include "wordgame/rules/placement.hpp"

namespace gridmill::wordgame::review {

Notation::Notation(const Referee& referee, const Spell& in_play, const Spell& elsewhere)
    : referee_(referee) {
  elsewhere_[kBlank] = lexicon::to_utf8(kBlankMark);
  for (Tile letter = 1; letter <= referee.rules().letters; ++letter) {
    for (const int tile : {int{letter}, letter | kBlank}) {
      in_play_[tile] = in_play(referee.mark_of(letter), tile != letter);
      elsewhere_[tile] = elsewhere(referee.mark_of(letter), tile != letter);
    }
  }
}

std::string Notation::text_of(const Rack& rack) const {
  std::string text;
  for (const Tile face : rack) text += elsewhere_[face];
  return text;
}

Choice Notation::describe(const Grid& grid, const WeighedMove& weighed, bool has_equity) const {
  // In the order of Move's alternatives.
  constexpr MoveKind kKinds[] = {MoveKind::kPass, MoveKind::kPlay, MoveKind::kExchange,
                                 MoveKind::kTimeout, MoveKind::kAbandon};
  Choice choice;
  choice.kind = kKinds[weighed.move.index()];
  choice.score = weighed.score;
  choice.leave = text_of(weighed.leave);
  if (has_equity) choice.equity = weighed.equity;
  if (const auto* play = std::get_if<Play>(&weighed.move)) describe_play(grid, *play, choice);
  if (const auto* swap = std::get_if<Exchange>(&weighed.move))
    choice.label = choice.text = text_of(swap->tiles);
  return choice;
}

void Notation::describe_play(const Grid& grid, const Play& play, Choice& choice) const {
  for (const Placed placed : play) {
    choice.tiles.push_back({placed.row(), placed.column(), elsewhere_[placed.tile]});
  }
  const Grid after = with_play(grid, play);
  const auto holds = [&](int row, int column) {
    return is_on_board(row, column) && after[row * kSide + column] != kNoTile;
  };
  int row = play.begin()->row(), column = play.begin()->column();
  const bool is_across =
      (play.end() - 1)->row() == row && (holds(row, column - 1) || holds(row, column + 1));
  const int down = is_across ? 0 : 1, across = 1 - down;
  while (holds(row - down, column - across)) row -= down, column -= across;

  const std::string number = std::to_string(row + 1), letter(1, static_cast<char>('A' + column));
  const auto write = [&](const std::string& part) { choice.text += part, choice.label += part; };
  write((is_across ? number + letter : letter + number) + ' ');
  bool in_brackets = false;
  for (; holds(row, column); row += down, column += across) {
    const int square = row * kSide + column;
    const bool lay_there = grid[square] != kNoTile;
    if (lay_there != in_brackets) write(lay_there ? "(" : ")");
    in_brackets = lay_there;
    choice.text += in_play_[after[square]];
    choice.label += in_play_[letter_of(after[square])];
    if (after[square] & kBlank) choice.label += kBlankStar;
    choice.word += referee_.mark_of(letter_of(after[square]));
  }
  if (in_brackets) write(")");
}

Grid with_play(Grid grid, const Play& play) {
  for (const Placed placed : play) grid[placed.square] = placed.tile;
  return grid;
}

}  // namespace gridmill::wordgame::review
