// Whether a placement is legal, and what it scores. It shares no logic with the move generator.
#pragma once

#include <array>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "lexicon/alphabet.hpp"
#include "wordgame/rules/refusal.hpp"
#include "wordgame/rules/spelling.hpp"
#include "wordgame/rules/state.hpp"

namespace gridmill::wordgame {

inline constexpr char32_t kBlankMark = U'?';

// All that the rules ask of a dictionary, so any of its files will do. Blanks come as letters.
using IsWord = std::function<bool(std::span<const Tile> letters)>;

struct Word {
  std::array<Tile, kSide> spelling{};
  std::size_t size = 0;
  Points score = 0;

  std::span<const Tile> letters() const { return {spelling.data(), size}; }
};

struct Verdict {
  std::vector<Word> words;  // The main word, then the cross-words in reading order.
  Points bonus = 0;

  Points score() const;
};

// A tile as an app hands it over: any square, and any text for a letter.
struct TypedTile {
  int row = 0;
  int column = 0;
  std::u32string letter;
  bool is_blank = false;
};

// Judges and scores plays under one rule set. It never changes, so threads may share it.
class Referee {
 public:
  // `letters` is the alphabet in tile order, and has `rules.letters` letters.
  Referee(const Rules& rules, std::u32string_view letters, IsWord is_word,
          TileSpellings spellings = {});

  const Rules& rules() const { return rules_; }
  const lexicon::Alphabet& alphabet() const { return alphabet_; }
  const TileSpellings& spellings() const { return spellings_; }

  // The words and the score of a play, whose tiles may come in any order.
  OrRefusal<Verdict> judge(const Table& table, const Rack& rack, Play play) const;

  bool knows(const Word& word) const { return is_word_(word.letters()); }

  // From text to tiles. These make the checks without which the input would not fit the result.
  OrRefusal<Play> read_play(const Table& table, const Rack& rack,
                            std::span<const TypedTile> tiles) const;
  OrRefusal<Rack> read_exchange(const Table& table, const Rack& rack,
                                std::u32string_view marks) const;

  // How a tile shows on a rack, and back; kNoTile for a mark that this game lacks.
  char32_t mark_of(Tile tile) const;
  Tile face_for(char32_t mark) const;
  std::string text_of(const Word& word) const;

 private:
  std::optional<Refusal> check_on_rack(const Rack& rack, std::u32string_view marks) const;
  std::optional<Refusal> check_tiles(const Grid& grid, const Rack& rack, const Play& play) const;
  std::optional<Refusal> check_words(std::span<const Word> words) const;

  Rules rules_;
  lexicon::Alphabet alphabet_;
  IsWord is_word_;
  TileSpellings spellings_;
};

std::optional<Refusal> check_running(const Table& table);

}  // namespace gridmill::wordgame
