#include "wordgame/movegen/lexicon.hpp"

#include "lexicon/graph_survey.hpp"

namespace gridmill::wordgame {
namespace {

constexpr std::size_t kMostAnagramWords = 8'000'000;

}  // namespace

// A small graph can spell more words than any time or memory allows.
std::optional<std::string> Lexicon::refusal_of(const lexicon::Pack& pack) {
  if (pack.word_count() > lexicon::kMostWords) return lexicon::kTooLarge;
  return std::nullopt;
}

Lexicon::Lexicon(const lexicon::Pack& pack, const lexicon::Alphabet& alphabet, bool with_anagrams,
                 const WordSet& blocked)
    : graph_(pack, alphabet, blocked), surroundings_(graph_), word_count_(pack.word_count()) {
  for (Tile letter = 1; letter < kBlank; ++letter) {
    before_letter_[letter] = work_out({}, {&letter, 1});
  }
  if (with_anagrams) add_anagrams();
}

void Lexicon::add_anagrams() {
  if (has_anagrams_ || word_count_ > kMostAnagramWords) return;
  anagrams_.emplace(graph_);
  has_anagrams_ = true;
}

Junction Lexicon::between(std::span<const Tile> before, std::span<const Tile> after) const {
  if (before.empty() && after.size() == 1) return before_letter_[letter_of(after[0])];
  return work_out(before, after);
}

Junction Lexicon::work_out(std::span<const Tile> before, std::span<const Tile> after) const {
  const WordGraph::Node& node = graph_.follow(graph_.root(), before);
  if (after.empty()) return {node.word_endings, node.letters};
  Junction junction{0, surroundings_.letters_before(after)};
  // One question to the table spares most letters their walk.
  const AnagramTable* table = anagrams();
  const int offset = static_cast<int>(before.size()),
            length = offset + 1 + static_cast<int>(after.size());
  const Marks marks =
      table ? table->shelf(length).completions(key_of(before) + key_of(after)) : kAllMarks;
  for (LetterSet rest = node.letters & junction.extensions; rest; rest &= rest - 1) {
    const auto letter = static_cast<Tile>(std::countr_zero(rest));
    if (!has_marks(marks, letter, offset)) continue;
    junction.words |= LetterSet{graph_.completes(graph_.child(node, letter), after)} << letter;
  }
  return junction;
}

}  // namespace gridmill::wordgame
