// Look-ups and searches in a dictionary file of any of the three formats.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <variant>

#include "lexicon/alphabet.hpp"
#include "lexicon/dawg_reader.hpp"
#include "lexicon/kwg_reader.hpp"
#include "lexicon/pack_reader.hpp"

namespace gridmill::lexicon {

enum class Format { kDawg, kKwg, kPack };

// Searches give UTF-8 text: the words in code point order, each followed by a NUL.
class Dictionary {
 public:
  // The dictionary, or what is wrong with the file, which must outlive it. Only a .kwg needs
  // `alphabet`: the other two know their own.
  static std::variant<Dictionary, std::string> open(std::span<const std::uint8_t> file,
                                                    Format format, std::u32string_view alphabet);

  const Alphabet& alphabet() const { return alphabet_; }
  const Kwg* kwg() const { return std::get_if<Kwg>(&graph_); }
  std::size_t word_count() const;
  bool contains(std::span<const std::uint8_t> tiles) const;

  // The first `limit` words that start with `prefix`.
  std::string starting_with(std::u32string_view prefix, std::size_t limit = SIZE_MAX) const;

  // A pattern has up to 63 letters and blanks (`?`), and any number of runs (`*`).
  std::string matching(std::u32string_view pattern) const;

  // The words made of all of a rack's letters and blanks or, if `partial`, of some.
  std::string anagrams(std::u32string_view rack, bool partial) const;

 private:
  using Graph = std::variant<Dawg, Kwg, Pack>;

  Dictionary(Graph graph, std::u32string_view alphabet)
      : graph_(std::move(graph)), alphabet_(alphabet) {}

  template <class Filter>
  std::string search(const Filter& filter, std::size_t limit = SIZE_MAX) const;

  Graph graph_;
  Alphabet alphabet_;
};

}  // namespace gridmill::lexicon
