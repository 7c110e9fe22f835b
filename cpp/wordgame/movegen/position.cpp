#include "wordgame/movegen/position.hpp"

#include "common/rng.hpp"

namespace gridmill::wordgame {
namespace {

void restamp(Line& line, std::uint64_t change) { line.stamp = Rng::mix(line.stamp ^ change); }

}  // namespace

Position::Position(const Rules& rules, const Lexicon& lexicon, const Board& board, const Grid& grid)
    : rules_(&rules), lexicon_(&lexicon), board_(board) {
  for (int index = 0; index < kLines; ++index) {
    Line& line = lines_[index];
    line.first_square = static_cast<std::uint8_t>(index < kSide ? index * kSide : index - kSide);
    line.stride = index < kSide ? 1 : kSide;
    line.cross_letters.fill(kAnyLetter);
    line.extensions.fill(kAnyLetter);
    std::uint64_t bonuses = 1;
    for (int place = 0; place < kSide; ++place) {
      const Bonus bonus = board[line.square(place)];
      line.multipliers[place] = rules.multiplier(bonus);
      bonuses = bonuses << 4 | static_cast<unsigned>(bonus);
    }
    line.stamp = Rng::mix(bonuses);
  }
  for (std::uint8_t square = 0; square < kSquares; ++square) {
    if (grid[square] != kNoTile) put({square, grid[square]});
  }
  for (int index = 0; index < kLines; ++index) {
    const Line& line = lines_[index];
    for (int place = 0; place < kSide; ++place) {
      const bool beside_run = line.has_tile(place - 1) || line.has_tile(place + 1);
      if (beside_run && !line.has_tile(place)) refresh(index, place);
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
    if (!same_row || !joins_previous(row, previous->column(), column)) refresh_ends(row, column);
    if (!same_column || !joins_previous(kSide + column, previous->row(), row)) {
      refresh_ends(kSide + column, row);
    }
    previous = &placed;
  }
}

void Position::put(Placed placed) {
  const auto put_in = [&](Line& line, int place) {
    line.tiles[place] = placed.tile;
    line.occupied |= static_cast<std::uint16_t>(1u << place);
    restamp(line, place << 8 | placed.tile);
  };
  put_in(lines_[placed.row()], placed.column());
  put_in(lines_[kSide + placed.column()], placed.row());
  ++tile_count_;
}

// Refreshes the empty places at both ends of the run through `place`.
void Position::refresh_ends(int index, int place) {
  const Line& line = lines_[index];
  int before = place, after = place;
  while (line.has_tile(before)) --before;
  while (line.has_tile(after)) ++after;
  if (before >= 0) refresh(index, before);
  if (after < kSide) refresh(index, after);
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
  restamp(crossing, junction.words);
  restamp(crossing, (crossing_place + 1) << 16 | static_cast<std::uint16_t>(points));
}

}  // namespace gridmill::wordgame
