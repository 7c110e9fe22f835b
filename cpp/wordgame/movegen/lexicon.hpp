// The words that the move generator plays.
#pragma once

#include <array>
#include <atomic>
#include <optional>
#include <span>
#include <string>

#include "wordgame/movegen/anagram_table.hpp"
#include "wordgame/movegen/surroundings.hpp"
#include "wordgame/movegen/word_graph.hpp"

namespace gridmill::wordgame {

// What an empty square between two runs of tiles allows.
struct Junction {
  LetterSet words;       // Exactly the letters that make a word of both runs.
  LetterSet extensions;  // As in `Line::extensions`.
};

// Its words never change, so threads may share it. It keeps nothing of the pack.
class Lexicon {
 public:
  // Why no Lexicon may be made of this pack, if there is a reason.
  static std::optional<std::string> refusal_of(const lexicon::Pack& pack);

  // `alphabet` is that of the rules. The anagram table makes the search for the best plays faster
  // and changes no result.
  Lexicon(const lexicon::Pack& pack, const lexicon::Alphabet& alphabet, bool with_anagrams,
          const WordSet& blocked = {});

  const WordGraph& graph() const { return graph_; }
  const Surroundings& surroundings() const { return surroundings_; }
  const AnagramTable* anagrams() const { return has_anagrams_ ? &*anagrams_ : nullptr; }
  // Makes the table, unless it is there or the list is too long. Other threads may search
  // meanwhile, but not call this.
  void add_anagrams();

  // One of the runs may be empty. Both and the square fit in a line.
  Junction between(std::span<const Tile> before, std::span<const Tile> after) const;

 private:
  Junction work_out(std::span<const Tile> before, std::span<const Tile> after) const;

  WordGraph graph_;
  Surroundings surroundings_;
  std::array<Junction, kBlank> before_letter_{};  // The most common question, answered once.
  std::size_t word_count_;
  std::optional<AnagramTable> anagrams_;
  std::atomic<bool> has_anagrams_ = false;
};

}  // namespace gridmill::wordgame
