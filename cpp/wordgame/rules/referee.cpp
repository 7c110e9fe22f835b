#include "wordgame/rules/referee.hpp"

#include <algorithm>
#include <bitset>
#include <utility>

#include "lexicon/bytes.hpp"
#include "wordgame/rules/placement.hpp"

namespace gridmill::wordgame {
namespace {

std::string utf8(std::u32string_view text) {
  std::string bytes;
  for (const char32_t letter : text) bytes += lexicon::to_utf8(letter);
  return bytes;
}

Refusal unknown_letter(const std::string& text) {
  return Refusal(Reason::kUnknownLetter, "unknown_letter", {{"letter", text}});
}

std::optional<Refusal> check_squares(const Grid& grid, std::span<const int> squares) {
  if (squares.empty()) return Refusal(Reason::kNoTiles);
  std::bitset<kSquares> covered;
  for (const int square : squares) {
    if (square >= kSquares) return Refusal(Reason::kOffBoard);
    covered[square] = true;
  }
  if (covered.count() < squares.size()) {
    return Refusal(Reason::kSquareRepeated);
  }
  for (const int square : squares) {
    if (grid[square]) return Refusal(Reason::kSquareTaken);
  }
  return std::nullopt;
}

int square_of(const TypedTile& tile) {
  return is_on_board(tile.row, tile.column) ? tile.row * kSide + tile.column : kSquares;
}

}  // namespace

Points Verdict::score() const {
  Points sum = bonus;
  for (const Word& word : words) sum += word.score;
  return sum;
}

std::optional<Refusal> check_running(const Table& table) {
  if (table.outcome) return Refusal(Reason::kGameOver);
  return std::nullopt;
}

Referee::Referee(const Rules& rules, std::u32string_view letters, IsWord is_word,
                 TileSpellings spellings)
    : rules_(rules),
      alphabet_(letters),
      is_word_(std::move(is_word)),
      spellings_(std::move(spellings)) {}

OrRefusal<Verdict> Referee::judge(const Table& table, const Rack& rack, Play play) const {
  if (auto refusal = check_running(table)) return *refusal;
  std::ranges::partial_sort_copy(Play(play), play.tiles, {}, &Placed::square, &Placed::square);
  if (auto refusal = check_tiles(table.grid, rack, play)) return *refusal;
  const Placement placement(rules_, table, play);
  if (auto refusal = placement.check_line()) return *refusal;
  if (auto refusal = placement.check_contact()) return *refusal;
  Verdict verdict{placement.words(), play.size == kRackSize ? rules_.bingo_bonus : 0};
  if (auto refusal = check_words(verdict.words)) return *refusal;
  return verdict;
}

OrRefusal<Play> Referee::read_play(const Table& table, const Rack& rack,
                                   std::span<const TypedTile> tiles) const {
  if (auto refusal = check_running(table)) return *refusal;
  std::vector<int> squares;
  for (const TypedTile& tile : tiles) squares.push_back(square_of(tile));
  if (auto refusal = check_squares(table.grid, squares)) return *refusal;

  std::vector<TypedTile> in_order(tiles.begin(), tiles.end());
  std::ranges::sort(in_order, {}, square_of);
  std::u32string marks;
  for (const TypedTile& tile : in_order) {
    if (tile.letter.size() != 1 || !alphabet_.tile(tile.letter[0])) {
      return unknown_letter(utf8(tile.letter));
    }
    marks += tile.is_blank ? kBlankMark : tile.letter[0];
  }
  if (auto refusal = check_on_rack(rack, marks)) return *refusal;

  Play play;
  for (const TypedTile& tile : in_order) {
    const Tile shown = alphabet_.tile(tile.letter[0]) | (tile.is_blank ? kBlank : 0);
    play.tiles[play.size++] = {static_cast<std::uint8_t>(square_of(tile)), shown};
  }
  return play;
}

OrRefusal<Rack> Referee::read_exchange(const Table& table, const Rack& rack,
                                       std::u32string_view marks) const {
  if (auto refusal = check_running(table)) return *refusal;
  if (marks.empty()) return Refusal(Reason::kNoTiles, "no_tiles_to_exchange");
  if (auto refusal = check_on_rack(rack, marks)) return *refusal;
  Rack tiles;
  for (const char32_t mark : marks) tiles.add(face_for(mark));
  return tiles;
}

char32_t Referee::mark_of(Tile tile) const {
  constexpr char32_t kReplacementCharacter = 0xFFFD;
  if (is_blank(tile)) return kBlankMark;
  return tile >= 1 && tile <= rules_.letters ? alphabet_.letter(tile) : kReplacementCharacter;
}

Tile Referee::face_for(char32_t mark) const {
  return mark == kBlankMark ? kBlank : alphabet_.tile(mark);
}

std::string Referee::text_of(const Word& word) const {
  std::string text;
  for (const Tile letter : word.letters()) text += lexicon::to_utf8(mark_of(letter));
  return text;
}

std::optional<Refusal> Referee::check_on_rack(const Rack& rack, std::u32string_view marks) const {
  for (const char32_t mark : marks) {
    const int held = rack.count(face_for(mark));
    if (std::ranges::count(marks, mark) <= held) continue;
    const char* key = held ? "too_few_on_rack" : "not_on_rack";
    if (mark == kBlankMark) key = held ? "too_few_blanks" : "no_blank";
    const std::string letter = spelt_out({&mark, 1}, spellings_);
    return Refusal(Reason::kNotOnRack, key, {{"letter", letter}, {"count", held}});
  }
  return std::nullopt;
}

std::optional<Refusal> Referee::check_tiles(const Grid& grid, const Rack& rack,
                                            const Play& play) const {
  std::array<int, kRackSize> squares{};
  std::ranges::transform(play, squares.begin(), &Placed::square);
  if (auto refusal = check_squares(grid, {squares.data(), play.size})) return refusal;
  std::array<char32_t, kRackSize> marks{};
  for (std::size_t at = 0; const Placed placed : play) {
    const int letter = placed.tile & ~kBlank;
    if (letter < 1 || letter > rules_.letters) return unknown_letter(std::to_string(letter));
    marks[at++] = mark_of(placed.tile);
  }
  return check_on_rack(rack, {marks.data(), play.size});
}

std::optional<Refusal> Referee::check_words(std::span<const Word> words) const {
  std::vector<std::string> unknown;
  for (const Word& word : words) {
    if (is_word_(word.letters())) continue;
    std::u32string marks;
    for (const Tile letter : word.letters()) marks += mark_of(letter);
    const std::string text = spelt_out(marks, spellings_);
    if (std::ranges::find(unknown, text) == unknown.end()) unknown.push_back(text);
  }
  if (unknown.empty()) return std::nullopt;
  std::string listed = unknown[0];
  if (unknown.size() == 1) return Refusal(Reason::kNotAWord, "not_a_word", {{"word", listed}});
  for (std::size_t at = 1; at + 1 < unknown.size(); ++at) listed += ", " + unknown[at];
  return Refusal(Reason::kNotAWord, "not_words", {{"words", listed}, {"last", unknown.back()}});
}

}  // namespace gridmill::wordgame
