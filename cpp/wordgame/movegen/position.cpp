#include "wordgame/movegen/position.hpp"

namespace gridmill::wordgame {

Position::Position(const Rules& rules, const Lexicon& lexicon, const Board& board, const Grid& grid)
    : rules_(&rules), lexicon_(&lexicon), board_(board) {
  for (int index = 0; index < kLines; ++index) {
    Line& line = lines_[index];
    line.first_square = static_cast<std::uint8_t>(index < kSide ? index * kSide : index - kSide);
    line.stride = index < kSide ? 1 : kSide;
    line.cross_letters.fill(kAnyLetter);
    line.extensions.fill(kAnyLetter);
    line.word_ends.fill(0xffff);
    for (int place = 0; place < kSide; ++place) {
      line.multipliers[place] = rules.multiplier(board[line.square(place)]);
    }
  }
  for (std::uint8_t square = 0; square < kSquares; ++square) {
    if (grid[square] != kNoTile) put({square, grid[square]});
  }
  for (int index = 0; index < kLines; ++index) {
    const Line& line = lines_[index];
    for (int place = 0; place < kSide; ++place) {
      if (line.has_tile(place) && !line.has_tile(place - 1)) refresh_run(index, place);
    }
  }
}

void Position::place(const Play& play) {
  for (const Placed placed : play) put(placed);
  const Placed* previous = nullptr;
  for (const Placed& placed : play) {
    const int row = placed.row(), column = placed.column();
    // A run is refreshed once, however many of the new tiles it holds.
    const auto joins_previous = [&](int index, int from, int to) {
      const unsigned between = (1u << to) - (1u << from);
      return from < to && (lines_[index].occupied & between) == between;
    };
    const bool same_row = previous && previous->row() == row;
    const bool same_column = previous && previous->column() == column;
    if (!same_row || !joins_previous(row, previous->column(), column)) refresh_run(row, column);
    if (!same_column || !joins_previous(kSide + column, previous->row(), row)) {
      refresh_run(kSide + column, row);
    }
    previous = &placed;
  }
}

void Position::put(Placed placed) {
  const auto put_in = [&](Line& line, int place) {
    line.tiles[place] = placed.tile;
    line.occupied |= static_cast<std::uint16_t>(1u << place);
  };
  put_in(lines_[placed.row()], placed.column());
  put_in(lines_[kSide + placed.column()], placed.row());
  ++tile_count_;
}

// Works out what the run through `place` allows: at both its ends, and of the words through it.
void Position::refresh_run(int index, int place) {
  Line& line = lines_[index];
  int before = place, after = place;
  while (line.has_tile(before)) --before;
  while (line.has_tile(after)) ++after;
  if (before >= 0) refresh(index, before);
  if (after < kSide) refresh(index, after);
  const auto run = std::span(line.tiles).first(after).subspan(before + 1);
  int points = 0;
  for (const Tile tile : run) points += rules_->value(tile);
  line.run_keys[before + 1] = key_of(run);
  line.run_points[before + 1] = static_cast<std::int16_t>(points);
  // A single letter rules out next to nothing.
  if (run.size() > 1) lexicon_->surroundings().narrow(line.word_ends, run, before + 1);
}

// Works out what an empty place beside a run allows: along this line, and as a cross-word.
void Position::refresh(int index, int place) {
  Line& line = lines_[index];
  int first = place, last = place, points = 0;
  while (line.has_tile(first - 1)) points += rules_->value(line.tiles[--first]);
  while (line.has_tile(last + 1)) points += rules_->value(line.tiles[++last]);

  const Tile* tiles = line.tiles.data();
  const Junction junction =
      lexicon_->between({tiles + first, tiles + place}, {tiles + place + 1, tiles + last + 1});
  line.extensions[place] = junction.extensions;

  Line& crossing = lines_[index < kSide ? kSide + place : place];
  const int crossing_place = index % kSide;
  crossing.cross_letters[crossing_place] = junction.words;
  crossing.cross_points[crossing_place] = static_cast<std::int16_t>(points);
  crossing.crossed |= static_cast<std::uint16_t>(1u << crossing_place);
}

}  // namespace gridmill::wordgame
