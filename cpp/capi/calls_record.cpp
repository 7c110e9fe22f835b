// Writes a game as GCG, as gridmill/wordgame_tools/records/gcg/writing.py does.
#include <algorithm>
#include <cstdlib>

#include "capi/calls.hpp"
#include "capi/letter_case.hpp"
#include "capi/saves.hpp"
#include "capi/utf8.hpp"

namespace gridmill::capi::calls {
namespace {

using namespace wordgame;

// Nicknames need only tell the seats apart. The players' names stand beside them.
std::string nickname(int seat) { return "Player_" + std::to_string(seat + 1); }

// The reader of requests has refused ASCII's control characters already.
std::string one_line(std::u32string name) {
  const auto could_end_a_line = [](char32_t mark) {
    return (mark >= 0x80 && mark <= 0x9F) || mark == 0x2028 || mark == 0x2029;
  };
  std::ranges::replace_if(name, could_end_a_line, U' ');
  return encode(name);
}

class RecordWriter {
 public:
  RecordWriter(const Save& save, Field source)
      : save_(save), referee_(save.game->referee), source_(source) {
    for (Tile face = 1; face <= referee_.rules().letters; ++face) {
      alphabet_ += referee_.mark_of(face);
    }
  }

  std::string write(std::span<const std::string> names) {
    const State& state = save_.state;
    add_line("#character-encoding UTF-8");
    for (int seat = 0; seat < state.players; ++seat) {
      add_line("#player" + std::to_string(seat + 1) + " " + nickname(seat) + " " + names[seat]);
    }
    add_setup();
    for (const SavedTurn& turn : save_.history) add_turn(turn);
    if (state.outcome) {
      if (state.outcome->ending != Ending::kAbandoned) add_leftovers();
      add_line("#gridmill-ending " + std::string(code_of(state.outcome->ending)));
    } else {
      for (int seat = 0; seat < state.players; ++seat) {
        add_line("#rack" + std::to_string(seat + 1) + " " + written(rack_of(seat)));
      }
    }
    return text_;
  }

 private:
  void add_line(const std::string& line) { text_ += line + '\n'; }

  void add_setup() {
    std::string rows;
    for (int square = 0; square < kSquares; ++square) {
      if (square > 0 && square % kSide == 0) rows += '/';
      rows += kBonusMarks[static_cast<std::size_t>(save_.state.board[square])];
    }
    add_line("#gridmill-format 1");
    add_line("#gridmill-language " + save_.game->language);
    add_line("#gridmill-rules " + save_.game->rules);
    if (!save_.edition.empty()) add_line("#gridmill-edition " + save_.edition);
    add_line("#gridmill-board " + rows);
  }

  void add_turn(const SavedTurn& turn) {
    const std::string rack = written(turn.rack);
    const MoveKind kind = turn.move.kind;
    if (kind == MoveKind::kAbandon) {
      add_line("#gridmill-abandon " + nickname(turn.player) + " " + rack);
      return;
    }
    const std::string action =
        kind == MoveKind::kPlay ? lay(turn.move.tiles) : "-" + written(turn.move.exchanged);
    totals_[turn.player] += turn.score;
    add_event(turn.player, rack + " " + action + " +" + std::to_string(turn.score),
              totals_[turn.player]);
    if (kind == MoveKind::kTimeout) add_line("#gridmill-timeout");
  }

  // First the gain of whoever went out, then each loss.
  void add_leftovers() {
    const State& state = save_.state;
    std::vector<Tile> left;
    for (const Rack& rack : state.racks) left.insert(left.end(), rack.begin(), rack.end());
    std::ranges::sort(left);
    for (const bool went_out : {true, false}) {
      for (int seat = 0; seat < state.players; ++seat) {
        const std::string rack = written(rack_of(seat));
        if (rack.empty() != went_out) continue;
        const std::string counted = went_out ? written(marks_of(left, referee_)) : rack;
        const std::string points = std::to_string(std::abs(state.outcome->adjustments[seat]));
        add_event(seat, rack + " (" + counted + ") " + (went_out ? "+" : "-") + points,
                  state.scores[seat]);
      }
    }
  }

  void add_event(int seat, const std::string& event, Points total) {
    add_line(">" + nickname(seat) + ": " + event + " " + std::to_string(total));
  }

  // Puts a play on the grid, and gives its coordinate and word. A dot is a tile that lay there.
  std::string lay(std::span<const TypedTile> tiles) {
    if (tiles.empty()) {
      source_["history"].reject("a play has no tiles");
      return "";
    }
    std::array<const TypedTile*, kSquares> fresh{};
    for (const TypedTile& tile : tiles) {
      const auto square = tile.row * kSide + tile.column;
      fresh[square] = &tile;
      is_covered_[square] = true;
    }
    int row = static_cast<int>(tiles[0].row), column = static_cast<int>(tiles[0].column);
    const bool is_across =
        tiles.back().row == row && (has_tile(row, column - 1) || has_tile(row, column + 1));
    const int down = is_across ? 0 : 1, across = is_across ? 1 : 0;
    while (has_tile(row - down, column - across)) row -= down, column -= across;

    const std::string number = std::to_string(row + 1), letter(1, static_cast<char>('A' + column));
    std::string notation = (is_across ? number + letter : letter + number) + " ";
    for (; has_tile(row, column); row += down, column += across) {
      const TypedTile* tile = fresh[row * kSide + column];
      notation += tile ? written(tile->letter, tile->is_blank) : ".";
    }
    return notation;
  }

  bool has_tile(int row, int column) const {
    return row >= 0 && row < kSide && column >= 0 && column < kSide &&
           is_covered_[row * kSide + column];
  }

  std::u32string rack_of(int seat) const { return marks_of(save_.state.racks[seat], referee_); }

  // A tile of several letters stands in square brackets, and a blank in small letters.
  std::string written(std::u32string_view symbols, bool is_blank = false) const {
    std::u32string text;
    for (const char32_t symbol : symbols) {
      const auto spelling = referee_.spellings().find(symbol);
      const bool is_long = spelling != referee_.spellings().end();
      const std::u32string tile = is_long ? U'[' + spelling->second + U']' : std::u32string{symbol};
      text += is_blank ? in_small_letters(tile) : tile;
    }
    return encode(text);
  }

  std::u32string in_small_letters(const std::u32string& tile) const {
    std::u32string small;
    for (const char32_t mark : tile) small += small_of(mark, alphabet_).value_or(mark);
    if (small == tile) {
      source_["history"].reject("a record cannot mark a blank " + in_quotes(encode(tile)));
    }
    return small;
  }

  const Save& save_;
  const Referee& referee_;
  Field source_;
  std::u32string alphabet_;
  std::array<bool, kSquares> is_covered_{};
  BySeat<Points> totals_{};
  std::string text_;
};

}  // namespace

Json record(Field request, Library& library) {
  const auto save = read_save(request["state"], library);
  if (!save) return {};
  const int seats = save->state.players;
  std::vector<std::string> names;
  for (int seat = 0; seat < seats; ++seat) {
    const bool is_named = request.has("names");
    names.push_back(is_named ? one_line(request["names"].elements(seats)[seat].letters())
                             : "Player " + std::to_string(seat + 1));
  }
  return Json::object({{"gcg", RecordWriter(*save, request["state"]).write(names)}});
}

}  // namespace gridmill::capi::calls
