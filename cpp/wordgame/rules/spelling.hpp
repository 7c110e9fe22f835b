// Tiles of several letters, such as CH. Each is one symbol everywhere but in text for people.
#pragma once

#include <map>
#include <string>
#include <string_view>

#include "lexicon/bytes.hpp"

namespace gridmill::wordgame {

// The letters that each such symbol stands for.
using TileSpellings = std::map<char32_t, std::u32string>;

// Text as people read it, in UTF-8.
inline std::string spelt_out(std::u32string_view symbols, const TileSpellings& spellings) {
  std::string text;
  for (const char32_t symbol : symbols) {
    const auto found = spellings.find(symbol);
    const std::u32string_view letters = found == spellings.end()
                                            ? std::u32string_view(&symbol, 1)
                                            : std::u32string_view(found->second);
    for (const char32_t letter : letters) text += lexicon::to_utf8(letter);
  }
  return text;
}

// Turns a word in capitals into tiles, with or without brackets. The longest tile that fits wins.
inline std::u32string in_tiles(std::u32string_view word, const TileSpellings& spellings) {
  std::u32string symbols;
  while (!word.empty()) {
    char32_t best = word[0];
    std::size_t taken = 1;
    // Brackets keep a single letter from joining its neighbour, as in KÖ[Z][S]ÉG.
    if (!spellings.empty() && word.size() > 2 && word[0] == U'[' && word[2] == U']') {
      best = word[1], taken = 3;
    }
    for (const auto& [symbol, letters] : spellings) {
      for (const std::u32string& form : {letters, U'[' + letters + U']'}) {
        if (form.size() > taken && word.starts_with(form)) best = symbol, taken = form.size();
      }
    }
    symbols += best;
    word.remove_prefix(taken);
  }
  return symbols;
}

}  // namespace gridmill::wordgame
